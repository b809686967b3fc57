"""Changing the names of fighters wherever orders hold them."""

from typing import TypeVar, cast

from rules.model.combo import plan
from rules.model.combo.plan import Renaming
from rules.orders.parts import (
    Called,
    Condition,
    Deed,
    GivenCombo,
    Linked,
    Order,
    OrderedMove,
    Orders,
    Whom,
)

_Part = TypeVar("_Part", bound=Condition | Deed | OrderedMove)


def renamed(orders: Orders, rename: Renaming) -> Orders:
    return Orders(orders=tuple(_order(order, rename) for order in orders.orders))


def _order(order: Order, rename: Renaming) -> Order:
    deed = _in_field(order.then, "target", rename)
    if not isinstance(deed, GivenCombo) and deed.move:
        deed = deed.model_copy(update={"move": _in_field(deed.move, "whom", rename)})
    if isinstance(deed, GivenCombo):
        combo = plan.renamed(deed.combo, lambda name: name and rename(name))
        deed = deed.model_copy(update={"combo": combo})
    return Order(when=tuple(_in_field(each, "who", rename) for each in order.when), then=deed)


def _in_field(part: _Part, field: str, rename: Renaming) -> _Part:
    whom: Whom | None = getattr(part, field, None)
    if isinstance(whom, Called):
        whom = Called(names=tuple(dict.fromkeys(map(rename, whom.names))))
    elif isinstance(whom, Linked) and whom.of:
        whom = Linked(link=whom.link, of=rename(whom.of))
    else:
        return part
    return cast(_Part, part.model_copy(update={field: whom}))
