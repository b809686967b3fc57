"""Recording that a user has left a server or come back to it, there and in each of their fights."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

from bot.caller import Caller, FightRef
from bot.fights.roster import leaving
from bot.fights.servers import Servers
from bot.fights.transaction import FightTransaction
from bot.fights.write_path import Fights
from bot.storage.errors import UnreadableFight
from bot.storage.fights import fight_rows
from bot.storage.users import former_members
from rules.refusal import Refusal


class Membership:
    """Only the process that holds a server's shard notices this, so it can keep the list."""

    def __init__(self, fights: Fights, servers: Servers) -> None:
        self._fights = fights
        self._servers = servers
        self._database = fights.database
        self._departed: dict[int, set[int]] = {}  # by server

    async def departed(self, guild_id: int) -> set[int]:
        if guild_id not in self._departed:
            async with self._database.read(brief=True) as connection:
                stored = await former_members.of_server(connection, guild_id)
            self._departed.setdefault(guild_id, stored)
        return self._departed[guild_id]

    async def note_left(self, guild_id: int, user_id: int, now: int) -> list[int]:
        """Returns the fights that have something to tell, as does `note_back`."""
        async with self._database.write(server=guild_id) as connection:
            await former_members.add(connection, guild_id, user_id, now)
        (await self.departed(guild_id)).add(user_id)
        return await self._in_each_fight(guild_id, user_id, now, leaving.note_left)

    async def note_back(self, guild_id: int, user_id: int, now: int) -> list[int]:
        """The record goes last, so that their next action finishes what a crash interrupted."""
        changed = await self._in_each_fight(guild_id, user_id, now, leaving.note_back)
        async with self._database.write(server=guild_id) as connection:
            await former_members.remove(connection, guild_id, user_id)
        (await self.departed(guild_id)).discard(user_id)
        return changed

    async def silent_fights(self, since: int) -> Sequence[tuple[int, int]]:
        async with self._database.read() as connection:
            return await fight_rows.silent(connection, self._database.shards, since)

    async def _in_each_fight(
        self,
        guild_id: int,
        user_id: int,
        now: int,
        operation: Callable[[FightTransaction, int], Awaitable[None]],
    ) -> list[int]:
        async with self._database.read() as connection:
            fight_ids = await fight_rows.open_fights(connection, guild_id, user_id)
            headings = {each: await fight_rows.heading(connection, each) for each in fight_ids}
        server, changed = await self._servers.config(guild_id), []
        for fight_id, heading in headings.items():
            assert heading is not None, "it is read in the same snapshot as its id"
            clock = Caller(
                guild_id=guild_id,
                channel_id=heading.channel_id,
                language=server.language or heading.language,
                now=now,
                server=server,
            )
            with suppress(Refusal, UnreadableFight):  # it has just ended, or cannot be played
                receipt = await self._fights.change(clock, FightRef(fight_id), operation, user_id)
                changed += [fight_id] if receipt and receipt.announced else []
        return changed
