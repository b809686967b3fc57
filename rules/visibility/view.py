"""A fight as one viewer may know it. Everything shown to a user is made from one of these."""

from dataclasses import dataclass
from typing import Literal

from rules.copying import replace
from rules.model.battle_map import BattleMap
from rules.model.combo import announcement
from rules.model.combo.announcement import Declaration
from rules.model.combo.plan import Plan
from rules.model.fight import Fight, Scene
from rules.model.fighter import ActiveEffect, Fighter, Health, Stance, State, Trail
from rules.model.house import HouseRules
from rules.model.sheet import named
from rules.model.triggers import Trigger
from rules.model.values import Mode, OutReason
from rules.model.viewer import Viewer

# `waiting_for_gm` is both an unseen fighter's turn and play that nobody can carry on.
Phase = Literal["gathering", "turn", "waiting_for_gm", "decided"]


@dataclass(frozen=True)
class EffectView:
    name: str
    turns_left: int | None
    taunter: str | None = None  # whom it makes its bearer go for


@dataclass(frozen=True, kw_only=True)
class FighterView:
    name: str
    side: str
    seat: int | None
    state: State
    health: Health
    hidden: bool
    noticed_by: tuple[str, ...]
    spotted: bool
    out: OutReason | None
    stance: Stance | None
    concentration: int  # turns done
    effects: tuple[EffectView, ...]
    awaits_ruling: bool
    yielded: bool
    disarmed: bool  # it dropped its weapon, and has drawn no other
    mine: bool  # the viewer may act for it
    details: Fighter | None  # None where the sheet is a secret
    pool: int | None  # None in classic rounds, and where the sheet is a secret
    declaration: Declaration | None  # this round's
    at: str | None
    trail: Trail

    @property
    def gone(self) -> bool:
        return self.state in ("fled", "out")


# A fighter, for what anyone can tell of it by looking.
Presence = Fighter | FighterView


def details_of(fighter: Presence) -> Fighter | None:
    """None where its sheet is a secret."""
    return fighter if isinstance(fighter, Fighter) else fighter.details


@dataclass(frozen=True, kw_only=True)
class FightView:
    viewer: Viewer
    mode: Mode
    house: HouseRules
    scene: Scene
    map: BattleMap | None
    round: int
    phase: Phase
    fighters: tuple[FighterView, ...]  # in this round's order, then the newcomers
    newcomers: frozenset[str]  # who joined since the order was set
    turn: str | None
    up_next: str | None  # within this round
    winner: str | None  # None too where only hidden fighters are left
    next_mode: Mode | None  # from the next round on
    attacks: tuple[tuple[str, str], ...]  # who last attacked whom, oldest first
    guards: tuple[tuple[str, str], ...]  # who guards whom, oldest first
    triggers: tuple[Trigger, ...]  # the fight's own, for the GM alone

    def find(self, name: str | None) -> FighterView | None:
        return named(self.fighters, name)

    @property
    def order(self) -> tuple[str, ...]:
        """This round's, fastest first."""
        placed = (f.name for f in self.fighters if f.name not in self.newcomers)
        return tuple(placed) if self.round else ()

    def slower_than(self, name: str) -> tuple[FighterView, ...]:
        order = self.order
        return self.fighters[order.index(name) + 1 : len(order)] if name in order else ()


# By viewer and name: what a fighter's view was last made from, and that view.
Memo = dict[Viewer, dict[str, tuple[object, FighterView]]]


