"""Which part of a message is the action."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

_BBCODE = (
    "b|i|u|s|color|colour|size|font|url|img|quote|code|spoiler|hide|center|left|right|justify"
    "|list|table|tr|td|hr|sub|sup|strike|youtube"
)
_NOT_ACTIONS = re.compile(
    rf"""\[(?:s|strike)\](?s:.+?)\[/(?:s|strike)\] | (?<!\\)~~(?s:.+?)~~  # struck out
    | \[/?(?:{_BBCODE}|\*)(?:=[^\[\]]*)?\] | \[/\w+\]
    | \[[^\[\]]*\]\(<?\w+://[^\s()]*\)        # a Markdown link
    | \[(?:ooc|hrp|hs)\b[^\[\]]*\] | \(\([^()]*\)\)  # out of character
    | \((?:ooc|hrp|hs)\b[^()]*\) | ^[*_ ]{0, 4}(?:ooc|hrp)[*_ ]{0, 4}:.* | (?<!\S)//.*
    | <(?:@[!&]?|\#|a?:\w+:)\d+>              # a mention or a custom emoji
    """,
    re.VERBOSE | re.IGNORECASE | re.MULTILINE,
)
_SPEECH = re.compile(r"«(?:[^«»]|«[^«»]*»)*»|“(?:[^“”]|“[^“”]*”)*”")
_BRACKETED = re.compile(r"(?<!\\)\[([^\[\]]*)\]")
_LABELLED = re.compile(r"^[*_ ]{0,4}actions?[*_ ]{0,4}:(.+)", re.IGNORECASE | re.MULTILINE)
_QUOTED = re.compile(r"^> .*\n", re.MULTILINE)  # from someone else's post
_ESCAPE = re.compile(r"\\([^\w\s]|_)")


class Parts(NamedTuple):
    action: str
    whole: str  # with the narration around the action


def parts_of(post: str, names: Iterable[str] = ()) -> Parts:
    """The action is in [square brackets] or after "Action:", or else it is the whole post.

    Signs within speech or within `names` do not count.
    """
    post = unicodedata.normalize("NFC", post)
    masked = post
    for name in sorted(names, key=len, reverse=True):
        if not set(name).isdisjoint("[]<(~/>:"):
            masked = masked.replace(name, "0" * len(name))
    for found in _NOT_ACTIONS.finditer(masked):
        start, end = found.span()
        post, masked = (text[:start] + " " * (end - start) + text[end:] for text in (post, masked))
    masked = _SPEECH.sub(lambda found: "0" * len(found.group()), masked)
    masked = _QUOTED.sub(lambda found: " " * len(found.group()), masked)
    for marker in (_BRACKETED, _LABELLED):
        marked = (post[slice(*found.span(1))] for found in marker.finditer(masked))
        # A bare figure in brackets is a cost or a footnote.
        if actions := [text for text in marked if not re.fullmatch(r"[\d\s/.…]*", text)]:
            return Parts(" ; ".join(actions).strip(), post.strip())
    return Parts(_QUOTED.sub("", post.strip()).strip(), post.strip())


def unescaped(text: str) -> str:
    """Without the backslashes that keep Markdown from acting."""
    return _ESCAPE.sub(r"\1", text)
