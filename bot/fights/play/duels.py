"""Duels: two players, no GM, and nothing that either can impose on the other."""

from collections.abc import Sequence

from bot.events import Accepted, CalledOff, Proposal, Proposed
from bot.fights.history import undo
from bot.fights.loaded_fight import LoadedFight
from bot.fights.play import acceptance, forfeits, operations
from bot.fights.roster import sheet_edits
from bot.fights.seen_fight import SeenFight
from bot.fights.transaction import FightTransaction
from bot.storage.fights import log
from bot.storage.sheets.sheets import Record
from bot.text import labels
from rules.copying import replace
from rules.gm.commands import Begin, Remove, Yield
from rules.model.events import Event
from rules.model.fighter import Fighter
from rules.model.viewer import Who
from rules.refusal import Refusal

# After this long with no entry, anyone may end a duel to free its channel.
IDLE_MINUTES = 15  # before it begins, and once it is decided
IDLE_DAYS = 7


def admit(transaction: FightTransaction, hero: Record) -> str:
    """Make room for a duellist's character, in place of any earlier choice, and name its side."""
    _require_duellist(transaction)
    if transaction.fight.begun:
        raise Refusal("duel-begun")
    if not hero.hp_left:
        raise Refusal("duellist-down", name=hero.name)
    if transaction.caller.user_id == transaction.row.duellists[0]:
        _note_accepted(transaction, {})
    for fighter in _own(transaction):
        transaction.record(Remove(target=fighter.name))
    taken = {name for each in transaction.fight.fighters for name in (each.name, each.side)}
    return labels.numbered(hero.name, 1, taken)[0]


async def accept(transaction: FightTransaction, shown: Sequence[str]) -> bool:
    """`shown` has each duellist's digest, as the caller read it. False if the opponent's is old."""
    _require_duellist(transaction)
    if transaction.fight.begun:
        raise Refusal("duel-begun")
    await _take_in_edits(transaction)
    seen_fight = SeenFight.of(transaction.row)
    me = seen_fight.duellists.index(transaction.caller.user_id)
    own, other = acceptance.party(seen_fight, me), acceptance.party(seen_fight, 1 - me)
    if me == 1 and (not other or transaction.schedule.accepted is None):
        return True  # there is nothing to accept but the challenge
    if not other or (own and acceptance.has_accepted(seen_fight, me)):
        if not transaction.entries:
            raise Refusal("needs-the-other")
        return True
    digest = acceptance.digest(seen_fight, 1 - me)
    if list(shown[1 - me : 2 - me]) != [digest]:
        return False
    _note_accepted(transaction, {me: digest})
    if own:
        transaction.note(Accepted(Who.of(own[0])))
        await begin_if_ready(transaction)
    return True


async def begin_if_ready(transaction: FightTransaction) -> None:
    """A challenge stored by release 0.1.0 needs only two characters, until a sheet changes."""
    await _take_in_edits(transaction)
    seen_fight = SeenFight.of(transaction.row)
    agreed = seen_fight.accepted is None or all(
        acceptance.has_accepted(seen_fight, duellist) for duellist in (0, 1)
    )
    if agreed and len({fighter.side for fighter in transaction.fight.fighters}) > 1:
        transaction.record(Begin())
        await undo.forget_steps(transaction)


async def _take_in_edits(transaction: FightTransaction) -> None:
    transaction.aside, before = True, transaction.fight
    await sheet_edits.take_in(transaction)
    if transaction.fight != before:
        _note_accepted(transaction, {})


def _note_accepted(transaction: FightTransaction, more: dict[int, str]) -> None:
    accepted = (transaction.schedule.accepted or {}) | more
    transaction.schedule = replace(transaction.schedule, accepted=accepted)


async def staller(loaded: LoadedFight) -> Fighter | None:
    """The opponent's fighter, if a duel with no deadline has waited too long for it."""
    row, called = loaded.row, loaded.fight.find(loaded.fight.turn)
    if row.schedule.pace or called is None or loaded.viewer.runs(called):
        return None
    since = await log.prompted_at(loaded.connection, row.id, row.prompt)
    return called if since and loaded.caller.now - since >= IDLE_DAYS * 86_400 else None


async def claim_win(transaction: FightTransaction) -> None:
    _require_under_way(transaction)
    loser = await staller(transaction)
    if loser is None:
        raise Refusal("stale")
    forfeits.declare(transaction, loser)


async def concede(transaction: FightTransaction, heading: Event | None = None) -> None:
    """The caller gives up, companions included."""
    _require_under_way(transaction)
    standing = [fighter for fighter in _own(transaction) if fighter.standing]
    if transaction.fight.decided:
        raise Refusal("duel-decided")
    for fighter in standing:
        transaction.record(Yield(target=fighter.name), heading=heading)
        heading = None


async def propose(transaction: FightTransaction, what: Proposal) -> None:
    """Asking for what the other has just asked for is agreeing to it."""
    _require_under_way(transaction)
    last = await transaction.entry(transaction.row.last_entry)
    if Proposed(what) in last.events:
        await agree(transaction, what, last.number)
        return
    if what == "undo":
        await undo.last_step(transaction)
    transaction.aside = True
    transaction.note(Proposed(what, transaction.row.duellists.index(transaction.caller.user_id)))


async def agree(transaction: FightTransaction, what: Proposal, number: int) -> None:
    """A proposal stands only until anything else happens."""
    _require_under_way(transaction)
    last = await transaction.entry(transaction.row.last_entry)
    if last.number != number or Proposed(what) not in last.events:
        raise Refusal("proposal-lapsed")
    if last.author_id == transaction.caller.user_id:
        raise Refusal("needs-the-other")
    await (undo.go_back if what == "undo" else operations.close)(transaction)


async def check_may_end(loaded: LoadedFight) -> None:
    row, caller = loaded.row, loaded.caller
    if not row.duellists:
        raise Refusal("not-a-duellist")
    under_way = row.fight.begun and not row.fight.decided
    if caller.user_id in row.duellists:
        if under_way:
            raise Refusal("needs-the-other")
    elif not caller.manager:
        idle = caller.now - (await loaded.entry(row.last_entry)).created_at
        if idle < (IDLE_DAYS * 86_400 if under_way else IDLE_MINUTES * 60):
            raise Refusal("duel-not-abandoned", minutes=IDLE_MINUTES, days=IDLE_DAYS)


async def end(transaction: FightTransaction) -> None:
    await check_may_end(transaction)
    await operations.close(transaction)


async def call_off(transaction: FightTransaction) -> None:
    """The challenged declines, or the challenger withdraws."""
    _require_duellist(transaction)
    if transaction.fight.begun:
        raise Refusal("duel-begun")
    declined = transaction.caller.user_id != transaction.row.duellists[0]
    await operations.close(transaction, CalledOff(declined=declined))


def _own(transaction: FightTransaction) -> list[Fighter]:
    return [fighter for fighter in transaction.fight.fighters if transaction.viewer.runs(fighter)]


def _require_duellist(transaction: FightTransaction) -> None:
    if transaction.caller.user_id not in transaction.row.duellists:
        raise Refusal("not-a-duellist")


def _require_under_way(transaction: FightTransaction) -> None:
    _require_duellist(transaction)
    if not transaction.fight.begun:
        raise Refusal("duel-not-begun")
