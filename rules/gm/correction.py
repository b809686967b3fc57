"""Reversing the damage, healing and effects of an earlier command, and nothing else."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from rules.gm.commands import Amendment, Correct
from rules.model.events import Damaged, EffectGained, Event, Healed, HealthChanged, Removed, Renamed
from rules.model.fight import Fight
from rules.model.gm_events import EffectLifted
from rules.model.sheet import Effect, named
from rules.resolution import effects, health
from rules.resolution.mutable_fight import MutableFight

# The later events that bear on a correction.
SEQUELS = (Renamed, Removed, EffectGained)


def reversal(fight: Fight, mistake: Sequence[Event], since: Iterable[Event]) -> Correct | None:
    """None if nothing of it is left to reverse."""
    hp: Counter[str] = Counter()
    gained: dict[str, list[str]] = defaultdict(list)
    lifted: dict[str, list[Effect]] = defaultdict(list)
    for event in without_ticks(mistake):
        match event:
            case Damaged(amount=int(amount)):
                hp[event.who.name] += amount - event.excess
            case Healed(amount=int(amount)):
                hp[event.who.name] -= amount
            case EffectGained():
                gained[event.who.name].append(event.effect)
            case EffectLifted(remainder=Effect() as remainder):
                lifted[event.who.name].append(remainder)
    names, renewed = _follow([*hp, *gained, *lifted], since)
    changes = []
    for name, then in names.items():
        fighter = fight.find(name)
        if fighter is None or fighter.fled:
            continue
        borne = (active.name for active in fighter.effects)
        change = Amendment(
            target=name,
            hp=max(-fighter.hp, min(hp[then], fighter.sheet.hp - fighter.hp)),
            end=tuple(e for e in borne if e in gained[then] and (then, e) not in renewed),
            restore=tuple(e for e in lifted[then] if not named(fighter.effects, e.name)),
        )
        if change.hp or change.end or (change.restore and fighter.standing):
            changes.append(change)
    return Correct(changes=tuple(changes)) if changes else None


def amend(fight: MutableFight, change: Amendment) -> None:
    name = change.target
    for effect_name in change.end:
        effects.lift(fight, name, effect_name)
    if change.hp:
        (health.heal if change.hp > 0 else health.wound)(fight, name, abs(change.hp), "correction")
    for effect in change.restore:
        effects.gain(fight, name, effect)


def without_ticks(events: Sequence[Event]) -> Sequence[Event]:
    """A poison's tick opens the next turn, which is kept, unless there is nothing else to undo."""
    kinds = (HealthChanged, EffectGained, EffectLifted)
    deeds = [e for e in events if isinstance(e, kinds) and getattr(e, "cause", "") != "effect"]
    return deeds or events


def _follow(
    concerned: list[str], since: Iterable[Event]
) -> tuple[dict[str, str], set[tuple[str, str]]]:
    """Each one's former name by its present one, and the effects that they have gained anew."""
    names = {name: name for name in concerned}
    renewed = set()
    for event in since:
        if isinstance(event, SEQUELS) and event.who.name in names:
            if isinstance(event, EffectGained):
                renewed.add((names[event.who.name], event.effect))
                continue
            then = names.pop(event.who.name)
            if isinstance(event, Renamed):
                names[event.name] = then
    return names, renewed
