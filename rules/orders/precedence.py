"""Orders that an earlier one keeps from being played, and the sequence in which they would be."""

from collections.abc import Sequence

from rules.model.fighter import Fighter
from rules.model.sheet import named
from rules.orders import parts
from rules.orders.conditions import COMPARE
from rules.orders.parts import Condition, Deed, Order, Orders

_GAUGES = (parts.HealthIs, parts.ManaIs, parts.RoundIs)
_SURE = 2


def first_blocked(orders: Orders, actor: Fighter) -> tuple[int, int] | None:
    """The index of an order that is not reached, and of the one in its way."""
    for later, order in enumerate(orders.orders):
        for earlier, other in enumerate(orders.orders[:later]):
            ends_the_list = _certainty(other.then) == _SURE and _follow(other.when, order.when)
            if ends_the_list or _blocks(other, order, actor):
                return later, earlier
    return None


def in_working_order(orders: Orders, actor: Fighter) -> Orders:
    """Each exception just before the rule that it is an exception to."""
    placed: list[Order] = []
    for order in orders.orders:
        in_the_way = (at for at, other in enumerate(placed) if _blocks(other, order, actor))
        placed.insert(next(in_the_way, len(placed)), order)
    return Orders(orders=tuple(placed))


def gives_way(deed: Deed) -> bool:
    """Whether it is passed over once it has worked, and played again when that wears off."""
    return deed.do in ("hide", "trip", "grapple", "disarm", "hand_over")


def _blocks(earlier: Order, later: Order, actor: Fighter) -> bool:
    """Whether the later is an exception to the earlier, and so belongs before it."""
    if not _follow(earlier.when, later.when) or earlier.then == later.then:
        return False
    if _follow(later.when, earlier.when):
        is_last_resort = isinstance(later.then, parts.Plain | parts.Go)
        return not is_last_resort and _certainty(earlier.then) > _certainty(later.then)
    return _goes_on(earlier.then, actor) and not _awaits_a_fall(later, earlier.then)


def _certainty(deed: Deed) -> int:
    """Under the same conditions, the surer to be legal must come later."""
    if isinstance(deed, parts.Go):  # it gives way once there
        return 0
    if isinstance(deed, parts.Cunning):
        return 1
    if isinstance(deed, parts.Plain):
        return 0 if deed.do in ("flee", "hide") else _SURE
    return int(isinstance(deed, parts.Strike) and not deed.weapon and _is_any_foe(deed.target))


def _is_any_foe(whom: parts.Whom) -> bool:
    picks: tuple[parts.Pick, ...] = ("any", "most_wounded", "nearest")
    return any(whom == parts.Among(group="foes", pick=pick) for pick in picks)


def _goes_on(deed: Deed, actor: Fighter) -> bool:
    """Whether it is played turn after turn. A cure or a boost gives way once it has served."""
    if isinstance(deed, parts.Go) or gives_way(deed):
        return False
    if getattr(getattr(deed, "target", None), "pick", None) == "concentrating":
        return False
    if isinstance(deed, parts.UseNamed):
        ability = named(actor.sheet.abilities, deed.ability)
        return bool(ability and ability.damage and not ability.free)
    return not isinstance(deed, parts.UseBest) or deed.role == "damage"


def _awaits_a_fall(later: Order, deed: Deed) -> bool:
    """As in "attack the Ogre; if he is down, flee", which is in the right sequence."""
    target = getattr(deed, "target", None)
    falls = [c for c in later.when if isinstance(c, parts.StatusIs) and c.means_gone]
    if target is None or _is_any_foe(target):
        return any(c.who == parts.ANY_FOE and c.negated and target for c in falls)
    return any(c.who == target or not isinstance(target, parts.Called) for c in falls)


def _follow(wanted: Sequence[Condition], given: Sequence[Condition]) -> bool:
    return all(any(_implies(known, each) for known in given) for each in wanted)


def _implies(known: Condition, wanted: Condition) -> bool:
    if not (isinstance(known, _GAUGES) and isinstance(wanted, _GAUGES)):
        return known == wanted
    if known.model_copy(update={"compare": wanted.compare, "amount": wanted.amount}) != wanted:
        return False
    levels = (each.amount + step for each in (known, wanted) for step in (-0.5, 0, 0.5))
    return all(
        COMPARE[wanted.compare](level, wanted.amount)
        for level in levels
        if COMPARE[known.compare](level, known.amount)
    )
