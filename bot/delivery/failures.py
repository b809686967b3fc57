"""What a failed call to Discord means."""

import aiohttp
import discord

from bot.storage.errors import StorageFailure

UNKNOWN_CHANNEL = 10003
UNKNOWN_MEMBER = 10007
UNKNOWN_MESSAGE = 10008
ALREADY_ANSWERED = 40060
EMPTY_MESSAGE = 50006  # as it is, once stripped of embeds that the bot may not send
MISSING_PERMISSION = 50013
_UPLOADS_RESTRICTED = 400001
_TOO_MANY_EDITS = 30046  # to messages that are over an hour old
_THREAD_ARCHIVED = 50083
_THREAD_LOCKED = 160005

CALL_FAILED = (discord.HTTPException, aiohttp.ClientError, OSError)


def shuts_us_out(error: discord.HTTPException) -> bool:
    """Only a person can mend this. Asking again in a loop would get the bot banned."""
    return error.status == 403 or error.code in (UNKNOWN_CHANNEL, _THREAD_ARCHIVED, _THREAD_LOCKED)


def means_later(error: BaseException) -> bool:
    if isinstance(error, discord.HTTPException):
        return error.status == 429 or error.status >= 500 or error.code == _TOO_MANY_EDITS
    return isinstance(error, (*CALL_FAILED, StorageFailure))


def leaves_doubt(error: BaseException) -> bool:
    """Discord may have done it all the same. "Already answered" is how it then meets a retry."""
    if isinstance(error, discord.HTTPException):
        return error.status >= 500 or error.code == ALREADY_ANSWERED
    return isinstance(error, CALL_FAILED)


def rejects_content(error: discord.HTTPException) -> bool:
    """The same message would fail again, as when the server's AutoMod blocks a word in it."""
    return error.status == 400 and not shuts_us_out(error)


def rejects_files(error: discord.HTTPException) -> bool:
    """Perhaps: Discord has many objections to a picture, so the same is tried without one."""
    return error.status == 413 or error.code == _UPLOADS_RESTRICTED or rejects_content(error)
