"""Importing and exporting sheets: forum stat blocks, CSV, xlsx and JSON.

Arguments, results and refusals all pickle, so the readers can run in a process pool.
"""

from bot.sheets.importing.export import export_csv, export_json, export_xlsx, in_files
from bot.sheets.importing.limits import FILE_BYTES
from bot.sheets.importing.reading import read_file, read_text
from bot.sheets.importing.result import Imported
from bot.sheets.importing.vocabulary import element_key
from bot.sheets.importing.wording import preview

__all__ = [
    "FILE_BYTES",
    "Imported",
    "element_key",
    "export_csv",
    "export_json",
    "export_xlsx",
    "in_files",
    "preview",
    "read_file",
    "read_text",
]
