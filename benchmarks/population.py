"""A full database, quickly: a few fights are played through the write path, then copied in SQL."""

import sqlite3
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import count, cycle, islice
from pathlib import Path

from bot.caller import Caller, FightRef
from bot.fights.history.announcements import Announcements
from bot.fights.play import operations
from bot.fights.roster import lineup
from bot.fights.transaction import FightTransaction
from bot.fights.write_path import Fights
from bot.sheets.ready_made import collection
from bot.storage.database import Database
from bot.storage.servers import servers
from bot.storage.sheets import sheets
from bot.text.words import FOES, HEROES
from rules import limits
from rules.dice import RandomDice
from rules.gm.commands import Entrant
from rules.model.commands import Attack
from rules.model.fight import Fight
from rules.model.house import SERVER_DEFAULTS
from rules.model.sheet import Sheet
from rules.orders import tactics
from rules.visibility.view import view

GM = 1
PARTY = ("aria", "borin", "selene", "oswin")
MONSTERS = ("orc", "skeleton", "bandit", "shaman")
_KINDS = ("Ancient", "Cave", "Dire", "Frost", "Grey", "Marsh", "Royal", "Wild")
_SEATS = 100  # each copy's users have ids of their own, in a block of this size


@dataclass(frozen=True)
class Original:
    id: int
    called: int  # the user who must act
    hero: str
    foe: str


@dataclass(frozen=True)
class Whereabouts:
    guild_id: int
    channel_id: int
    tracker_id: int


def user_in(fight_id: int, original_user: int) -> int:
    return fight_id * _SEATS + original_user


def entrants(fighters: int, *, endless: bool = True) -> list[Entrant]:
    """Ready-made heroes and monsters in turn. `endless` ones have too many hit points to fall."""
    heroes, monsters = collection("heroes", "en"), collection("monsters", "en")
    pairs = zip(PARTY, MONSTERS, strict=True)
    kinds = [e for h, m in pairs for e in ((HEROES, heroes[h].sheet), (FOES, monsters[m].sheet))]
    lined_up = []
    for number, (side, sheet) in enumerate(islice(cycle(kinds), fighters)):
        hp = limits.AMOUNT if endless else sheet.hp
        named = sheet.model_copy(update={"name": f"{sheet.name} {number + 1}", "hp": hp})
        lined_up.append(Entrant(side=side, sheet=named, secret=side == FOES))
    return lined_up


def next_attack(fight: Fight) -> Attack:
    called = fight.find(fight.turn)
    assert called is not None
    return Attack(by=called.name, target=fight.fighters[called.side == HEROES].name)


async def _attack(transaction: FightTransaction) -> None:
    transaction.play(next_attack(transaction.fight))


async def _fight_it_out(transaction: FightTransaction) -> None:
    while called := transaction.fight.find(transaction.fight.turn):
        seen = view(transaction.fight, transaction.viewer)
        transaction.play(tactics.choose(seen, called))


class Originals:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._fights, self._announcements = Fights(database, RandomDice(0)), Announcements(database)
        self._ids = count(1)

    async def under_way(self, fighters: int, actions: int) -> Original:
        return await self._play(entrants(fighters), [_attack] * actions)

    async def finished(self) -> Original:
        """Two heroes against an orc, to the end. A larger one would fill the disk."""
        return await self._play(entrants(3, endless=False), [_fight_it_out, operations.end])

    async def fill_bestiary(self, guild_id: int, owner_id: int, size: int) -> None:
        def variant(number: int, sheet: Sheet) -> sheets.Packed:
            name = f"{_KINDS[number % len(_KINDS)]} {sheet.name} {number}"
            return sheets.Packed.of(sheet.model_copy(update={"name": name}))

        known = cycle(entry.sheet for entry in collection("monsters", "en").values())
        new = list(map(variant, range(size), known))
        async with self._database.write() as connection:
            await sheets.add(
                connection, new, guild_id=guild_id, owner_id=owner_id, shelf="bestiary"
            )

    async def turn_pictures_off(self, guild_ids: Iterable[int]) -> None:
        async with self._database.write() as connection:
            for guild_id in guild_ids:
                await servers.save(connection, guild_id, servers.ServerConfig(pictures=False))

    async def _play(
        self,
        lined_up: list[Entrant],
        moves: Sequence[Callable[[FightTransaction], Awaitable[None]]],
    ) -> Original:
        channel_id = next(self._ids)

        def gm() -> Caller:
            place = {"guild_id": 1, "channel_id": channel_id}
            return Caller(user_id=GM, request_id=next(self._ids), language="en", now=0, **place)

        opened = await self._fights.open(gm(), "Ambush at the ford", Fight(house=SERVER_DEFAULTS))
        assert opened is not None
        fight_ref, players = FightRef(opened.fight_id), count(GM + 1)
        for entrant in lined_up:
            player = next(players) if entrant.side == HEROES else None
            await self._fights.change(gm(), fight_ref, lineup.add, entrant, 1, player)
        await self._fights.change(gm(), fight_ref, operations.begin, None)
        for move in moves:
            await self._fights.change(gm(), fight_ref, move)
        seen_fight = await self._announcements.public_fight(opened.fight_id)
        assert seen_fight is not None
        hero, foe = (entrant.sheet.name for entrant in lined_up[:2])
        return Original(opened.fight_id, seen_fight.called_user() or GM, hero, foe)


def copy(path: Path, original: Original, places: Sequence[Whereabouts]) -> range:
    """The copies' ids. Each has the original's state, seats, log and undo steps, all told."""
    user = f"copies.id * {_SEATS} + "
    own_columns = {
        "fights": {name: f"copies.{name}" for name in ("id", *Whereabouts.__annotations__)},
        "seats": {"user_id": user + "user_id"},
        "entries": {"author_id": user + "author_id", "request_id": "copies.id << 20 | request_id"},
        "snapshots": {},
    }
    with closing(sqlite3.connect(path)) as connection:
        # With no journal, the rows are written once and not twice.
        connection.executescript(
            "PRAGMA journal_mode=OFF; DELETE FROM outbox;"
            "UPDATE fights SET announced_prompt = prompt, tracker_revision = revision"
            " WHERE guild_id = 1;"
            "CREATE TEMP TABLE copies (id INTEGER PRIMARY KEY, guild_id, channel_id, tracker_id)"
        )
        (first,) = connection.execute("SELECT max(id) + 1 FROM fights").fetchone()
        rows = [(i, *vars(place).values()) for i, place in enumerate(places, first)]
        connection.executemany("INSERT INTO copies VALUES (?, ?, ?, ?)", rows)
        for table, own in own_columns.items():
            names = [row[1] for row in connection.execute(f"PRAGMA table_info({table})")]
            own["fight_id"] = "copies.id"
            values = ", ".join(own.get(name, f"{table}.{name}") for name in names)
            key = "id" if table == "fights" else "fight_id"
            connection.execute(
                f"INSERT INTO {table} SELECT {values} FROM copies CROSS JOIN {table}"
                f" WHERE {table}.{key} = {original.id}"
            )
        connection.commit()
        connection.execute("PRAGMA journal_mode=WAL")
    return range(first, first + len(places))
