"""Reversing what an earlier action did and cost, from its events alone."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, takewhile
from typing import Literal

from rules.copying import replace
from rules.gm.commands import Amendment, Correct
from rules.gm.triggers import readied
from rules.model import events as ev
from rules.model.combo import events as combo
from rules.model.events import Event
from rules.model.fight import Fight
from rules.model.fighter import Fighter
from rules.model.gm_events import EffectLifted, Refunded
from rules.model.house import HouseRules
from rules.model.sheet import Effect, named
from rules.model.tactics_events import (
    GuardTaken,
    HandedOver,
    HideTried,
    Pushed,
    Triggered,
    Unlocked,
    WentOut,
)
from rules.model.triggers import is_timed
from rules.resolution import effects, health
from rules.resolution.mutable_fight import MutableFight, earns_xp

# The later events that bear on a correction.
SEQUELS = (ev.Renamed, ev.Removed, ev.EffectGained, ev.AbilityUsed)

# What a correction cannot put right.
Loss = Literal[
    "gone",
    "knock-out",
    "concentration",
    "ability",
    "cancelled-use",
    "move",
    "trigger",
    "spent-trigger",
    "push",
    "out",
    "hand-over",
    "taunt",
]

# In a resolution, each of these ends the action before it.
_OPENERS = (
    *(ev.Attacked, ev.AbilityUsed, ev.Acted, ev.Improvised, ev.Concentrated),
    *(ev.WeaponChanged, ev.TurnLost, ev.RoundStarted),
    *(combo.Wrestled, combo.CounterTried, combo.Moved, combo.RitualHeld),
    *(combo.Retargeted, combo.ActionLost, combo.ResolutionStarted),
    *(HideTried, GuardTaken, HandedOver),
)


def actions(events: Sequence[Event]) -> dict[int, Sequence[Event]]:
    """One command's events, by where each part starts: a tick, a parting blow, what a trigger
    did, and each action of a resolution."""
    # A fight that was decided in mid-resolution takes it up again with no heading.
    starts, resolving, aside = [0], ev.Resumed() in events, False
    for index, event in enumerate(events):
        resolving |= isinstance(event, combo.ResolutionStarted)
        opens, after_an_aside = isinstance(event, (*_OPENERS, Triggered)), aside
        if opens:
            parting = isinstance(event, ev.Attacked) and event.parting
            aside = parting or isinstance(event, Triggered)
        if index and (_is_tick(event) or (opens and (resolving or aside or after_an_aside))):
            starts.append(index)
    return {start: events[start:end] for start, end in pairwise([*starts, len(events)])}


@dataclass
class _Difference:
    """What it would take to put one fighter back."""

    hp: int = 0
    xp: int = 0
    mana: int = 0
    uses: Counter[str] = field(default_factory=Counter)
    paid_for: list[str] = field(default_factory=list)  # abilities
    gained: list[str] = field(default_factory=list)
    lifted: list[Effect] = field(default_factory=list)
    xp_claimed: bool | None = None
    xp_for_out: Counter[str] = field(default_factory=Counter)  # by the fighter that went out
    losses: list[Loss] = field(default_factory=list)


def reversal(fight: Fight, mistake: Sequence[Event], since: Iterable[Event]) -> Correct | None:
    """Of one of a command's `actions`. None if nothing of it is left to reverse."""
    differences = _by_fighter(mistake, fight.house)
    names, renewed, reused = _follow(differences, since)
    _take_back_xp(differences, {then for name, then in names.items() if _is_in(fight, name)})
    changes = []
    for name, then in names.items():
        fighter = fight.find(name)
        if fighter and not fighter.gone:
            anew = {effect for bearer, effect in renewed if bearer == then}
            again = {ability for user, ability in reused if user == then}
            changes.append(_amendment(fighter, differences[then], anew, again))
    changes = [change for change in changes if change != Amendment(target=change.target)]
    return Correct(changes=tuple(changes)) if changes else None


def _is_in(fight: Fight, name: str) -> bool:
    fighter = fight.find(name)
    return fighter is not None and not fighter.gone


