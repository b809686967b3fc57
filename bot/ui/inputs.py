"""The fields of a form, and numbers as people type them there."""

from collections.abc import Mapping, Sequence
from typing import Any

import discord

from bot.text.markup import shorten
from bot.ui.card import option

Answers = Mapping[str, Sequence[str]]  # by field
Input = discord.ui.Label[Any]

LONGEST = 4000


def text(
    key: str,
    label: str,
    shown: Answers,
    *,
    hint: str = "",
    required: bool = False,
    longest: int = 100,
) -> Input:
    box: discord.ui.TextInput[Any] = discord.ui.TextInput(
        custom_id=key,
        style=discord.TextStyle.paragraph if longest == LONGEST else discord.TextStyle.short,
        default="".join(shown.get(key, ()))[:longest] or None,
        placeholder=shorten(hint, 100) or None,
        required=required,
        max_length=longest,
    )
    return discord.ui.Label(text=shorten(label, 45), component=box)


def choice(
    key: str,
    label: str,
    shown: Answers,
    labels: Mapping[str, str],
    *,
    required: bool = False,
    several: bool = False,
) -> Input:
    chosen = shown.get(key, ())
    menu: discord.ui.Select[Any] = discord.ui.Select(
        custom_id=key,
        options=[option(name, value, chosen=value in chosen) for value, name in labels.items()],
        min_values=int(required),
        max_values=len(labels) if several else 1,
        required=required,
    )
    return discord.ui.Label(text=shorten(label, 45), component=menu)


def number(typed: str) -> str:
    """`+ 5 %` is 5. Whether that is a whole number is for validation to say."""
    return "".join(typed.split()).removesuffix("%").replace("−", "-").replace("–", "-")
