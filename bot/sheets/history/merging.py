"""A character as separate facts, to compare two of its states or to carry a change to a third."""

from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple

from pydantic import ValidationError

from bot.storage.sheets.sheets import CharacterState
from rules.model.sheet import Ability, Sheet
from rules.refusal import Refusal

LISTS = ("weapons", "armour", "martial_arts", "abilities")
_TABLES = ("skills", "resistances", "modifiers", "inventory")
COUNTED = ("xp", "coins", "inventory")
LOSSES = ("wounds", "mana_spent")  # counted too, but healing more than is lost is no conflict


class Fact(NamedTuple):
    """A field of the state or of its sheet, or one entry of such a field."""

    field: str
    name: str = ""
    rank: int = 0  # among pieces of armour that share a name


@dataclass(frozen=True)
class Stocked:
    """The value of an ability's fact."""

    ability: Ability
    spent: int

    @property
    def left(self) -> int:
        return (self.ability.uses or 0) - self.spent


class Difference(NamedTuple):
    """None stands for an entry that is absent."""

    fact: Fact
    before: Any
    after: Any


def differences(before: CharacterState, after: CharacterState) -> list[Difference]:
    was, became = facts_of(before), facts_of(after)
    every = (Difference(fact, was.get(fact), became.get(fact)) for fact in was | became)
    return [each for each in every if each.before != each.after]


def carried_over(
    current: CharacterState, before: CharacterState, after: CharacterState
) -> CharacterState:
    """`current`, changed as `before` was to make `after`. Swap those two to take a change back.

    Counts move by the same amount. Anything else that has changed since is refused.
    """
    if current == before:
        return after
    facts = facts_of(current)
    for fact, was, became in differences(before, after):
        try:
            facts[fact] = _merged(fact, facts.get(fact), was, became)
        except _Conflict:
            raise conflict(current, fact) from None
    order = _in_order(list(facts_of(current)), list(facts_of(after)))
    order += [fact for fact in facts if fact not in order]
    try:
        return state_of({fact: facts[fact] for fact in order if facts.get(fact) is not None})
    except ValidationError:
        raise Refusal("no-longer-fits", name=current.sheet.name) from None


def conflict(current: CharacterState, fact: Fact) -> Refusal:
    entry = "" if fact.field == "modifiers" else fact.name  # whose names are keys
    return Refusal("changed-since", name=current.sheet.name, fact=fact.field, entry=entry)


def _in_order(present: list[Fact], wanted: list[Fact]) -> list[Fact]:
    """An entry that comes back takes its old place: the first weapon is the one in hand."""
    for previous, fact in pairwise(wanted):
        if fact not in present:
            present.insert(present.index(previous) + 1, fact)
    return present


class _Conflict(Exception):
    pass


def _merged(fact: Fact, now: Any, was: Any, became: Any) -> Any:
    if now == was:
        return became
    if fact.field in LOSSES:
        return max(0, now + became - was)
    if fact.field in COUNTED:
        if (count := (now or 0) + (became or 0) - (was or 0)) < 0:
            raise _Conflict
        return count or (None if fact.name else 0)
    if fact.field == "abilities" and _differ_in_stock_alone(now, was, became):
        return _restocked(now, was, became)
    # Two changes that each add or each remove one thing must not pass for one.
    if now == became and fact.field not in LISTS:
        return now
    raise _Conflict


def _differ_in_stock_alone(*entries: Stocked | None) -> bool:
    first, *others = (
        entry.ability.model_copy(update={"uses": entry.ability.uses is not None})
        for entry in entries
        if entry
    )
    return bool(first.uses) and all(other == first for other in others)


def _restocked(now: Stocked | None, was: Stocked | None, became: Stocked | None) -> Stocked | None:
    signed = [(entry, sign) for entry, sign in ((now, 1), (became, 1), (was, -1)) if entry]
    left = sum(entry.left * sign for entry, sign in signed)
    uses = max(left, sum((entry.ability.uses or 0) * sign for entry, sign in signed))
    if left < 0:
        raise _Conflict
    ability = signed[0][0].ability.model_copy(update={"uses": uses})
    return Stocked(ability, uses - left) if uses else None


def facts_of(state: CharacterState) -> dict[Fact, Any]:
    facts: dict[Fact, Any] = {}
    for field, value in (dict(state.sheet) | dict(state)).items():
        if field in _TABLES:
            facts |= {Fact(field, name): each for name, each in value.items()}
        elif field in LISTS:
            ranks: Counter[str] = Counter()
            for each in value:
                spent = state.uses_spent.get(each.name, 0)
                entry = Stocked(each, spent) if isinstance(each, Ability) else each
                facts[Fact(field, each.name, ranks[each.name])] = entry
                ranks[each.name] += 1
        elif field not in ("sheet", "uses_spent"):
            facts[Fact(field)] = value
    return facts


def state_of(facts: dict[Fact, Any]) -> CharacterState:
    fields: dict[str, Any] = {}
    spent = {}
    for (field, name, _), value in facts.items():
        if field in _TABLES:
            fields.setdefault(field, {})[name] = value
        elif field in LISTS:
            stocked = isinstance(value, Stocked)
            fields.setdefault(field, []).append(value.ability if stocked else value)
            if stocked and value.spent:
                spent[name] = value.spent
        else:
            fields[field] = value
    own = {key: fields.pop(key) for key in CharacterState.model_fields if key in fields}
    return CharacterState(sheet=Sheet(**fields), uses_spent=spent, **own)