def _take_back_xp(differences: dict[str, _Difference], still_in: set[str]) -> None:
    """The XP for a fighter that went out is kept, unless the GM has brought it back."""
    for difference in differences.values():
        for name in still_in.intersection(difference.xp_for_out):
            difference.xp -= difference.xp_for_out[name]
            differences[name].xp_claimed = False


def triggers_fired(following: Sequence[Event]) -> Iterator[tuple[str, Loss]]:
    """By an action, given the rest of its command's events. They are parts of their own."""
    caused = takewhile(lambda e: not (isinstance(e, _OPENERS) or _is_tick(e)), following)
    fired = (e for e in caused if isinstance(e, Triggered) and not is_timed(e.when))
    return ((name, "trigger") for name in dict.fromkeys(event.who.name for event in fired))


def losses(
    fight: Fight, mistake: Sequence[Event], since: Iterable[Event]
) -> Iterator[tuple[str, Loss]]:
    """What its reversal leaves as it is, by fighter."""
    differences = _by_fighter(mistake, fight.house)
    present = {then: fight.find(name) for name, then in _follow(differences, since)[0].items()}
    for then, difference in differences.items():
        fighter = present.get(then)
        if fighter is None or fighter.gone:
            yield then, "out" if fighter and fighter.out else "gone"
            continue
        if not all(named(fighter.sheet.abilities, ability) for ability in difference.paid_for):
            yield fighter.name, "ability"
        yield from ((fighter.name, loss) for loss in dict.fromkeys(difference.losses))


def _by_fighter(mistake: Sequence[Event], house: HouseRules) -> dict[str, _Difference]:
    differences: dict[str, _Difference] = defaultdict(_Difference)
    fallen = out = countered = ""
    for event in mistake:
        match event:
            case ev.Damaged(who=who, amount=int(amount)):
                differences[who.name].hp += amount - event.excess
                if event.health.word == "down" and amount > event.excess:
                    fallen, out = who.name, ""
                    differences[fallen].losses.append("knock-out")
            case ev.Healed(who=who, amount=int(amount)):
                differences[who.name].hp -= amount
            case ev.EffectGained(who=who):
                differences[who.name].gained.append(event.effect)
            case EffectLifted(who=who, remainder=Effect(taunt=True)):
                differences[who.name].losses.append("taunt")  # the event does not say whose
            case EffectLifted(who=who, remainder=Effect() as remainder):
                differences[who.name].lifted.append(remainder)
            case WentOut(who=who):
                out = who.name
                differences.setdefault(out, _Difference())
            case ev.XpWon(who=who) if out:
                differences[who.name].xp_for_out[out] += event.amount
            case ev.XpWon(who=who):
                differences[who.name].xp -= event.amount
                differences[fallen].xp_claimed = False
            case ev.AbilityUsed(who=who):
                differences[who.name].paid_for.append(event.ability)
            case ev.Rolled(who=who) if earns_xp(event.purpose, event.outcome, house):
                differences[who.name].xp -= house.xp_per_success
            case ev.Rolled(who=who, purpose="ability") if not house.failed_use_is_spent:
                del differences[who.name].paid_for[-1:]
            case Refunded(who=who):
                differences[who.name].xp -= event.xp
                differences[who.name].mana -= event.mana
                differences[who.name].uses.subtract(dict(event.uses))
            case ev.ConcentrationLost(who=who):
                differences[who.name].losses.append("concentration")
            case combo.Moved(who=who, to=str(), metres=metres) if metres:
                differences[who.name].losses.append("move")  # others have since acted on it
            case Pushed(who=who):
                differences[who.name].losses.append("push")
            case HandedOver(who=who):
                differences[who.name].losses.append("hand-over")
            case Triggered(who=who) if not is_timed(event.when):
                differences[who.name].losses.append("spent-trigger")
            case combo.CounterTried():
                countered = event.action
            case combo.Countered(who=who) if countered == "use" and house.cancelled_use_is_spent:
                differences[who.name].losses.append("cancelled-use")
    return differences


