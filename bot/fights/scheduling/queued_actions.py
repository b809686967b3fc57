"""Acting before one's turn. Nothing is rolled or spent until the fighter is called."""

from collections.abc import Collection

from bot.events import Prepared
from bot.fights.scheduling import attendance
from bot.fights.transaction import FightTransaction
from bot.storage.fights.posts import Post
from bot.storage.fights.schedule import FreeOptions, QueuedAction, free_key
from rules.actions.use import is_free
from rules.copying import replace
from rules.model.combo.parts import Combo
from rules.model.commands import Action, Use, UseDoor
from rules.model.viewer import PUBLIC
from rules.orders import fallbacks
from rules.refusal import Refusal
from rules.visibility.view import view

# For so many seconds after a command is played, the same one again is taken for a double tap.
_DOUBLE_TAP_SECONDS = 10


class DoubleTap(Refusal):
    def __init__(self) -> None:
        super().__init__("just-played")


async def queue(
    transaction: FightTransaction,
    command: Action | Combo,
    rp: str | None,
    fallback: str | None,
    *,
    prompt: int,
    sure: bool,
    peers: Collection[str] = (),
    post: Post | None = None,
) -> None:
    """It replaces the fighter's earlier choice, whose roleplay and fallback it keeps unless it has
    its own. A free ability or a door comes on top.

    `prompt` is the one that the caller saw: others may have played since, but not this fighter.
    Unless the caller is `sure`, it is a double tap if the fighter or a peer has just played it.
    """
    if post:
        await transaction.mark_played(post)
    actor = transaction.authorise(command)
    answered = transaction.schedule.answered
    if answered.get(actor.name, -1) >= prompt or transaction.fight.turn is None:
        raise Refusal("stale")
    for name in () if sure else {actor.name, *peers}:
        if name == actor.name or answered.get(name) == transaction.row.prompt - 1:
            again = (command, fallbacks.declaring(transaction.fight, actor, command, fallback))
            await _refuse_double_tap(transaction, name, again)
    queued = transaction.schedule.early.get(actor.name)
    queued = queued if queued and not queued.foiled else QueuedAction(seat=actor.seat)

    def suiting(name: str | None) -> str | None:
        seen = view(transaction.fight, transaction.viewer)
        return name if name and fallbacks.suits(seen, actor, command, name) else None

    if isinstance(command, Use | UseDoor) and is_free(actor, command):
        others = (use for use in queued.free if free_key(use) != free_key(command))
        old = queued.free_options.get(free_key(command), FreeOptions())
        options = FreeOptions(rp or old.rp, fallback or suiting(old.fallback))
        queued = replace(
            queued,
            free=(*others, command),
            free_options={**queued.free_options, free_key(command): options},
        )
    else:
        earlier = queued.fallback or queued.unused_fallback
        fallback = fallback or suiting(earlier)
        queued = replace(
            queued,
            command=command,
            rp=rp or queued.rp,
            fallback=fallback,
            unused_fallback=None if fallback else earlier,
        )
    _set_queued(transaction, actor.name, queued)


async def set_fallback(transaction: FightTransaction, name: str, fallback: str | None) -> None:
    queued = replace(_queued_by(transaction, name), fallback=fallback, unused_fallback=None)
    _set_queued(transaction, name, queued)


async def drop_roleplay(transaction: FightTransaction, name: str) -> None:
    queued = _queued_by(transaction, name)
    options = {ability: replace(each, rp=None) for ability, each in queued.free_options.items()}
    _set_queued(transaction, name, replace(queued, rp=None, free_options=options))


async def withdraw(transaction: FightTransaction, name: str) -> None:
    _queued_by(transaction, name)
    _set_queued(transaction, name, None)


async def wait_and_see(transaction: FightTransaction, names: tuple[str, ...]) -> None:
    """These fighters will be prompted when they are called, even in the middle of a spell."""
    for name in names:
        _require_own(transaction, name)
        if name == transaction.fight.turn:
            raise Refusal("nothing-to-wait-for", name=name)
        schedule = transaction.schedule.with_queued(name, None).excusing(name)
        transaction.schedule = replace(schedule, watching=schedule.watching | {name})
    _note(transaction, *names)


async def _refuse_double_tap(
    transaction: FightTransaction, name: str, forms: Collection[Action | Combo]
) -> None:
    last, caller = await transaction.last_played_by(name), transaction.caller
    commands = [form.model_copy(update={"by": name}) for form in forms]
    same = last and last.command in commands and last.author_id == caller.user_id
    if last and same and caller.now - last.created_at <= _DOUBLE_TAP_SECONDS:
        raise DoubleTap


def _require_own(transaction: FightTransaction, name: str) -> None:
    fighter = transaction.fight.find(name)
    if fighter is None or not transaction.viewer.runs(fighter):
        raise Refusal("not-yours", name=name, own=())


def _queued_by(transaction: FightTransaction, name: str) -> QueuedAction:
    _require_own(transaction, name)
    if name not in transaction.schedule.early:
        raise Refusal("nothing-queued", name=name)
    return transaction.schedule.early[name]


def _set_queued(transaction: FightTransaction, name: str, queued: QueuedAction | None) -> None:
    transaction.schedule = transaction.schedule.with_queued(name, queued)
    _note(transaction, name)


def _note(transaction: FightTransaction, *names: str) -> None:
    """A choice for a hidden fighter ends no absence and no pause: the channel would be told."""
    fight = transaction.fight
    chosen_for = (fighter for fighter in fight.fighters if fighter.name in names)
    transaction.upkeep = True
    transaction.aside = fight.turn not in names and not any(map(PUBLIC.sees, chosen_for))
    transaction.note(Prepared())
    if not transaction.aside:
        attendance.note_present(transaction)
