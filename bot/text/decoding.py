"""Bytes as editors and spreadsheets save them, read as text."""

import codecs
import unicodedata


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 with its byte order mark, or else Windows' Western encoding."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", "replace")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = data.decode("cp1252", "replace")
    return unicodedata.normalize("NFC", text)
