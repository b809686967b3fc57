"""Standing orders. They are kept outside the fight's state: secret, and left alone by undo."""

from collections.abc import Iterable, Sequence

import sqlalchemy as sa

from bot.storage import codec
from bot.storage.connection import Connection
from bot.storage.fights import unseen
from bot.storage.fights.fight_rows import FightRow
from bot.storage.fights.log import Entry
from bot.storage.tables import fight_key, fights, metadata
from rules.gm.commands import Remove, Rename, SetSeat
from rules.model.events import Joined
from rules.model.fighter import Fighter
from rules.orders.parts import Orders
from rules.orders.renaming import renamed

_IN_FORCE = 0
_ORDERS = codec.Stored[Orders](Orders)

standing_orders = sa.Table(
    "standing_orders",
    metadata,
    fight_key(),
    sa.Column("fighter", sa.Text, primary_key=True),
    # The entry that removed the fighter or handed it over, in case that is undone.
    sa.Column("ended_by", sa.Integer, primary_key=True),
    sa.Column("after_entry", sa.Integer, nullable=False),
    sa.Column("user_id", sa.BigInteger, nullable=False, index=True),  # who gave them
    sa.Column("character", sa.Integer),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("orders", sa.Text, nullable=False),
)
_columns = standing_orders.c


async def for_fight(connection: Connection, fight_id: int) -> dict[str, Orders]:
    """By fighter. One that has no orders is left out."""
    query = sa.select(standing_orders).where(
        _columns.fight_id == fight_id, _columns.ended_by == _IN_FORCE
    )
    return {
        row.fighter: _ORDERS.load(row.orders, row.version)
        for row in await connection.execute(query)
    }


async def of_fighter(connection: Connection, fight_id: int, name: str) -> Orders:
    row = (await connection.execute(sa.select(standing_orders).where(_of(fight_id, name)))).first()
    return _ORDERS.load(row.orders, row.version) if row else Orders()


async def last_given(
    connection: Connection, row: FightRow, user_id: int, fighter: Fighter
) -> Orders:
    """What this user ordered the same character in an earlier fight on the server."""
    same = _columns.fighter == fighter.name
    if fighter.character is not None:
        same |= _columns.character == fighter.character
    query = (
        sa.select(standing_orders)
        .join(fights)
        .where(_columns.user_id == user_id, same, _columns.ended_by == _IN_FORCE)
        .where(fights.c.guild_id == row.guild_id, fights.c.id != row.id)
        .order_by(fights.c.id.desc())
    )
    found = (await connection.execute(query.limit(1))).first()
    if found is None:
        return Orders()
    secret = await unseen.names(connection, found.fight_id, user_id)
    orders = _ORDERS.load(found.orders, found.version)
    return renamed(orders, lambda name: unseen.MASK if name in secret else name)


async def save(
    connection: Connection, row: FightRow, user_id: int, fighter: Fighter, orders: Orders
) -> None:
    """An empty list clears them."""
    await connection.execute(sa.delete(standing_orders).where(_of(row.id, fighter.name)))
    if orders.orders:
        columns = {
            "fight_id": row.id,
            "fighter": fighter.name,
            "ended_by": _IN_FORCE,
            "after_entry": row.last_entry,
            "user_id": user_id,
            "character": fighter.character,
            "version": codec.VERSION,
            "orders": _ORDERS.dump(orders),
        }
        await connection.execute(sa.insert(standing_orders), columns)


async def follow(connection: Connection, fight_id: int, entries: Iterable[Entry]) -> None:
    """Orders follow a fighter that is renamed, and end when it leaves or changes hands."""
    for entry in entries:
        command = entry.command
        if isinstance(command, Rename | Remove | SetSeat):
            change = (
                {"fighter": command.name}
                if isinstance(command, Rename)
                else {"ended_by": entry.number}
            )
            which = _of(fight_id, command.target) & (_columns.after_entry < entry.number)
            await connection.execute(sa.update(standing_orders).where(which).values(change))
        if isinstance(command, Rename):
            earlier = _columns.after_entry < entry.number
            await _rename_within(connection, fight_id, command.target, command.name, earlier)


async def rewind(connection: Connection, fight_id: int, undone: Sequence[Entry]) -> None:
    """The reverse of `follow`."""
    for entry in reversed(undone):
        for name in (event.who.name for event in entry.events if isinstance(event, Joined)):
            await connection.execute(sa.delete(standing_orders).where(_of(fight_id, name)))
        match entry.command:
            case Rename(target=old, name=new):
                own = sa.update(standing_orders).where(_of(fight_id, new))
                await connection.execute(own.values(fighter=old))
                await _rename_within(connection, fight_id, new, old, sa.true())
            case Remove(target=name) | SetSeat(target=name):
                await connection.execute(sa.delete(standing_orders).where(_of(fight_id, name)))
                ended = sa.update(standing_orders).where(_of(fight_id, name, entry.number))
                await connection.execute(ended.values(ended_by=_IN_FORCE))


async def _rename_within(
    connection: Connection, fight_id: int, old: str, new: str, which: sa.ColumnElement[bool]
) -> None:
    """In everyone's targets and conditions, and in orders that an undo may bring back."""
    query = sa.select(standing_orders).where(_columns.fight_id == fight_id, which)
    for row in (await connection.execute(query)).all():
        before = _ORDERS.load(row.orders, row.version)
        after = renamed(before, lambda name: new if name == old else name)
        if after != before:
            update = sa.update(standing_orders).where(_of(fight_id, row.fighter, row.ended_by))
            await connection.execute(
                update.values(version=codec.VERSION, orders=_ORDERS.dump(after))
            )


def _of(fight_id: int, name: str, ended_by: int = _IN_FORCE) -> sa.ColumnElement[bool]:
    here = _columns.fight_id == fight_id
    return here & (_columns.fighter == name) & (_columns.ended_by == ended_by)
