"""The turn after: whom each foe is likely to strike, and what the actor could then do."""

from dataclasses import dataclass
from math import exp

from rules.actions import options
from rules.cunning import estimates
from rules.cunning.appraisal import Appraisal, exposed
from rules.field.grid import grid_of
from rules.field.reach import extent_of, has_open_shot
from rules.model.fighter import Fighter
from rules.resolution.modifiers import taunters
from rules.visibility.perception import perceives

_COVERED = 0.65  # what is left of a shot at a target in cover, or at long range
_MOST_HARM = 1.5  # times an ordinary turn


@dataclass(frozen=True)
class Menace:
    """What one foe is likely to do to one fighter."""

    foe: Fighter
    chance: float  # that it goes for that fighter
    harm: float  # to be expected if it does


class Reply:
    def __init__(self, appraisal: Appraisal) -> None:
        self._appraisal, self._actor = appraisal, appraisal.actor
        fight = self._fight = appraisal.fight
        self._grid = grid_of(fight.map) if fight.map else None
        self.foes = [foe for foe in appraisal.foes if not foe.skipping]
        self._bearings = {foe.name: self._bearing(foe) for foe in self.foes}
        self._harms: dict[tuple[str, str], float] = {}
        self._on_actor: dict[str | None, list[tuple[float, float]]] = {}
        self._on_allies = [
            [
                (ally, *self._pull(foe, ally, ally.at))
                for ally in appraisal.allies
                if perceives(foe, ally)
            ]
            for foe in self.foes
        ]
        # By foe: how much the allies draw it, and that times the harm that it would do them.
        self._elsewhere = [
            (sum(pull for _, pull, _ in each), sum(pull * harm for _, pull, harm in each))
            for each in self._on_allies
        ]

    def harm(self, actor: Fighter) -> float:
        """To its whole side, with the actor where and as it is."""
        total = 0.0
        for foe, (pull, harm), (pulls, harms) in zip(
            self.foes, self._pulls(actor.at), self._elsewhere, strict=True
        ):
            pull *= perceives(foe, actor)
            if pull + pulls:
                total += (pull * harm + harms) / (pull + pulls)
        return total

    def on_actor(self, square: str | None) -> list[Menace]:
        each = zip(self.foes, self._pulls(square), self._elsewhere, strict=True)
        return [
            Menace(foe, pull / (pull + pulls), harm)
            for foe, (pull, harm), (pulls, _) in each
            if pull and perceives(foe, self._actor)
        ]

    def on_ally(self, name: str) -> list[Menace]:
        each = zip(
            self.foes, self._pulls(self._actor.at), self._elsewhere, self._on_allies, strict=True
        )
        return [
            Menace(foe, pull / (mine + pulls), harm)
            for foe, (mine, _), (pulls, _), allies in each
            for ally, pull, harm in allies
            if pull and ally.name == name
        ]

    def harm_to(self, foe: Fighter, target: Fighter) -> float:
        """Of a whole turn spent on this target."""
        if (known := self._harms.get((foe.name, target.name))) is None:
            appraisal = self._appraisal
            damage = appraisal.output(foe) if foe.effects else appraisal.threat(foe)
            landed = max(damage, self.blow(foe))
            harm = damage and damage / landed * exposed(target) * appraisal.loss(target, landed)
            known = min(harm, _MOST_HARM * appraisal.turn_of(foe))
            self._harms[foe.name, target.name] = known
        return known

    def blow(self, foe: Fighter) -> float:
        return estimates.blow(foe, foe.main_weapon(self._fight.house), self._fight.house)

    def prospect(self, actor: Fighter) -> float:
        """The damage of its next turn, from where it is and with what it holds."""
        fight, grid, best = self._fight, self._grid, 0.0
        weapons = options.weapons_at_hand(actor, fight.house)
        for weapon in weapons[:3]:
            damage = estimates.with_weapon(fight, actor, weapon)
            if damage <= best:
                continue
            if grid and actor.at:
                here, reach = grid.index(actor.at), extent_of(fight, weapon).normal
                stride = self._stride(actor)
                foes = (grid.index(foe.at) for foe in self._appraisal.foes if foe.at)
                damage *= max((self._access(here, foe, reach, stride) for foe in foes), default=0)
            best = max(best, damage)
        return best

    def _access(self, here: int, there: int, reach: int, stride: int) -> float:
        assert self._grid is not None
        grid = self._grid
        apart, clear = grid.distance(here, there), grid.is_clear(here, there)
        if clear and apart <= reach:
            return 1.0 if has_open_shot(grid, here, there) else 0.85
        walk = max(1, apart - reach) + 2 * (not clear)
        turns = max(0, walk / max(1, stride) - 1)  # that it must spend on walking alone
        return 0.85 * exp(-turns / 2) - 0.01 * min(walk, 10)

    def _pulls(self, square: str | None) -> list[tuple[float, float]]:
        if square not in self._on_actor:
            self._on_actor[square] = [self._pull(foe, self._actor, square) for foe in self.foes]
        return self._on_actor[square]

    def _pull(self, foe: Fighter, target: Fighter, square: str | None) -> tuple[float, float]:
        """How much a target on this square draws a foe, and the harm that it would take."""
        wanted, reach, stride = self._bearings[foe.name]
        if wanted is not None and target.name not in wanted:
            return 0.0, 0.0
        harm, grid = self.harm_to(foe, target), self._grid
        if not (grid and square and foe.at):
            return 1.0, harm
        origin, point = grid.index(foe.at), grid.index(square)
        apart, clear = max(1, grid.distance(origin, point)), grid.is_clear(origin, point)
        if apart + 2 * (not clear) > reach + stride:
            return 0.0, 0.0
        if reach > 1:
            return (1 if clear else 0.3) / apart**2, harm * (
                1 if has_open_shot(grid, origin, point) else _COVERED
            )
        return (1.0 if apart == 1 and clear else 0.2 / (apart + 1) ** 2), harm

    def _bearing(self, foe: Fighter) -> tuple[tuple[str, ...] | None, int, int]:
        """Its targets if they are known, then how far it strikes and how far it walks."""
        said = self._appraisal.heard.get(foe.name)
        wanted = tuple(taunters(self._fight, foe)) or None
        if said:
            wanted = () if said.action == "counter" else (*said.targets, *said.repeats)
        if self._grid is None:
            return wanted, 0, 0
        reach = extent_of(self._fight, foe.main_weapon(self._fight.house)).normal
        return wanted, reach, self._stride(foe)

    def _stride(self, fighter: Fighter) -> int:
        assert self._fight.map is not None
        squares = 0 if fighter.held else self._fight.map.squares(fighter.speed(self._fight.house))
        return squares * (2 if self._appraisal.in_combos else 1)
