"""How an order to attack becomes a combo that the fighter can pay for."""

from collections.abc import Iterator

from rules import actions
from rules.actions import options
from rules.model.combo import hands
from rules.model.combo.parts import AttackPart, Base, Combo, Repeat, TwoWeapons
from rules.model.fighter import Fighter
from rules.model.house import HouseRules
from rules.orders.parts import Strike
from rules.rounds.combo import completion, cost, legality

# Under this Strength, the penalties of two weapons cost more than the second blow brings.
_AMBIDEXTROUS = 50
# A repeat must keep at least this chance to be worth its price.
_WORTH_A_TRY = 20


def attacks(
    actor: Fighter, strike: Strike, foe: str, art: str | None, house: HouseRules
) -> Iterator[Combo]:
    """The best first, each with as many repeats as are worth their price."""
    for base in _bases(actor, strike, foe, art, house):
        combo = completion.with_required(actor, Combo(by=actor.name, base=base), house)
        spare = legality.budget(actor, combo) - cost.price(actor, combo, house).total
        if spare >= 0:
            yield _repeated(actor, combo, Repeat(aim=strike.aim, martial_art=art), spare, house)


def _bases(
    actor: Fighter, strike: Strike, foe: str, art: str | None, house: HouseRules
) -> Iterator[Base]:
    """Unless told otherwise it keeps to the weapons it holds, if its main hand is not empty."""
    if strike.weapon:
        yield AttackPart(target=foe, weapon=strike.weapon, aim=strike.aim, martial_art=art)
        return
    plain = not (strike.aim or strike.martial_art)
    if plain and actor.main_hand and actor.off_hand and actor.score("strength") >= _AMBIDEXTROUS:
        yield TwoWeapons(target=foe)
    weapons = [
        weapon
        for weapon in actor.weapons(house)
        if actor.main_hand is None or hands.can_strike_with(actor, weapon)
    ]
    for weapon in sorted(weapons, key=lambda weapon: -options.power(weapon.damage)):
        yield AttackPart(target=foe, weapon=weapon.name, aim=strike.aim, martial_art=art)


def _repeated(actor: Fighter, combo: Combo, repeat: Repeat, spare: int, house: HouseRules) -> Combo:
    each = cost.of_base(actor, combo, house).repeat
    if each is None or spare < each:
        return combo
    skill = actor.score(actions.weapons_of(actor, combo, house)[0].characteristic)
    ranks = range(1, spare // each + 1)
    worthwhile = (n for n in ranks if skill - n * house.repeat_penalty >= _WORTH_A_TRY)
    return combo.model_copy(update={"repeats": tuple(repeat for _ in worthwhile)})
