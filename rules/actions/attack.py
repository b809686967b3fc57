"""A blow with one weapon."""

from collections.abc import Iterator

from rules.actions import legality, offensive, options
from rules.actions.definition import ClassicAction, ComboAction, ComboStep, Cost, Stated, Targets
from rules.actions.on_map.aiming import Aim
from rules.model.combo import hands
from rules.model.combo.parts import AttackPart, Combo, Ready
from rules.model.commands import Attack
from rules.model.events import Term
from rules.model.fighter import Fighter
from rules.model.sheet import Weapon, named
from rules.refusal import Refusal
from rules.resolution import steps, targeting
from rules.resolution.hit import Hit
from rules.resolution.mutable_fight import MutableFight
from rules.resolution.targeting import Situation

COSTS = {
    cost.row: cost
    for cost in (
        Cost("unarmed", 1, repeat=1),
        Cost("one_handed", 1, repeat=2),
        Cost("two_handed", 2, repeat=2),
        Cost("bite", 2, repeat=2),
        Cost("fast_missile", 2, repeat=2, focus=1),
        Cost("slow_missile", 3, repeat=3, focus=1),
        Cost("magic", 2, focus=1),
    )
}


class AttackAction(ClassicAction[Attack], ComboAction[AttackPart]):
    do = action = "attack"

    def choices(self, situation: Situation, actor: Fighter) -> Iterator[Attack]:
        return (Attack(by=actor.name, target=f.name) for f in options.opponents(situation, actor))

    def check(self, situation: Situation, actor: Fighter, command: Attack) -> None:
        weapon = legality.owned_weapon(actor, command.weapon, situation.house)
        targeting.check(situation, actor, command.target, weapon)
        if not actor.has_at_hand(weapon):
            raise Refusal("weapon-not-at-hand", name=weapon.name)
        legality.check_delivery(situation.scene, actor, weapon, command.aim, command.martial_art)

    def aim(self, situation: Situation, actor: Fighter, command: Attack) -> Aim:
        return Aim(legality.owned_weapon(actor, command.weapon, situation.house), (command.target,))

    def resolve(self, fight: MutableFight, command: Attack) -> None:
        actor = fight[command.by]
        hit = Hit(
            attacker=actor,
            means=legality.owned_weapon(actor, command.weapon, fight.house),
            targets=(command.target,),
            aim=command.aim,
            martial_art=named(actor.sheet.martial_arts, command.martial_art),
            to_hit=(Term("gm", command.modifier),) if command.modifier else (),
            aim_penalty=command.aim_penalty,
        )
        steps.resolve(fight, hit)

    def as_combo(self, actor: Fighter, command: Attack) -> Combo:
        return Combo(
            by=command.by, base=AttackPart(**command.model_dump(exclude={"by", "do", "move"}))
        )

    def cost(self, stated: Stated[AttackPart]) -> Cost:
        return COSTS[self.weapons(stated)[0].kind]

    def weapons(self, stated: Stated[AttackPart]) -> tuple[Weapon]:
        return (legality.owned_weapon(stated.armed, stated.base.weapon, stated.house),)

    def missing_readies(self, stated: Stated[AttackPart]) -> tuple[Ready, ...]:
        (weapon,) = self.weapons(stated)
        return () if hands.can_strike_with(stated.armed, weapon) else (Ready(weapon=weapon.name),)

    def check_base(self, situation: Situation, stated: Stated[AttackPart]) -> None:
        actor, base = stated.actor, stated.base
        (weapon,) = self.weapons(stated)
        targeting.check(situation, actor, base.target, weapon)
        if not hands.can_strike_with(stated.armed, weapon):
            raise Refusal("weapon-not-ready", name=weapon.name)
        legality.check_delivery(situation.scene, actor, weapon, base.aim, base.martial_art)

    def attempt(self, step: ComboStep[AttackPart]) -> Targets | None:
        return offensive.target_of(step)

    def carry_out(self, step: ComboStep[AttackPart], targets: Targets) -> None:
        if not targets:
            offensive.pursue(step)
            return
        offensive.strike(step, step.base, targets[0], (0,))
