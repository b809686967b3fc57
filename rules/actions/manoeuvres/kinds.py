"""The kinds of manoeuvre. In a combo they all cost the same."""

from abc import abstractmethod
from collections.abc import Iterable

from rules.action_names import NamedManoeuvre, PlainManoeuvre, TargetedManoeuvre
from rules.actions import options
from rules.actions.definition import ClassicAction, ComboAction, ComboStep, Cost, Stated, Targets
from rules.actions.manoeuvres import wrestling
from rules.actions.on_map.aiming import Aim
from rules.model.combo.parts import Combo, Manoeuvre
from rules.model.combo.plan import targets_of
from rules.model.commands import ManoeuvreCommand, PlainCommand
from rules.model.events import Acted, Term
from rules.model.fight import Scene
from rules.model.fighter import Fighter
from rules.model.values import Characteristic
from rules.refusal import Refusal
from rules.resolution import targeting, thresholds
from rules.resolution.mutable_fight import MutableFight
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

    takes_target = False

    @property
    @abstractmethod
    def tested_on(self) -> Characteristic: ...

    def check_base(self, situation: Situation, stated: Stated[Manoeuvre]) -> None:
        if stated.base.test not in (None, self.tested_on):
            raise Refusal("manoeuvre-has-its-test")
        self.check_target(situation, stated.actor, stated.base.target)

    def check_target(self, situation: Situation, actor: Fighter, target: str | None) -> None:
        if self.takes_target != (target is not None):
            raise Refusal(
                "manoeuvre-needs-target" if target is None else "manoeuvre-takes-no-target"
            )
        if target is not None:
            targeting.check(situation, actor, target, "contact")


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


class NamedManoeuvreAction(KnownManoeuvreAction, ClassicAction[ManoeuvreCommand]):
    """In classic rounds too, its command is `manoeuvre` with its name."""

    @property
    @abstractmethod
    def do(self) -> NamedManoeuvre: ...

    @abstractmethod
    def perform(self, fight: MutableFight, name: str, targets: Targets, terms: Terms) -> None:
        """`terms` make the threshold of its test."""

    @property
    def action(self) -> str:
        return self.do

    def check(self, situation: Situation, actor: Fighter, command: ManoeuvreCommand) -> None:
        self.check_target(situation, actor, command.target)

    def aim(self, situation: Situation, actor: Fighter, command: ManoeuvreCommand) -> Aim:
        return Aim("contact", targets_of(command))

    def resolve(self, fight: MutableFight, command: ManoeuvreCommand) -> None:
        terms = thresholds.plain(fight[command.by], self.tested_on)
        self.perform(fight, command.by, targets_of(command), terms)

    def as_combo(self, actor: Fighter, command: ManoeuvreCommand) -> Combo:
        return Combo(by=command.by, base=Manoeuvre(name=self.do, target=command.target))

    def attempt(self, step: ComboStep[Manoeuvre]) -> Targets | None:
        if self.takes_target and step.base.target is None:  # stored when its name was mere words
            step.tell_lost("no_target")
            return None
        return super().attempt(step)

    def carry_out(self, step: ComboStep[Manoeuvre], targets: Targets) -> None:
        terms = thresholds.plain(step.actor, self.tested_on, step.move_penalty)
        self.perform(step.fight, step.plan.by, targets, terms)


class TargetedManoeuvreAction(NamedManoeuvreAction):
    takes_target = True

    @property
    @abstractmethod
    def do(self) -> TargetedManoeuvre: ...

    @abstractmethod
    def succeed(self, fight: MutableFight, name: str, target: str) -> None: ...

    def choices(self, situation: Situation, actor: Fighter) -> Iterable[ManoeuvreCommand]:
        foes = options.foes(situation, actor)
        return (ManoeuvreCommand(by=actor.name, name=self.do, target=foe.name) for foe in foes)

    def perform(self, fight: MutableFight, name: str, targets: Targets, terms: Terms) -> None:
        if wrestling.succeeds(fight, name, self.do, targets[0], terms):
            self.succeed(fight, name, targets[0])
