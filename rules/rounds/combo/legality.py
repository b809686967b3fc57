"""Whether a fighter may declare a combo. The checks work on a player's view as on the table."""

from rules.actions import legality
from rules.actions.legality import Situation
from rules.model.combo.parts import (
    AttackPart,
    Combo,
    Counter,
    Grapple,
    Manoeuvre,
    Ready,
    Ritual,
    TwoWeapons,
    UsePart,
    Wait,
)
from rules.model.fighter import Fighter
from rules.model.house import HouseRules
from rules.model.values import Characteristic
from rules.refusal import Refusal
from rules.rounds.combo import completion, cost, hands
from rules.rounds.combo.cost import Price

MANOEUVRE_TESTS: dict[str, Characteristic] = {
    "flee": "agility",
    "brace": "constitution",
    "disarm": "dexterity",
    "trip": "strength",
    "search": "intelligence",
}
TARGETED_MANOEUVRES = ("disarm", "trip")
_ONCE = ("charge", "components", "targeting", "mode")


class TooCostly(Refusal):
    """Over the cap or the pool. `limit` is the most that this fighter could pay."""

    def __init__(self, price: Price, limit: int) -> None:
        reason = "combo-over-cap" if limit == price.cap else "combo-over-pool"
        super().__init__(reason, cost=price.total, limit=limit)
        self.price = price
        self.limit = limit


def check(situation: Situation, actor: Fighter, combo: Combo) -> None:
    """Refuse a combo that this fighter could not declare."""
    house = situation.house
    _check_readies(actor, combo, house)
    _check_base(situation, actor, combo)
    _check_repeats(situation, actor, combo)
    _check_complements(situation, actor, combo)
    _check_attention(situation, actor, combo)
    if combo.with_ally is not None:
        _check_ally(situation, actor, combo.with_ally)
    price = cost.price(actor, combo, house)
    if not can_pay(actor, combo, price):
        raise TooCostly(price, budget(actor, combo))


def budget(actor: Fighter, combo: Combo) -> int:
    """The cap, or the pool if that is less. A ritual under way may overdraw the pool."""
    base, held = combo.base, actor.concentration
    under_way = isinstance(base, Ritual) and held is not None and held.ability == base.ability
    return cost.cap(actor) if under_way else min(cost.cap(actor), actor.pool)


def can_pay(actor: Fighter, combo: Combo, price: Price) -> bool:
    bare_wait = isinstance(combo.base, Wait) and not combo.complements
    return bare_wait or price.total <= budget(actor, combo)


def _check_readies(actor: Fighter, combo: Combo, house: HouseRules) -> None:
    for part in combo.complements:
        if not isinstance(part, Ready):
            continue
        legality.owned_weapon(actor, part.weapon, house)
        actor = hands.readied(actor, part)
        if actor.off_hand and not all(hands.is_one_handed(actor, n) for n in actor.wielding):
            raise Refusal("cannot-pair")


def _check_base(situation: Situation, actor: Fighter, combo: Combo) -> None:
    match base := combo.base:
        case AttackPart():
            legality.check_opponent(situation, actor, base.target)
            (weapon,) = hands.weapons_of(actor, combo, situation.house)
            if not hands.can_strike_with(hands.once_ready(actor, combo), weapon):
                raise Refusal("weapon-not-ready", name=weapon.name)
            legality.checked_art(situation.scene, actor, weapon, base.aim, base.martial_art)
        case TwoWeapons():
            legality.check_opponent(situation, actor, base.target)
            if len(hands.weapons_of(actor, combo, situation.house)) < 2:
                raise Refusal("needs-two-weapons")
        case Grapple():
            legality.check_opponent(situation, actor, base.target)
        case Counter():
            _check_counter(situation, actor, base)
        case UsePart():
            ability = legality.owned_ability(actor, base.ability)
            legality.check_ready(actor, ability, situation.house)
            legality.checked_targets(situation, actor, ability, base.targets)
        case Ritual():
            _check_ritual(situation, actor, base)
        case Manoeuvre():
            _check_manoeuvre(situation, actor, base)


def _check_counter(situation: Situation, actor: Fighter, counter: Counter) -> None:
    if counter.target is not None:
        _check_foe(situation, actor, counter.target)
        legality.check_target(situation, actor, counter.target)


