"""The fight as one fighter believes it to be. Nothing else in this package reads a view."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import islice

from rules import rounds
from rules.copying import replace
from rules.cunning import guesses
from rules.field.goals import Mover
from rules.field.reach import in_contact, nearest_first
from rules.field.scope import is_known
from rules.model.combo.announcement import Declaration
from rules.model.combo.parts import Combo, Counter, Wait
from rules.model.combo.plan import Armed, Plan
from rules.model.commands import Goal
from rules.model.fight import Fight
from rules.model.fighter import Fighter
from rules.resolution.movement import RUN
from rules.rounds.rebuilding import at_turn_of, playing_before
from rules.visibility.view import FighterView, FightView

_MOST_ADVANCES = 8


@dataclass(frozen=True)
class Belief:
    fight: Fight
    actor: Fighter
    heard: Mapping[str, Declaration]  # as announced, by fighter


def of(view: FightView, actor: Fighter) -> Belief:
    """The same from the GM's view as from a player's: the GM's secrets are not the fighter's."""
    noticed = [f for f in view.fighters if f.name == actor.name or is_known(f, actor)]
    names = {seen.name for seen in noticed}
    heard = {
        seen.name: replace(seen.declaration, combo=None, spell=False)
        for seen in noticed
        if seen.declaration and seen.name != actor.name and _is_announced(seen, actor)
    }
    known = {seen.name: seen.details for seen in noticed if _is_open(seen, actor) and seen.details}
    known[actor.name] = actor
    guess = guesses.Guesser(view, actor, noticed, known, heard)
    fighters = {
        seen.name: _without_traces(known.get(seen.name) or guess(seen), names) for seen in noticed
    }
    plans = (_counters(fighters[name], said, view) for name, said in heard.items())
    fight = replace(
        at_turn_of(view, fighters, actor.name), plans=tuple(plan for plan in plans if plan.counters)
    )
    if view.map and rounds.of(view).takes_combos:
        faster = playing_before(view, fight.order, actor.name)
        # A ritual takes effect once everyone has played.
        fight = _advanced(fight, actor, fight.order if actor.concentration else faster)
    return Belief(fight, fighters[actor.name], heard)


def _is_open(seen: FighterView, actor: Fighter) -> bool:
    together = seen.side == actor.side and seen.seat == actor.seat
    return seen.details is not None and (together or not seen.details.secret)


def _is_announced(seen: FighterView, actor: Fighter) -> bool:
    return seen.side == actor.side or not seen.hidden or seen.spotted


def _without_traces(fighter: Fighter, names: set[str]) -> Fighter:
    """Of those that the actor has not noticed."""
    if not (fighter.effects or fighter.noticed_by):
        return fighter
    return replace(
        fighter,
        noticed_by=tuple(name for name in fighter.noticed_by if name in names),
        effects=tuple(a if a.source in names else replace(a, source=None) for a in fighter.effects),
    )


def _counters(owner: Fighter, said: Declaration, view: FightView) -> Plan:
    """An announced combo, for its counters alone."""
    first = next(iter(said.targets), None)
    targets = [(first, True)] * (said.action == "counter")
    targets += [(part.target, False) for part in said.complements if isinstance(part, Counter)]
    return Plan(
        combo=Combo(by=owner.name, base=Wait(), complements=said.complements if targets else ()),
        cost=said.cost,
        row=said.action,
        attention=said.attention or (((first, owner.attention(view.house)),) if first else ()),
        counters=tuple(
            Armed(target=target, watch=False, flexible=False, base=base) for target, base in targets
        ),
    )


def _advanced(fight: Fight, actor: Fighter, first: tuple[str, ...]) -> Fight:
    """Of those who play `first`, whoever holds a melee weapon is expected to close in."""
    standing = [f for f in fight.fighters if f.standing]
    closing = (
        f
        for f in nearest_first(actor, standing)
        if f.name in first and f.main_weapon(fight.house).melee
        if not (f.skipping or f.held or f.concentration)
    )
    for mover in list(islice(closing, _MOST_ADVANCES)):
        foes = (f for f in fight.fighters if f.standing and f.side != mover.side)
        prey = next(iter(nearest_first(mover, (f for f in foes if is_known(f, mover)))), None)
        if prey and not in_contact(fight, mover, prey):
            walker = Mover(fight, mover, RUN * mover.speed(fight.house))
            moved = replace(mover, at=walker.destination(Goal(toward=prey.name)))
            fight = replace(
                fight, fighters=tuple(moved if f is mover else f for f in fight.fighters)
            )
    return fight
