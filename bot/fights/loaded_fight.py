"""A fight, secrets included, as the database has it for the length of one request."""

from bot.caller import Caller, FightRef
from bot.fights.seen_fight import require_gm
from bot.sheets.library import Library
from bot.storage.connection import Connection
from bot.storage.fights import fight_rows, log, standing_orders
from bot.storage.fights.fight_rows import FightRow, viewer_for
from bot.storage.fights.log import Entry
from rules.model.fight import Fight
from rules.model.viewer import Viewer
from rules.orders.parts import Orders
from rules.refusal import Refusal


async def load_row(connection: Connection, caller: Caller, fight_ref: FightRef | None) -> FightRow:
    """The channel's open fight, which must be the one that the request was made about."""
    return as_meant(await fight_rows.open_in(connection, caller.channel_id), fight_ref)


def as_meant(row: FightRow | None, fight_ref: FightRef | None) -> FightRow:
    if row is None or (fight_ref and row.id != fight_ref.fight_id):
        raise Refusal("fight-over" if fight_ref else "no-fight")
    if fight_ref and fight_ref.prompt not in (None, row.prompt):
        raise Refusal("stale")
    return row


async def latest_row(
    connection: Connection, caller: Caller, fight_ref: FightRef | None
) -> FightRow:
    """The channel's latest fight, open or closed, unless another of its own is named."""
    fight_id = fight_ref.fight_id if fight_ref else None
    row = await fight_rows.latest_in(connection, caller.channel_id, fight_id)
    if row is None:
        raise Refusal("no-fight")
    return row


class LoadedFight:
    """What a query is given. An operation gets a `FightTransaction`, which can also change it."""

    def __init__(self, connection: Connection, row: FightRow, caller: Caller) -> None:
        self.connection = connection
        self.row = row
        self.caller = caller
        self.library = Library(connection, caller)

    @property
    def fight(self) -> Fight:
        return self.row.fight

    @property
    def viewer(self) -> Viewer:
        return viewer_for(self.row, self.caller.user_id)

    @property
    def player_as_gm(self) -> bool:
        """The caller runs the fight with no authority over the server's characters."""
        return self.viewer.gm and not self.caller.is_server_gm

    def require_gm(self) -> None:
        require_gm(self.viewer, self.fight.scene)

    async def entry(self, number: int) -> Entry:
        (entry,) = await log.between(self.connection, self.row.id, number, number)
        return entry

    async def count_moves(self) -> int:
        """How many changes the caller has made to the fight."""
        return await log.count_requests(self.connection, self.row.id, self.caller.user_id)

    async def standing_orders(self) -> dict[str, Orders]:
        return await standing_orders.for_fight(self.connection, self.row.id)
