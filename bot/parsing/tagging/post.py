"""Which part of a message is the action."""

import re
import unicodedata
from collections.abc import Iterable

_BBCODE = (
    "b|i|u|s|color|colour|size|font|url|img|quote|code|spoiler|hide|center|left|right|justify"
    "|list|table|tr|td|hr|sub|sup|strike|youtube"
)
_NOT_ACTIONS = re.compile(
    rf"""\[/?(?:{_BBCODE}|\*)(?:=[^\[\]]*)?\] | \[/\w+\]
    | \[[^\[\]]*\]\(<?\w+://[^\s()]*\)        # a Markdown link
    | \[(?:ooc|hrp|hs)\b[^\[\]]*\] | \(\([^()]*\)\)  # out of character
    | <(?:@[!&]?|\#|a?:\w+:)\d+>              # a mention or a custom emoji
    """,
    re.VERBOSE | re.IGNORECASE,
)
_SPEECH = re.compile(r"«(?:[^«»]|«[^«»]*»)*»|“(?:[^“”]|“[^“”]*”)*”")
_BRACKETED = re.compile(r"(?<!\\)\[([^\[\]]*)\]")
_ESCAPE = re.compile(r"\\([^\w\s]|_)")


def action_part(post: str, names: Iterable[str] = ()) -> str:
    """What is in [square brackets], or else the whole post. Not those in quotes or `names`."""
    post = unicodedata.normalize("NFC", post)
    masked = post
    for name in sorted(names, key=len, reverse=True):
        if not set(name).isdisjoint("[]<("):
            masked = masked.replace(name, "0" * len(name))
    for found in _NOT_ACTIONS.finditer(masked):
        start, end = found.span()
        post, masked = (text[:start] + " " * (end - start) + text[end:] for text in (post, masked))
    masked = _SPEECH.sub(lambda found: "0" * len(found.group()), masked)
    # A bare figure in brackets is a cost or a footnote.
    spans = [found.span(1) for found in _BRACKETED.finditer(masked)]
    parts = [
        post[start:end] for start, end in spans if not re.fullmatch(r"[\d\s/.…]*", post[start:end])
    ]
    return (" ; ".join(parts) or post).strip()


def unescaped(text: str) -> str:
    """Without the backslashes that keep Markdown from acting."""
    return _ESCAPE.sub(r"\1", text)
