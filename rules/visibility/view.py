"""A fight as one viewer may know it. Everything shown to a user is made from one of these."""

from collections.abc import Iterable, Set
from itertools import filterfalse
from typing import Literal

from rules.copying import quick_dataclass, replace
from rules.model.battle_map import BattleMap
from rules.model.combo import announcement
from rules.model.combo.announcement import Declaration
from rules.model.combo.plan import Plan
from rules.model.fight import Fight, Scene
from rules.model.fighter import ActiveEffect, Fighter, Health, Stance, State, Trail
from rules.model.house import HouseRules
from rules.model.triggers import Trigger
from rules.model.values import Mode, OutReason
from rules.model.viewer import Viewer

# `waiting_for_gm` is both an unseen fighter's turn and play that nobody can carry on.
Phase = Literal["gathering", "turn", "waiting_for_gm", "decided"]


@quick_dataclass()
class EffectView:
    name: str
    turns_left: int | None
    taunter: str | None = None  # whom it makes its bearer go for


@quick_dataclass(kw_only=True)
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


@quick_dataclass(kw_only=True)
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
        for fighter in self.fighters:
            if fighter.name == name:
                return fighter
        return None

    @property
    def order(self) -> tuple[str, ...]:
        """This round's, fastest first."""
        placed = (f.name for f in self.fighters if f.name not in self.newcomers)
        return tuple(placed) if self.round else ()

    def slower_than(self, name: str) -> tuple[FighterView, ...]:
        order = self.order
        return self.fighters[order.index(name) + 1 : len(order)] if name in order else ()


class Memo:
    """For one viewer: each fighter's last view, with the fighter and plan that it was made from."""

    def __init__(self) -> None:
        self._given: tuple[Mode, Set[str]] | None = None
        self._seen: dict[str, tuple[FighterView, Fighter, Plan | None]] = {}

    def views(
        self, fight: Fight, viewer: Viewer, in_sight: Iterable[Fighter], unseen: Set[str]
    ) -> dict[str, FighterView]:
        if self._given != (fight.mode, unseen):
            self._given, self._seen = (fight.mode, unseen), {}
        plans = {plan.combo.by: plan for plan in fight.plans} if fight.plans else None
        earlier, shown = self._seen, {}
        for fighter in in_sight:
            name = fighter.name
            plan, last = plans.get(name) if plans else None, earlier.get(name)
            if last is None or last[1] is not fighter or last[2] is not plan:
                seen = _seen(viewer, fighter, plan, fight.mode, unseen)
                last = earlier[name] = seen, fighter, plan
            shown[name] = last[0]
        return shown


_NOBODY: frozenset[str] = frozenset()


def view(fight: Fight, viewer: Viewer, memo: Memo | None = None) -> FightView:
    """With a `memo`, only the fighters that have changed since its last use are looked at again."""
    clock, mode, decided = fight.clock, fight.mode, fight.decided
    in_sight = fight.fighters if viewer.gm else tuple(filter(viewer.sees, fight.fighters))
    unseen: Set[str] = _NOBODY
    if len(in_sight) < len(fight.fighters):
        unseen = {fighter.name for fighter in fight.fighters if not viewer.sees(fighter)}
    shown = (memo or Memo()).views(fight, viewer, in_sight, unseen)
    turn = clock.called if clock.called in shown and not decided else None
    up_next = None
    for name in clock.waiting if turn else ():
        if name in shown and _will_play(fight, shown[name]):
            up_next = name
            break
    ordered = [shown.pop(name) for name in clock.order if name in shown]
    return FightView(
        viewer=viewer,
        mode=mode,
        house=fight.house,
        scene=fight.scene,
        map=fight.map,
        round=clock.round,
        phase=_phase(clock.round, turn, decided),
        fighters=(*ordered, *shown.values()),
        newcomers=frozenset(shown) if shown and clock.round else _NOBODY,
        turn=turn,
        up_next=up_next,
        winner=fight.winner_for(viewer) if decided else None,
        next_mode=fight.next_mode,
        attacks=tuple(filter(unseen.isdisjoint, fight.attacks)) if unseen else fight.attacks,
        guards=tuple(filter(unseen.isdisjoint, fight.guards)) if unseen else fight.guards,
        triggers=fight.triggers if viewer.gm else (),
    )


def _will_play(fight: Fight, seen: FighterView) -> bool:
    if seen.state != "standing":
        return False
    fighter = fight.find(seen.name) if fight.mode == "combo" and seen.effects else None
    return not (fighter and fighter.skipping)


def _phase(round_number: int, turn: str | None, decided: bool) -> Phase:
    if not round_number:
        return "gathering"
    if decided:
        return "decided"
    return "turn" if turn else "waiting_for_gm"


def _seen(
    viewer: Viewer, fighter: Fighter, plan: Plan | None, mode: Mode, unseen: Set[str]
) -> FighterView:
    mine, declaration = viewer.runs(fighter), None
    known, health = mine or viewer.knows(fighter), fighter.health
    if plan and (mine or not fighter.concealed):
        declaration = announcement.of(plan).shown(unseen, in_full=mine)
    elif plan:  # A combo that is not announced must not show in the pool.
        fighter = replace(fighter, pool=fighter.pool + plan.cost)
    return FighterView(
        name=fighter.name,
        side=fighter.side,
        seat=fighter.seat,
        state=fighter.state,
        health=health if known else Health(health.word),
        hidden=fighter.hidden,
        noticed_by=_in_sight(fighter.noticed_by, unseen),
        spotted=fighter.spotted,
        out=fighter.out,
        stance=fighter.stance,
        concentration=fighter.concentration.turns if fighter.concentration else 0,
        effects=_effects_seen(fighter.effects, unseen) if fighter.effects else (),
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


def _in_sight(names: tuple[str, ...], unseen: Set[str]) -> tuple[str, ...]:
    return tuple(filterfalse(unseen.__contains__, names)) if unseen else names


def _effects_seen(effects: tuple[ActiveEffect, ...], unseen: Set[str]) -> tuple[EffectView, ...]:
    return tuple([EffectView(a.effect.name, a.turns_left, _taunter(a, unseen)) for a in effects])


def _taunter(active: ActiveEffect, unseen: Set[str]) -> str | None:
    return active.source if active.effect.taunt and active.source not in unseen else None


def _without_traces(fighter: Fighter, unseen: Set[str]) -> Fighter:
    """Drop what an open sheet still says of others: a tie, who caused an effect, a target."""
    held = fighter.concentration
    if fighter.tiebreak is None and not fighter.effects and not held and not fighter.noticed_by:
        return fighter
    return replace(
        fighter,
        tiebreak=None,
        noticed_by=_in_sight(fighter.noticed_by, unseen),
        effects=tuple(replace(a, source=_taunter(a, unseen)) for a in fighter.effects),
        concentration=held
        and replace(held, targets=tuple(n for n in held.targets if n and n not in unseen)),
    )
