"""The options of commands: their fixed choices, and checks on what is typed."""

from typing import get_args

from discord import app_commands
from pydantic import TypeAdapter

from bot.text.refusals import refusing_invalid
from bot.text.words import Words
from rules.model.values import FreeText, Name

Choices = list[app_commands.Choice[str]]

_NAME: TypeAdapter[str] = TypeAdapter(Name)
_FREE_TEXT: TypeAdapter[str] = TypeAdapter(FreeText)


def choices(prefix: str, values: object) -> Choices:
    """Fixed choices for a `Literal`, each named by the catalogues' `<prefix>-<value>`."""
    english = Words("en").plain
    keys = {value: f"{prefix}-{value}" for value in get_args(values)}
    return [
        app_commands.Choice(name=app_commands.locale_str(english(key), key=key), value=value)
        for value, key in keys.items()
    ]


def valid_name(typed: str, place: str = "name") -> str:
    with refusing_invalid(place):
        return _NAME.validate_python(typed)


def valid_text(typed: str | None, place: str) -> str | None:
    """None if it is blank."""
    with refusing_invalid(place):
        return _FREE_TEXT.validate_python(typed) if typed and typed.strip() else None
