"""Acting before one's turn. Nothing is rolled or spent until the fighter is called."""

from collections.abc import Collection

from bot.events import Prepared
from bot.fights.scheduling import attendance
from bot.fights.transaction import FightTransaction
from bot.storage.fights.posts import Post
from bot.storage.fights.schedule import QueuedAction
from rules import rounds
from rules.actions.use import is_free
from rules.copying import replace
from rules.model.combo import plan
from rules.model.combo.parts import Combo
from rules.model.commands import Action, Use
from rules.model.fighter import Fighter
from rules.orders.commands import retarget
from rules.refusal import Refusal
from rules.visibility.perception import perceives
from rules.visibility.view import FightView

# For so many seconds after a command is played, the same one again is taken for a double tap.
_DOUBLE_TAP_SECONDS = 10


class DoubleTap(Refusal):
    def __init__(self) -> None:
        super().__init__("just-played")


def as_playable(
    view: FightView, actor: Fighter, command: Action | Combo, fallback: str | None
) -> Action | Combo:
    """The command, on the fallback target if its own are gone; or the reason why it is illegal."""
    try:
        rounds.check(view, actor, command)
    except Refusal:
        if fallback is None:
            raise
        for name in plan.targets_named(command):
            target = view.find(name)
            if not (target and target.state == "standing" and perceives(actor, target)):
                command = retarget(command, name, fallback)
        rounds.check(view, actor, command)
    return command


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
    """It replaces the fighter's earlier choice; a free ability comes on top of it.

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
            await _refuse_double_tap(transaction, command.model_copy(update={"by": name}))
    queued = transaction.schedule.early.get(actor.name)
    queued = queued if queued and not queued.foiled else QueuedAction(seat=actor.seat)
    if isinstance(command, Use) and is_free(actor, command):
        others = (use for use in queued.free if use.ability != command.ability)
        queued = replace(queued, free=(*others, command), rp=queued.rp or rp)
    else:
        queued = replace(queued, command=command, rp=rp, fallback=fallback)
    _set_queued(transaction, actor.name, queued)


async def set_fallback(transaction: FightTransaction, name: str, fallback: str | None) -> None:
    _set_queued(transaction, name, replace(_queued_by(transaction, name), fallback=fallback))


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
    _note(transaction)


async def _refuse_double_tap(transaction: FightTransaction, command: Action | Combo) -> None:
    last, caller = await transaction.last_played_by(command.by), transaction.caller
    same = last and last.command == command and last.author_id == caller.user_id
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
    _note(transaction)


def _note(transaction: FightTransaction) -> None:
    transaction.upkeep = True
    transaction.note(Prepared())
    attendance.note_present(transaction)
