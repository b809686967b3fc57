"""The kinds of manoeuvre. In a combo they all cost the same."""

from abc import abstractmethod

from rules.action_names import TARGETED_MANOEUVRES, PlainManoeuvre, TargetedManoeuvre
from rules.actions.definition import ClassicAction, ComboAction, ComboStep, Cost, Stated, Targets
from rules.model.combo.events import Wrestled
from rules.model.combo.parts import Combo, Manoeuvre
from rules.model.combo.plan import targets_of
from rules.model.commands import PlainCommand
from rules.model.events import Acted, Term
from rules.model.fight import Scene
from rules.model.fighter import Fighter
from rules.model.values import Characteristic
from rules.refusal import Refusal
from rules.resolution import hiding, targeting, thresholds
from rules.resolution.mutable_fight import SUCCESSES, MutableFight
from rules.resolution.targeting import Situation
from rules.resolution.thresholds import Terms


class ManoeuvreAction(ComboAction[Manoeuvre]):
    def cost(self, stated: Stated[Manoeuvre]) -> Cost:
        return Cost("manoeuvre", 2, focus=2)

    def check_base(self, situation: Situation, stated: Stated[Manoeuvre]) -> None:
        if stated.base.target is not None:
            targeting.check(situation, stated.actor, stated.base.target, "contact")

    def attempt(self, step: ComboStep[Manoeuvre]) -> Targets | None:
        declared = targets_of(step.base)
        if (targets := step.reachable(declared, "contact")) or not declared:
            return targets
        step.tell_lost(step.why_unreached(declared, "contact"))
        return None


class KnownManoeuvreAction(ManoeuvreAction):
    """One that the rules resolve. Its name is in `rules.action_names`."""

    @property
    @abstractmethod
    def tested_on(self) -> Characteristic: ...

    def check_base(self, situation: Situation, stated: Stated[Manoeuvre]) -> None:
        if stated.base.test not in (None, self.tested_on):
            raise Refusal("manoeuvre-has-its-test")
        if self.action in TARGETED_MANOEUVRES:
            if stated.base.target is None:
                raise Refusal("manoeuvre-needs-target")
        elif stated.base.target is not None:
            raise Refusal("manoeuvre-takes-no-target")
        super().check_base(situation, stated)


class PlainManoeuvreAction(KnownManoeuvreAction, ClassicAction[PlainCommand]):
    """It needs a `do`, what it is `tested_on`, and `perform`. Every menu then offers it."""

    @property
    @abstractmethod
    def do(self) -> PlainManoeuvre: ...

    @abstractmethod
    def perform(self, fight: MutableFight, name: str, terms: Terms) -> None:
        """It has been announced. `terms` make the threshold of its test."""

    @property
    def action(self) -> str:
        return self.do

    def modifiers(self, scene: Scene) -> Terms:
        return ()

    def choices(self, situation: Situation, actor: Fighter) -> list[PlainCommand]:
        return [PlainCommand(by=actor.name, do=self.do)]

    def check_base(self, situation: Situation, stated: Stated[Manoeuvre]) -> None:
        super().check_base(situation, stated)
        self.check(situation, stated.actor, PlainCommand(by=stated.actor.name, do=self.do))

    def resolve(self, fight: MutableFight, command: PlainCommand) -> None:
        self._take(fight, command.by)

    def as_combo(self, actor: Fighter, command: PlainCommand) -> Combo:
        return Combo(by=command.by, base=Manoeuvre(name=self.do))

    def carry_out(self, step: ComboStep[Manoeuvre], targets: Targets) -> None:
        self._take(step.fight, step.plan.by, step.move_penalty)

    def _take(self, fight: MutableFight, name: str, *extra: Term) -> None:
        fight.tell(Acted(fight.who(name), self.do))
        terms = thresholds.plain(fight[name], self.tested_on, *self.modifiers(fight.scene), *extra)
        self.perform(fight, name, terms)


class TargetedManoeuvreAction(KnownManoeuvreAction):
    @property
    @abstractmethod
    def action(self) -> TargetedManoeuvre: ...

    @abstractmethod
    def succeed(self, fight: MutableFight, name: str, target: str) -> None: ...

    def carry_out(self, step: ComboStep[Manoeuvre], targets: Targets) -> None:
        fight, name, (target,) = step.fight, step.plan.by, targets
        terms = thresholds.plain(step.actor, self.tested_on, step.move_penalty)
        hiding.reveal(fight, name)
        fight.note_attack(name, target)
        fight.tell(Wrestled(fight.who(name), self.action, fight.who(target)))
        if fight.test(name, "manoeuvre", terms) in SUCCESSES:
            self.succeed(fight, name, target)
