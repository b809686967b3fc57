"""A blow with each hand, on one target."""

from rules.actions import legality, offensive
from rules.actions.definition import ComboAction, ComboStep, Cost, Stated, Targets
from rules.model.combo import hands
from rules.model.combo.parts import AttackPart, Ready, TwoWeapons
from rules.model.combo.plan import NOBODY
from rules.model.sheet import Weapon
from rules.refusal import Refusal
from rules.resolution import targeting
from rules.resolution.targeting import Situation

_PLAIN_BLOW = AttackPart(target=NOBODY)  # no aim, no art and no modifier


class TwoWeaponsAction(ComboAction[TwoWeapons]):
    action = "two_weapons"

    def cost(self, stated: Stated[TwoWeapons]) -> Cost:
        return Cost("two_weapons", 2, repeat=2)

    def weapons(self, stated: Stated[TwoWeapons]) -> tuple[Weapon, ...]:
        held = stated.armed.wielding
        return tuple(legality.owned_weapon(stated.actor, name, stated.house) for name in held)

    def missing_readies(self, stated: Stated[TwoWeapons]) -> tuple[Ready, ...]:
        armed = stated.armed
        light = [weapon.name for weapon in armed.sheet.weapons if weapon.kind == "one_handed"]
        if len(armed.wielding) > 1 or len(light) < 2:
            return ()
        light.sort(key=lambda n: (n != armed.main_hand, n == armed.off_hand, n in armed.dropped))
        return hands.readies(armed, (light[0], armed.off_hand or light[1]))

    def check_base(self, situation: Situation, stated: Stated[TwoWeapons]) -> None:
        weapons = self.weapons(stated)
        targeting.check(
            situation, stated.actor, stated.base.target, weapons[0] if weapons else "contact"
        )
        if len(weapons) < 2:
            raise Refusal("needs-two-weapons")

    def attempt(self, step: ComboStep[TwoWeapons]) -> Targets | None:
        return offensive.target_of(step)

    def carry_out(self, step: ComboStep[TwoWeapons], targets: Targets) -> None:
        if not targets:
            offensive.pursue(step)
            return
        house, (target,) = step.fight.house, targets
        penalties = (house.main_hand_penalty, house.off_hand_penalty)
        offensive.strike(step, _PLAIN_BLOW, target, penalties)
