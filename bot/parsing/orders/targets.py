"""Targets that are chosen when the order is played: "the most wounded foe", "a goblin"."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

from bot.parsing.orders.pieces import Piece, not_understood, roles
from rules.orders.parts import SELF, Among, Called, Condition, Group, HealthIs, Pick, StatusIs, Whom

_SMALL = ("article", "some")


@dataclass(frozen=True)
class TargetChoice:
    """Where no group is named, it depends on whether the action is hostile."""

    names: tuple[str, ...] = ()
    group: Group | None = None
    pick: Pick = "any"

    def whom(self, *, hostile: bool) -> Whom:
        if self.names:
            return Called(names=self.names)
        return Among(group=self.group or ("foes" if hostile else "team"), pick=self.pick)


def choices_in(pieces: Sequence[Piece]) -> list[Piece | TargetChoice]:
    """The pieces, with each run of them that describes a target as one choice."""
    found: list[Piece | TargetChoice] = []
    at = 0
    while at < len(pieces):
        end = at
        while end < len(pieces) and _describes(pieces[end]):
            end += 1
        while end > at and pieces[end - 1].role in (*_SMALL, "or"):
            end -= 1
        run = pieces[at : max(end, at + 1)]
        found += [choice] if (choice := _choice(run)) else run
        at += len(run)
    return found


def lone_choice(pieces: Sequence[Piece]) -> TargetChoice | None:
    """The target, if these pieces name one and nothing else."""
    kept = [piece for piece in pieces if piece.role != "on"]
    telling = [piece for piece in kept if piece.role not in _SMALL]
    if len(telling) == 1 and telling[0].value == "self":
        return TargetChoice(group="self")
    if telling and all(p.role == "and" or len(p.names) == 1 for p in telling):
        names = _names(telling)
        return TargetChoice(names) if roles(telling) - {"and"} == {"fighter"} else None
    match choices_in([piece for piece in kept if piece.value != "self"]):
        case [TargetChoice() as choice]:
            return choice
    return None


def subject_of(conditions: Sequence[Condition]) -> Whom | None:
    """Whoever the conditions are about, if they single someone out."""
    subjects = {whom for condition in conditions if (whom := _subject(condition))}
    return subjects.pop() if len(subjects) == 1 else None


def _subject(condition: Condition) -> Whom | None:
    if not isinstance(condition, HealthIs | StatusIs) or condition.who == SELF:
        return None
    who = condition.who
    if isinstance(who, Called):
        return who if len(who.names) == 1 else None
    match condition:
        case HealthIs(compare="under" | "at_most") | StatusIs(status="out", negated=False):
            return Among(group=who.group, pick="most_wounded")
        case StatusIs(status="concentrating", negated=False):
            return Among(group=who.group, pick="concentrating")
        case StatusIs(status="standing", negated=False):
            return who
    return None


def _describes(piece: Piece) -> bool:
    return piece.role in (*_SMALL, "or", "fighter", "group", "pick") and piece.value != "self"


def _names(pieces: Sequence[Piece]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for piece in pieces for name in piece.names))


def _choice(run: Sequence[Piece]) -> TargetChoice | None:
    if not all(map(_describes, run)):
        return None
    groups = {piece.value for piece in run if piece.role == "group"}
    picks = {piece.value for piece in run if piece.role == "pick"} - {"any"}
    named = [piece for piece in run if piece.role == "fighter"]
    if roles(run) & {"group", "pick"}:
        if named or len(groups) > 1 or len(picks) > 1 or "or" in roles(run):
            raise not_understood(run)
        group, pick = next(iter(groups), None), next(iter(picks), "any")
        return TargetChoice(group=cast("Group | None", group), pick=cast("Pick", pick))
    if len(named) > 1:
        return TargetChoice(_names(named)) if "or" in roles(run) else None
    if named and len(named[0].names) > 1:
        return TargetChoice(named[0].names) if named[0].plural or "some" in roles(run) else None
    return None
