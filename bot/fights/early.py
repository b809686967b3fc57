"""Acting before one's turn. Nothing is rolled or spent until the fighter is called."""

from collections.abc import Collection
from dataclasses import replace

from bot.fights import attendance
from bot.fights.desk import Desk, Operation
from bot.storage import log
from bot.storage.tempo import Early
from bot.text.pace_notes import Prepared
from rules import rounds
from rules.actions import Action, Attack, Use
from rules.combo import completion, plan
from rules.combo.parts import Combo
from rules.fighter import Fighter
from rules.orders.commands import retarget
from rules.refusal import Refusal
from rules.view import FightView

# For so many seconds after a command is played, the same one again is taken for a double tap.
_ECHO = 10


class Echo(Refusal):
    def __init__(self) -> None:
        super().__init__("just-played")


def targets_of(command: Action | Combo) -> tuple[str, ...]:
    if isinstance(command, Combo):
        return tuple(plan.targets_named(command))
    return (command.target,) if isinstance(command, Attack) else getattr(command, "targets", ())


def as_next_called(view: FightView, actor: Fighter) -> Fighter:
    """The fighter at best when its turn comes: an empty pool will have been refilled."""
    house, pool = view.house, actor.pool
    if view.mode == "combo" and pool <= 0:
        pool += actor.initiative // house.pool_divisor + house.pool_die
        pool = max(house.pool_minimum, pool)
    return replace(actor, free_used=(), pool=pool)


def as_playable(
    view: FightView, actor: Fighter, command: Action | Combo, fallback: str | None
) -> Action | Combo:
    """The command, on the fallback target if its own are gone; or the reason why it is illegal."""
    try:
        rounds.check(view, actor, command)
    except Refusal:
        if fallback is None:
            raise
        for name in targets_of(command):
            target = view.find(name)
            if not target or target.state != "standing" or target.hidden:
                command = retarget(command, name, fallback)
        rounds.check(view, actor, command)
    return command


def queue(
    command: Action | Combo,
    rp: str | None,
    fallback: str | None,
    *,
    prompt: int,
    sure: bool,
    peers: Collection[str] = (),
) -> Operation:
    """It replaces the fighter's earlier choice; a free ability comes on top of it.

    `prompt` is the one that the caller saw: others may have played since, but not this fighter.
    Unless the caller is `sure`, it is a double tap if the fighter or a peer has just played it.
    """

    async def operation(desk: Desk) -> None:
        actor = desk.authorise(command)
        if desk.tempo.answered.get(actor.name, -1) >= prompt or desk.fight.turn is None:
            raise Refusal("stale")
        for name in () if sure else {actor.name, *peers}:
            if name == actor.name or desk.tempo.answered.get(name) == desk.row.prompt - 1:
                await _refuse_echo(desk, command.model_copy(update={"by": name}))
        kept = desk.tempo.early.get(actor.name)
        kept = kept if kept and not kept.foiled else Early(seat=actor.seat)
        if isinstance(command, Use) and completion.is_free(actor, command):
            others = (use for use in kept.free if use.ability != command.ability)
            kept = replace(kept, free=(*others, command), rp=kept.rp or rp)
        else:
            kept = replace(kept, command=command, rp=rp, fallback=fallback)
        await _keep(desk, actor.name, kept)

    return operation


def set_fallback(name: str, fallback: str | None) -> Operation:
    async def operation(desk: Desk) -> None:
        await _keep(desk, name, replace(_kept(desk, name), fallback=fallback))

    return operation


def withdraw(name: str) -> Operation:
    async def operation(desk: Desk) -> None:
        _kept(desk, name)
        await _keep(desk, name, None)

    return operation


def wait_and_see(names: tuple[str, ...]) -> Operation:
    """These fighters will be prompted when they are called, even in the middle of a spell."""

    async def operation(desk: Desk) -> None:
        for name in names:
            _require_own(desk, name)
            if name == desk.fight.turn:
                raise Refusal("nothing-to-wait-for", name=name)
            tempo = desk.tempo.with_early(name, None).excusing(name)
            desk.tempo = replace(tempo, watching=tempo.watching | {name})
        await _note(desk)

    return operation


async def _refuse_echo(desk: Desk, command: Action | Combo) -> None:
    for last in (await log.latest_by(desk.connection, desk.row.id, command.by))[:1]:
        same = last.command == command and last.author_id == desk.caller.user_id
        if same and desk.caller.now - last.created_at <= _ECHO:
            raise Echo


def _require_own(desk: Desk, name: str) -> None:
    fighter = desk.fight.find(name)
    if fighter is None or not desk.viewer.runs(fighter):
        raise Refusal("not-yours", name=name, own=())


def _kept(desk: Desk, name: str) -> Early:
    _require_own(desk, name)
    if name not in desk.tempo.early:
        raise Refusal("nothing-queued", name=name)
    return desk.tempo.early[name]


async def _keep(desk: Desk, name: str, kept: Early | None) -> None:
    desk.tempo = desk.tempo.with_early(name, kept)
    await _note(desk)


async def _note(desk: Desk) -> None:
    desk.upkeep = True
    desk.note(Prepared())
    await attendance.note_present(desk)
