"""What is left to a fighter whose pool is low."""

from collections.abc import Iterator

from rules.actions import options
from rules.model.combo import parts
from rules.model.combo.plan import NOBODY
from rules.model.fighter import Fighter
from rules.model.house import HouseRules
from rules.rounds.combo import completion, cost


def least_cost(actor: Fighter, base: parts.Base, house: HouseRules) -> int:
    """With the complements that it cannot do without."""
    combo = completion.with_required(actor, parts.Combo(by=actor.name, base=base), house)
    return cost.price(actor, combo, house).total


def weapon_cost(actor: Fighter, house: HouseRules) -> int:
    blow = parts.AttackPart(target=NOBODY, weapon=actor.main_weapon(house).name)
    return least_cost(actor, blow, house)


def bases(actor: Fighter, house: HouseRules) -> list[parts.Base]:
    """Those that its pool can pay for, whoever the target. One manoeuvre stands for them all."""
    return [base for base in _bases(actor, house) if least_cost(actor, base, house) <= actor.pool]


def _bases(actor: Fighter, house: HouseRules) -> Iterator[parts.Base]:
    for weapon in actor.weapons(house):
        yield parts.AttackPart(target=NOBODY, weapon=weapon.name)
    for ability in options.usable(actor, house):
        yield parts.UsePart(ability=ability.name)
    yield from (parts.Manoeuvre(name="brace"), parts.Counter(), parts.Move())
