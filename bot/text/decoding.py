"""What editors and spreadsheets save, read as text."""

import json
import unicodedata
from contextlib import suppress
from typing import Any

import chardet

from rules.refusal import Refusal

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_ENCODINGS = (*_UNICODE, "cp1252", "mac-roman", "cp850")  # Excel also has the last two
# In a short file the Western encodings score nearly alike, and this one is by far the commonest.
_LIKELIER = {"Windows-1252": 1.1}


def decode(data: bytes) -> str:
    found = chardet.detect_all(data, True, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)
    best = max(found, key=lambda one: one["confidence"] * _LIKELIER.get(one["encoding"] or "", 1))
    if best["encoding"]:
        with suppress(UnicodeDecodeError):
            return unicodedata.normalize("NFC", data.decode(best["encoding"]))
    raise Refusal("not-text")


def json_value(text: str, **options: Any) -> Any:
    """Without the half of an emoji that is left when a program cuts a text short."""
    unescaped = json.dumps(json.loads(text, **options), ensure_ascii=False)
    return json.loads(unescaped.encode(errors="ignore"), **options)