def view(fight: Fight, viewer: Viewer, memo: Memo | None = None) -> FightView:
    """With a `memo`, only the fighters that have changed since its last use are looked at again."""
    shown = {fighter.name: fighter for fighter in fight.fighters if viewer.sees(fighter)}
    unseen = {fighter.name for fighter in fight.fighters} - shown.keys()
    clock, called, plans = fight.clock, fight.turn, {plan.by: plan for plan in fight.plans}
    ordered = [name for name in clock.order if name in shown]
    placed = set(ordered)
    unplaced = [name for name in shown if name not in placed]
    turn = called if called in shown else None
    coming = (name for name in clock.waiting if name in shown and _will_play(fight, shown[name]))
    earlier = {} if memo is None else memo.setdefault(viewer, {})

    def seen(name: str) -> FighterView:
        sources, last = (shown[name], plans.get(name), fight.mode, unseen), earlier.get(name)
        if last is None or last[0] != sources:
            last = earlier[name] = sources, _seen(viewer, *sources)
        return last[1]

    return FightView(
        viewer=viewer,
        mode=fight.mode,
        house=fight.house,
        scene=fight.scene,
        map=fight.map,
        round=clock.round,
        phase=_phase(fight, turn),
        fighters=tuple(map(seen, ordered + unplaced)),
        newcomers=frozenset(unplaced if fight.begun else ()),
        turn=turn,
        up_next=next(coming, None) if turn else None,
        winner=fight.winner_for(viewer),
        next_mode=fight.next_mode,
        attacks=tuple(filter(unseen.isdisjoint, fight.attacks)) if unseen else fight.attacks,
        guards=tuple(filter(unseen.isdisjoint, fight.guards)),
        triggers=fight.triggers if viewer.gm else (),
    )


def _will_play(fight: Fight, fighter: Fighter) -> bool:
    return fighter.standing and not (fight.mode == "combo" and fighter.skipping)


def _phase(fight: Fight, turn: str | None) -> Phase:
    if not fight.begun:
        return "gathering"
    if fight.decided:
        return "decided"
    return "turn" if turn else "waiting_for_gm"


def _seen(
    viewer: Viewer, fighter: Fighter, plan: Plan | None, mode: Mode, unseen: set[str]
) -> FighterView:
    known, mine, declaration = viewer.knows(fighter), viewer.runs(fighter), None
    if plan and (mine or not fighter.concealed):
        declaration = announcement.of(plan).shown(unseen, in_full=mine)
    elif plan:  # A combo that is not announced must not show in the pool.
        fighter = replace(fighter, pool=fighter.pool + plan.cost)
    return FighterView(
        name=fighter.name,
        side=fighter.side,
        seat=fighter.seat,
        state=fighter.state,
        health=fighter.health if known else Health(fighter.health.word),
        hidden=fighter.hidden,
        noticed_by=tuple(name for name in fighter.noticed_by if name not in unseen),
        spotted=fighter.spotted,
        out=fighter.out,
        stance=fighter.stance,
        concentration=fighter.concentration.turns if fighter.concentration else 0,
        effects=tuple(
            EffectView(a.name, a.turns_left, _taunter(a, unseen)) for a in fighter.effects
        ),
        awaits_ruling=fighter.awaits_ruling,
        yielded=fighter.yielded,
        disarmed=bool(fighter.dropped) and fighter.main_hand is None,
        mine=mine,
        details=(fighter if viewer.gm else _without_traces(fighter, unseen)) if known else None,
        pool=fighter.pool if known and mode == "combo" else None,
        declaration=declaration,
        at=fighter.at,
        trail=fighter.trail,
    )


def _taunter(active: ActiveEffect, unseen: set[str]) -> str | None:
    return active.source if active.effect.taunt and active.source not in unseen else None


def _without_traces(fighter: Fighter, unseen: set[str]) -> Fighter:
    """Drop what an open sheet still says of others: a tie, who caused an effect, a target."""
    held = fighter.concentration
    if fighter.tiebreak is None and not fighter.effects and not held and not fighter.noticed_by:
        return fighter
    return replace(
        fighter,
        tiebreak=None,
        noticed_by=tuple(name for name in fighter.noticed_by if name not in unseen),
        effects=tuple(replace(a, source=_taunter(a, unseen)) for a in fighter.effects),
        concentration=held
        and replace(held, targets=tuple(n for n in held.targets if n and n not in unseen)),
    )
