"""What a combo adds to the tests and the damage of its own actions."""

from rules.model.combo.plan import Armed, Plan
from rules.model.events import Term
from rules.model.fighter import Fighter
from rules.model.house import HouseRules
from rules.resolution.thresholds import Terms


def movement(actor: Fighter, plan: Plan, house: HouseRules) -> Term:
    """On every test of the combo, whether or not the moves have been made."""
    paid = len(plan.moves) - max(0, actor.modifier("free_moves"))
    return Term("moves", -house.move_penalty * max(0, paid))


def mode_to_hit(plan: Plan, house: HouseRules) -> Term:
    by_mode = {
        "offensive": house.mode_bonus,
        "defensive": -house.mode_penalty,
        "powerful": -house.powerful_penalty,
    }
    return Term("mode", by_mode.get(plan.mode or "", 0))


def mode_to_damage(plan: Plan, house: HouseRules) -> Term:
    return Term("mode", house.powerful_damage if plan.mode == "powerful" else 0)


def counter(owner: Fighter, plan: Plan, armed: Armed, foe: str, house: HouseRules) -> Terms:
    by_mode = {"offensive": -house.mode_penalty, "defensive": house.mode_bonus}
    return (
        Term("attention", house.attention_bonus * dict(plan.attention).get(foe, 0)),
        Term("converted", -house.converted_counter_penalty * armed.converted),
        Term("mode", by_mode.get(plan.mode or "", 0)),
        movement(owner, plan, house),
    )
