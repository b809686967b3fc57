"""The kept sheets that one member may reach: their characters, and their part of the bestiary.

The server's GMs reach every character. All changes to characters go through here, to be recorded.

Players must not read the monsters that they face. So a server with a GM role shares its bestiary
among that role; in one without, where anyone may be a GM, each member has only what they made.
Managers see all of it.
"""

import re
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from copy import copy

from sqlalchemy import Table, false, true

from bot.caller import Caller
from bot.sheets import ready_made
from bot.sheets.history.recording import AwaitsApproval, Recorder
from bot.sheets.ready_made import ReadyMade
from bot.storage.connection import Connection
from bot.storage.database import Database
from bot.storage.errors import Unreadable
from bot.storage.fights import fight_rows
from bot.storage.sheets import pictures, sheets
from bot.storage.sheets.drafts import Drafts
from bot.storage.sheets.sheets import Listed, Packed, Record, SheetCollection, Where
from bot.text import labels, lookup
from bot.text.names import fold, words_of
from rules.copying import replace
from rules.model.sheet import Sheet, names_of
from rules.refusal import Refusal

LIMITS: dict[SheetCollection, int] = {"characters": 50, "bestiary": 2_000}
BUILT_IN: dict[SheetCollection, ready_made.SheetCollection] = {
    "characters": "heroes",
    "bestiary": "monsters",
}

_SHEETS = sheets.sheets


def gm_scope(table: Table, caller: Caller, *, home: bool = False) -> Where:
    """What the caller may use; with `home`, what their own names must not clash with."""
    shared = caller.server.gm_role_id is not None or (caller.manager and not home)
    whose = true() if shared else table.c.owner_id == caller.user_id
    return (table.c.guild_id == caller.guild_id) & whose if caller.may_be_gm else false()


def typed_id(typed: str) -> int | None:
    """Autocomplete gives `#12 Wolf` for one of several entries that share a name."""
    numbered = re.match(r"#([0-9]{1,9})(?: |$)", typed)
    return int(numbered[1]) if numbered else None