def _check_foe(situation: Situation, actor: Fighter, name: str) -> None:
    other = situation.find(name)
    if other is None:
        raise Refusal("no-such-fighter", name=name)
    if other.side == actor.side:
        raise Refusal("not-a-foe", name=name)
    if other.hidden:
        raise Refusal("target-hidden", name=name)


def _check_ritual(situation: Situation, actor: Fighter, ritual: Ritual) -> None:
    if (ritual.ability is None) == (ritual.text is None):
        raise Refusal("ritual-needs-one-subject")
    if ritual.ability is None:
        for name in ritual.targets:
            legality.check_target(situation, actor, name, healing=True)
        return
    ability = legality.owned_ability(actor, ritual.ability)
    if not ability.concentration:
        raise Refusal("no-concentration-needed", name=ability.name)
    last_round = actor.progress(ability) + 1 >= ability.concentration
    if last_round:
        legality.check_affordable(actor, ability, situation.house)
    if last_round or ritual.targets:
        legality.checked_targets(situation, actor, ability, ritual.targets)


def _check_manoeuvre(situation: Situation, actor: Fighter, manoeuvre: Manoeuvre) -> None:
    fixed_test = MANOEUVRE_TESTS.get(manoeuvre.name)
    if fixed_test and manoeuvre.test not in (None, fixed_test):
        raise Refusal("manoeuvre-has-its-test")
    targeted = manoeuvre.name in TARGETED_MANOEUVRES
    if manoeuvre.target is None:
        if targeted:
            raise Refusal("manoeuvre-needs-target")
    elif fixed_test and not targeted:
        raise Refusal("manoeuvre-takes-no-target")
    else:
        legality.check_opponent(situation, actor, manoeuvre.target)


def _check_repeats(situation: Situation, actor: Fighter, combo: Combo) -> None:
    if not combo.repeats:
        return
    if cost.row(actor, combo, situation.house).repeat is None:
        raise Refusal("cannot-repeat")
    weapons = hands.weapons_of(actor, combo, situation.house)
    for repeat in combo.repeats:
        if repeat.target is not None:
            legality.check_opponent(situation, actor, repeat.target)
        if weapons:
            legality.checked_art(situation.scene, actor, weapons[0], repeat.aim, repeat.martial_art)
        elif repeat.aim or repeat.martial_art is not None:
            raise Refusal("grapple-is-plain")


def _check_complements(situation: Situation, actor: Fighter, combo: Combo) -> None:
    kinds = [part.action for part in combo.complements]
    weapons = hands.weapons_of(actor, combo, situation.house)
    prepared = isinstance(combo.base, UsePart) or any(w.kind == "magic" for w in weapons)
    for part in combo.complements:
        if part.action in _ONCE and kinds.count(part.action) > 1:
            raise Refusal("complement-twice", complement=part.action)
        if part.action == "move" and isinstance(combo.base, Ritual):
            raise Refusal("ritual-cannot-move")
        if part.action == "charge" and not (weapons and weapons[0].melee):
            raise Refusal("charge-needs-melee")
        if part.action in ("components", "targeting") and not prepared:
            raise Refusal("complement-needs-use")
        if isinstance(part, Counter):
            if "reflex_defence" not in actor.sheet.talents:
                raise Refusal("needs-reflex-defence")
            _check_counter(situation, actor, part)
    if missing := completion.missing_preparations(actor, combo, situation.house):
        raise Refusal("complement-required", complement=missing[0].action)


def _check_attention(situation: Situation, actor: Fighter, combo: Combo) -> None:
    if not combo.attention:
        return
    for name in combo.attention:
        _check_foe(situation, actor, name)
    spread, left = sum(combo.attention.values()), cost.attention_left(actor, combo, situation.house)
    if spread > left:
        raise Refusal("too-much-attention", limit=left)


def _check_ally(situation: Situation, actor: Fighter, name: str) -> None:
    ally = situation.find(name)
    if ally is None:
        raise Refusal("no-such-fighter", name=name)
    if ally.side != actor.side or not legality.is_slower(situation, name, actor.name):
        raise Refusal("not-a-slower-ally", name=name)
