"""Whom a `/party` command is for: characters by name, players, a role or everyone.

A companion follows its master. With nobody named, a party is proposed and never assumed, unless
it is plainly everyone.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from bot.party import members
from bot.sheets import characters
from bot.sheets.library import Library
from bot.storage.errors import Unreadable
from bot.storage.fights import fight_rows
from bot.storage.sheets import sheets
from bot.storage.sheets.sheets import Record
from bot.storage.users import former_members
from bot.text import synonyms
from bot.text.names import fold
from bot.text.synonyms import key_words
from rules.refusal import Refusal

MOST = 100  # characters in one command, companions included
ONE_TABLE = 6  # players

_DRAFT = "party"
_EVERYONE = ("group-everyone", "group-each", "group-players")
_MENTION = r"<@[!&]?[0-9]{1,20}>"

# By how a role was typed, the users who hold it.
Roles = Mapping[str, Collection[int]]


@dataclass(frozen=True)
class ProposedParty:
    chosen: Sequence[Record]  # without their companions
    everyone: Sequence[Record]
    plain: bool = False  # so that it needs no confirmation


@dataclass(frozen=True)
class PartyRequest:
    """A command whose party is settled."""

    sheet_ids: tuple[int, ...]
    options: dict[str, Any]
    draft_id: int | None = None  # if it was confirmed with a button

    async def claim(self, library: Library, *, companions: bool = True) -> list[Record]:
        """Call it first in the transaction that acts: a repeat or a second tap is refused."""
        if self.draft_id:
            await proposed_options(library, self.draft_id)
            await library.drafts(_DRAFT).drop(self.draft_id)
        await members.require_first_time(library)
        return await self.records(library, companions=companions)

    async def records(self, library: Library, *, companions: bool = True) -> list[Record]:
        """In the order that they were named, each before its companions."""
        party = await by_ids(library, self.sheet_ids)
        if companions:
            follows = sheets.sheets.c.master_id.in_([record.id for record in party])
            found = await sheets.records(library.connection, follows)
            party = _once(each for one in party for each in characters.with_companions(one, found))
        if not party:
            raise Refusal("party-empty")
        if len(party) > MOST:
            raise Refusal("party-too-large", count=len(party), limit=MOST)
        return party


async def everyone(library: Library) -> list[Record]:
    """Each player's active character, by name. Those who have left the server are left out."""
    here = sheets.in_collection(library.caller.guild_id, "characters")
    found = await sheets.records(library.connection, here, sheets.active_or_unchosen())
    by_owner: dict[int | None, list[Record]] = defaultdict(list)
    for record in found:
        by_owner[record.owner_id].append(record)
    departed = await former_members.of_server(library.connection, library.caller.guild_id)
    present = (own for user, own in by_owner.items() if user and user not in departed)
    active = filter(None, map(characters.active_among, present))
    return sorted(active, key=lambda record: fold(record.name))


async def by_ids(library: Library, sheet_ids: Sequence[int]) -> list[Record]:
    """In that order, but for those that are gone. It checks no right."""
    here = sheets.in_collection(library.caller.guild_id, "characters")
    found = await sheets.records(library.connection, here, sheets.sheets.c.id.in_(sheet_ids))
    return sorted(found, key=lambda record: sheet_ids.index(record.id))


async def propose(library: Library) -> ProposedParty:
    """Those of this channel's last fight. It is plain if that is everyone, or if there has been
    no fight here and the server has no more players than one table."""
    active = await everyone(library)
    if not active:
        raise Refusal("party-nobody")
    fought = await _last_fought(library)
    if not fought:
        small = len(active) <= ONE_TABLE
        return ProposedParty(active if small else (), active, plain=small)
    return ProposedParty(fought, active, plain={r.id for r in fought} == {r.id for r in active})


