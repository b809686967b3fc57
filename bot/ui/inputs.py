"""The fields of a form, and numbers as people type them there."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

Answers = Mapping[str, Sequence[str]]  # by field

LONGEST = 4000  # of a text that is pasted or has several lines


@dataclass(frozen=True)
class Option:
    label: str
    value: str
    description: str = ""
    chosen: bool = False


@dataclass(frozen=True)
class TextField:
    key: str
    label: str
    value: str = ""
    hint: str = ""
    required: bool = False
    longest: int = 100
    paragraph: bool = False


@dataclass(frozen=True)
class ChoiceField:
    key: str
    label: str
    options: Sequence[Option]
    required: bool = False
    several: bool = False


Input = TextField | ChoiceField


def text(
    key: str,
    label: str,
    shown: Answers,
    *,
    hint: str = "",
    required: bool = False,
    longest: int = 100,
) -> Input:
    value = "".join(shown.get(key, ()))
    return TextField(key, label, value, hint, required, longest, paragraph=longest == LONGEST)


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
    options = [Option(name, value, chosen=value in chosen) for value, name in labels.items()]
    return ChoiceField(key, label, options, required, several)


def number(typed: str) -> str:
    """`+ 5 %` is 5. Whether that is a whole number is for validation to say."""
    return "".join(typed.split()).removesuffix("%").replace("−", "-").replace("–", "-")
