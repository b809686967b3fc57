"""Playing a fight to its end, many times. Run number n of a seed is the same wherever it runs."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from random import Random

from rules import memo, rounds
from rules.copying import replace
from rules.dice import Dice, Purpose
from rules.forecast.tally import Tally
from rules.gm import roster
from rules.gm.commands import Entrant
from rules.model.combo.parts import Combo
from rules.model.commands import Action, Pass
from rules.model.events import Event
from rules.model.fight import Fight, is_contested, standing_sides
from rules.model.fighter import Fighter
from rules.model.viewer import Who, viewer_of
from rules.orders import tactics
from rules.orders.on_map import stalemate
from rules.refusal import Refusal
from rules.resolution import hiding
from rules.resolution.mutable_fight import MutableFight
from rules.resolution.triggers import running
from rules.rounds.turns import has_a_timed_change_to_come
from rules.visibility.view import FightView, Memo, view

# None, or a refused choice, leaves the turn to the default tactic.
Chooser = Callable[[FightView, Fighter], Action | Combo | None]

MOST_ROUNDS = 100
# On one call, with free abilities: a chooser that goes on for longer is stuck.
_MOST_CHOICES = 600


@dataclass(frozen=True)
class Trial:
    """What to forecast. It crosses to other processes, so its functions must be picklable."""

    fight: Fight
    seed: int = 0
    choosers: Mapping[str, Chooser] = field(default_factory=dict)  # by fighter
    instigator: str | None = None  # if the fight has not begun
    reinforcements: tuple[Entrant, ...] = ()
    # For a start that depends on dice: makes each run's own, in place of `fight`.
    start: Callable[[Dice], Fight] | None = None
    most_rounds: int = MOST_ROUNDS  # to play, before a run counts as unfinished


class RunDice:
    """One run's own dice."""

    def __init__(self, seed: int, run: int) -> None:
        self._draw = Random(f"{seed}/{run}").random

    def roll(self, purpose: Purpose, sides: int) -> int:
        return int(self._draw() * sides) + 1


@memo.remembering()
def simulate(trial: Trial, runs: Iterable[int]) -> Tally:
    """Play the runs with these numbers."""
    sides: dict[str, str] = {}
    won, went_down, last_rounds = Counter[str](), Counter[str](), Counter[int]()
    drawn = stopped = 0
    for run in runs:
        fight = _play(trial, RunDice(trial.seed, run))
        sides |= {name: fighter.side for name, fighter in fight.roster.items()}
        went_down.update(fight.fallen)
        last_rounds[min(fight.clock.round, fight.last_round)] += 1
        standing = standing_sides(fight.fighters)
        if len(standing) == 1:
            won.update(standing)
        drawn += not standing
        stopped += len(standing) > 1
    return Tally(sides, won, drawn, stopped, last_rounds, went_down)


class _Run(MutableFight):
    """One fight from start to end, which records no event."""

    tells = False
    counts_xp = False  # it changes no ending

    def __init__(self, fight: Fight, dice: Dice, trial: Trial) -> None:
        super().__init__(fight, dice)
        self.last_round = max(0, fight.clock.round - 1) + trial.most_rounds
        self.fallen = {name for name, fighter in self.roster.items() if fighter.state == "down"}
        self.views: dict[int | None, Memo] = defaultdict(Memo)  # by seat
        self._attacks_are_read = bool(trial.choosers or fight.map)
        self._contested: bool | None = None

    @property
    def decided(self) -> bool:
        """Or given up on, so that play stops even while every turn is lost."""
        if self._contested is None:
            self._contested = is_contested(self.fighters)
        return not self._contested or self.clock.round > self.last_round

    def put(self, fighter: Fighter) -> None:
        name = fighter.name
        before = self.roster.get(name)
        if before is None or before.standing != fighter.standing:
            self._contested = None
            if fighter.hp <= 0 or fighter.out in ("dead", "fallen"):
                self.fallen.add(name)
        self.roster[name] = fighter

    def note_attack(self, by: str, target: str) -> None:
        """With no map, the default tactic never asks who attacked whom."""
        if self._attacks_are_read:
            super().note_attack(by, target)

    def who(self, name: str) -> Who:
        return _ANYONE

    def tell(self, event: Event) -> None:
        pass


_ANYONE = Who("", "")


def _play(trial: Trial, dice: Dice) -> _Run:
    fight = _Run(trial.start(dice) if trial.start else trial.fight, dice, trial)
    for entrant in trial.reinforcements:
        roster.add(fight, entrant)
    if not fight.clock.round:
        fight.clock = replace(fight.clock, instigator=trial.instigator)
        rounds.start_round(fight)
    hiding.settle(fight)
    running.run(fight)
    rounds.run_on(fight)
    checked = 0
    while fight.clock.called and not fight.decided:
        if fight.clock.round > checked and cannot_end(fight):
            break
        checked = fight.clock.round
        _take_turn(fight, fight.clock.called, trial.choosers.get(fight.clock.called))
    return fight


def cannot_end(fight: Fight | MutableFight) -> bool:
    """Nobody can reach anybody, no poison is at work, and no round's trigger is to come."""
    if not stalemate.holds(fight, fight.fighters):
        return False
    ticking = (active.effect.damage for f in fight.fighters for active in f.effects)
    return not (any(ticking) or has_a_timed_change_to_come(fight))


def _take_turn(fight: _Run, name: str, chooser: Chooser | None) -> None:
    call = fight.clock.calls
    for _ in range(_MOST_CHOICES):
        if not ((chooser and _tries(fight, name, chooser)) or _plays_by_default(fight, name)):
            break
        rounds.run_on(fight)
        if fight.clock.calls != call or fight.clock.called != name or fight.decided:
            return
    rounds.of(fight).play(fight, Pass(by=name))
    rounds.run_on(fight)


def _plays_by_default(fight: _Run, name: str) -> bool:
    """With no map, the default tactic needs no view unless its side has secrets from its player.

    Of foes it reads only what anyone can tell by looking, and it checks its own command.
    """
    actor = fight[name]
    if fight.map or (actor.seat is not None and not _knows_its_side(fight, actor)):
        return _tries(fight, name, tactics.choose)
    rounds.of(fight).play(fight, tactics.choose(fight, actor), legal=True)
    return True


def _knows_its_side(fight: _Run, actor: Fighter) -> bool:
    viewer = viewer_of(actor)
    return all(viewer.knows(f) for f in fight.fighters if f.side == actor.side)


def _tries(fight: _Run, name: str, chooser: Chooser) -> bool:
    actor = fight[name]
    action = chooser(view(fight.freeze(), viewer_of(actor), fight.views[actor.seat]), actor)
    if action is None:
        return False
    try:
        rounds.of(fight).play(fight, action)
    except Refusal:
        return False
    return True
