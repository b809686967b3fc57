"""What the GM hands out at the end of a fight: as typed, and as told."""

import re
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from bot.text.markup import Markup
from bot.text.names import fold
from bot.text.narration.event_lines import line
from bot.text.words import Words
from rules import limits
from rules.model.events import FighterEvent
from rules.model.values import Name, Value
from rules.refusal import Refusal

# A number that merely starts or ends a name is a count only where it cannot be part of the name.
_COUNTED = (
    re.compile(r"(?P<name>.+?)(?:\s+[x*]|\s*×)\s*(?P<uses>\d{1,9})", re.IGNORECASE),
    re.compile(r"(?P<name>.+?)\s*\((?P<uses>\d{1,9})\)"),
    re.compile(r"(?P<uses>\d{1,9})(?:\s*[x×*])?\s+(?P<name>.+)", re.IGNORECASE),
)
_BETWEEN_ITEMS = re.compile(r"\n|(?:, |;)(?![^()\n]*\))")


class Loot(Value):
    name: Name
    uses: Annotated[int, Field(ge=1, le=limits.AMOUNT)] = 1


class Reward(Value):
    extra_xp: int = 0  # on top of what the fight gives, which can still change
    loot: tuple[Loot, ...] = Field((), max_length=limits.LIST)


@dataclass(frozen=True)
class Looted(FighterEvent, kind="looted"):
    loot: tuple[Loot, ...]


@dataclass(frozen=True)
class KeptXp(FighterEvent, kind="kept_xp"):
    """For a character who was removed, and so is not in the summary."""

    xp: int


def read_loot(text: str) -> tuple[Loot, ...]:
    """Items apart by lines or commas: `Potion ×2`, `2 potions`, `Rope`."""
    found: dict[str, Loot] = {}
    for typed in filter(None, (each.strip(" \t\r-•,") for each in _BETWEEN_ITEMS.split(text))):
        counted = next(filter(None, (pattern.fullmatch(typed) for pattern in _COUNTED)), None)
        fields = counted.groupdict() if counted else {"name": typed}
        if len(fields["name"]) > limits.NAME:
            raise Refusal("loot-name-too-long", name=fields["name"], limit=limits.NAME)
        item = Loot.model_validate(fields)
        if same := found.get(fold(item.name)):
            item = Loot(name=same.name, uses=same.uses + item.uses)
        found[fold(item.name)] = item
    return tuple(found.values())


def typed_loot(loot: tuple[Loot, ...]) -> list[str]:
    return [f"{item.name} ×{item.uses}" for item in loot]


@line.register
def _(event: Looted, words: Words) -> Markup:
    loot = words.join(typed_loot(event.loot))
    return words("told-looted", name=words.bold(event.who.name), loot=loot)


@line.register
def _(event: KeptXp, words: Words) -> Markup:
    return words("told-kept_xp", name=words.bold(event.who.name), xp=event.xp)
