"""Things and coins that change hands between kept characters, or by a GM's word.

Each function is one transaction under the server's lock, and reads its characters within it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from bot.events import Loot
from bot.party import members, parties, using
from bot.sheets import characters, gifts, goods, loot
from bot.sheets.goods import Good
from bot.sheets.library import Library
from bot.storage.sheets.sheets import CharacterState, Record
from bot.text import synonyms
from bot.text.baggage.coins import is_coins
from bot.text.baggage.quantities import bare_name, says_all
from bot.text.names import fold
from rules import limits
from rules.actions.items.belongings import belongings
from rules.model.sheet import Ability, Armour, Sheet, Weapon, named, names_of
from rules.refusal import Refusal


@dataclass(frozen=True)
class Wanted:
    name: str
    count: int | None  # None if it was not said


@dataclass(frozen=True)
class TradeNote:
    """What its owner would not expect from a thing's coming or going."""

    kind: Literal["unwielded", "locked", "renamed", "spare", "worn", "packed", "later", "soon"]
    name: str
    item: str
    detail: str = ""  # a new name, or a channel


@dataclass(frozen=True)
class GoodsMoved:
    """To or from one character."""

    record: Record
    goods: tuple[Good, ...]
    notes: tuple[TradeNote, ...]


def read(typed: str, count: int | None, own: Sequence[str] = ()) -> list[Wanted]:
    """A list, unless all of it is one of the names in `own`. A `count` was given apart."""
    if count is not None and count < 1:
        raise Refusal("too-low", limit=1, place="count")
    if fold(typed) in map(fold, own):
        return [Wanted(typed.strip(), count)]
    if typed.strip().isdecimal():
        raise Refusal("number-of-what", count=typed.strip())
    listed = loot.read_loot(typed)
    if not listed:
        raise Refusal("nothing-to-give")
    if len(listed) > limits.LIST:
        raise Refusal("too-many", limit=limits.LIST)
    # A name that stands alone between commas was given no number.
    bare = {_key(part) for part in loot.pieces(typed)}
    wanted = [
        Wanted(each.name, None if each.uses == 1 and _key(each.name) in bare else each.uses)
        for each in listed
    ]
    if count is None:
        return wanted
    if len(wanted) > 1 or wanted[0].count not in (None, 1, count):
        raise Refusal("count-twice")
    return [Wanted(wanted[0].name, count)]


def _key(name: str) -> str:
    """Coins have many names."""
    return goods.coins(1).name if is_coins(name) else fold(name)


def names_held(state: CharacterState) -> tuple[str, ...]:
    return names_of(good for good in goods.held(state) if not good.is_coins)


def count_of(wanted: Wanted) -> int:
    """One, if it was not said. That would be a guess for coins."""
    if wanted.count is None and is_coins(wanted.name):
        raise Refusal("how-much")
    return wanted.count or 1


def to_give(state: CharacterState, wanted: Wanted) -> Wanted:
    """By its own name. With no number, a magic item goes whole, and not one charge of it."""
    good = owned(state, wanted.name)
    item = good.thing
    charged = isinstance(item, Ability) and item.kind == "magic_item" and item.uses is not None
    whole = wanted.count is None and (charged or says_all(wanted.name, names_held(state)))
    return Wanted(good.name, good.count if whole else count_of(Wanted(good.name, wanted.count)))


def owned(state: CharacterState, typed: str) -> Good:
    """The name of what is used up must not be taken for the start of another's."""
    typed = bare_name(typed, names_held(state))
    if not any(synonyms.alike(typed, name) for name in names_held(state)):
        for item in belongings(state.sheet):
            if synonyms.alike(typed, item.name):
                raise Refusal("used-up", name=state.sheet.name, item=item.name)
    return goods.find(state, typed)


async def give(
    library: Library, giver_id: int, taker_id: int, typed: str, count: int | None
) -> tuple[GoodsMoved, GoodsMoved]:
    """What the giver has lost, and what the taker has gained."""
    await members.require_first_time(library)
    giver = await characters.own_character(library, giver_id)
    if giver_id == taker_id:
        raise Refusal("give-to-self", name=giver.name)
    (taker,) = await _still_there(library, [taker_id])
    library.recorder.cause = "transfer"
    wanted = read(typed, count, names_held(giver.state))
    lost = await _take(library, giver, [to_give(giver.state, each) for each in wanted], "gear")
    return lost, await _add(library, taker, lost.goods)


