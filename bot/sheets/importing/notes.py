"""What an import reads and gives no meaning to, kept as notes on the sheet."""

import textwrap
from itertools import groupby

from bot.sheets.importing.result import Place, Problem
from rules import limits
from rules.refusal import Refusal

NOTED = "noted"  # the warning of a note that has no other cause


class Notes:
    def __init__(self, warnings: list[Problem]) -> None:
        self._warnings = warnings
        self._texts: list[tuple[Place, str]] = []

    def add(self, text: str, place: Place) -> None:
        if line := " ".join(text.split()):
            self._texts.append((place, line))

    def ends_with(self, text: str) -> bool:
        return bool(self._texts) and self._texts[-1][1] == " ".join(text.split())

    def keep(
        self,
        text: str,
        place: Place,
        reason: str = NOTED,
        cause: Refusal | None = None,
        **details: str,
    ) -> None:
        """Add a note that was not written as one, and say so."""
        self.add(text, place)
        why = Problem.of(cause, place) if cause else None
        self._warnings.append(Problem(place, reason, {"text": text, **details}, why))

    def fitted(self) -> list[str]:
        """A note for each line or cell, a long one as several. It warns if some do not fit."""
        ordered = sorted(self._texts, key=lambda each: _position(each[0]))
        notes: list[tuple[Place, str]] = []
        for _, group in groupby(ordered, key=lambda each: _position(each[0]) or object()):
            places, texts = zip(*group, strict=True)
            text = ", ".join(dict.fromkeys(texts))
            notes += [(places[0], piece) for piece in _pieces(text)]
        kept, over = notes[: limits.LIST], notes[limits.LIST :]
        self._warnings += [
            Problem(place, "notes-full", {"limit": limits.LIST, "count": len(over), "text": text})
            for place, text in over[:1]
        ]
        return [text for _, text in kept]


def _position(place: Place) -> tuple[int | str, ...]:
    """Nothing for JSON, which has no lines."""
    return (place.line, len(place.column), place.column) if place.line else ()


def _pieces(text: str) -> list[str]:
    if len(text) <= limits.FREE_TEXT:
        return [text]
    return textwrap.wrap(text, limits.FREE_TEXT, break_on_hyphens=False)