def _amendment(
    fighter: Fighter, difference: _Difference, renewed: set[str], reused: set[str]
) -> Amendment:
    sheet, spent = fighter.sheet, dict(fighter.spent)
    mana, uses = difference.mana, {}
    for ability in sheet.abilities:
        times = difference.paid_for.count(ability.name)
        mana += times * ability.mana
        owed, left = times + difference.uses[ability.name], fighter.uses_left(ability)
        if left is not None and (back := _within(owed, left, spent.get(ability.name, 0))):
            uses[ability.name] = back
    hp = _within(difference.hp, fighter.hp, sheet.hp - fighter.hp)
    borne = (active.name for active in fighter.effects)
    lifted = (effect for effect in difference.lifted if not named(fighter.effects, effect.name))
    waiting = (*dict(fighter.cooldowns), *fighter.recharging)
    ready = (name for name in difference.paid_for if name in waiting and name not in reused)
    return Amendment(
        target=fighter.name,
        hp=hp,
        end=tuple(name for name in borne if name in difference.gained and name not in renewed),
        restore=tuple(lifted) if fighter.hp + hp else (),
        xp=max(-fighter.xp, difference.xp),
        mana=_within(mana, fighter.mana, sheet.mana - fighter.mana),
        uses=uses,
        xp_claimed=difference.xp_claimed if fighter.xp_claimed else None,
        ready=tuple(dict.fromkeys(ready)) or None,
    )


def _within(change: int, left: int, missing: int) -> int:
    return max(-left, min(change, missing))


def amend(fight: MutableFight, change: Amendment) -> None:
    name = change.target
    for effect_name in change.end:
        effects.lift(fight, name, effect_name)
    if change.hp:
        (health.heal if change.hp > 0 else health.wound)(fight, name, abs(change.hp), "correction")
    for effect in change.restore:
        effects.gain(fight, name, effect)
    if change.xp_claimed is not None:
        fight.put(replace(fight[name], xp_claimed=change.xp_claimed))
    if change.xp or change.mana or change.uses:
        _refund(fight, fight[name], change)
    for ability in change.ready or ():
        if (ready := readied(fight[name], ability)) != fight[name]:
            fight.put(ready)
            fight.tell(Unlocked(fight.who(name), ability))


def _refund(fight: MutableFight, fighter: Fighter, change: Amendment) -> None:
    xp = max(-fighter.xp, change.xp)
    mana = _within(change.mana, fighter.mana, fighter.sheet.mana - fighter.mana)
    spent, uses = dict(fighter.spent), []
    for ability in fighter.sheet.abilities:
        left, gone = fighter.uses_left(ability), spent.get(ability.name, 0)
        if left is not None and (back := _within(change.uses.get(ability.name, 0), left, gone)):
            spent[ability.name] = gone - back
            uses.append((ability.name, back))
    still = tuple(pair for pair in spent.items() if pair[1])
    fight.put(replace(fighter, xp=fighter.xp + xp, mana=fighter.mana + mana, spent=still))
    if xp or mana or uses:
        fight.tell(Refunded(fight.who(fighter.name), xp, mana, tuple(uses)))


def without_ticks(events: Sequence[Event]) -> Sequence[Event]:
    """A poison's tick opens the next turn, which is kept, unless there is nothing else to undo."""
    kinds = (ev.HealthChanged, ev.EffectGained, EffectLifted)
    return [e for e in events if isinstance(e, kinds) and not _is_tick(e)] or events


def _is_tick(event: Event) -> bool:
    return isinstance(event, ev.HealthChanged) and event.cause == "effect"


def _follow(
    concerned: Iterable[str], since: Iterable[Event]
) -> tuple[dict[str, str], set[tuple[str, str]], set[tuple[str, str]]]:
    """Each one's former name by its present one, the effects that they have gained anew, and the
    abilities that they have used again."""
    names = {name: name for name in concerned}
    renewed, reused = set(), set()
    for event in since:
        if isinstance(event, SEQUELS) and event.who.name in names:
            if isinstance(event, ev.EffectGained):
                renewed.add((names[event.who.name], event.effect))
                continue
            if isinstance(event, ev.AbilityUsed):
                reused.add((names[event.who.name], event.ability))
                continue
            then = names.pop(event.who.name)
            if isinstance(event, ev.Renamed):
                names[event.name] = then
    return names, renewed, reused
