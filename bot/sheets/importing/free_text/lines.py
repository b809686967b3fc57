"""A forum post without its BBCode, Markdown, HTML and decorations."""

import html
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from bot.sheets.importing import limits
from bot.sheets.importing.free_text import flavour
from bot.sheets.importing.result import Place
from bot.sheets.importing.vocabulary import WAIT
from rules.copying import replace

_TAGS = (
    "b|i|u|s|color|colour|size|font|center|centre|left|right|justify|align|quote|code|spoiler|hide"
    "|list|ul|ol|url|table|tbody|thead|h[1-6]|sub|sup|indent|div|span|p|strong|em|strike|hr|a|img"
)
_OPEN, _CLOSE = r"[\[<]", r"(?:[= ][^\[\]<>\n]{0,200})?/?[\]>]"
_TAG = re.compile(rf"\x1b\[[\d;]{{0,20}}m|{_OPEN}/?(?:{_TAGS}|li|tr|td|th){_CLOSE}", re.I)
_STRUCK = re.compile(r"\[(s|strike|img)\][^\[\n]{0,300}\[/\1\]|(?<!~)~~\d[^~\n]{0,20}~~(?!~)", re.I)
_TITLED = re.compile(r"""\[spoiler=["']?([^\]"\n]{1,60})["']?\]""", re.I)
_ITEM = re.compile(rf"\[\*\]|{_OPEN}li{_CLOSE}", re.I)
_CELL = re.compile(r"[\[<]/t[dh][\]>](\s{0,20})", re.I)
_BREAK = re.compile(rf"{_OPEN}(?:br ?|/tr|/p){_CLOSE}", re.I)
_LINK = re.compile(r"\[([^\[\]]{1,80})\]\(http[^()\s]{1,300}\)|<a?:\w{1,40}:\d+>|(?<!\w):[a-z_]+:")
_EMPHASIS = re.compile(r"^(?:#|\*\*|__|\[(?:b|u|size|center|h\d)\b|<(?:b|h\d|strong)>)", re.I)
_BULLET = re.compile(r"(?:[-*+–—] |-(?=[^\W\d])|[•·●○◦▪▫■□►▸▶➤➢→⇒¤✦✧◆◇‣] ?|\d{1,2}[.)] )")
_MARKS = re.compile(
    r"(?<![\w°])(?:°[oO.°]+|[oO][oO.]{1,9}°|oOo|o\.O|O\.o)°*(?!\w)|"
    r"(?<![\d)])\*|\*(?! ?\d)|[_`~#\\{}^]|\.{2,}|…|={2,}|-{2,}(?!>)"
)
_ARROW = re.compile(r"(?<=[^\W\d]) {0,2}(?:[→⇒➜➔➤➢➡►▶▸]|[-=]>)")
_LEFT_EDGE = re.compile(r"^(?:[ |–—=<>:/]|-(?!\d+(?!\d|d\d)))+", re.I)  # but not a minus sign
_KEPT_SIGNS = "×÷→°∅½¼¾"


@dataclass(frozen=True)
class Line:
    """`text` is empty for a blank line or a ruler."""

    place: Place
    text: str
    bullet: bool = False
    emphasised: bool = False
    cells: tuple[str, ...] = ()  # of a row between bars, the empty ones included
    flavour: str = ""  # the quotation that followed the text
    quotation: str = ""  # if the line is nothing else
    continued: bool = False  # it followed a flavour, on the same line as typed
    source: str = field(default="", compare=False)  # the whole line, as it was posted

    @property
    def typed(self) -> str:
        """Without its tags and emphasis, but with every sign and quotation."""
        text = html.unescape(_TAG.sub("", self.source[: 4 * limits.PHRASE]))
        return " ".join(re.sub(r"\*\*|__|`|^[\s>#]+", "", text).split())


def lines_of(text: str, worksheet: str) -> Iterator[Line]:
    # A table's cells may each have a line of their own; the row keeps the number of its last.
    text = _CELL.sub(lambda cell: " | " + "\0" * cell[1].count("\n"), text.replace("\0", ""))
    number = 0
    for raw in text.split("\n"):
        number += 1 + raw.count("\0")
        raw = _TITLED.sub("\n[b]\\1[/b]\n", _BREAK.sub("\n", _ITEM.sub("\n• ", raw)))
        parts = [part for part in raw.split("\n") if part.strip()]
        for part in parts or [""]:
            lines = _lines_in(Place(number, worksheet=worksheet), part)
            yield from (replace(line, source=part) for line in lines)


def _lines_in(place: Place, raw: str) -> Iterator[Line]:
    line, row = _cleaned(place, raw), raw.strip()
    if line.text and row[0] == row[-1] == "|" and len(row) <= limits.PHRASE:
        cells = (_cleaned(place, cell).text for cell in row[1:-1].split("|"))
        yield replace(line, cells=tuple(cells))
    elif len(row) > 4 * limits.PHRASE or not re.search('[«“"]', row):
        yield line
    elif quotation := flavour.alone_in(row := _TAG.sub("", row).lstrip("> ")):
        yield replace(line, quotation=quotation)
    elif (pieces := flavour.split(row))[0][1]:
        for index, (text, told) in enumerate(pieces):
            yield replace(_cleaned(place, text), flavour=told, continued=index > 0)
    else:
        yield line


@lru_cache(maxsize=4096)
def _undecorated(letter: str) -> str:
    category = unicodedata.category(letter)
    if letter in "·•│┃║":
        return "|"
    if letter.isascii() or letter in _KEPT_SIGNS or letter in "−…«»“”’":
        return "  " if letter == "\t" else letter if letter.isprintable() else ""
    if category in ("Cf", "Cs") or "\ufe00" <= letter <= "\ufe0f":
        return ""
    if category[0] in "SC" or category in ("Po", "Ps", "Pe"):
        return unicodedata.normalize("NFKC", letter) if "！" <= letter <= "～" else "  "
    return unicodedata.normalize("NFKC", letter)


def _blanked(mark: str) -> str:
    """Emphasis vanishes, and a row of dots separates."""
    return " " if mark == "_" else "  " if mark[0] in ".…=-°oO" else ""


def _cleaned(place: Place, raw: str) -> Line:
    raw = raw.strip().lstrip("> ")
    if len(raw) > 4 * limits.PHRASE:
        return Line(place, raw)
    if raw.startswith("```") and raw[3:].isalpha():
        return Line(place, "")
    text = html.unescape(_LINK.sub(r"\1", _TAG.sub("", _STRUCK.sub("", raw)))).strip()
    bullet = _BULLET.match(text)
    framed = bool(text) and not text[0].isalnum() and text[0] == text[-1] and text[0] not in '|"'
    body = _MARKS.sub(lambda mark: _blanked(mark[0]), text[bullet.end() if bullet else 0 :])
    body = re.sub(" {3,}", "  ", "".join(map(_undecorated, _ARROW.sub(" : ", body))))
    or_more = re.search(r"\d\+$", body) and WAIT.within(body)  # "recharge 5+"
    body = _LEFT_EDGE.sub("", body).rstrip("" if or_more else " |-–—=+<>/")
    if re.fullmatch(r"\[[^\[\]]*\]", body):
        body, framed = body[1:-1].strip(), True
    if not any(map(str.isalnum, body)):
        return Line(place, "")
    return Line(place, body, bool(bullet) and not framed, framed or bool(_EMPHASIS.match(raw)))