class Library:
    def __init__(self, connection: Connection, caller: Caller) -> None:
        self.connection = connection
        self.caller = caller
        self.owner_id = caller.user_id  # whose characters are listed, found by name and added
        self.recorder = Recorder(connection, caller)

    @property
    def needs_approval(self) -> bool:
        return self.recorder.needs_approval

    def of_owner(self, owner_id: int | None) -> "Library":
        """The same transaction, among one player's characters. It checks no right."""
        other = copy(self)
        other.owner_id = owner_id or self.owner_id
        return other

    def scope(self, collection: SheetCollection, *, home: bool = False) -> Where:
        here = sheets.in_collection(self.caller.guild_id, collection)
        if collection == "characters":
            return here & (_SHEETS.c.owner_id == self.owner_id)
        return here & gm_scope(_SHEETS, self.caller, home=home)

    def require(self, collection: SheetCollection) -> None:
        if collection == "bestiary":
            self.caller.require_may_be_gm()

    def drafts(self, kind: str) -> Drafts:
        return Drafts(self.connection, self.caller.guild_id, self.caller.user_id, kind)

    async def listed(self, collection: SheetCollection, typed: str = "") -> list[Listed]:
        return await sheets.listed(
            self.connection, self.scope(collection), words_of(typed)[: sheets.MOST_WORDS]
        )

    async def likeliest(self, collection: SheetCollection, typed: str, most: int) -> list[Listed]:
        scope, user_id = self.scope(collection), self.caller.user_id
        return await sheets.likeliest(self.connection, scope, typed, user_id, most)

    async def packed(self, collection: SheetCollection) -> list[Packed]:
        if collection == "characters":
            return [Packed.of(r.sheet) for r in sorted(await self.characters(), key=_by_name)]
        return await sheets.packed(self.connection, self.scope(collection))

    async def characters(self) -> list[Record]:
        return await sheets.records(self.connection, self.scope("characters"))

    async def get(self, sheet_id: int) -> Record:
        """Someone else's is refused exactly like one that is gone."""
        reachable = self.scope("characters") | self.scope("bestiary")
        if self.caller.is_server_gm:
            reachable |= sheets.in_collection(self.caller.guild_id, "characters")
        if sheet_id.bit_length() < 32:
            for record in await sheets.records(
                self.connection, _SHEETS.c.id == sheet_id, reachable
            ):
                return record
        raise Refusal("sheet-gone")

    async def find(
        self, collection: SheetCollection, typed: str, *, exact: bool = False
    ) -> Record | ReadyMade | None:
        """An exact name wins: the caller's own, then a built-in one, then another member's."""
        same = _SHEETS.c.folded == fold(typed)
        numbered = _SHEETS.c.id == typed_id(typed)
        for where in (self.scope(collection, home=True) & same, self.scope(collection) & numbered):
            if found := await sheets.records(self.connection, where):
                return max(found, key=lambda record: record.owner_id == self.caller.user_id)
        language = self.caller.language
        if built_in := ready_made.find(BUILT_IN[collection], typed, language, exact=True):
            return built_in
        kept = {
            entry.name: entry.id
            for entry in reversed(await self.listed(collection, typed))  # of namesakes, the oldest
            if not exact or fold(entry.name) == fold(typed)
        }
        others = [] if exact else ready_made.collection(BUILT_IN[collection], language).values()
        if name := lookup.one_of(typed, dict.fromkeys([*kept, *names_of(e.sheet for e in others)])):
            typed = name
        if typed in kept:
            return await self.get(kept[typed])
        return ready_made.find(BUILT_IN[collection], typed, language, exact=exact)

    async def may_read(self, collection: SheetCollection, entry: ReadyMade) -> Sheet:
        self.require(collection)
        if collection == "bestiary":
            await self.require_built_in_monsters()
        return entry.sheet

    async def built_in_monsters_closed(self) -> Refusal | None:
        """Their numbers are for the server's GMs, and for whoever runs fights and plays in none."""
        caller = self.caller
        if caller.is_server_gm:
            return None
        runs = await fight_rows.runs_each_fight(self.connection, caller.guild_id, caller.user_id)
        if not all(runs):
            return Refusal("built-in-while-playing")
        return None if runs else Refusal("built-in-for-gms")

    async def require_built_in_monsters(self) -> None:
        """Also to put one in a fight, whose GM reads every sheet in it."""
        if refusal := await self.built_in_monsters_closed():
            raise refusal

    async def create(self, collection: SheetCollection, sheet: Sheet, **columns: object) -> Record:
        await self._check_name(collection, sheet.name)
        (sheet_id,) = await self.add(collection, [Packed.of(sheet)], **columns)
        return await self.get(sheet_id)

    async def copy(self, collection: SheetCollection, sheet: Sheet, **columns: object) -> Record:
        """Under a free name, and only once for a repeated request."""
        repeated = _SHEETS.c.request_id == self.caller.request_id
        for record in await sheets.records(self.connection, self.scope(collection), repeated):
            if record.sheet.model_copy(update={"name": sheet.name}) == sheet:
                return record
        name = labels.unused(sheet.name, await self.taken(collection))
        return await self.create(collection, sheet.model_copy(update={"name": name}), **columns)

    async def add(
        self, collection: SheetCollection, new: Sequence[Packed], **columns: object
    ) -> list[int]:
        """The first of new characters becomes the active one, unless it is a companion."""
        await self._check_room(collection, len(new))
        caller = self.caller
        owner = {"guild_id": caller.guild_id, "owner_id": self.owner_id, "shelf": collection}
        ids = await sheets.add(
            self.connection, new, **owner, request_id=caller.request_id, **columns
        )
        if ids and collection == "characters":
            self.recorder.created(ids)
            if "master_id" not in columns:
                await self.activate(min(ids))
        return ids

    async def activate(self, sheet_id: int) -> None:
        if not self.recorder.withholds(sheet_id):
            await sheets.activate(self.connection, self.scope("characters"), sheet_id)

    async def check_new(self, collection: SheetCollection, name: str) -> None:
        await self._check_room(collection, 1)
        await self._check_name(collection, name)

    async def keep_picture(self, picture: bytes) -> str:
        caller = self.caller
        return await pictures.keep(
            self.connection, caller.guild_id, caller.user_id, caller.now, picture
        )

    async def portrait(self, sheet: Sheet) -> bytes | None:
        """To show, so none where the server has turned pictures off."""
        if not (sheet.portrait and self.caller.server.pictures):
            return None
        found = await pictures.by_key(self.connection, self.caller.guild_id, [sheet.portrait])
        return found.get(sheet.portrait)

    async def taken(self, collection: SheetCollection) -> dict[str, int]:
        """Ids by folded name."""
        home = await sheets.listed(self.connection, self.scope(collection, home=True))
        return {fold(entry.name): entry.id for entry in home}

    async def revise(self, record: Record, sheet: Sheet) -> Record:
        if fold(sheet.name) != fold(record.name):
            owner_id = record.owner_id if record.collection == "characters" else None
            await self.of_owner(owner_id)._check_name(record.collection, sheet.name)
        if sheet.armour != record.sheet.armour:
            row = await self.fighting_in(record)
            if row and row.fight.begun:
                raise Refusal("armour-in-fight", name=record.name)
        spent = _still_spent(record, sheet)
        return await self.save(replace(record, sheet=sheet, uses_spent=spent))

    async def save(self, record: Record) -> Record:
        await self.recorder.before_writing(record.id)
        await sheets.save(self.connection, replace(record, request_id=self.caller.request_id))
        return record

    async def put(self, sheet_id: int, state: sheets.CharacterState | None) -> None:
        """Make a character so, under its old id if it is gone. None deletes it. Unchecked."""
        followers = _SHEETS.c.master_id == sheet_id
        touched = await sheets.records(self.connection, (_SHEETS.c.id == sheet_id) | followers)
        for record in touched:
            await self.recorder.before_writing(record.id)
        if not touched:
            self.recorder.created([sheet_id])
        await sheets.put(self.connection, self.caller.guild_id, self.owner_id, sheet_id, state)

    async def delete(self, sheet_id: int) -> Record:
        record = await self.get(sheet_id)
        self.recorder.cause = "delete"
        for each in (
            record,
            *await sheets.records(self.connection, _SHEETS.c.master_id == sheet_id),
        ):
            await self.recorder.before_writing(each.id)
        await sheets.remove(self.connection, sheet_id)
        return record

    async def fighting_in(self, record: Record) -> fight_rows.FightRow | None:
        """The open fight that will write this character back. Undo can take it out of one."""
        if record.fight_id is None:
            return None
        try:
            row = await fight_rows.by_id(self.connection, record.fight_id)
        except Unreadable:  # it will never write anything back
            return None
        return row if row and row.closed_at is None and record.id in row.fight.characters else None

    async def require_at_rest(self, record: Record, reason: str) -> None:
        if await self.fighting_in(record):
            raise Refusal(reason, name=record.name)

    async def _check_room(self, collection: SheetCollection, new: int) -> None:
        self.require(collection)
        here = sheets.in_collection(self.caller.guild_id, collection)
        counted = here if collection == "bestiary" else self.scope(collection)
        held = await sheets.count(self.connection, counted)
        if held + new > LIMITS[collection]:
            raise Refusal(f"{collection}-full", limit=LIMITS[collection], held=held, new=new)

    async def _check_name(self, collection: SheetCollection, name: str) -> None:
        same = _SHEETS.c.folded == fold(name)
        if await sheets.count(self.connection, self.scope(collection, home=True), same):
            raise Refusal("sheet-name-taken", name=name)


