"""What hit points, turns and effects are worth. The unit is one round of a whole side's play."""

from collections.abc import Iterable
from math import exp

from rules.actions import options
from rules.copying import replace
from rules.cunning import estimates
from rules.cunning.belief import Belief
from rules.field.geometry import distance
from rules.field.reach import extent_of, nearest_first
from rules.model.fighter import ActiveEffect, Fighter
from rules.model.sheet import HELD, Ability, Effect, Weapon, named

_HORIZON = 4  # turns of an effect that count
_LATER = 0.8  # what a turn is worth beside the one before
_MOST_FOCUSED = 4  # foes who strike at the same fighter
_NEAR = 8  # foes, and as many friends, whom it thinks about
# Up to the first round it plays for the long run. By the second, it thinks of little but damage,
# so that two wary sides cannot dodge and heal for ever.
_PATIENT_ROUNDS = 10, 30


class Appraisal:
    def __init__(self, belief: Belief) -> None:
        self.fight, self.actor, self.heard = belief.fight, belief.actor, belief.heard
        self.house, self.in_combos = self.fight.house, self.fight.mode == "combo"
        self.roster = {fighter.name: fighter for fighter in self.fight.fighters}
        standing = nearest_first(self.actor, (f for f in self.fight.fighters if f.standing))
        self.all_foes = [f for f in standing if not self.is_friend(f)]
        team = [f for f in standing if self.is_friend(f)]
        self.foes = self.all_foes[:_NEAR]
        self.allies = [f for f in team if f is not self.actor][:_NEAR]
        self._arms: dict[str, tuple[Weapon, Ability | None]] = {}
        self._threats: dict[str, float] = {}
        self._effects: dict[tuple[str, int, bool], tuple[Effect, float]] = {}
        # By whether it is its own side: the damage of a round, and the part that one fighter meets.
        self._rounds = {True: self._round_of(team), False: self._round_of(self.all_foes)}
        self._sizes = {True: len(team), False: len(self.all_foes)}
        self.turn = self.turn_of(self.actor)
        self._foes_to_fell = [(self._toughness(foe), self.turn_of(foe)) for foe in self.all_foes]
        self._scales: dict[str, tuple[float, float, float, float]] = {}
        first, last = _PATIENT_ROUNDS
        self.patience = max(0.05, min(1.0, (last - self.fight.clock.round) / (last - first)))

    def is_friend(self, fighter: Fighter) -> bool:
        return fighter.side == self.actor.side

    def sign(self, fighter: Fighter) -> int:
        return 1 if self.is_friend(fighter) else -1

    def threat(self, fighter: Fighter) -> float:
        """The damage of its turn, without passing effects."""
        if (known := self._threats.get(fighter.name)) is None:
            rested = replace(fighter, effects=()) if fighter.effects else fighter
            known = self._threats[fighter.name] = max(0.1, self.output(rested))
        return known

    def output(self, fighter: Fighter) -> float:
        """The damage of its turn as it is, with its best weapon and its best ability by turns."""
        weapon, ability = self._best_arms(fighter)
        armed = estimates.with_weapon(self.fight, fighter, weapon)
        gifted = estimates.with_ability(fighter, ability, self.house) if ability else 0
        return max(armed, (armed + gifted) / 2)

    def turn_of(self, fighter: Fighter) -> float:
        return self.threat(fighter) / self._rounds[self.is_friend(fighter)]

    def life(self, fighter: Fighter, hp: float) -> float:
        """To its own side: the time that it takes to fell, and the turns that it would still play.

        The last points count most, which is what makes blows gather on the weak.
        """
        if hp <= 0:
            return 0.0
        if (scale := self._scales.get(fighter.name)) is None:
            scale = self._scales[fighter.name] = self._scale(fighter)
        per_point, last_blow, turn, safety = scale
        return per_point * hp + last_blow + turn * (3 - 2 * exp(-safety * hp))

    def _scale(self, fighter: Fighter) -> tuple[float, float, float, float]:
        friend = self.is_friend(fighter)
        rounds, strikers = 1 / exposed(fighter) / self._rounds[not friend], self._sizes[not friend]
        # A foe that is quick to fell for the harm it does delays the fall of all the others.
        behind = 0.5
        if not friend:
            mine = self._toughness(fighter)
            behind = sum(turn for toughness, turn in self._foes_to_fell if toughness > 0.9 * mine)
        price = 0.4 + 0.5 * behind
        safety = rounds * max(1, strikers / _MOST_FOCUSED)
        return price * rounds, price / max(1, strikers), self.turn_of(fighter), safety

    def _toughness(self, foe: Fighter) -> float:
        return foe.hp / exposed(foe) / self.threat(foe)

    def loss(self, fighter: Fighter, damage: float) -> float:
        """From damage of this mean, which may come out lower or higher."""
        life, hp = self.life, fighter.hp
        left = (life(fighter, hp - damage * part) for part in (0.6, 1, 1.4))
        return life(fighter, hp) - sum(left) / 3

    def cure(self, fighter: Fighter, amount: float) -> float:
        healed = min(fighter.sheet.hp, fighter.hp + amount)
        return self.life(fighter, healed) - self.life(fighter, fighter.hp)

    def effect(self, bearer: Fighter, effect: Effect, *, beside: bool = False) -> float:
        """To its bearer's side, beyond what it already has under that name.

        `beside` says that the actor will be in contact with it by then.
        """
        key = bearer.name, id(effect), beside
        if key not in self._effects:  # the effect is kept, so that no other takes its id
            self._effects[key] = effect, self._effect(bearer, effect, beside=beside)
        return self._effects[key][1]

    def each_turn(self, bearer: Fighter, effect: Effect, *, beside: bool = False) -> float:
        """What one turn under an effect is worth to its bearer's side."""
        turn = self.turn_of(bearer)
        worth = self.cure(bearer, estimates.mean(effect.heal)) if effect.heal else 0.0
        if effect.damage:
            worth -= _LATER * self.loss(bearer, estimates.mean(effect.damage))
        if effect.skip:
            return worth - turn * (0.5 if "resolute" in bearer.sheet.talents else 1)
        others = tuple(active for active in bearer.effects if active.name != effect.name)
        before = replace(bearer, effects=others)
        after = replace(bearer, effects=(*others, ActiveEffect(effect=effect, turns_left=None)))
        engaged = beside and not self.is_friend(bearer)
        busy = 1.0 if engaged else self._engagement(bearer)
        worth += busy * turn * (self.output(after) - self.output(before)) / self.threat(bearer)
        blows_taken = busy / self._sizes[self.is_friend(bearer)] if bearer.standing else 0
        worth += blows_taken * (1 - exposed(after) / exposed(before))
        if self.in_combos:
            worth += turn * (
                effect.modifiers.get("initiative", 0) / 400 + effect.uncounterable / 20
            )
        if effect.taunt and not self.is_friend(bearer):
            worth -= turn * self._shelter()
        return worth - (0 if engaged else turn * self._slowed(before, after, effect))

    def _engagement(self, fighter: Fighter) -> float:
        """How likely it is to have someone to strike at its next turn."""
        apart = self._apart(fighter)
        if apart is None or self.fight.map is None:
            return 1.0
        stride = self.fight.map.squares(fighter.speed(self.house)) * (1 + self.in_combos)
        return 1.0 if apart <= stride else 0.4

    def _effect(self, bearer: Fighter, effect: Effect, *, beside: bool) -> float:
        had = named(bearer.effects, effect.name)
        first = (had.turns_left or _HORIZON) if had else 0
        if (asleep := bearer.skipping) and not effect.damage:
            first = max(first, asleep.turns_left or _HORIZON)
        turns = range(first, min(effect.turns or _HORIZON, _HORIZON))
        # Whoever is about to fall will not bear it for long.
        lasts = _LATER * (1 if 2 * bearer.hp > bearer.sheet.hp else _LATER)
        return self.each_turn(bearer, effect, beside=beside) * sum(lasts**n for n in turns)

    def _apart(self, fighter: Fighter) -> int | None:
        """The squares that it must walk before its weapon reaches. None with no map or no foe."""
        others = self.foes if self.is_friend(fighter) else (self.actor, *self.allies)
        if not (fighter.at and others):
            return None
        nearest = min(distance(fighter.at, other.at or fighter.at) for other in others)
        return nearest - extent_of(self.fight, fighter.main_weapon(self.house)).normal

    def _slowed(self, before: Fighter, after: Fighter, effect: Effect) -> float:
        """The share of its turn that it loses, if it has yet to come within reach."""
        speed = before.speed(self.house)
        if not speed or (self._apart(before) or 0) <= 0:
            return 0.0
        return (
            1.0 if effect.name == HELD else max(-0.5, 0.5 * (1 - after.speed(self.house) / speed))
        )

    def _shelter(self) -> float:
        """The share of a foe's turn that is saved if it strikes the actor rather than an ally."""
        harms = [exposed(f) * self.loss(f, self.threat(self.foes[0])) for f in self.allies]
        mine = exposed(self.actor) * self.loss(self.actor, self.threat(self.foes[0]))
        return 0.1 + max(-0.5, 1 - mine * len(harms) / sum(harms)) if harms else 0.0

    def _best_arms(self, fighter: Fighter) -> tuple[Weapon, Ability | None]:
        if (arms := self._arms.get(fighter.name)) is None:
            fight, house = self.fight, self.house
            weapons = fighter.sheet.weapons or (house.fists,)
            abilities = (a for a in options.affordable(fighter, house) if a.damage or a.heal)
            arms = self._arms[fighter.name] = (
                max(weapons, key=lambda weapon: estimates.with_weapon(fight, fighter, weapon)),
                max(
                    (a for a in abilities if a.damage or a.uses is None),
                    key=lambda ability: estimates.with_ability(fighter, ability, house),
                    default=None,
                ),
            )
        return arms

    def _round_of(self, side: Iterable[Fighter]) -> float:
        return sum(map(self.threat, side)) or self.threat(self.actor)


def exposed(fighter: Fighter) -> float:
    """The share of blows that its armour lets through."""
    return max(0.1, 1 - estimates.check_chance(fighter.armour_class))
