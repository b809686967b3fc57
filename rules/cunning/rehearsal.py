"""One turn played by the real rules, with every die going the way that lets the action go on.

Each outcome is noted with the chance of the rolls that led to it, so one play stands for them all.
Hit points do not change, so that no outcome cuts the turn short.
"""

from dataclasses import dataclass, field

from rules import actions
from rules.actions.use import is_free
from rules.copying import replace
from rules.cunning import estimates
from rules.dice import Purpose, ScriptedDice
from rules.dice.expression import Thrown
from rules.model import events, tactics_events
from rules.model.combo.events import Disarmed, Wrestled
from rules.model.combo.parts import Combo
from rules.model.combo.plan import Plan
from rules.model.commands import Action
from rules.model.events import Calculation, Event, Outcome, Term
from rules.model.fight import Fight
from rules.model.fighter import Fighter
from rules.model.sheet import Effect, named
from rules.model.viewer import Who
from rules.resolution import hiding
from rules.resolution.mutable_fight import MutableFight, threshold_of
from rules.resolution.steps import CRITICAL
from rules.rounds.combo import declaration, resolution

_NO_DICE = ScriptedDice({})
_ATTEMPTS = (
    events.Attacked,
    events.AbilityUsed,
    events.Acted,
    Wrestled,
    tactics_events.GuardTaken,
    tactics_events.HideTried,
)
_NOTED = (
    events.StanceTaken,
    events.Hid,
    events.Dodged,
    events.ConcentrationLost,
    Disarmed,
    tactics_events.WentOut,
)


@dataclass
class Outcomes:
    """Each comes with its chance."""

    after: Fighter  # the actor, if all goes well
    plan: Plan | None = None  # as declared
    wounds: dict[str, list[tuple[float, float]]] = field(default_factory=dict)
    cures: list[tuple[float, str, float]] = field(default_factory=list)
    effects: list[tuple[float, str, Effect]] = field(default_factory=list)
    others: list[tuple[float, events.FighterEvent]] = field(default_factory=list)


def rehearse(fight: Fight, command: Action | Combo) -> Outcomes:
    """Raises the `Refusal` that the rules would."""
    play, name = _Rehearsal(fight, command.by), command.by
    if isinstance(command, Combo):
        declaration.declare(play, command)
        play.outcomes.plan = play.plans[name]
        play.clock = replace(fight.clock, order=(name,))  # so as to lay out its own steps alone
        resolution.start(play)
        play.clock = fight.clock
        for step in play.agenda:
            if step.kind != "close":
                resolution.take(play, step)
    else:
        actions.perform(play, command)
    if not is_free(play[name], command):
        hiding.notice_in_the_open(play, name)
    play.outcomes.after = play[name]
    return play.outcomes


class _Rehearsal(MutableFight):
    def __init__(self, fight: Fight, actor: str) -> None:
        super().__init__(fight, _NO_DICE)
        self._actor = actor
        self.outcomes = Outcomes(self[actor])
        self._unbroken = 1.0  # no counter has ended the combo
        self._uncountered = 1.0  # nor cancelled the next action
        self._halves = False
        self._begin(1.0)

    def _begin(self, chance: float) -> None:
        self._success = chance
        self._critical = self._aimed = 1.0
        self._reached: dict[str, float] = {}
        self._unsaved: dict[str, float] = {}

    def _chance(self, name: str, *, halved: bool = False) -> float:
        unsaved = self._unsaved.get(name, 1.0)
        return (
            self._success
            * self._reached.get(name, 1.0)
            * ((1 + unsaved) / 2 if halved else unsaved)
        )

    def test(self, name: str, purpose: Purpose, terms: tuple[Term, ...]) -> Outcome:
        passes = estimates.chance(threshold_of(terms), self.house)
        if purpose == "counter":
            relentless = "relentless" in self[self._actor].sheet.talents
            if self.plans[name].row == "counter" and not relentless:
                self._unbroken *= 1 - passes
            else:
                self._uncountered *= 1 - passes
            return "failure"
        if purpose in ("save", "concentration"):
            self._unsaved[name] = self._unsaved.get(name, 1.0) * (1 - passes)
            return "failure"
        if purpose == "riposte":
            self._reached[self._actor] = self._reached.get(name, 1.0) * passes
            return "success"
        self._success *= passes
        if passes:
            self._critical += (CRITICAL.value - 1) * self.house.critical_success / 100 / passes
        return "success"

    def check(
        self, name: str, purpose: Purpose, terms: tuple[Term, ...], against: Who | None = None
    ) -> bool:
        passes = estimates.check_chance(threshold_of(terms))
        if purpose == "aim":
            self._aimed = passes
            return True
        self._reached[name] = self._reached.get(name, 1.0) * (1 - passes)
        return False

    def throw(self, text: str, purpose: Purpose) -> Thrown:
        return Thrown(text, (), int(estimates.mean(text)))

    def shift_hp(self, name: str, amount: int, rolled: Calculation | None, *, harms: bool) -> None:
        mean = float(amount)
        if rolled:  # without its roundings
            mean = estimates.mean(rolled.thrown.expression) + threshold_of(rolled.terms)
            for multiplier in rolled.multipliers:
                mean *= multiplier.value
            mean = max(0, mean) / rolled.divisor
        if harms:
            wound = self._chance(name, halved=self._halves), mean * self._critical
            self.outcomes.wounds.setdefault(name, []).append(wound)
        else:
            self.outcomes.cures.append((self._chance(name), name, mean))

    def tell(self, event: Event) -> None:
        if isinstance(event, _ATTEMPTS):
            self._begin(self._unbroken * self._uncountered)
            self._uncountered = 1.0
            used = event.ability if isinstance(event, events.AbilityUsed) else None
            ability = named(self[event.who.name].sheet.abilities, used) if used else None
            self._halves = bool(ability and ability.save and ability.save.half)
        elif isinstance(event, events.EffectGained):
            name = event.who.name
            effect = self[name].effects[-1].effect
            of_a_zone = any(effect is each for each in self.house.zone_effects.values())
            chance = self._chance(name) * (self._aimed if of_a_zone else 1)
            self.outcomes.effects.append((chance, name, effect))
        elif isinstance(event, _NOTED):
            self.outcomes.others.append((self._chance(event.who.name), event))

    def who(self, name: str) -> Who:
        return Who(name, "")

    def note_attack(self, by: str, target: str) -> None:
        pass
