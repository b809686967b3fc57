"""Ready-made tactics: standing orders that suit any sheet, for fighters that play themselves."""

from typing import Literal

from rules.model.combo.parts import Combo
from rules.model.commands import Action
from rules.model.fighter import Fighter
from rules.orders.commands import default_action
from rules.orders.decision import decide
from rules.orders.parts import (
    ANY_FOE,
    Among,
    Cornered,
    Cunning,
    EveryOtherRound,
    HealthIs,
    Order,
    Orders,
    Plain,
    StatusIs,
    Strike,
    UseBest,
)
from rules.resolution.mutable_fight import MutableFight
from rules.visibility.view import FightView

Tactic = Literal["balanced", "aggressive", "cautious", "support", "coward", "cunning"]

_WEAKEST_FOE = Among(group="foes", pick="most_wounded")
_WEAKEST_FRIEND = Among(group="team", pick="most_wounded")
_ODD_ROUNDS = (EveryOtherRound(),)
_HURT = HealthIs(compare="at_most", amount=50)

_FREE = Order(then=UseBest(role="free"))
_HEAL = Order(then=UseBest(role="healing"))
# A breath is used as soon as it is back, since the wait starts only then.
_RECHARGED = Order(then=UseBest(role="recharged"))
_GIVE_UP = (
    Order(when=(_HURT, Cornered()), then=Plain(do="surrender")),
    Order(when=(_HURT,), then=Plain(do="flee")),
)
_ATTACK = (Order(then=Strike()), Order(then=Plain(do="search")))
# Abilities that cost the action wait for odd rounds, so that a fighter varies its play.
_FIGHT = (
    Order(when=_ODD_ROUNDS, then=UseBest(role="damage")),
    Order(when=_ODD_ROUNDS, then=UseBest(role="hindrance")),
    Order(when=_ODD_ROUNDS, then=UseBest(role="boost")),
    *_ATTACK,
)

TACTICS: dict[Tactic, Orders] = {
    "balanced": Orders(orders=(_FREE, _HEAL, _RECHARGED, *_FIGHT)),
    "aggressive": Orders(
        orders=(
            _FREE,
            _RECHARGED,
            Order(then=UseBest(role="damage", target=_WEAKEST_FOE)),
            Order(then=Strike(target=_WEAKEST_FOE)),
            Order(then=Plain(do="search")),
        )
    ),
    "cautious": Orders(
        orders=(
            _FREE,
            _HEAL,
            _RECHARGED,
            Order(when=(_HURT, EveryOtherRound(odd=False)), then=Plain(do="dodge")),
            Order(then=UseBest(role="boost")),
            *_FIGHT[:2],
            *_ATTACK,
        )
    ),
    "support": Orders(
        orders=(
            _FREE,
            Order(
                when=(HealthIs(who=Among(group="team"), compare="at_most", amount=75),),
                then=UseBest(role="healing", target=_WEAKEST_FRIEND),
            ),
            _RECHARGED,
            Order(when=_ODD_ROUNDS, then=UseBest(role="boost", target=_WEAKEST_FRIEND)),
            Order(when=_ODD_ROUNDS, then=UseBest(role="hindrance")),
            Order(then=UseBest(role="damage")),
            *_ATTACK,
        )
    ),
    "coward": Orders(orders=(_FREE, *_GIVE_UP, _HEAL, _RECHARGED, *_FIGHT)),
    "cunning": Orders(orders=(Order(then=Cunning()),)),
}
DEFAULT: Tactic = "balanced"


# With no foe within reach, a spell beats a run on any round, and a dodge beats a search.
_DEFAULT_ON_A_MAP = Orders(
    orders=(
        *TACTICS[DEFAULT].orders[:-1],
        Order(then=UseBest(role="damage")),
        Order(
            when=(StatusIs(who=ANY_FOE, status="standing", negated=True),), then=Plain(do="search")
        ),
    )
)


def only_say_when_to_leave(orders: Orders) -> bool:
    """Until then, a fighter that plays itself fights with the default tactic."""
    return all(order.then.do in ("flee", "surrender") for order in orders.orders)


def choose(
    view: FightView | MutableFight, actor: Fighter, orders: Orders | None = None
) -> Action | Combo:
    """A legal command, whatever the orders. With none, those of the default tactic."""
    orders = orders or (_DEFAULT_ON_A_MAP if view.map else TACTICS[DEFAULT])
    return decide(orders, view, actor) or default_action(view, actor)
