"""Noting the triggers that fire. They wait in `fight.firings` until `running` takes them."""

from rules.copying import replace
from rules.model.triggers import Occasion
from rules.resolution.hooks import MOST_DEPTH
from rules.resolution.mutable_fight import Firing, MutableFight


def on_wound(fight: MutableFight, name: str, by: str | None, *, falls: bool, blow: bool) -> None:
    striker = by if blow else None
    if not (fight[name].sheet.triggers or (striker and fight[striker].sheet.triggers)):
        return
    for owner in [f.name for f in fight.fighters if f.name in (name, striker)]:
        if owner == name:
            _fire(fight, name, by, "down" if falls else "is_hit" if blow else None)
        else:
            _fire(fight, owner, name, "hits")


def on_standing(fight: MutableFight, name: str) -> None:
    """One who joins, or is raised, may already be under a threshold."""
    _fire(fight, name, None)


def on_round(fight: MutableFight) -> None:
    number = fight.clock.round
    fight.firings.extend(Firing(t, None) for t in fight.triggers if t.is_due(number))
    for owner in [f.name for f in fight.fighters if f.sheet.triggers and f.standing]:
        _fire(fight, owner, None, round_number=number)


def _fire(
    fight: MutableFight,
    name: str,
    other: str | None,
    occasion: Occasion | None = None,
    round_number: int | None = None,
) -> None:
    depth = fight.trigger_depth + 1
    if depth > MOST_DEPTH or not fight.clock.round:
        return
    for index, trigger in enumerate(fight[name].sheet.triggers):
        owner, percent = fight[name], trigger.hp_below
        if index in owner.fired:
            continue
        if percent:
            fires = owner.standing and fight.is_below(name, percent)
        else:
            fires = trigger.when == occasion or bool(round_number and trigger.is_due(round_number))
        if fires:
            fight.firings.append(Firing(trigger, name, other, depth))
            if percent or trigger.when == "down":
                fight.put(replace(owner, fired=(*owner.fired, index)))