async def grant(
    library: Library, sheet_ids: Sequence[int], typed: str, count: int, details: dict[str, Any]
) -> list[GoodsMoved]:
    """New things, for each of these characters. The caller has been authorised."""
    await members.require_first_time(library)
    library.recorder.cause = "reward"
    return [
        await _add(library, record, _new(record.sheet, typed, count, details))
        for record in await _still_there(library, sheet_ids)
    ]


def _new(own: Sheet, typed: str, count: int, details: dict[str, Any]) -> list[Good]:
    if details:
        name, count = loot.counted(typed, count)
        thing = gifts.thing_for(own, (), name, count, details)
        return [Good(thing.name, count, thing)]
    wanted = read(typed, None if count == 1 else count)
    return [goods.meant(Loot(name=w.name, uses=count_of(w)), own) for w in wanted]


async def confiscate(
    library: Library, sheet_ids: Sequence[int], typed: str, count: int | None
) -> list[GoodsMoved]:
    """With no number, all that each has of it."""
    library.caller.require_server_gm()
    await members.require_first_time(library)
    return [
        await _take(library, record, read(typed, count, names_held(record.state)), "taking")
        for record in await _still_there(library, sheet_ids)
    ]


async def _still_there(library: Library, sheet_ids: Sequence[int]) -> list[Record]:
    records = await parties.by_ids(library, sheet_ids)
    if len(records) < len(set(sheet_ids)):
        raise Refusal("sheet-gone")
    if len(records) > parties.MOST:
        raise Refusal("party-too-large", count=len(records), limit=parties.MOST)
    return records


def _gear(sheet: Sheet) -> object:
    """What a fight has a copy of."""
    return sheet.weapons, sheet.abilities, sheet.armour


async def _take(
    library: Library, record: Record, wanted: Sequence[Wanted], why: Literal["gear", "taking"]
) -> GoodsMoved:
    state, taken, notes = record.state, [], []
    row = await library.fighting_in(record)
    for each in wanted:
        before = state.sheet
        state, good = goods.take(state, owned(state, each.name).name, each.count)
        taken.append(good)
        if row and _gear(state.sheet) != _gear(before):
            where = {"name": record.name, "item": good.name, "channel": str(row.channel_id)}
            if row.fight.begun:
                worn = isinstance(good.thing, Armour)
                raise Refusal("worn-in-fight" if worn else f"{why}-in-fight", **where)
            if _changed_by_gm(record, row.fight.characters[record.id].sheet, good.name):
                raise Refusal("changed-in-lobby", **where)
        if good.name in before.first_wielding and not named(state.sheet.weapons, good.name):
            notes.append(TradeNote("unwielded", record.name, good.name))
    await library.save(record.with_state(state))
    return GoodsMoved(record, tuple(taken), tuple(notes))


def _changed_by_gm(record: Record, in_lobby: Sheet, name: str) -> bool:
    """What the GM has taken in the lobby is still on the kept sheet, and must not leave twice."""
    versions = (in_lobby, record.joined_as or record.sheet, record.sheet)
    there, joined, kept = (named(belongings(sheet), name) for sheet in versions)
    return there not in (joined, kept)


async def _add(library: Library, record: Record, new: Sequence[Good]) -> GoodsMoved:
    state = record.state
    notes: list[TradeNote] = []
    for good in new:
        before = state.sheet
        state = goods.add(state, [good], library.caller.language)
        notes += _arrival(before, state.sheet, good)
    waiting = [good.name for good in new if not using.is_plain(good)]
    if waiting and (row := await library.fighting_in(record)):
        kind: Literal["later", "soon"] = "later" if row.fight.begun else "soon"
        notes.append(TradeNote(kind, record.name, ", ".join(waiting), str(row.channel_id)))
    await library.save(record.with_state(state))
    return GoodsMoved(record, tuple(new), tuple(notes))


def _arrival(before: Sheet, after: Sheet, good: Good) -> Iterator[TradeNote]:
    thing, name = good.thing, after.name
    if isinstance(thing, Armour):
        yield TradeNote("packed" if after.armour == before.armour else "worn", name, good.name)
    elif thing:
        new = [n for n in names_of(belongings(after)) if not named(belongings(before), n)]
        if new and new[0] != good.name:
            yield TradeNote("renamed", name, good.name, new[0])
        elif not new and isinstance(thing, Weapon):
            yield TradeNote("spare", name, good.name)
        if isinstance(thing, Ability) and thing.locked:
            yield TradeNote("locked", name, good.name)