async def _last_fought(library: Library) -> list[Record]:
    caller = library.caller
    try:
        row = await fight_rows.latest_in(library.connection, caller.channel_id)
    except Unreadable:
        return []
    seen = {key for key, f in row.fight.characters.items() if not f.hidden} if row else set()
    departed = await former_members.of_server(library.connection, caller.guild_id)
    fought = await by_ids(library, sorted(seen))
    return [r for r in fought if r.master_id not in seen and r.owner_id not in departed]


async def keep_proposal(library: Library, content: dict[str, Any]) -> int:
    return await library.drafts(_DRAFT).keep(content, library.caller.now)


async def change_proposal(library: Library, draft_id: int, content: dict[str, Any]) -> None:
    await library.drafts(_DRAFT).change(draft_id, content)


async def proposed_options(library: Library, draft_id: int) -> dict[str, Any]:
    content = await library.drafts(_DRAFT).get(draft_id)
    if content is None:
        raise Refusal("party-already-done")
    return content


def names_nobody(typed: str) -> bool:
    """On a server with several tables, `the party` says no more than nothing does."""
    return not typed.strip() or _says(typed, "party-itself")


async def read(library: Library, typed: str, roles: Roles) -> list[Record]:
    """Without their companions. Those after a `but` are left out."""
    listed = await sheets.listed(library.connection, members.known(library))
    names = {fold(each.name) for each in listed}
    wanted, *unwanted = lists(typed, {*names, *map(fold, roles)})
    if len(unwanted) > 1 or not all([wanted, *unwanted]):
        raise Refusal("party-unreadable", typed=typed)

    async def meant(parts: Iterable[str]) -> list[Record]:
        found = []
        for part in dict.fromkeys(parts):
            is_a_name = fold(part) in names
            group = None if is_a_name else await _group(library, part, roles)
            found += group or [await members.find(library, part)]
        return _once(found)

    spared = await meant(unwanted[0] if unwanted else ())
    party = [record for record in await meant(wanted) if record not in spared]
    if not party:
        raise Refusal("party-empty")
    for record in spared:
        if master := next((each for each in party if each.id == record.master_id), None):
            raise Refusal("party-companion-follows", name=record.name, master=master.name)
    return party


async def _group(library: Library, typed: str, roles: Roles) -> list[Record] | None:
    holders = next((users for name, users in roles.items() if fold(name) == fold(typed)), None)
    if holders is None and not _says(typed, *_EVERYONE):
        if typed.startswith("<@&"):
            raise Refusal("party-role-unknown")
        return None
    found = [r for r in await everyone(library) if holders is None or r.owner_id in holders]
    if not found:
        raise Refusal("party-nobody" if holders is None else "party-role-empty")
    return found


def lists(typed: str, whole: Collection[str] = ()) -> list[list[str]]:
    """What is listed, starting again after each `but`. A folded name in `whole` is never cut."""
    found: list[list[str]] = [[]]
    for part, separator in _parts(typed, whole):
        found[-1] += filter(None, (each.strip() for each in re.split(f"({_MENTION})", part)))
        if _says(separator, "group-but"):
            found.append([])
    return found


def _parts(typed: str, whole: Collection[str]) -> Iterator[tuple[str, str]]:
    """Each with the separator after it."""
    words = [*synonyms.spellings("group-and"), *synonyms.spellings("group-but")]
    longest_first = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
    pattern = rf"(,|(?<![^\s,])(?:{longest_first})(?!\S))"
    pieces, start = [*re.split(pattern, typed, flags=re.IGNORECASE), ""], 0
    while start < len(pieces):
        ends = range(start + 1, len(pieces), 2)
        end = max((e for e in ends if fold("".join(pieces[start:e])) in whole), default=start + 1)
        yield "".join(pieces[start:end]).strip(), pieces[end]
        start = end + 1


def _says(typed: str, *messages: str) -> bool:
    spellings = (name for message in messages for name in synonyms.spellings(message))
    return bool(key_words(typed)) and key_words(typed) in map(key_words, spellings)


def _once(records: Iterable[Record]) -> list[Record]:
    return list({record.id: record for record in records}.values())
