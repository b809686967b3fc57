"""Measures whether choices matter: `python -m benchmarks.balance`, or with `--small` for a glimpse.

The party plays each ready-made encounter on its map, first by always attacking the nearest foe and
then with the cunning tactic. Duels between two cunning fighters then compare weapons.
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from math import hypot
from statistics import fmean
from typing import get_args

from benchmarks.encounters import trial_of
from bot.sheets.ready_made import collection, encounters
from bot.text.words import FOES, HEROES
from rules import actions
from rules.actions.use import is_free
from rules.forecast.tally import Tally
from rules.forecast.trial import Chooser, Trial, simulate
from rules.gm.commands import Entrant
from rules.model.battle_map import BattleMap
from rules.model.combo.parts import Combo
from rules.model.commands import Action
from rules.model.fight import Fight
from rules.model.fighter import Fighter
from rules.model.house import SERVER_DEFAULTS
from rules.model.sheet import Sheet, Weapon
from rules.model.squares import square_at
from rules.model.values import Mode
from rules.orders import tactics
from rules.orders.decision import decide
from rules.orders.parts import Among, Order, Orders, Strike
from rules.visibility.view import FightView

SEED = 2025  # the defaults were tuned on others
CLOSE = 0.30, 0.70  # the plain party's wins, on the encounters that the first target is about
LEAST_GAIN, MOST_SHARE = 0.15, 0.60

_NEAREST = Orders(orders=(Order(then=Strike(target=Among(group="foes", pick="nearest"))),))
_BOTH = ("attack", "use", "move", "brace", "guard", "hide", "search", "shove", "trip", "disarm")
KINDS: dict[Mode, tuple[str, ...]] = {
    "classic": (*_BOTH, "grapple", "concentrate", "dodge", "change_weapon"),
    "combo": (*_BOTH, "grapple", "ritual", "counter", "two_weapons"),
}


@dataclass(frozen=True)
class Size:
    """Fights for each figure."""

    plain: int
    close: int  # with a cunning party, on a close encounter
    others: int
    revealed: int
    duels: int
    encounters: tuple[str, ...] | None = None  # None for all
    strengths: tuple[int, ...] = (40, 60, 80)
    metres: tuple[int, ...] = (10, 50, 120)


FULL = Size(plain=200, close=100, others=25, revealed=3, duels=300)
SMALL = Size(10, 2, 2, 1, 4, encounters=("warband",), strengths=(60,), metres=(50,))


@dataclass
class Choices:
    """A cunning party's. Free abilities and doors take no turn, and are left out."""

    kinds: Counter[str] = field(default_factory=Counter)
    shapes: Counter[str] = field(default_factory=Counter)
    seconds: list[float] = field(default_factory=list)  # of CPU, for each

    def choose(self, view: FightView, actor: Fighter) -> Action | Combo:
        started = time.process_time()
        command = tactics.choose(view, actor, tactics.TACTICS["cunning"])
        self.seconds.append(time.process_time() - started)
        if isinstance(command, Combo):
            self.kinds[kind := actions.of_base(command.base).action] += 1
            extras = {part.action for part in command.complements} & {"charge", "mode", "counter"}
            self.shapes[" + ".join([f"{kind} ×{1 + len(command.repeats)}", *sorted(extras)])] += 1
        elif not is_free(actor, command):
            self.kinds[actions.name_of(command)] += 1
        return command


@dataclass(frozen=True)
class Comparison:
    plain: Tally
    cunning: Tally

    @property
    def gain(self) -> float:
        return self.cunning.wins[HEROES] - self.plain.wins[HEROES]

    @property
    def margin(self) -> float:
        return hypot(_margin(self.plain), _margin(self.cunning))


def is_close(plain: Tally) -> bool:
    return CLOSE[0] <= plain.wins[HEROES] <= CLOSE[1]


def play(trial: Trial, chooser: Chooser, runs: int) -> Tally:
    party = [entrant.sheet.name for entrant in trial.reinforcements if entrant.side == HEROES]
    return simulate(replace(trial, choosers=dict.fromkeys(party, chooser)), range(runs))


def compare(trial: Trial, size: Size, choices: Choices) -> Comparison:
    plain = play(trial, partial(decide, _NEAREST), size.plain)
    runs = size.close if is_close(plain) else size.others
    return Comparison(plain, play(trial, choices.choose, runs))


def revealed(trial: Trial) -> Trial:
    """No ready-made monster shows its sheet, but a GM's may. No target counts it."""
    entrants = (entrant.model_copy(update={"secret": False}) for entrant in trial.reinforcements)
    return replace(trial, reinforcements=tuple(entrants))


