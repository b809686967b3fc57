"""Amounts as a GM types them: `3 hp`, `2 tours`, `full`. The words are `typed-<kind>`."""

import re
from typing import Literal

from bot.text.names import fold
from bot.text.words import LANGUAGES, Words

Unit = Literal["hp", "turns"]

_LAST_WORDS = re.compile(r"(.*[0-9])(\D+)", re.DOTALL)


def bare(typed: str, unit: Unit) -> str:
    """Without the name of its unit. Any other word stays, for validation to refuse."""
    parts = _LAST_WORDS.fullmatch(typed)
    return (parts[1] if parts and _is_one_of(parts[2], unit) else typed).strip()


def means_all(typed: str) -> bool:
    return _is_one_of(typed, "all")


def _is_one_of(typed: str, kind: str) -> bool:
    known = (word for language in LANGUAGES for word in Words(language)(f"typed-{kind}").split(","))
    return fold(typed.strip()) in {fold(word.strip()) for word in known}
