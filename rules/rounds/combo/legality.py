"""Whether a fighter may declare a combo. The checks work on a player's view as on the fight."""

from rules import actions
from rules.actions import legality
from rules.actions.definition import Stated
from rules.actions.on_map import strides
from rules.model.combo import hands
from rules.model.combo.parts import Combo, Counter, Ready, Ritual, UsePart, Wait
from rules.model.combo.plan import moves_in
from rules.model.fighter import Fighter
from rules.model.house import HouseRules
from rules.refusal import Refusal
from rules.resolution import targeting
from rules.resolution.targeting import Situation, is_slower
from rules.rounds.combo import completion, cost
from rules.rounds.combo.cost import Price

_ONCE = ("charge", "components", "targeting", "mode")


class TooCostly(Refusal):
    """Over the cap or the pool. `limit` is the most that this fighter could pay."""

    def __init__(self, price: Price, limit: int, actor: Fighter, house: HouseRules) -> None:
        reason = "combo-over-cap" if limit == price.cap else "combo-over-pool"
        super().__init__(reason, cost=price.total, limit=limit)
        self.price = price
        self.limit = limit
        self.actor, self.house = actor, house


def check(situation: Situation, actor: Fighter, combo: Combo) -> None:
    """Refuse a combo that this fighter could not declare."""
    house = situation.house
    if combo.complements:
        _check_readies(actor, combo, house)
    actions.of_base(combo.base).check_base(situation, Stated(actor, combo, combo.base, house))
    if combo.repeats:
        _check_repeats(situation, actor, combo)
    if combo.complements:
        _check_complements(situation, actor, combo)
    if missing := completion.missing_preparations(actor, combo, house):
        raise Refusal("complement-required", complement=missing[0].action)
    for move in moves_in(combo):
        strides.check_goal(situation, actor, move)
    _check_attention(situation, actor, combo)
    if combo.with_ally is not None:
        _check_ally(situation, actor, combo.with_ally)
    if combo.fallback is not None:
        targeting.existing(situation, combo.fallback)
    price = cost.price(actor, combo, house)
    if not can_pay(actor, combo, price):
        raise TooCostly(price, budget(actor, combo), actor, house)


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


def _check_repeats(situation: Situation, actor: Fighter, combo: Combo) -> None:
    if cost.of_base(actor, combo, situation.house).repeat is None:
        raise Refusal("cannot-repeat")
    weapons = actions.weapons_of(actor, combo, situation.house)
    for repeat in combo.repeats:
        if repeat.target is not None:
            targeting.check(situation, actor, repeat.target, weapons[0] if weapons else "contact")
        if weapons:
            legality.check_delivery(
                situation.scene, actor, weapons[0], repeat.aim, repeat.martial_art
            )
        elif repeat.aim or repeat.martial_art is not None:
            raise Refusal("grapple-is-plain")


def _check_complements(situation: Situation, actor: Fighter, combo: Combo) -> None:
    kinds, house = [part.action for part in combo.complements], situation.house
    weapons = actions.weapons_of(actor, combo, house)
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
            actions.of_base(part).check_base(situation, Stated(actor, combo, part, house))


def _check_attention(situation: Situation, actor: Fighter, combo: Combo) -> None:
    if not combo.attention:
        return
    for name in combo.attention:
        targeting.check_known_foe(situation, actor, name)
    spread, left = sum(combo.attention.values()), cost.attention_left(actor, combo, situation.house)
    if spread > left:
        raise Refusal("too-much-attention", limit=left)


def _check_ally(situation: Situation, actor: Fighter, name: str) -> None:
    ally = targeting.existing(situation, name)
    if ally.side != actor.side or not is_slower(situation, name, actor.name):
        raise Refusal("not-a-slower-ally", name=name)
