"""What a fight's write-back does at once, while its gains wait for a GM."""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import Any

from bot.sheets.history.merging import (
    COUNTED,
    LISTS,
    LOSSES,
    Fact,
    Stocked,
    differences,
    facts_of,
    state_of,
)
from bot.sheets.ready_things import workings
from bot.storage.sheets.sheets import CharacterState
from rules.model.sheet import FISTS
from rules.model.triggers import unlocking_only

# So many of each thing, which is told from a namesake by its numbers.
Things = Counter[tuple[Fact, str]]


def given_up(
    states: Iterable[tuple[CharacterState, CharacterState]], names: Collection[str]
) -> Things:
    """What these characters, each before and after, have lost of the things so named."""
    lost: Things = Counter()
    for before, after in states:
        for fact, was, became in differences(before, after):
            if fact.field in ("abilities", "weapons", "inventory") and fact.name in names and was:
                lost[_thing(fact, was)] += max(0, _count(was) - _count(became))
    return lost


def with_losses_only(
    before: CharacterState, after: CharacterState, handed: Things | None = None
) -> CharacterState:
    """`before`, less what `after` has lost of it, and with nothing that `after` has gained.

    What another character has `handed` over is no gain to the party: it is kept, and counted off.
    """
    facts = facts_of(before)
    for fact, was, became in differences(before, after):
        facts[fact] = _worse(fact, was, became)
        if handed and became and any(fact == each for each, _ in handed):
            facts[fact] = _received(fact, facts[fact], became, handed)
    kept = {fact: value for fact, value in facts.items() if value is not None}
    # What is held, and what triggers unlock, must name things that the sheet still has.
    weapons, abilities = ([f.name for f in kept if f.field == k] for k in ("weapons", "abilities"))
    if held := before.sheet.wielding:
        kept[Fact("wielding")] = tuple(name for name in held if name in (FISTS, *weapons))
    triggers = (unlocking_only(trigger, abilities) for trigger in before.sheet.triggers)
    return state_of(kept | {Fact("triggers"): tuple(filter(None, triggers))})


def _worse(fact: Fact, was: Any, became: Any) -> Any:
    if fact.field in LOSSES:
        return max(was, became)
    if fact.field not in (*COUNTED, *LISTS):
        return was
    if was is None or became is None:
        return None
    if fact.field in COUNTED:
        return min(was, became)
    if isinstance(was, Stocked) and was.ability.uses and became.ability.uses:
        uses = min(was.ability.uses, became.ability.uses)
        return _stocked(was, uses, min(was.left, became.left))
    return was


def _received(fact: Fact, had: Any, became: Any, handed: Things) -> Any:
    thing = _thing(fact, became)
    more = min(handed[thing], _count(became) - _count(had))
    if more <= 0 or (had and _thing(fact, had) != thing):
        return had
    handed[thing] -= more
    left = _count(had) + more
    if left == _count(became):
        return became
    if isinstance(became, Stocked):
        return _stocked(became, max(left, (had and had.ability.uses) or 0), left)
    return left


def _stocked(entry: Stocked, uses: int, left: int) -> Stocked:
    return Stocked(entry.ability.model_copy(update={"uses": uses}), uses - left)


def _count(entry: Any) -> int:
    if isinstance(entry, Stocked) and entry.ability.uses:
        return entry.left
    return entry if isinstance(entry, int) else int(entry is not None)


def _thing(fact: Fact, entry: Any) -> tuple[Fact, str]:
    if isinstance(entry, Stocked):
        ability = entry.ability
        return fact, repr(workings(ability) | {"uses": ability.uses is None, "locked": None})
    return fact, "" if isinstance(entry, int) else repr(workings(entry))
