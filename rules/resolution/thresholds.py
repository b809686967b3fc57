"""The number to roll under for each test and check, as its terms; and what a combo adds."""

from operator import attrgetter

from rules.dice import Purpose
from rules.model.combo.plan import Armed, Plan
from rules.model.events import Term
from rules.model.fighter import Fighter
from rules.model.house import HouseRules
from rules.model.sheet import Ability, Weapon
from rules.model.values import Characteristic

Terms = tuple[Term, ...]

_counts = attrgetter("value")


def counted(terms: Terms) -> Terms:
    return tuple(filter(_counts, terms))


def sum_of(first: Term, *others: Term) -> Terms:
    return (first, *filter(_counts, others))


def tested(fighter: Fighter, base: Term, *others: Term) -> Terms:
    """Any test: unlike a check, it takes the `tests` modifier and the GM's."""
    if effects := fighter.modifier("tests"):
        others += (Term("effects", effects),)
    if fighter.edge.modifier:
        others += (Term("gm", fighter.edge.modifier),)
    return sum_of(base, *others) if others else (base,)


def plain(fighter: Fighter, characteristic: Characteristic, *others: Term) -> Terms:
    return tested(fighter, Term(characteristic, fighter.score(characteristic)), *others)


def protections(target: Fighter, means: Weapon | Ability) -> list[tuple[Purpose, int]]:
    """The checks that can each cancel a hit, in order. One at 0 or less is not rolled."""
    magical_ability = isinstance(means, Ability) and means.magical
    magical = magical_ability or means.kind == "magic"
    checks: list[tuple[Purpose, int]] = []
    if not magical_ability and (armour := target.armour_class) > 0:
        checks.append(("armour", armour))
    if magical and target.sheet.magic_resistance > 0:
        checks.append(("magic_resistance", target.sheet.magic_resistance))
    if means.element and (resistance := target.sheet.resistance(means.element)) > 0:
        checks.append(("element_resistance", resistance))
    return checks


def dodge(fighter: Fighter, *others: Term) -> Terms:
    reflexes = (fighter.score("agility") + fighter.score("intelligence")) // 2
    return tested(fighter, Term("reflexes", reflexes), *others)


def riposte(fighter: Fighter) -> Terms:
    might = (fighter.score("strength") + fighter.score("constitution")) // 3
    return tested(fighter, Term("might", might))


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
    return dodge(
        owner,
        Term("shield", house.shield_counter_bonus * any(piece.shield for piece in owner.armour)),
        Term("counter", owner.modifier("counter")),
        Term("attention", house.attention_bonus * dict(plan.attention).get(foe, 0)),
        Term("converted", -house.converted_counter_penalty * armed.converted),
        Term("mode", by_mode.get(plan.mode or "", 0)),
        movement(owner, plan, house),
    )
