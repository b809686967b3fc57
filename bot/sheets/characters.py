"""Characters between fights: the active one, companions, rest."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.caller import Caller
from bot.sheets.history import proposals
from bot.sheets.library import Library
from bot.sheets.ready_made import ReadyMade
from bot.storage.sheets import changes, waiting
from bot.storage.sheets.changes import SheetChange
from bot.storage.sheets.sheets import Record
from rules.copying import replace
from rules.refusal import Refusal


@dataclass(frozen=True)
class SheetDetails:
    """A kept sheet, and what its card says of its place among the others."""

    record: Record
    active: bool = False
    master: str | None = None
    companions: tuple[str, ...] = ()
    fighting_in: int | None = None  # a channel
    portrait: bytes | None = None
    waiting_id: int | None = None  # of the latest change to it that waits for a GM
    player_id: int | None = None  # if the reader is a GM, and not its player
    gm_change: SheetChange | None = None  # its last change, if someone else edited it


def active_among(own: Sequence[Record]) -> Record | None:
    """The one last made, played or chosen; or else the newest that is nobody's companion."""
    return min(own, key=lambda r: (not r.active, r.master_id is not None, -r.id), default=None)


def with_companions(record: Record, own: Sequence[Record]) -> list[Record]:
    return [record, *(other for other in own if other.master_id == record.id)]


async def sheet_details(library: Library, record: Record) -> SheetDetails:
    portrait = await library.portrait(record.sheet)
    if record.collection == "bestiary":
        return SheetDetails(record, portrait=portrait)
    own = await library.of_owner(record.owner_id).characters()
    fight = await library.fighting_in(record)
    active = active_among(own)
    requests = await waiting.about(library.connection, library.caller.guild_id, record.id)
    return SheetDetails(
        record,
        active=active is not None and active.id == record.id,
        master=next((other.name for other in own if other.id == record.master_id), None),
        companions=tuple(other.name for other in with_companions(record, own)[1:]),
        fighting_in=fight.channel_id if fight else None,
        portrait=portrait,
        waiting_id=requests[0].id if requests else None,
        player_id=other_player(record, library.caller),
        gm_change=await _last_if_by_gm(library, record),
    )


def other_player(record: Record, reader: Caller) -> int | None:
    """Whose character it is, unless it is the reader's."""
    foreign = record.collection == "characters" and record.owner_id != reader.user_id
    return record.owner_id if foreign else None


async def _last_if_by_gm(library: Library, record: Record) -> SheetChange | None:
    about = changes.touching(changes.changed_sheets.c.sheet_id == record.id)
    for last in await changes.latest(library.connection, library.caller.guild_id, about, most=1):
        if last.cause in ("edit", "revert") and last.author_id not in (None, record.owner_id):
            return last
    return None


async def character(library: Library, sheet_id: int) -> Record:
    record = await library.get(sheet_id)
    if record.collection != "characters":
        raise Refusal("sheet-gone")
    return record


async def own_character(library: Library, sheet_id: int) -> Record:
    """To play with, which even a GM does only with their own."""
    record = await character(library, sheet_id)
    if record.owner_id != library.caller.user_id:
        raise Refusal("sheet-gone")
    return record


async def copy_of(library: Library, hero: ReadyMade) -> Record | None:
    """The caller's own, kept or only asked for."""
    kept = next((each for each in await library.characters() if each.hero == hero.key), None)
    asked = await proposals.newcomer(library, hero=hero.key)
    return kept or (asked.record if asked else None)


async def adopt(library: Library, hero: ReadyMade) -> Record:
    """The caller's own copy of a ready-made hero, made the first time."""
    for record in await library.characters():
        if record.hero == hero.key:
            return record
    library.recorder.cause = "hero"
    if asked := await proposals.newcomer(library, hero=hero.key):
        return await proposals.to_change(library, asked.record.id)
    record = await library.copy("characters", hero.sheet, hero=hero.key)
    for companion in hero.companions:
        await library.copy("characters", companion, master_id=record.id)
    return record


async def tie(library: Library, companion: Record, master: Record | None) -> Record:
    """An active character that becomes a companion leaves that place to its master."""
    if master:
        followed = len(with_companions(companion, await library.characters())) > 1
        if master.id == companion.id or master.master_id or followed:
            raise Refusal("companion-chain")
    library.recorder.cause = "companion"
    await library.save(replace(companion, master_id=master.id if master else None))
    if master and companion.active:
        await library.activate(master.id)
    return await library.get(companion.id)


def rested(record: Record, *, restock: bool) -> Record:
    """Used-up items come back only on `restock`."""
    items = {a.name for a in record.sheet.abilities if a.kind == "item" and not restock}
    spent = {name: gone for name, gone in record.uses_spent.items() if name in items}
    return replace(record, wounds=0, mana_spent=0, uses_spent=spent)


async def rest(library: Library, record: Record, *, restock: bool = False) -> Record:
    """Companions rest too, unless they are fighting."""
    await library.require_at_rest(record, "rest-in-fight")
    library.recorder.cause = "rest"
    for each in with_companions(record, await library.of_owner(record.owner_id).characters()):
        if not await library.fighting_in(each):
            await library.save(rested(each, restock=restock))
    return await library.get(record.id)


async def set_progress(library: Library, record: Record, xp: int, hp: int, mana: int) -> Record:
    """For a character that has lived elsewhere, or has spent its XP."""
    sheet = record.sheet
    if (hp, mana) != (record.hp_left, record.mana_left):
        await library.require_at_rest(record, "rest-in-fight")
    wounds, mana_spent = max(0, sheet.hp - hp), max(0, sheet.mana - mana)
    return await library.save(replace(record, xp=xp, wounds=wounds, mana_spent=mana_spent))
