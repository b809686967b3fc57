"""The names of the actions that one word says in full. They are stored, so they last."""

from typing import Literal, get_args

# No target and no option: a whole classic turn, or a manoeuvre. Each is also its die's purpose.
PlainManoeuvre = Literal["brace", "flee", "search"]
PlainAction = Literal["dodge", PlainManoeuvre, "pass"]
TargetedManoeuvre = Literal["disarm", "trip", "shove"]  # against their target
# Those that a classic round plays as `manoeuvre`. A step that does `hide` is the GM's.
NamedManoeuvre = Literal[TargetedManoeuvre, "guard", "hide"]

PLAIN_MANOEUVRES: tuple[PlainManoeuvre, ...] = get_args(PlainManoeuvre)
PLAIN_ACTIONS: tuple[PlainAction, ...] = get_args(PlainAction)
TARGETED_MANOEUVRES: tuple[TargetedManoeuvre, ...] = get_args(TargetedManoeuvre)
NAMED_MANOEUVRES: tuple[NamedManoeuvre, ...] = get_args(NamedManoeuvre)
KNOWN_MANOEUVRES: tuple[str, ...] = (*PLAIN_MANOEUVRES, *NAMED_MANOEUVRES)