@asynccontextmanager
async def reading(
    database: Database, caller: Caller, *, brief: bool = False
) -> AsyncIterator[Library]:
    async with database.read(brief=brief) as connection:
        yield Library(connection, caller)


@asynccontextmanager
async def writing(database: Database, caller: Caller) -> AsyncIterator[Library]:
    """Raises `AwaitsApproval` if what the block did to characters must wait for a GM."""
    async with database.write(server=caller.guild_id) as connection:
        library = Library(connection, caller)
        yield library
        change = await library.recorder.finish()
    if change and change.status == "waiting":
        raise AwaitsApproval(change)


def _by_name(record: Record) -> str:
    return fold(record.name)


def _still_spent(record: Record, sheet: Sheet) -> dict[str, int]:
    """Spent uses follow an ability through a change of name, not through a new number of uses."""
    before, after = names_of(record.sheet.abilities), names_of(sheet.abilities)
    changed = [(old, new) for old, new in zip(before, after, strict=False) if old != new]
    renamed = dict(changed) if len(before) == len(after) and len(changed) == 1 else {}
    uses = {ability.name: ability.uses for ability in sheet.abilities}
    return {
        name: record.uses_spent[old.name]
        for old in record.sheet.abilities
        if old.name in record.uses_spent
        and uses.get(name := renamed.get(old.name, old.name), -1) == old.uses
    }