def duel(
    mode: Mode, first: Weapon, second: Weapon | None, score: int, metres: int, seed: int
) -> Trial:
    """Between twins with 30 hit points, on open ground. The first is on the heroes' side."""
    apart = metres // 2
    twins = (
        Entrant(
            side=side,
            at=square_at(x, 1),
            sheet=Sheet(
                name=side,
                hp=30,
                strength=score,
                dexterity=score,
                weapons=(weapon,) if weapon else (),
            ),
        )
        for side, x, weapon in ((HEROES, 3, first), (FOES, 3 + apart, second))
    )
    fight = Fight(mode=mode, house=SERVER_DEFAULTS, map=BattleMap(rows=("." * (apart + 7),) * 3))
    choosers = dict.fromkeys((HEROES, FOES), Choices().choose)
    return Trial(fight, seed=seed, choosers=choosers, reinforcements=tuple(twins))


def report(mode: Mode, size: Size, seed: int) -> Iterator[str]:
    """In Markdown. Each ± is a 95% interval."""
    yield f"\n## {mode}\n\n| Encounter | Nearest foe | Cunning | Gain | Unfinished |"
    yield "|---|---|---|---|---|"
    choices, when_revealed, gains = Choices(), Choices(), {}
    for key, encounter in encounters("en").items():
        if size.encounters is None or key in size.encounters:
            trial = replace(trial_of(encounter, mode), seed=seed)
            found = compare(trial, size, choices)
            play(revealed(trial), when_revealed.choose, size.revealed)
            gain = f"{100 * found.gain:+.0f} ± {100 * found.margin:.0f}"
            if is_close(found.plain):
                gains[key], gain = found.gain, f"**{gain}**"
            cells = (encounter.name, _wins(found.plain), _wins(found.cunning), gain)
            yield f"| {' | '.join(cells)} | {found.cunning.stopped} |"
    yield f"\nOf {choices.kinds.total()} choices: {_shares(choices.kinds)}"
    yield f"With the foes' sheets open: {_shares(when_revealed.kinds)}"
    yield f"A choice takes {1000 * fmean(choices.seconds):.0f} ms of CPU"
    if choices.shapes:
        yield f"Commonest shapes: {_shares(choices.shapes, 6)}"
    sword, crossbow, bow = (
        _weapon("aria", "Longsword"),
        _weapon("borin", "Crossbow"),
        _weapon("bandit", "Shortbow"),
    )
    swords = {n: duel(mode, sword, None, n, 2, seed) for n in size.strengths}
    crossbows = {n: duel(mode, crossbow, bow, 60, n, seed) for n in size.metres}
    beats = []
    for title, duels in (
        ("Sword against fists, by Strength", swords),
        ("Crossbow against bow, by metres", crossbows),
    ):
        tallies = {n: simulate(trial, range(size.duels)) for n, trial in duels.items()}
        yield f"{title}: " + ", ".join(f"{n}: {_wins(tally)}" for n, tally in tallies.items())
        beats.append({n: t.wins[HEROES] - _margin(t) > 0.5 for n, t in tallies.items()})
    yield ""
    small = [key for key, gain in gains.items() if gain < LEAST_GAIN]
    yield _verdict("Cunning gains 15 points", small if gains else ["no close encounter"])
    most = MOST_SHARE * choices.kinds.total()  # a shape is never commoner than its action
    yield _verdict("Nothing is over 60%", [kind for kind, n in choices.kinds.items() if n > most])
    yield _verdict("Every kind is chosen", [k for k in KINDS[mode] if not choices.kinds[k]])
    yield _verdict("Fists lose", [f"Strength {n}" for n, won in beats[0].items() if not won])
    yield _verdict("A crossbow has its range", [] if any(beats[1].values()) else ["none found"])


def _weapon(owner: str, name: str) -> Weapon:
    sheet = (collection("heroes", "en") | collection("monsters", "en"))[owner].sheet
    return next(weapon for weapon in sheet.weapons if weapon.name == name)


def _margin(tally: Tally) -> float:
    return tally.margin(tally.wins[HEROES])


def _wins(tally: Tally) -> str:
    return f"{tally.wins[HEROES]:.0%} ± {100 * _margin(tally):.0f}"


def _shares(counts: Counter[str], most: int | None = None) -> str:
    return ", ".join(f"{k} {n / counts.total():.1%} ({n})" for k, n in counts.most_common(most))


def _verdict(target: str, misses: Iterable[str]) -> str:
    missed = ", ".join(misses)
    return f"{target}: {f'MISSED ({missed})' if missed else 'met'}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--small", action="store_true", help="a few fights, in a few seconds")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--mode", choices=get_args(Mode), help="by default, both")
    asked = parser.parse_args()
    for each in [asked.mode] if asked.mode else get_args(Mode):
        for line in report(each, SMALL if asked.small else FULL, asked.seed):
            print(line, flush=True)
