"""How an order to attack becomes a combo that the fighter can pay for."""

from collections.abc import Iterable, Iterator

from rules import actions, memo
from rules.actions import options
from rules.model.combo import hands
from rules.model.combo.parts import AttackPart, Base, Combo, Complement, Repeat, TwoWeapons
from rules.model.fighter import Fighter
from rules.model.house import HouseRules
from rules.model.sheet import Weapon
from rules.orders.parts import Strike
from rules.rounds.combo import completion, cost, legality

# Under this Strength, the penalties of two weapons cost more than the second blow brings.
_AMBIDEXTROUS = 50
# A repeat must keep at least this chance to be worth its price.
_WORTH_A_TRY = 20


def art_of(actor: Fighter, strike: Strike) -> str | None:
    return strike.martial_art or (None if strike.aim else options.best_art(actor))


def attacks(actor: Fighter, strike: Strike, foe: str, house: HouseRules) -> Iterator[Combo]:
    """The best first, each with as many repeats as are worth their price."""
    return _paid_for(actor, _bare(actor, strike, foe, house), strike, house)


def with_weapon(
    actor: Fighter,
    strike: Strike,
    foe: str,
    house: HouseRules,
    weapon: Weapon,
    moves: tuple[Complement, ...],
) -> Iterator[Combo]:
    """The same with one weapon, or with the pair that it leads, once the moves are paid for."""
    art = art_of(actor, strike)
    paired = weapon.name == actor.main_hand and _uses_both_hands(actor, strike)
    single = AttackPart(target=foe, weapon=weapon.name, aim=strike.aim, martial_art=art)
    bases: list[Base] = [TwoWeapons(target=foe), single] if paired else [single]
    return _paid_for(actor, (_complete(actor, b, moves, house) for b in bases), strike, house)


def usual_weapons(actor: Fighter, house: HouseRules) -> list[Weapon]:
    """The best first. It keeps to those that it holds, if its main hand is not empty."""
    weapons = [
        weapon
        for weapon in actor.weapons(house)
        if actor.main_hand is None or hands.can_strike_with(actor, weapon)
    ]
    return sorted(weapons, key=lambda weapon: -options.power(weapon.damage))


def _paid_for(
    actor: Fighter, combos: Iterable[Combo], strike: Strike, house: HouseRules
) -> Iterator[Combo]:
    for combo in combos:
        spare = legality.budget(actor, combo) - cost.price(actor, combo, house).total
        if spare >= 0:
            yield _repeated(actor, combo, strike, spare, house)


@memo.by(lambda actor, strike, foe, house: (actor.kit, id(strike), foe, id(house)))
def _bare(actor: Fighter, strike: Strike, foe: str, house: HouseRules) -> tuple[Combo, ...]:
    bases = _bases(actor, strike, foe, art_of(actor, strike), house)
    return tuple(_complete(actor, base, (), house) for base in bases)


def _complete(
    actor: Fighter, base: Base, moves: tuple[Complement, ...], house: HouseRules
) -> Combo:
    bare = Combo(by=actor.name, base=base, complements=moves)
    return completion.with_required(actor, bare, house)


def _bases(
    actor: Fighter, strike: Strike, foe: str, art: str | None, house: HouseRules
) -> Iterator[Base]:
    if strike.weapon:
        yield AttackPart(target=foe, weapon=strike.weapon, aim=strike.aim, martial_art=art)
        return
    if _uses_both_hands(actor, strike):
        yield TwoWeapons(target=foe)
    for weapon in usual_weapons(actor, house):
        yield AttackPart(target=foe, weapon=weapon.name, aim=strike.aim, martial_art=art)


def _uses_both_hands(actor: Fighter, strike: Strike) -> bool:
    plain = not (strike.weapon or strike.aim or strike.martial_art)
    return plain and len(actor.wielding) == 2 and actor.score("strength") >= _AMBIDEXTROUS


def _repeated(actor: Fighter, combo: Combo, strike: Strike, spare: int, house: HouseRules) -> Combo:
    each = cost.of_base(actor, combo, house).repeat
    if each is None or spare < each:
        return combo
    skill = actor.score(actions.weapons_of(actor, combo, house)[0].characteristic)
    ranks = range(1, spare // each + 1)
    worthwhile = [n for n in ranks if skill - n * house.repeat_penalty >= _WORTH_A_TRY]
    repeat = Repeat(aim=strike.aim, martial_art=art_of(actor, strike))
    return combo.model_copy(update={"repeats": (repeat,) * len(worthwhile)})
