"""How much an import reads. Past a limit it is refused at once, and the refusal names it."""

from rules.refusal import Refusal

MEGABYTE = 1024 * 1024
FILE_BYTES = MEGABYTE
SHEETS = 2_000
LINES = 20_000  # of any kind, empty ones included
COLUMNS = 1_024
WORKSHEETS = 50
UNPACKED_BYTES = 10 * MEGABYTE
HEADER_WITHIN = 50  # rows from the top
PROBLEMS = 10  # reported for one bad row
PHRASE = 1_000  # a longer line or cell is prose


def check_size(size: int) -> None:
    if size > FILE_BYTES:
        raise Refusal("import-too-large", limit=FILE_BYTES // MEGABYTE)


def check_sheets(count: int) -> None:
    if count > SHEETS:
        raise Refusal("import-too-many-rows", limit=SHEETS)


def check_extent(lines: int, columns: int = 0) -> None:
    if lines > LINES:
        raise Refusal("import-too-many-lines", limit=SHEETS, lines=LINES)
    if columns > COLUMNS:
        raise Refusal("import-too-many-columns", limit=COLUMNS)
