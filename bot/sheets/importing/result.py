"""What an import found, as plain data that can cross processes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self

from bot.sheets.importing.fields import NUMBERS
from rules.model.sheet import Sheet
from rules.refusal import Refusal


@dataclass(frozen=True)
class Place:
    """Lines count from 1. `column` is a spreadsheet's letter; `label` a heading or a JSON path."""

    line: int = 0
    column: str = ""
    label: str = ""
    worksheet: str = ""


@dataclass(frozen=True)
class Problem:
    """Worded as `import-<reason>` when it is a warning, and `refused-<reason>` otherwise."""

    place: Place
    reason: str
    details: dict[str, str | int | tuple[str, ...]] = field(default_factory=dict)
    cause: "Problem | None" = None  # the refusal behind a warning

    @classmethod
    def of(cls, refusal: Refusal, place: Place) -> Self:
        return cls(place, refusal.reason, refusal.details)


@dataclass(frozen=True)
class ReadSheet:
    """`warnings` are what was not understood, or was guessed."""

    sheet: Sheet
    warnings: tuple[Problem, ...] = ()
    picture: str = ""  # its portrait, as a data address; the sheet itself never has a key
    # Lines of triggers, which `with_triggers` reads once the sheets that they summon are known.
    trigger_lines: tuple[tuple[str, Place], ...] = ()

    @property
    def defaults(self) -> tuple[str, ...]:
        return tuple(name for name in NUMBERS if name not in self.sheet.model_fields_set)


@dataclass(frozen=True)
class BadRow:
    """A row, stat block or JSON entry that gives no sheet. `name` may be empty."""

    name: str
    problems: tuple[Problem, ...]


@dataclass(frozen=True)
class Imported:
    """`warnings` are those that belong to no one sheet, such as an unknown column."""

    read: tuple[ReadSheet, ...] = ()
    bad_rows: tuple[BadRow, ...] = ()
    warnings: tuple[Problem, ...] = ()

    @classmethod
    def of(cls, found: Sequence[ReadSheet | BadRow | Problem]) -> Self:
        return cls(
            tuple(each for each in found if isinstance(each, ReadSheet)),
            tuple(each for each in found if isinstance(each, BadRow)),
            tuple(each for each in found if isinstance(each, Problem)),
        )

    @property
    def sheets(self) -> list[Sheet]:
        return [read.sheet for read in self.read]


Found = ReadSheet | BadRow | Problem


def unread(text: str, place: Place) -> Problem:
    return Problem(place, "unread", {"text": text})
