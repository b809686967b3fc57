"""The markup of each output, in which what users wrote stays plain text."""

import html
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache


class Markup(str):
    """Text that is already safe to output. Any other string is a user's, and gets escaped."""

    __slots__ = ()


@dataclass(frozen=True)
class Style:
    escape: Callable[[str], str]
    bold: str = "{}"
    italic: str = "{}"
    small: str = "{}"  # a whole line


SMALL_PRINT = "-# "

_SPECIAL = re.compile(
    r"""[\\*_~`|<\[\]@]  # emphasis, code, spoilers, mentions, timestamps, masked links
    | :(?=//|[\w+-]+:)   # bare links and emoji names
    | ^[#>+-]            # headings, quotes, lists
    | (?<=^\d)\.(?=\s) | (?<=^\d\d)\.(?=\s)
    """,
    re.VERBOSE,
)
# A terminal would obey them, or the rest of the line would be written from right to left.
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
# Harmless within a line, but a heading, a list or a quote once the line is broken before it.
_BLOCK_START = re.compile(r"^(?=(#+|-#?|>+) )")


@lru_cache(maxsize=1024)  # mostly names, which come back at every turn
def _escape_markdown(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", " ".join(_printable(text).split()))


def _printable(text: str) -> str:
    return text if text.isprintable() else _CONTROLS.sub(" ", text)


def _escape_markdown_file(text: str) -> str:
    """Outside Discord, Markdown also has entities and often formulas."""
    return re.sub(r"[&$]", r"\\\g<0>", _escape_markdown(text))


# Forums share no way to escape a tag, and some let HTML through, so look-alikes stand in.
_LOOK_ALIKES = str.maketrans("[]<>", "\uff3b\uff3d\uff1c\uff1e")

MARKDOWN_FILE = Style(_escape_markdown_file, "**{}**", "*{}*")
BBCODE = Style(lambda text: _printable(text).translate(_LOOK_ALIKES), "[b]{}[/b]", "[i]{}[/i]")
HTML = Style(lambda text: html.escape(_printable(text)), "<b>{}</b>", "<i>{}</i>")
MARKDOWN = Style(_escape_markdown, "**{}**", "*{}*", "-# {}")
PLAIN = Style(_printable)


def mention(user_id: int | None) -> Markup:
    return Markup(f"<@{user_id}>" if user_id else "")


def role_mention(role_id: int | None) -> Markup:
    return Markup(f"<@&{role_id}>" if role_id else "")


def channel_mention(channel_id: int | None) -> Markup:
    return Markup(f"<#{channel_id}>" if channel_id else "")


def date_and_time(moment: int) -> Markup:
    """Discord shows it in each reader's own time zone."""
    return Markup(f"<t:{moment}:f>")


def relative_time(moment: int) -> Markup:
    """Such as "in 2 hours"."""
    return Markup(f"<t:{moment}:R>")


def timestamp(moment: int) -> Markup:
    return Markup(f"{date_and_time(moment)} ({relative_time(moment)})")


def small_print_in(line: str) -> str:
    """As plain text. Empty for any other line, and if a mention or a time needs Markdown."""
    if not line.startswith(SMALL_PRINT) or "<" in re.sub(r"\\.", "", line):
        return ""
    return re.sub(r"\\(.)|\*|~~|`", lambda found: found[1] or "", line.removeprefix(SMALL_PRINT))


def without_small_print(line: str) -> str:
    """In italics instead, unless it has emphasis of its own."""
    bare = line.removeprefix(SMALL_PRINT)
    return f"*{bare}*" if bare != line and "*" not in bare else bare


def capitalised(text: Markup) -> Markup:
    """Unlike `str.capitalize`, it leaves the capitals of names alone."""
    return Markup(text[:1].upper() + text[1:])


def width(text: str) -> int:
    """Length in UTF-16 units, the stricter of the two ways Discord may count."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "replace")) // 2


def shorten(text: str, limit: int) -> str:
    if width(text) <= limit:
        return text
    return _prefix(text, limit - 1).rstrip("\\ ") + "…"


def paginate(lines: Iterable[str], limit: int) -> list[str]:
    """Pack lines into as few pages as fit, breaking a line only if it is longer than a page."""
    pages: list[str] = []
    for line in lines:
        for piece in _pieces(line, limit):
            if pages and width(pages[-1]) + 1 + width(piece) <= limit:
                pages[-1] += "\n" + piece
            elif piece:
                pages.append(piece)
    return [page.rstrip() for page in pages]


def _pieces(line: str, limit: int) -> list[str]:
    pieces = []
    while width(line) > limit:
        head = _prefix(line, limit)
        cut = max(head.rfind(" · "), head.rfind(", "))
        if cut <= 0:
            cut = head.rfind(" ")
        # A backslash stays with what it escapes, which may be another backslash.
        head = head[: cut + 1] if cut > 0 else head.rstrip("\\") or head[: len(head) // 2 * 2]
        pieces.append(head)
        line = _BLOCK_START.sub(r"\\", line[len(head) :].lstrip(" ·"))
    return [*pieces, line]


def _prefix(text: str, limit: int) -> str:
    return text.encode("utf-16-le", "replace")[: 2 * limit].decode("utf-16-le", "ignore")
