"""The rolled copy of a fight while one command is applied. It never outlives that command."""

from collections import deque
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Literal

from rules.copying import replace
from rules.dice import Dice, Purpose, expression
from rules.dice.expression import Thrown
from rules.model.events import Calculation, Event, Outcome, Rolled, Term
from rules.model.fight import Fight, is_contested
from rules.model.fighter import Fighter, GmModifiers
from rules.model.house import HouseRules
from rules.model.triggers import Trigger
from rules.model.viewer import Who

SUCCESSES = frozenset({"success", "critical_success"})


def outcome_of_test(roll: int, threshold: int, house: HouseRules) -> Outcome:
    if roll <= house.critical_success:
        return "critical_success"
    if roll >= house.critical_failure:
        return "critical_failure"
    return "success" if roll <= threshold else "failure"


def threshold_of(terms: tuple[Term, ...]) -> int:
    total = 0
    for term in terms:
        total += term.value
    return total


def hp_after(hp: int, amount: int, maximum: int, harms: bool) -> int:
    return max(0, hp - amount) if harms else min(maximum, hp + amount)


def is_below(hp: int, percent: int, maximum: int) -> bool:
    return 100 * hp < percent * maximum


def earns_xp(purpose: Purpose, outcome: Outcome, house: HouseRules) -> bool:
    earning = ("attack", "ability", "dodge", "brace", "grapple", "manoeuvre", "counter")
    earns = house.xp_for_search if purpose in ("search", "hide") else purpose in earning
    return earns and outcome in SUCCESSES


@dataclass(frozen=True)
class Firing:
    """A trigger that has fired, and waits for its cause to be complete."""

    trigger: Trigger
    owner: str | None  # None for the fight's own
    other: str | None = None
    depth: int = 1


