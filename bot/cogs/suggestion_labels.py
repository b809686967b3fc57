"""Takes a suggestion's label for its value, in every option that suggests anything.

After a paste, a change of channel or an edit to another option, Discord's clients submit the label.
It is put right before any command sees it: from the labels lately offered to that user, or else by
asking the option what it suggests. Text that is not recognised stays as it was typed.
"""

import copy
import re
from collections import OrderedDict
from collections.abc import Callable, Coroutine, Iterator
from contextlib import suppress
from difflib import SequenceMatcher
from functools import cache
from typing import Any, cast, get_args

import discord
from discord import app_commands

from bot.cogs.base import Choices
from bot.text.words import LANGUAGES, Words, language_of
from rules.model.fighter import HealthWord
from rules.refusal import Refusal

Autocomplete = Callable[[discord.Interaction, str], Coroutine[Any, Any, Choices]]

SEPARATOR = " · "  # between a name and its note
LONGEST = 100

_REMEMBERED = 20_000
_MOST_CUTS = 4  # each costs a read of the database
# How much of a note must be unchanged, numbers aside.
_ALIKE, _ALIKE_IN_ANOTHER_LANGUAGE = 0.6, 0.9
_PREVIEW_MARKS = ("●", "○", "▸", "🚫", "❔")
_LOCALES = {"en": discord.Locale.american_english, "fr": discord.Locale.french}


class SuggestionLabels:
    def __init__(self) -> None:
        self._values: OrderedDict[tuple[int, Autocomplete, str], str] = OrderedDict()

    async def suggest(self, interaction: discord.Interaction) -> None:
        """Answer an autocomplete. The option being typed may start with a label, too."""
        with suppress(Refusal):
            await self.restore_values(interaction)
        for option, complete in _suggesting(interaction):
            if option.get("focused"):
                choices = await complete(interaction, option["value"])
                self._remember(interaction.user.id, complete, choices)
                await interaction.response.autocomplete(choices)

    async def restore_values(self, interaction: discord.Interaction) -> None:
        unknown = []
        for option, complete in _suggesting(interaction):
            if option["type"] != discord.AppCommandOptionType.string.value:
                continue
            key = interaction.user.id, complete, option["value"].strip()
            if key in self._values:
                _fill(interaction, option, self._values[key])
            else:
                unknown.append((option, complete))
        # Twice, since what one option suggests can depend on any other.
        for option, complete in unknown * min(2, len(unknown)):
            if not option.get("restored") and (
                value := await _recognised(interaction, complete, option["value"].strip())
            ):
                _fill(interaction, option, value)

    def _remember(self, user_id: int, complete: Autocomplete, choices: Choices) -> None:
        values = {c.name: c.value for c in choices if c.name != c.value}
        # One fighter's name can be another's label, and then it is the name that counts.
        values |= {c.value: c.value for c in choices if SEPARATOR in str(c.value)}
        for label, value in values.items():
            self._values[user_id, complete, label] = value
            self._values.move_to_end((user_id, complete, label))
        while len(self._values) > _REMEMBERED:
            self._values.popitem(last=False)


def _suggesting(interaction: discord.Interaction) -> Iterator[tuple[dict[str, Any], Autocomplete]]:
    """The filled options that have an autocomplete, as Discord sent them."""
    command = interaction.command
    if not isinstance(command, app_commands.Command):
        return
    options = cast("dict[str, Any]", interaction.data).get("options", ())
    while options and "value" not in options[0]:  # a group or a subcommand
        options = options[0].get("options", ())
    # discord.py's public parameters say only whether there is an autocomplete.
    completers = {p.display_name: p.autocomplete for p in command._params.values()}
    for option in options:
        if complete := completers.get(option["name"]):
            yield option, complete


def _fill(interaction: discord.Interaction, option: dict[str, Any], value: str) -> None:
    option.update(value=value, restored=True)
    vars(interaction.namespace)[option["name"]] = value


async def _recognised(
    interaction: discord.Interaction, complete: Autocomplete, text: str
) -> str | None:
    """For a label from before a restart, from another member, or that has been typed after."""
    previewed = text.startswith(_PREVIEW_MARKS)
    if SEPARATOR not in text and not previewed:
        return None
    for choice in await complete(interaction, text):
        if choice.value != text:
            continue
        # A name, or a whole preview that reads as itself.
        if _starts_with(choice.name, text) and not (previewed and text.endswith("…")):
            return text
        if previewed:
            raise Refusal("old-preview")
    # Health changes at every blow, and a list of targets can have a note after each name.
    bare = _health_note().sub("", text)
    if bare != text and any(_health_note().search(c.name) for c in await complete(interaction, "")):
        return bare
    cuts = [found.start() for found in re.finditer(SEPARATOR, text[:LONGEST])][:_MOST_CUTS]
    for reader in _in_each_language(interaction):
        alike = _ALIKE if reader is interaction else _ALIKE_IN_ANOTHER_LANGUAGE
        for cut in reversed(cuts):
            for choice in await complete(reader, text[:cut]):
                if _is_label(text, text[:cut], choice, alike):
                    return choice.value
    return None


def _starts_with(label: str, name: str) -> bool:
    return label == name or label.startswith(name + SEPARATOR)


def _is_label(text: str, name: str, choice: app_commands.Choice[str], alike: float) -> bool:
    """The note may have changed, but not into anything: `Wolf · alpha` can be a new name."""
    if not _starts_with(choice.name, name):
        return False
    if choice.value != name:  # a longer name, or else a key, whose option takes no new name
        return not _starts_with(choice.name, choice.value)
    start = len(name + SEPARATOR)
    then, now = (re.sub(r"\d+", "0", label[start:LONGEST]) for label in (text, choice.name))
    typed_after = then.startswith((f"{now} ", f"{now},")) and not then.startswith(now + SEPARATOR)
    return not typed_after and SequenceMatcher(None, then, now).ratio() >= alike


@cache
def _health_note() -> re.Pattern[str]:
    notes = []
    for words in (Words(language).plain for language in LANGUAGES):
        notes += [re.escape(words(f"health-{word}")) for word in get_args(HealthWord)]
        notes.append(rf"-?\d+/\d+ {re.escape(words('hp'))}")
    return re.compile(rf"{SEPARATOR}(?:{'|'.join(notes)})(?=\s*(?:,|$))")


def _in_each_language(interaction: discord.Interaction) -> Iterator[discord.Interaction]:
    yield interaction
    for language, locale in _LOCALES.items():
        if language != language_of(interaction.locale):
            reader = copy.copy(interaction)
            reader.locale = locale
            yield reader
