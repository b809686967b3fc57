"""From a view and an action to its odds."""

from collections.abc import Iterator
from fractions import Fraction

from rules import rounds
from rules.copying import replace
from rules.model.combo.parts import Combo
from rules.model.commands import Action
from rules.model.events import Rolled
from rules.model.fighter import Fighter
from rules.odds import script
from rules.odds.branching import Budget, Inquiry, TooMuchWork, World, paths
from rules.odds.figures import Attempt, Gap, Odds, Toll
from rules.odds.ledger import COUNTERED, HIT, Ledger
from rules.odds.stage import Stage, set_stage
from rules.resolution.mutable_fight import SUCCESSES
from rules.rounds import foresight
from rules.visibility.perception import perceives
from rules.visibility.view import FightView

# For each of the two tries, with hit points and then without: about a tenth of a second.
WORK = 700_000
_WORK_PER_FIGHTER = 3  # to copy a fight
_WORK_PER_COMPARISON = 15  # of two worlds
_NOTHING, _CERTAIN = Fraction(0), Fraction(1)


def odds(view: FightView, action: Action | Combo) -> Odds:
    """The odds if its fighter did this now, whoever's turn it is. Refuses what the rules would.

    Other fighters' combos are not played, but for the counters that they have declared.
    """
    stage = set_stage(view, action.by)
    rounds.check(stage.fight, stage.actor, action)
    action = script.whole(stage, action)
    for with_hp in (True, False):
        try:
            return _reckon(stage, action, Budget(WORK), with_hp)
        except TooMuchWork:
            continue
    return Odds(by=action.by, gaps=frozenset({"everything"}))


def _reckon(stage: Stage, action: Action | Combo, budget: Budget, with_hp: bool) -> Odds:
    targets = script.ability_targets(action)
    if concerned := _concerned_on_a_map(stage, action, targets):
        found = _merged([_play_out(stage, action, focus, budget, with_hp) for focus in concerned])
    elif len(targets) > 1:
        found = _target_by_target(stage, action, targets, budget, with_hp)
    else:
        found = _play_out(stage, action, None, budget, with_hp)
    if isinstance(action, Combo):
        found = replace(found, attempts=(*found.attempts, *_own_counters(stage, action, budget)))
    return found


def _concerned_on_a_map(
    stage: Stage, action: Action | Combo, targets: tuple[str, ...]
) -> list[str]:
    """Of an ability that takes several. It is played whole for each: its move depends on them."""
    if stage.fight.map is None:
        return []
    seen = foresight.of(stage.fight, stage.actor, action)
    several = seen.area.caught if seen.area else targets if len(targets) > 1 else ()
    return list(dict.fromkeys((*several, action.by) if several and seen.parting else several))


def _target_by_target(
    stage: Stage, action: Action | Combo, targets: tuple[str, ...], budget: Budget, with_hp: bool
) -> Odds:
    """One target's fate depends on the others only through their counters."""
    countering = {plan.by for plan in stage.fight.plans}
    each = []
    for focus in targets:
        kept = tuple(name for name in targets if name == focus or name in countering)
        each.append(_play_out(stage, script.aimed_at(action, kept), focus, budget, with_hp))
    return _merged(each)


def _merged(each: list[Odds]) -> Odds:
    return Odds(
        by=each[0].by,
        attempts=tuple(attempt for one in each for attempt in one.attempts),
        tolls=tuple(toll for one in each for toll in one.tolls),
        countered=each[0].countered,
        gaps=frozenset(gap for one in each for gap in one.gaps),
    )


