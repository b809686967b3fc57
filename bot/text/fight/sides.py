"""Each side's colour, and the mark that stands for it in text."""

from collections.abc import Iterable
from itertools import cycle
from typing import NamedTuple

from bot.text.words import FOES, HEROES
from rules.visibility.view import FightView

NEUTRAL = 0x8A8F9C  # the GM, the rules, and what belongs to no side
VICTORY = 0xF0B232


class SideLook(NamedTuple):
    colour: int
    mark: str


USUAL = {HEROES: SideLook(0x3B82F6, "🔵"), FOES: SideLook(0xE5484D, "🔴")}
_OTHERS = (
    SideLook(0x30A46C, "🟢"),
    SideLook(0xE2C012, "🟡"),
    SideLook(0x9B59D6, "🟣"),
    SideLook(0xF07F1E, "🟠"),
    SideLook(0xA1724E, "🟤"),
    SideLook(0xD5D8DE, "⚪"),
)


def looks(sides: Iterable[str]) -> dict[str, SideLook]:
    """Give only the sides that the reader knows of, or a gap would betray a hidden one."""
    return USUAL | dict(zip(sorted(set(sides) - USUAL.keys()), cycle(_OTHERS), strict=False))


def colour_of(view: FightView, side: str) -> int:
    return looks(fighter.side for fighter in view.fighters)[side].colour
