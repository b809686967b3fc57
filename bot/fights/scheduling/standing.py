"""Reading and giving standing orders. It is no move: nothing is logged, announced or undone."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2s
from typing import Any

from bot.caller import Caller, FightRef
from bot.fights.loaded_fight import load_row
from bot.sheets.library import reading, writing
from bot.storage.database import Database
from bot.storage.fights import standing_orders
from bot.storage.fights.fight_rows import FightRow, viewer_for
from rules.model.fighter import Fighter
from rules.model.sheet import names_of
from rules.model.viewer import GM, Viewer
from rules.orders.parts import MOST_ORDERS, Order, Orders
from rules.orders.precedence import in_working_order
from rules.refusal import Refusal
from rules.visibility.view import FightView, view


def digest(orders: Orders) -> str:
    return blake2s(orders.model_dump_json().encode(), digest_size=4).hexdigest()


@dataclass(frozen=True, kw_only=True)
class FighterOrders:
    fight_ref: FightRef
    view: FightView  # its player's, even for the GM: orders must not name what is hidden from them
    actor: Fighter
    orders: Orders
    earlier: Orders  # from its last fight, while it has none here
    next_turn: int  # the round in which it plays next

    @property
    def in_sight(self) -> frozenset[str]:
        return frozenset(names_of(self.view.fighters))


@dataclass(frozen=True)
class StandingOrders:
    database: Database
    caller: Caller
    fight_ref: FightRef  # with no prompt

    async def read(self, name: str) -> FighterOrders:
        async with self.database.read() as connection:
            row = await load_row(connection, self.caller, self.fight_ref)
            fighter, user_id = self._own(row, name), self.caller.user_id
            orders, earlier = await standing_orders.of_fighter(connection, row.id, name), Orders()
            if not orders.orders:
                earlier = await standing_orders.last_given(connection, row, user_id, fighter)
        player = GM if fighter.seat is None else Viewer(seats=frozenset({fighter.seat}))
        seen = view(row.fight, player)
        shown = seen.find(name)
        actor = shown.details if shown else None
        assert actor is not None, "a player knows their own fighter"
        clock = row.fight.clock
        return FighterOrders(
            fight_ref=FightRef(row.id),
            view=seen,
            actor=actor,
            orders=orders,
            earlier=earlier,
            next_turn=clock.round + (name not in (clock.called, *clock.waiting)),
        )

    async def give(self, names: Sequence[str], orders: Orders) -> None:
        async with self.database.write(fight=self.fight_ref.fight_id) as connection:
            row = await load_row(connection, self.caller, self.fight_ref)
            for name in names:
                fighter = self._own(row, name)
                await standing_orders.save(connection, row, self.caller.user_id, fighter, orders)

    async def put(
        self, name: str, shown: str, index: int | None, order: Order | None, step: int
    ) -> None:
        """Add an order, or replace, move or remove the one at `index`.

        `shown` is the digest of the orders on the caller's screen, so a double tap acts once.
        """
        async with self.database.write(fight=self.fight_ref.fight_id) as connection:
            row = await load_row(connection, self.caller, self.fight_ref)
            fighter = self._own(row, name)
            orders = await standing_orders.of_fighter(connection, row.id, name)
            listed = list(_as_shown(orders, shown).orders)
            place = len(listed) if index is None else index
            del listed[place : place + 1]
            if order:
                listed.insert(max(0, place + step), order)
            if len(listed) > MOST_ORDERS:
                raise Refusal("orders-too-many", limit=MOST_ORDERS)
            orders = Orders(orders=tuple(listed))
            await standing_orders.save(connection, row, self.caller.user_id, fighter, orders)

    async def sort(self, name: str, shown: str) -> None:
        """Put them in an order that works, if they are still as `shown`."""
        async with self.database.write(fight=self.fight_ref.fight_id) as connection:
            row = await load_row(connection, self.caller, self.fight_ref)
            fighter = self._own(row, name)
            orders = await standing_orders.of_fighter(connection, row.id, name)
            orders = in_working_order(_as_shown(orders, shown), fighter)
            await standing_orders.save(connection, row, self.caller.user_id, fighter, orders)

    async def keep_draft(self, content: dict[str, Any]) -> int:
        async with writing(self.database, self.caller) as library:
            return await library.drafts("orders").keep(content, self.caller.now)

    async def draft(self, draft_id: int, shape: type = dict) -> dict[str, Any]:
        async with reading(self.database, self.caller) as library:
            content = await library.drafts("orders").get(draft_id, shape)
        if content is None:
            raise Refusal("orders-draft-gone")
        return content

    def _own(self, row: FightRow, name: str) -> Fighter:
        fighter = row.fight.find(name)
        if fighter is None or not viewer_for(row, self.caller.user_id).runs(fighter):
            raise Refusal("orders-not-yours", name=name)
        return fighter


def _as_shown(orders: Orders, shown: str) -> Orders:
    if digest(orders) != shown:
        raise Refusal("orders-changed")
    return orders