def _play_out(
    stage: Stage, action: Action | Combo, focus: str | None, budget: Budget, with_hp: bool
) -> Odds:
    played = script.script(stage, action)
    fight, everyone = played.fight, frozenset(played.fight.roster)
    budget.spend(_WORK_PER_FIGHTER * len(everyone))
    ignored = stage.secret | (everyone - {focus, action.by} if focus else frozenset())
    inquiry = Inquiry(stage.fight, budget, with_hp, ignored)
    ledger, worlds = Ledger(focus), [World(_CERTAIN, fight.roster, fight.plans, fight.guards)]
    for step in played.opening:
        worlds = _advance(inquiry, worlds, step, Ledger(None), 0)
    for number, step in enumerate(played.steps):
        worlds = _advance(inquiry, worlds, step, ledger, number)
    attempts = tuple(ledger.attempts())
    exact = with_hp and not inquiry.too_wide
    touched = dict.fromkeys(name for name, _ in ledger.amounts if focus in (None, name))
    strikes = any(attempt.purpose in ("attack", "grapple") for attempt in attempts)
    return Odds(
        by=action.by,
        attempts=attempts,
        tolls=tuple(_toll(stage, name, ledger, worlds if exact else None) for name in touched),
        any_hit=_chance(worlds, HIT) if strikes else None,
        countered=_chance(worlds, COUNTERED),
        gaps=frozenset(_gaps(stage, action, attempts, touched, exact, focus)),
    )


def _advance(
    inquiry: Inquiry, worlds: list[World], step: script.Step, ledger: Ledger, number: int
) -> list[World]:
    reached: list[World] = []
    for start in worlds:
        for path in paths(inquiry, start, step):
            world = path.world()
            world.marks |= ledger.note(number, path.events, world.chance)
            ledger.note_amounts(path.shifts, world.chance)
            inquiry.budget.spend(
                len(reached) * _WORK_PER_COMPARISON + sum(map(len, world.hp.values()))
            )
            if not any(other.absorb(world) for other in reached):
                reached.append(world)
    return reached


def _chance(worlds: list[World], mark: str) -> Fraction:
    return sum((world.chance for world in worlds if mark in world.marks), _NOTHING)


def _toll(stage: Stage, name: str, ledger: Ledger, worlds: list[World] | None) -> Toll:
    before, knock_out = stage.fight.find(name), None
    if worlds and before and before.standing and name not in stage.secret:
        knock_out = sum((w.chance for w in worlds if not w.roster[name].standing), _NOTHING)
    return Toll(
        name=name,
        damage=ledger.amounts.get((name, True), _NOTHING),
        healing=ledger.amounts.get((name, False), _NOTHING),
        knock_out=knock_out,
    )


def _gaps(
    stage: Stage,
    action: Action | Combo,
    attempts: tuple[Attempt, ...],
    touched: dict[str, None],
    exact: bool,
    focus: str | None,
) -> Iterator[Gap]:
    protected = (
        a.target for a in attempts if a.purpose in ("attack", "ability") or a.name == "shove"
    )
    if not stage.secret.isdisjoint((*protected, *touched)):
        yield "defences"
    watching = (f for f in stage.fight.fighters if f.name in stage.unknown_counters)
    if isinstance(action, Combo) and attempts and any(perceives(f, stage.actor) for f in watching):
        yield "counters"
    if not exact:
        yield "amounts"
    if (target := stage.fight.find(focus)) and focus != action.by and _answers_wounds(target):
        yield "triggers"


def _answers_wounds(fighter: Fighter) -> bool:
    """Whether a trigger of its own may turn on whoever hurts it with an ability."""
    return any(what.on for trigger in fighter.unspent_wound_triggers for what in trigger.do)


def _own_counters(stage: Stage, combo: Combo, budget: Budget) -> Iterator[Attempt]:
    inquiry = Inquiry(stage.fight, budget, with_hp=False, ignored=frozenset())
    for foe, test in script.counter_tests(stage, combo):
        outcomes = {
            event.outcome: path.world().chance
            for path in paths(inquiry, World(_CERTAIN, stage.mutable().roster, {}), test)
            for event in path.events
            if isinstance(event, Rolled)
        }
        success = sum((outcomes[outcome] for outcome in outcomes.keys() & SUCCESSES), _NOTHING)
        yield Attempt(
            purpose="counter",
            target=foe,
            made=_CERTAIN,
            test=success,
            critical=outcomes.get("critical_success", _NOTHING),
            success=success,
        )
