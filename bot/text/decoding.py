"""Bytes as editors and spreadsheets save them, read as text."""

import unicodedata

import chardet

from rules.refusal import Refusal

_ENCODINGS = ("cp1252", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# Excel's Macintosh and MS-DOS formats. Elsewhere they would only be mistaken for Windows files.
_CSV_ENCODINGS = (*_ENCODINGS, "mac-roman", "cp850")


def decode(data: bytes, *, csv: bool = False) -> str:
    encodings = _CSV_ENCODINGS if csv else _ENCODINGS
    found = chardet.detect(data, include_encodings=encodings, max_bytes=len(data) + 1)
    if found["encoding"] is None:
        raise Refusal("not-text")
    try:
        return unicodedata.normalize("NFC", data.decode(found["encoding"]))
    except UnicodeDecodeError:
        raise Refusal("not-text") from None