class MutableFight:
    # Where it is False, the events that every turn would tell are not even made.
    tells = True
    counts_xp = True

    def __init__(self, fight: Fight, dice: Dice) -> None:
        self._fight = fight
        self._dice = dice
        self.roster = {fighter.name: fighter for fighter in fight.fighters}
        self.departed = {fighter.character: fighter for fighter in fight.departed}
        self.mode = fight.mode
        self.house = fight.house
        self.scene = fight.scene
        self.map = fight.map
        self.clock = fight.clock
        self.next_mode = fight.next_mode
        self.plans = {plan.by: plan for plan in fight.plans}
        self.agenda = deque(fight.agenda)
        self.acting = fight.acting
        self.attacks = fight.attacks
        self.guards = fight.guards
        self.hurt_by = dict(fight.hurt_by)
        self.triggers = fight.triggers
        self.firings: deque[Firing] = deque()
        self.trigger_depth = 0  # of the one that is running
        self.events: list[Event] = []
        self.reactions: deque[tuple[int, Callable[[], None]]] = deque()  # each with its depth
        self.reaction_depth = 0  # of the one that is running

    def freeze(self) -> Fight:
        return replace(
            self._fight,
            mode=self.mode,
            scene=self.scene,
            map=self.map,
            fighters=tuple(self.roster.values()),
            departed=tuple(self.departed.values()),
            clock=self.clock,
            next_mode=self.next_mode,
            plans=tuple(self.plans.values()),
            agenda=tuple(self.agenda),
            acting=self.acting,
            attacks=self.attacks,
            guards=self.guards,
            hurt_by=tuple(self.hurt_by.items()),
            triggers=self.triggers,
        )

    def __getitem__(self, name: str) -> Fighter:
        return self.roster[name]

    def find(self, name: str | None) -> Fighter | None:
        return None if name is None else self.roster.get(name)

    def put(self, fighter: Fighter) -> None:
        self.roster[fighter.name] = fighter

    def shift_hp(self, name: str, amount: int, rolled: Calculation | None, *, harms: bool) -> None:
        """Every wound and cure. Odds read `rolled`, to weigh what else the dice could give."""
        fighter = self.roster[name]
        self.put(replace(fighter, hp=hp_after(fighter.hp, amount, fighter.sheet.hp, harms)))

    def is_below(self, name: str, percent: int) -> bool:
        """Of its hit points. Odds replace it, since they keep those as a distribution."""
        return is_below(self[name].hp, percent, self[name].sheet.hp)

    def who(self, name: str) -> Who:
        return Who.of(self.roster[name])

    def tell(self, event: Event) -> None:
        self.events.append(event)

    @property
    def fighters(self) -> Collection[Fighter]:
        return self.roster.values()

    @property
    def order(self) -> tuple[str, ...]:
        return self.clock.order

    def in_order(self) -> list[Fighter]:
        """As a view lists them: in this round's order, then the newcomers."""
        placed = list(filter(None, map(self.roster.get, self.clock.order)))
        if len(placed) < len(self.roster):
            placed += [f for f in self.fighters if f.name not in self.clock.order]
        return placed

    @property
    def decided(self) -> bool:
        return not is_contested(self.roster.values())

    def is_turn_of(self, name: str, *, for_the_gm: bool) -> bool:
        """Declaring a combo is not one's turn, and the GM never acts within a combo's turn."""
        if self.mode == "classic":
            return name == self.clock.called
        return name == self.acting and not for_the_gm

    def spend_undodgeable(self, name: str) -> bool:
        """A dodge is the counter of classic rounds; a combo spends this on its counters."""
        return self.mode == "classic" and self.spend_gm_modifier(name, "uncounterable")

    def note_attack(self, by: str, target: str) -> None:
        """Only between sides and in plain sight, so that the memory holds no secret."""
        attack, victim, attacks = (by, target), self.roster[target], self.attacks
        if victim.concealed or victim.side == self.roster[by].side:
            return
        attackers, targets, kept = {by}, {target}, [attack]
        for earlier in reversed(attacks):
            if earlier[0] not in attackers or earlier[1] not in targets:
                kept.append(earlier)
                attackers.add(earlier[0])
                targets.add(earlier[1])
        kept.reverse()
        self.attacks = tuple(kept)

    def lose_combo(self, name: str) -> None:
        """Whatever is left of it, counters included. It stays paid for."""
        self.plans.pop(name, None)

    def end_guard(self, name: str) -> None:
        if self.guards:
            self.guards = tuple(pair for pair in self.guards if pair[0] != name)

    def turn_counters_from(self, name: str) -> None:
        """Make generic every counter targeted at a fighter who will do no more this round."""
        for plan in list(self.plans.values()):
            if plan.counters and any(counter.target == name for counter in plan.counters):
                counters = (c.made_generic() if c.target == name else c for c in plan.counters)
                self.plans[plan.by] = replace(plan, counters=tuple(counters))

    def die(self, purpose: Purpose, sides: int) -> int:
        return self._dice.roll(purpose, sides)

    def throw(self, text: str, purpose: Purpose) -> Thrown:
        return expression.parse(text).roll(self._dice, purpose)

    def test(self, name: str, purpose: Purpose, terms: tuple[Term, ...]) -> Outcome:
        """A d100 with criticals."""
        threshold = threshold_of(terms)
        roll = self.test_face(name, purpose, threshold)
        outcome = outcome_of_test(roll, threshold, self.house)
        if self.tells:
            self.tell(Rolled(self.who(name), purpose, outcome, roll, threshold, terms))
        self.spend_gm_modifier(name, "modifier")
        if self.counts_xp and earns_xp(purpose, outcome, self.house):
            self.reward(name)
        return outcome

    def reward(self, name: str) -> None:
        self.put(replace(self[name], xp=self[name].xp + self.house.xp_per_success))

    # Odds replace these two, to try one face for each outcome.
    def test_face(self, name: str, purpose: Purpose, threshold: int) -> int:
        return self.die(purpose, 100)

    def check_face(self, name: str, purpose: Purpose, threshold: int) -> int:
        return self.die(purpose, 100)

    def spend_gm_modifier(
        self, name: str, part: Literal["modifier", "aim_penalty", "uncounterable"]
    ) -> bool:
        """Use up one part of what the GM has set on a fighter, and say whether it was set."""
        fighter = self.roster[name]
        if not getattr(fighter.edge, part):
            return False
        self.put(
            replace(fighter, edge=replace(fighter.edge, **{part: getattr(GmModifiers(), part)}))
        )
        return True

    def check(
        self, name: str, purpose: Purpose, terms: tuple[Term, ...], against: Who | None = None
    ) -> bool:
        """A plain d100."""
        threshold = threshold_of(terms)
        roll = self.check_face(name, purpose, threshold)
        outcome: Outcome = "success" if roll <= threshold else "failure"
        if self.tells:
            self.tell(Rolled(self.who(name), purpose, outcome, roll, threshold, terms, against))
        return outcome == "success"
