"""How a fighter that plays itself turns its wishes into a combo that it can pay for."""

from collections.abc import Iterable, Iterator

from rules import options
from rules.actions import Action, Use
from rules.combo import completion, cost, hands, legality
from rules.combo.parts import (
    AttackPart,
    Base,
    Combo,
    Manoeuvre,
    Repeat,
    Ritual,
    TwoWeapons,
    UsePart,
    Wait,
)
from rules.fighter import Fighter
from rules.house import HouseRules
from rules.sheet import Ability

# Under this Strength, the penalties of two weapons cost more than the second blow brings.
_AMBIDEXTROUS = 50
# A repeat must keep at least this chance to be worth its price.
_WORTH_A_TRY = 20


def choose(
    actor: Fighter,
    wishes: Iterable[tuple[Ability, tuple[str, ...]]],
    foe: str | None,
    house: HouseRules,
) -> Action | Combo:
    """`wishes` are abilities and their targets, the most wanted first."""
    for ability, targets in wishes:
        base: Base = UsePart(ability=ability.name, targets=targets)
        if actor.progress(ability) < ability.concentration:
            base = Ritual(ability=ability.name, targets=targets)
        elif ability.free:
            return Use(by=actor.name, ability=ability.name, targets=targets)
        if combo := _if_affordable(actor, base, house):
            return combo
    for base in _attacks(actor, foe, house) if foe else (Manoeuvre(name="search"),):
        if combo := _if_affordable(actor, base, house):
            return _repeated(actor, combo, house)
    return Combo(by=actor.name, base=Wait())


def _attacks(actor: Fighter, foe: str, house: HouseRules) -> Iterator[Base]:
    """The best first. It keeps to the weapons it holds, unless its main hand is empty."""
    if actor.main_hand and actor.off_hand and actor.score("strength") >= _AMBIDEXTROUS:
        yield TwoWeapons(target=foe)
    weapons = [
        weapon
        for weapon in actor.weapons(house)
        if actor.main_hand is None or hands.can_strike_with(actor, weapon)
    ]
    art = options.best_art(actor)
    for weapon in sorted(weapons, key=lambda weapon: -options.power(weapon.damage)):
        yield AttackPart(target=foe, weapon=weapon.name, martial_art=art)


def _if_affordable(actor: Fighter, base: Base, house: HouseRules) -> Combo | None:
    combo = completion.with_required(actor, Combo(by=actor.name, base=base), house)
    return combo if legality.can_pay(actor, combo, cost.price(actor, combo, house)) else None


def _repeated(actor: Fighter, combo: Combo, house: HouseRules) -> Combo:
    each = cost.row(actor, combo, house).repeat
    if each is None:
        return combo
    count = (legality.budget(actor, combo) - cost.price(actor, combo, house).total) // each
    skill = actor.score(hands.weapons_of(actor, combo, house)[0].characteristic)
    repeat = Repeat(martial_art=options.best_art(actor))
    ranks = (n for n in range(1, count + 1) if skill - n * house.repeat_penalty >= _WORTH_A_TRY)
    return combo.model_copy(update={"repeats": tuple(repeat for _ in ranks)})
