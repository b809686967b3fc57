"""The fields of a form, and numbers as people type them there."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

Answers = Mapping[str, Sequence[str]]  # by field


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
    shown: Answers  # what the whole form opens with
    hint: str = ""
    required: bool = False
    paragraph: bool = False
    longest: int | None = None
    about: str = ""  # under the label; unlike the hint, it stays once something is typed


@dataclass(frozen=True)
class ChoiceField:
    key: str
    label: str
    shown: Answers
    labels: Mapping[str, str]  # by value
    required: bool = False
    several: bool = False
    boxes: bool = False  # to tick, instead of a menu to open: for 2 to 10, or 1 if `several`


@dataclass(frozen=True)
class MemberField:
    """Answered with a user's id."""

    key: str
    label: str
    required: bool = False


@dataclass(frozen=True)
class FileField:
    key: str
    label: str
    about: str = ""
    required: bool = False


@dataclass(frozen=True)
class CheckField:
    key: str
    label: str


Input = TextField | ChoiceField | FileField | CheckField | MemberField


def number(typed: str) -> str:
    """`+ 5 %` is 5. Whether that is a whole number is for validation to say."""
    return "".join(typed.split()).removesuffix("%").replace("−", "-").replace("–", "-")
