"""Takes a suggestion's label for its value, in every option that `suggests` anything.

After a paste, a change of channel or an edit to another option, Discord's clients submit the label.
It is recognised by asking the option what it suggests for the name that the label starts with.
Text that is not recognised stays as it was typed.
"""

import re
from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from inspect import unwrap
from typing import Any, TypeVar, get_args

import discord
from discord import app_commands
from rapidfuzz import fuzz

from bot.cogs.base import Choices
from bot.delivery.interaction_context import reader_words
from bot.text.words import LANGUAGES, Words
from rules.copying import replace
from rules.model.fighter import HealthWord
from rules.refusal import Refusal

SEPARATOR = " · "  # between a name and its note
LONGEST = 100

# How much of a note must be unchanged, numbers aside, in percent.
_ALIKE, _ALIKE_IN_ANOTHER_LANGUAGE = 60, 90
_PREVIEW_MARKS = ("●", "○", "▸", "🚫", "❔")


@dataclass(frozen=True)
class Asking:
    """Someone wants suggestions."""

    interaction: discord.Interaction
    words: Words
    filled: Mapping[str, Any]  # the command's options so far, by the name of their parameter


Autocomplete = Callable[[Asking, str], Awaitable[Choices]]
_F = TypeVar("_F", bound=Callable[..., object])

_COMPLETERS: dict[object, dict[str, Autocomplete]] = defaultdict(dict)  # by callback and parameter


def suggests(**completers: Autocomplete) -> Callable[[_F], _F]:
    """In place of `app_commands.autocomplete`, for text options."""

    def declare(callback: _F) -> _F:
        _COMPLETERS[callback].update(completers)
        return app_commands.autocomplete(**{n: _answering(n) for n in completers})(callback)

    return declare


def _answering(name: str) -> Callable[..., Any]:
    async def answer(interaction: discord.Interaction, typed: str) -> Choices:
        command = _command(interaction)
        filled = {
            p.name: getattr(interaction.namespace, p.display_name) for p in command.parameters
        }
        with suppress(Refusal):
            filled = await with_values(interaction, filled)
        asking = Asking(interaction, reader_words(interaction).plain, filled)
        return await _COMPLETERS[unwrap(command.callback)][name](asking, filled[name] or typed)

    return answer


def _command(interaction: discord.Interaction) -> app_commands.Command[Any, ..., Any]:
    assert isinstance(interaction.command, app_commands.Command)
    return interaction.command


async def with_values(interaction: discord.Interaction, options: dict[str, Any]) -> dict[str, Any]:
    """What an option suggests can depend on `as`, and on the options declared before it."""
    asking = Asking(interaction, reader_words(interaction).plain, filled := dict(options))
    completers = _COMPLETERS[unwrap(_command(interaction).callback)]
    for name in sorted(options, key=lambda name: name != "as_"):
        if name in completers and (text := (options[name] or "").strip()):
            filled[name] = await _value(asking, completers[name], text) or options[name]
    return filled


async def _value(asking: Asking, complete: Autocomplete, text: str) -> str | None:
    if text.startswith(_PREVIEW_MARKS):
        choices = await complete(asking, text)
        if own := next((choice for choice in choices if choice.value == text), None):
            # A preview does not hold its sentence, and stands for it only if it reads as itself.
            if text.endswith("…") or not _starts_with(own.name, text):
                raise Refusal("old-preview")
            return None
    if SEPARATOR not in text:
        return None
    start = text.partition(SEPARATOR)[0]
    choices = await complete(asking, start)
    if any(choice.value == text for choice in choices):  # one's name can be another's label
        return None
    # Health changes at every blow, and a list of targets can have a note after each name.
    if _health_note().search(text) and any(_health_note().search(c.name) for c in choices):
        names = {choice.value for choice in choices}
        return _health_note().sub(lambda note: note[0] if text[: note.end()] in names else "", text)
    value = _labelled(text, choices, _ALIKE)
    for language in LANGUAGES:  # it may have been copied from another member
        if value is None and language != asking.words.language:
            choices = await complete(replace(asking, words=Words(language).plain), start)
            value = _labelled(text, choices, _ALIKE_IN_ANOTHER_LANGUAGE)
    return value


def _starts_with(label: str, name: str) -> bool:
    return label == name or label.startswith(name + SEPARATOR)


def _labelled(text: str, choices: Choices, alike: int) -> str | None:
    longest_first = sorted(choices, key=lambda choice: -len(choice.value))
    return next((choice.value for choice in longest_first if _is_label(text, choice, alike)), None)


def _is_label(text: str, choice: app_commands.Choice[str], alike: int) -> bool:
    """The note may have changed, but not into anything: `Wolf · alpha` can be a new name."""
    if not _starts_with(choice.name, choice.value):  # a key, whose option takes no new name
        return _starts_with(text, choice.name.partition(SEPARATOR)[0])
    if not _starts_with(text, choice.value):
        return False
    start = len(choice.value + SEPARATOR)
    then, now = (re.sub(r"\d+", "0", label[start:LONGEST]) for label in (text, choice.name))
    typed_after = then.startswith((f"{now} ", f"{now},")) and not then.startswith(now + SEPARATOR)
    return not typed_after and fuzz.ratio(then, now) >= alike


@cache
def _health_note() -> re.Pattern[str]:
    notes = []
    for words in (Words(language).plain for language in LANGUAGES):
        notes += [re.escape(words(f"health-{word}")) for word in get_args(HealthWord)]
        notes.append(rf"-?\d+/\d+ {re.escape(words('hp'))}")
    return re.compile(rf"{SEPARATOR}(?:{'|'.join(notes)})(?=\s*(?:,|$))")
