"""Targets that are chosen when the order is played: "the most wounded foe", "a goblin"."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

from bot.parsing.orders.tokens import names_in, not_understood, roles
from bot.parsing.tagging.tokens import Token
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


def choices_in(tokens: Sequence[Token]) -> list[Token | TargetChoice]:
    """The tokens, with each run of them that describes a target as one choice."""
    found: list[Token | TargetChoice] = []
    at = 0
    while at < len(tokens):
        end = at
        while end < len(tokens) and _describes(tokens[end]):
            end += 1
        while end > at and tokens[end - 1].role in (*_SMALL, "or"):
            end -= 1
        run = tokens[at : max(end, at + 1)]
        found += [choice] if (choice := _choice(run)) else run
        at += len(run)
    return found


def lone_choice(tokens: Sequence[Token]) -> TargetChoice | None:
    """The target, if these tokens name one and nothing else."""
    kept = [token for token in tokens if token.role != "on"]
    telling = [token for token in kept if token.role not in _SMALL]
    if len(telling) == 1 and telling[0].value == "self":
        return TargetChoice(group="self")
    if telling and all(t.role == "and" or len(t.names) == 1 for t in telling):
        names = names_in(telling)
        return TargetChoice(names) if roles(telling) - {"and"} == {"fighter"} else None
    match choices_in([token for token in kept if token.value != "self"]):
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


def _describes(token: Token) -> bool:
    return token.role in (*_SMALL, "or", "fighter", "group", "pick") and token.value != "self"


def _choice(run: Sequence[Token]) -> TargetChoice | None:
    if not all(map(_describes, run)):
        return None
    groups = {token.value for token in run if token.role == "group"}
    picks = {token.value for token in run if token.role == "pick"} - {"any"}
    named = [token for token in run if token.role == "fighter"]
    if roles(run) & {"group", "pick"}:
        if named or len(groups) > 1 or len(picks) > 1 or "or" in roles(run):
            raise not_understood(run)
        group, pick = next(iter(groups), None), next(iter(picks), "any")
        return TargetChoice(group=cast("Group | None", group), pick=cast("Pick", pick))
    if len(named) > 1:
        return TargetChoice(names_in(named)) if "or" in roles(run) else None
    if named and len(named[0].names) > 1:
        return TargetChoice(named[0].names) if named[0].plural or "some" in roles(run) else None
    return None
