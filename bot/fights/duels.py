"""Duels: two players, no GM, and nothing that either can impose on the other."""

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.fights import operations, undo
from bot.fights.caller import Caller
from bot.fights.desk import Desk
from bot.fights.service import Operation
from bot.storage import log, snapshots
from bot.storage.fight_rows import FightRow
from bot.storage.log import Entry
from bot.storage.sheets import Record
from bot.text import labels
from bot.text.notes import CalledOff, Challenged, Proposal, Proposed
from rules.fighter import Fighter
from rules.gm_commands import Begin, Remove, Yield
from rules.refusal import Refusal
from rules.sheet import names_of

# After this long with no entry, anyone may end a duel to free its channel.
IDLE_MINUTES = 15  # before it begins, and once it is decided
IDLE_DAYS = 7


def challenge(opponent_id: int) -> Operation:
    async def opening(desk: Desk) -> None:
        for user_id in (desk.caller.user_id, opponent_id):
            await desk.seat(user_id)
        desk.note(Challenged())

    return opening


def admit(desk: Desk, hero: Record) -> str:
    """Make room for a duellist's character, in place of any earlier choice, and name its side."""
    _require_duellist(desk)
    if desk.fight.begun:
        raise Refusal("duel-begun")
    if not hero.hp_left:
        raise Refusal("duellist-down", name=hero.name)
    for fighter in _own(desk):
        desk.record(Remove(target=fighter.name))
    taken = {*names_of(desk.fight.fighters), *(fighter.side for fighter in desk.fight.fighters)}
    return labels.numbered(hero.name, 1, taken)[0]


async def begin_if_ready(desk: Desk) -> None:
    desk.aside = True
    if len({fighter.side for fighter in desk.fight.fighters}) > 1:
        desk.record(Begin())
        await snapshots.discard(desk.connection, desk.row.id)


async def concede(desk: Desk) -> None:
    """The caller gives up, companions included."""
    _require_under_way(desk)
    standing = [fighter for fighter in _own(desk) if fighter.standing]
    if desk.fight.decided:
        raise Refusal("duel-decided")
    for fighter in standing:
        desk.record(Yield(target=fighter.name))


def propose(what: Proposal) -> Operation:
    """Asking for what the other has just asked for is agreeing to it."""

    async def operation(desk: Desk) -> None:
        _require_under_way(desk)
        last = await _last_entry(desk.connection, desk.row)
        if Proposed(what) in last.events:
            await agree(what, last.number)(desk)
            return
        if what == "undo":
            await undo.last_step(desk)
        desk.aside = True
        desk.note(Proposed(what, desk.row.duellists.index(desk.caller.user_id)))

    return operation


def agree(what: Proposal, number: int) -> Operation:
    """A proposal stands only until anything else happens."""

    async def operation(desk: Desk) -> None:
        _require_under_way(desk)
        last = await _last_entry(desk.connection, desk.row)
        if last.number != number or Proposed(what) not in last.events:
            raise Refusal("proposal-lapsed")
        if last.author_id == desk.caller.user_id:
            raise Refusal("needs-the-other")
        await (undo.go_back if what == "undo" else operations.close)(desk)

    return operation


async def check_may_end(connection: AsyncConnection, row: FightRow, caller: Caller) -> None:
    if not row.duellists:
        raise Refusal("not-a-duellist")
    under_way = row.fight.begun and not row.fight.decided
    if caller.user_id in row.duellists:
        if under_way:
            raise Refusal("needs-the-other")
    elif not caller.manager:
        idle = caller.now - (await _last_entry(connection, row)).created_at
        if idle < (IDLE_DAYS * 86_400 if under_way else IDLE_MINUTES * 60):
            raise Refusal("duel-not-abandoned", minutes=IDLE_MINUTES, days=IDLE_DAYS)


async def end(desk: Desk) -> None:
    await check_may_end(desk.connection, desk.row, desk.caller)
    await operations.close(desk)


async def call_off(desk: Desk) -> None:
    """The challenged declines, or the challenger withdraws."""
    _require_duellist(desk)
    if desk.fight.begun:
        raise Refusal("duel-begun")
    await operations.close(desk, CalledOff(declined=desk.caller.user_id != desk.row.duellists[0]))


def _own(desk: Desk) -> list[Fighter]:
    return [fighter for fighter in desk.fight.fighters if desk.viewer.runs(fighter)]


def _require_duellist(desk: Desk) -> None:
    if desk.caller.user_id not in desk.row.duellists:
        raise Refusal("not-a-duellist")


def _require_under_way(desk: Desk) -> None:
    _require_duellist(desk)
    if not desk.fight.begun:
        raise Refusal("duel-not-begun")


async def _last_entry(connection: AsyncConnection, row: FightRow) -> Entry:
    (entry,) = await log.between(connection, row.id, row.last_entry, row.last_entry)
    return entry
