"""Targets that are chosen when the order is played: "the most wounded foe", "a goblin"."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from typing import cast

from bot.parsing.orders.tokens import names_in, not_understood, roles
from bot.parsing.tagging.tokens import Token
from bot.text.labels import stem
from rules.copying import replace
from rules.orders.outlook import is_of_family
from rules.orders.parts import (
    SELF,
    Among,
    Called,
    Condition,
    Group,
    HealthIs,
    Link,
    Linked,
    Pick,
    StatusIs,
    Whom,
)
from rules.refusal import Refusal

_SMALL = ("article", "some", "all")


@dataclass(frozen=True)
class TargetChoice:
    """Where no group is named, it depends on whether the action is hostile."""

    names: tuple[str, ...] = ()
    group: Group | None = None
    pick: Pick = "any"  # with names, among their family
    link: Linked | None = None

    def whom(self, *, hostile: bool, friends: Container[str] = ()) -> Whom:
        if self.link:
            return self.link
        if not self.names:
            return Among(group=self.group or ("foes" if hostile else "team"), pick=self.pick)
        if self.pick == "any":
            return Called(names=self.names)
        sides = {name in friends for name in self.names}
        friendly = sides.pop() if len(sides) == 1 else not hostile
        group: Group = "team" if friendly else "foes"
        return Among(group=group, pick=self.pick, family=_family(self.names))


def linked(token: Token) -> Linked:
    if len(token.names) > 1:
        raise Refusal("sentence-ambiguous", name=token.typed.strip(), candidates=token.names)
    return Linked(link=cast("Link", token.value), of=next(iter(token.names), None))


def _family(names: Sequence[str]) -> str:
    """The words that the names share, such as "Goblin"."""
    words = stem(names[0]).split()
    return " ".join(word for word in words if all(is_of_family(name, word) for name in names))


def choices_in(tokens: Sequence[Token]) -> list[Token | TargetChoice]:
    """The tokens, with each run of them that describes a target as one choice."""
    found: list[Token | TargetChoice] = []
    at = 0
    while at < len(tokens):
        end = at
        while end < len(tokens) and _describes(tokens[end]):
            end += 1
        kept = (n + 1 for n in range(at, end) if tokens[n].role not in (*_SMALL, "or"))
        run = tokens[at : max(kept, default=max(end, at + 1))]
        found += [choice] if (choice := _choice(run)) else run
        at += len(run)
    return found


def lone_choice(tokens: Sequence[Token]) -> TargetChoice | None:
    """The target, if these tokens name one and nothing else."""
    kept = [token for token in tokens if token.role != "on" and token.value != "at"]
    telling = [token for token in kept if token.role not in _SMALL]
    if len(telling) == 1 and telling[0].value == "self":
        return TargetChoice(group="self")
    if roles(telling) - {"and"} == {"fighter"} and all(len(t.names) < 2 for t in telling):
        return TargetChoice(names_in(telling))
    match choices_in([token for token in kept if token.value != "self"]):
        case [TargetChoice() as choice]:
            return choice
    return None


def mentioned(tokens: Sequence[Token]) -> Whom | None:
    """The target that an action names, if there is one and only one."""
    found: set[Whom] = set()
    for each in choices_in(tokens):
        if isinstance(each, TargetChoice):
            found.add(each.whom(hostile=True))
        elif each.role == "fighter":
            found.add(Called(names=each.names))
    return found.pop() if len(found) == 1 else None


def subject_of(conditions: Sequence[Condition], *, hostile: bool) -> TargetChoice | None:
    """Whoever the conditions single out. The fallen can be raised, but not attacked."""
    kept = (c for c in conditions if not (hostile and isinstance(c, StatusIs) and c.means_gone))
    subjects = {choice for condition in kept if (choice := _subject(condition))}
    return subjects.pop() if len(subjects) == 1 else None


def choice_of(whom: Whom, among: Sequence[str]) -> TargetChoice:
    """The reverse of `TargetChoice.whom`, given the names of the fight."""
    if isinstance(whom, Linked):
        return TargetChoice(link=whom)
    if isinstance(whom, Called):
        return TargetChoice(whom.names)
    family = tuple(name for name in among if whom.family and is_of_family(name, whom.family))
    return TargetChoice(family, whom.group, whom.pick)


def _subject(condition: Condition) -> TargetChoice | None:
    if not isinstance(condition, HealthIs | StatusIs) or condition.who == SELF:
        return None
    who = choice_of(condition.who, ())
    if who.link or len(who.names) == 1:
        return who
    if who.names and not _family(who.names):
        return None
    match condition:
        case HealthIs(compare="under" | "at_most") | StatusIs(status="out", negated=False):
            return replace(who, pick="most_wounded")
        case StatusIs(status="concentrating", negated=False):
            return replace(who, pick="concentrating")
        case StatusIs(status="adjacent", negated=False):
            return replace(who, pick="nearest")
        case StatusIs(status="standing", negated=False):
            return who
    return None


def _describes(token: Token) -> bool:
    describing = (*_SMALL, "or", "fighter", "group", "pick", "link")
    return token.role in describing and token.value != "self"


def _choice(run: Sequence[Token]) -> TargetChoice | None:
    if not all(map(_describes, run)):
        return None
    groups = {token.value for token in run if token.role == "group"}
    picks = {token.value for token in run if token.role == "pick"} - {"any"}
    named = [token for token in run if token.role == "fighter"]
    if "link" in roles(run):
        link, *others = (token for token in run if token.role not in _SMALL)
        if others:
            raise not_understood(run)
        return TargetChoice(link=linked(link))
    if roles(run) & {"group", "pick"}:
        names = names_in(named)
        of_a_family = len(named) == 1 and not groups and _names_a_family(named[0])
        if (named and not of_a_family) or len(groups) > 1 or len(picks) > 1 or "or" in roles(run):
            raise not_understood(run)
        group, pick = next(iter(groups), None), next(iter(picks), "any")
        return TargetChoice(names, cast("Group | None", group), cast("Pick", pick))
    if len(named) > 1:
        return TargetChoice(names_in(named)) if "or" in roles(run) else None
    if named and len(named[0].names) > 1:
        return TargetChoice(named[0].names) if named[0].plural or "some" in roles(run) else None
    return None


def _names_a_family(token: Token) -> bool:
    return bool(_family(token.names)) and stem(token.typed.strip()) == token.typed.strip()
