"""What can go wrong with storage, for whoever hosts the bot and for whoever plays."""

from typing import Literal

from sqlalchemy.exc import DBAPIError

from rules.refusal import Refusal

Cause = Literal["locked", "full", "read-only", "unavailable"]

_LONGEST = 200


class UnusableDatabase(Exception):
    """Its message is one line for whoever starts the bot."""


class StorageFailure(Refusal):
    """The database would not do it now, and may later. The transaction is rolled back."""

    def __init__(self, cause: Cause) -> None:
        super().__init__(f"database-{cause}")
        self.cause = cause


class Unreadable(Refusal):
    """A stored value is damaged."""


class UnreadableFight(Unreadable):
    """The damaged value is the state of a fight that still holds its channel."""

    def __init__(self, fight_id: int) -> None:
        super().__init__("unreadable-fight")
        self.fight_id = fight_id


def in_words(error: BaseException) -> str:
    """The driver's own words, without the statement."""
    if isinstance(error, StorageFailure) and error.__cause__:
        error = error.__cause__
    cause = error.orig if isinstance(error, DBAPIError) else error
    return str(cause).partition("\n")[0][:_LONGEST] or type(cause).__name__
