"""A map typed with the scenario format's symbols, often on a phone."""

import re
import unicodedata
from collections import Counter

from bot.text.refusals import refusing_invalid
from rules import limits
from rules.model.battle_map import GROUNDS, BattleMap
from rules.refusal import Refusal

LONGEST = 100_000  # characters

_FENCE = re.compile(r"```[a-z]*|`")
# The backslash is what keeps Discord from reading `_` and `~` as formatting.
_IGNORED = re.compile(r"[\s\\\u200b-\u200f\u2060\ufe0f\ufeff]")
_LOOK_ALIKES = str.maketrans(
    "\N{SMALL TILDE}\N{TILDE OPERATOR}\N{MIDDLE DOT}\N{BULLET}\N{MUSIC SHARP SIGN}", "~~..#"
)


def read(text: str) -> BattleMap:
    """Rows are counted as on the map: blank lines and code fences are none."""
    if len(text) > LONGEST:
        raise Refusal("map-too-large", limit=limits.MAP_SIDE)
    # This also turns an ellipsis back into three dots.
    plain = unicodedata.normalize("NFKC", _FENCE.sub("", text).translate(_LOOK_ALIKES))
    rows = [row for line in plain.splitlines() if (row := _IGNORED.sub("", line))]
    for number, row in enumerate(rows, 1):
        if unknown := next((symbol for symbol in row if symbol not in GROUNDS), None):
            raise Refusal("map-unknown-symbol", row=number, symbol=unknown)
    widths = Counter(map(len, rows))
    if len(widths) > 1:
        usual = max(widths, key=lambda width: (widths[width], width))
        odd = tuple(f"{n} ({len(row)})" for n, row in enumerate(rows, 1) if len(row) != usual)
        raise Refusal("sketch-ragged", rows=odd, expected=usual)
    with refusing_invalid():
        return BattleMap(rows=tuple(rows))
