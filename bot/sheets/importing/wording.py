"""An import in words: what was read, what took a default and what was not understood."""

from bot.sheets.importing.fields import CHARACTERISTICS
from bot.sheets.importing.inert import never_missing
from bot.sheets.importing.notes import NOTED
from bot.sheets.importing.result import BadRow, Imported, Place, Problem, ReadSheet
from bot.sheets.importing.vocabulary import STAT
from bot.text import sheet_card
from bot.text.markup import Markup, shorten
from bot.text.refusals import explain
from bot.text.words import Words
from rules.model.sheet import names_of
from rules.refusal import Refusal

_LONGEST_QUOTE = 80


def preview(imported: Imported, words: Words) -> list[Markup]:
    """Lines to page through, the bad rows first."""
    lines = [words("import-summary", read=len(imported.read), bad=len(imported.bad_rows))]
    lines += [
        words("import-bad", text=line) for row in imported.bad_rows for line in faults(row, words)
    ]
    lines += [words("import-warning", text=_warning(each, words)) for each in imported.warnings]
    for read in imported.read:
        lines += sheet_lines(read, words)
    return lines


def warnings(imported: Imported, words: Words) -> list[Markup]:
    """The doubts alone. Of the defaults, only a characteristic's is one."""
    lines = [_warning(each, words) for each in imported.warnings]
    for read in imported.read:
        lines += [_warning(each, words, read.sheet.name) for each in read.warnings]
        if missing := tuple(field for field in read.defaults if field in CHARACTERISTICS):
            lines.append(_at(Place(), _defaults(missing, words), words, read.sheet.name))
    return lines


def faults(row: BadRow, words: Words) -> list[Markup]:
    """Why a row gives no sheet."""
    return [_at(each.place, _refused(each, words), words, row.name) for each in row.problems]


def _refused(problem: Problem, words: Words) -> Markup:
    return explain(Refusal(problem.reason, **problem.details), words)


def _warning(problem: Problem, words: Words, name: str = "") -> Markup:
    details = {key: _quoted(value, words) for key, value in problem.details.items()}
    message = words(f"import-{problem.reason}", **details)
    if problem.cause:
        message = words.join([message, _refused(problem.cause, words)], " ")
    return _at(problem.place, message, words, name)


def _quoted(value: str | int | tuple[str, ...], words: Words) -> str | int:
    if isinstance(value, tuple):
        return words.some_of(value)
    return value if isinstance(value, int) else shorten(value, _LONGEST_QUOTE)


def _defaults(fields: tuple[str, ...], words: Words) -> Markup:
    labels = words.join(STAT.word(field, words.language) for field in fields)
    return words("import-defaults", fields=labels)


def sheet_lines(read: ReadSheet, words: Words) -> list[Markup]:
    """As its card will show it, with its doubts."""
    sheet = read.sheet
    lines = [*sheet_card.heading(sheet, words)]
    lines += map(Markup, sheet_card.card(sheet.model_copy(update={"notes": ()}), words))
    if missing := tuple(field for field in read.defaults if field in CHARACTERISTICS):
        lines.append(words.italic(_defaults(missing, words)))
    doubts = [each for each in read.warnings if each.reason != NOTED]
    if certain := names_of(never_missing(sheet)):
        doubts.append(Problem(Place(), "cannot-fail", {"names": certain}))
    lines += [words("import-warning", text=_warning(each, words)) for each in doubts]
    if sheet.notes:
        lines += [words("import-notes"), *(sheet_card.note(text, words) for text in sheet.notes)]
    return lines


def _at(place: Place, message: Markup, words: Words, name: str) -> Markup:
    steps = [
        shorten(name, _LONGEST_QUOTE),
        place.worksheet and words("import-worksheet", name=place.worksheet),
        words("import-line", line=str(place.line)) if place.line else "",
        place.column and words("import-column", column=place.column),
    ]
    where = words.join(steps)
    if label := shorten(place.label, _LONGEST_QUOTE):
        where = (
            words("import-labelled-place", place=where, label=label) if where else words.text(label)
        )
    return words("refusal-at", place=where, message=message) if where else message
