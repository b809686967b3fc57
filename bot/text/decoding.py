"""Bytes as editors and spreadsheets save them, read as text."""

import unicodedata

import chardet

from rules.refusal import Refusal

# With Mac Roman or code page 850 among them, short Windows files are taken for those.
_ENCODINGS = ("cp1252", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")


def decode(data: bytes) -> str:
    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)
    if found["encoding"] is None:
        raise Refusal("not-text")
    try:
        return unicodedata.normalize("NFC", data.decode(found["encoding"]))
    except UnicodeDecodeError:
        raise Refusal("not-text") from None
