"""Bytes as editors and spreadsheets save them, read as text."""

import codecs
import re
import unicodedata

_BYTE_ORDER_MARKS = {
    (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE): "utf-32",
    (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE): "utf-16",
}
_WESTERN = ("cp1252", "mac-roman", "cp850")  # Windows, then Excel's Macintosh and MS-DOS formats
_LIKELY = re.compile(
    r"""[éèêàâçîïôùûëœ] | (?<![a-z])[ÉÀ] | (?<=[A-Z])[ÉÈÂ](?![a-z])
    | (?<![a-z])[•“«] | […”»](?![a-z]) | [–—] | (?<=\w)’""",
    re.VERBOSE,
)


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, or else the Western encoding that gives the likeliest French."""
    if wide := _wide_encoding(data):
        text = data.decode(wide, "replace")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            readings = (data.decode(encoding, "replace") for encoding in _WESTERN)
            text = max(readings, key=lambda reading: len(_LIKELY.findall(reading)))
    return unicodedata.normalize("NFC", text)


def _wide_encoding(data: bytes) -> str | None:
    for marks, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(marks):
            return encoding
    # With no mark, Latin text in UTF-16 shows as a zero in every other byte.
    for offset, encoding in enumerate(("utf-16-be", "utf-16-le")):
        if data[offset::2].count(0) > len(data) // 3:
            return encoding
    return None
