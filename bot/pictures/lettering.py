"""Any text as a mask, in a font that ships in a dependency, so every machine draws the same."""

import re
import threading
import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

import fontpkg
from anyascii import anyascii
from PIL import Image, ImageDraw, ImageFont

# Lengths are in points, which are about the pixels of a phone.
PIXELS_PER_POINT = 2.5

_FAMILY = "Fira Sans Condensed"
_CAPITAL_HEIGHT = 0.69  # of the size
_LOCK = threading.Lock()  # A FreeType face serves one thread at a time.


class Font(NamedTuple):
    size: float
    bold: bool = False


class Lettering(NamedTuple):
    """Its mask's corner is `left` and `top` pixels from the left end, at a capital's middle."""

    mask: Image.Image
    left: int
    top: int


def pixels(points: float) -> int:
    return round(points * PIXELS_PER_POINT)


@lru_cache(maxsize=4096)
def drawable(text: str) -> str:
    """Letters that the font lacks are romanised. An emoji is dropped, or named if it is alone."""
    composed = unicodedata.normalize("NFC", " ".join(text.split()))
    kept = "".join(c if _in_font(c) else anyascii(c) if c.isalnum() else "" for c in composed)
    return " ".join(kept.split() or re.findall(r"[^\W_]+", anyascii(composed))) or "?"


@lru_cache(maxsize=4096)
def width(text: str, font: Font) -> float:
    return sum(_advance(letter, font) for letter in drawable(text)) / PIXELS_PER_POINT


@lru_cache(maxsize=4096)
def fitted(text: str, font: Font, room: float) -> str:
    """Cut before a last number or letter, which is what tells a name from another."""
    text = drawable(text)
    if width(text, font) <= room:
        return text
    ending = re.search(r"( ?\(?\d{1,3}\)?| \w)$", text)
    head, tail = (text[: ending.start()], ending[0]) if ending else (text, "")
    left = (room - width(f"…{tail}", font)) * PIXELS_PER_POINT
    kept = 0
    while kept < len(head) and (left := left - _advance(head[kept], font)) >= 0:
        kept += 1
    return f"{head[:kept].rstrip()}…{tail}"


@lru_cache(maxsize=1024)
def lettering(text: str, font: Font) -> Lettering:
    """Set from letters drawn once, which is several times quicker than FreeType on each text."""
    text, size = drawable(text), pixels(font.size)
    margin, middle = size // 4, size * 3 // 4
    mask = Image.new("L", (pixels(width(text, font)) + 2 * margin, size * 3 // 2))
    x = float(margin)
    for letter in text:
        glyph = _glyph(letter, font)
        mask.paste(255, (round(x) + glyph.left, middle + glyph.top), glyph.mask)
        x += _advance(letter, font)
    return Lettering(mask, -margin, -middle)


@cache
def _face(size: int, bold: bool) -> ImageFont.FreeTypeFont:
    path = fontpkg.path(_FAMILY, weight=600 if bold else 500)
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=8192)
def _advance(letter: str, font: Font) -> float:
    stretch = 1.25 if letter == " " else 1  # The font's own space is lost on a phone.
    with _LOCK:
        return _face(pixels(font.size), font.bold).getlength(letter) * stretch


@lru_cache(maxsize=4096)
def _glyph(letter: str, font: Font) -> Lettering:
    with _LOCK:
        face = _face(pixels(font.size), font.bold)
        left, top, right, bottom = map(int, face.getbbox(letter, anchor="ls"))
        mask = Image.new("L", (right - left, bottom - top))
        ImageDraw.Draw(mask).text((-left, -top), letter, 255, face, anchor="ls")
    return Lettering(mask, left, top + pixels(font.size * _CAPITAL_HEIGHT / 2))


@lru_cache(maxsize=4096)
def _in_font(letter: str) -> bool:
    if unicodedata.category(letter).startswith("C"):
        return False
    return _glyph(letter, Font(8)) != _glyph("\uffff", Font(8))
