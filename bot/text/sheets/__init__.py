"""Importing and exporting sheets: forum stat blocks, CSV, xlsx and JSON.

Arguments, results and refusals all pickle, so the readers can run in a process pool.
"""

from bot.text.sheets.export import export_csv, export_json, export_xlsx, in_files
from bot.text.sheets.limits import FILE_BYTES
from bot.text.sheets.reading import read_file, read_text
from bot.text.sheets.result import BadRow, Imported, Place, Problem, ReadSheet
from bot.text.sheets.vocabulary import element_key
from bot.text.sheets.wording import preview

__all__ = [
    "FILE_BYTES",
    "BadRow",
    "Imported",
    "Place",
    "Problem",
    "ReadSheet",
    "element_key",
    "export_csv",
    "export_json",
    "export_xlsx",
    "in_files",
    "preview",
    "read_file",
    "read_text",
]
