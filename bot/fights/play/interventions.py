"""The GM's operations on a fight under way."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from bot.events import Narrated, Ruled, Verdict
from bot.fights.transaction import FightTransaction
from rules.copying import replace
from rules.gm.commands import ChangeHp, GmCommand, OnFighter, RollHp, SetAuto, SetScene, SetSeat
from rules.model.fight import Scene
from rules.model.fighter import Fighter
from rules.model.viewer import Who
from rules.refusal import Refusal

# Refusals that come from one fighter's state, and are no mistake in an order for a whole group.
_DOES_NOT_APPLY = (
    "target-down",
    "target-fled",
    "target-out",
    "not-out",
    "ability-not-locked",
    "no-change",
    "full-health",
    "already-hidden",
    "not-hidden",
    "no-such-effect",
    "already-owned",
    "not-owned",
)


@dataclass(frozen=True)
class SetHp:
    """It becomes a change of hit points once the fight is locked."""

    target: str
    hp: int | None  # None for all of them


Order = GmCommand | SetHp


async def order(transaction: FightTransaction, commands: Sequence[GmCommand]) -> None:
    """All of them or none, and a single step to undo."""
    for command in commands:
        _play(transaction, command)


async def order_where_it_applies(
    transaction: FightTransaction, commands: Sequence[Order], optional: Collection[str]
) -> list[str]:
    """Like `order`, but it may pass over the `optional` fighters. Returns who was affected."""
    affected, passed_over = [], []
    for command in commands:
        assert isinstance(command, OnFighter | SetHp)
        try:
            _play(transaction, command)
            affected.append(command.target)
        except Refusal as refusal:
            if command.target not in optional or refusal.reason not in _DOES_NOT_APPLY:
                raise
            passed_over.append(command.target)
    if not affected:
        raise Refusal("group-unaffected", names=tuple(passed_over))
    return affected


async def set_scene(
    transaction: FightTransaction, changes: Mapping[str, object], also: Sequence[GmCommand]
) -> None:
    """A terrain's penalty goes with the terrain."""
    scene = transaction.fight.scene.model_dump(
        exclude={"terrain_penalty"} if "terrain" in changes else None
    )
    transaction.play(SetScene(scene=Scene.model_validate({**scene, **changes})))
    await order(transaction, also)


async def say(transaction: FightTransaction, text: str, speaker: str | None) -> None:
    """Narration is not play: it ends no hold, moves no deadline, and undo passes over it."""
    transaction.require_gm()
    transaction.aside = True
    transaction.note(Narrated(text, Who.of(_fighter(transaction, speaker)) if speaker else None))


async def assign(transaction: FightTransaction, name: str, player_id: int | None) -> None:
    """To a player, who then plays it themselves, or with None back to the GM."""
    fighter = _fighter(transaction, name)
    seats = [s.number for s in transaction.row.seats if s.user_id == player_id and not s.gm]
    if fighter.seat in seats:
        raise Refusal("no-change", name=name)
    if player_id and fighter.auto:
        transaction.record(SetAuto(target=name, auto=False))
    transaction.record(
        SetSeat(target=name, seat=transaction.seat(player_id) if player_id else None)
    )


async def rule(
    transaction: FightTransaction,
    name: str,
    verdict: Verdict | None,
    text: str | None,
    consequences: Sequence[GmCommand] = (),
) -> None:
    """Say how something that a fighter tried, or suffered, turns out."""
    fighter = _fighter(transaction, name)
    if verdict or text:
        transaction.note(Ruled(Who.of(fighter), verdict, text))
        others = tuple(other for other in transaction.schedule.attempts if other != name)
        transaction.schedule = replace(transaction.schedule, attempts=others)
    for command in consequences:
        # Needless healing must not cost the GM the words that came with it.
        if not (text and _heals_nothing(transaction, command)):
            _play(transaction, command)


async def rule_from_panel(
    transaction: FightTransaction,
    moves: int,
    name: str,
    verdict: Verdict | None,
    text: str | None,
    consequences: Sequence[GmCommand],
) -> None:
    await require_moves(transaction, moves)
    await rule(transaction, name, verdict, text, consequences)


async def require_moves(transaction: FightTransaction, moves: int) -> None:
    """A panel outlives its prompt, but is void once its GM has made more than so many `moves`."""
    transaction.require_gm()
    if await transaction.count_moves() != moves:
        raise Refusal("panel-used")


def _play(transaction: FightTransaction, command: Order) -> None:
    if isinstance(command, SetHp):
        command = _as_change(_fighter(transaction, command.target), command.hp)
    if isinstance(command, OnFighter) and _heals_nothing(transaction, command):
        raise Refusal("full-health", name=command.target)
    transaction.play(command)


def _as_change(fighter: Fighter, wanted: int | None) -> ChangeHp:
    most = fighter.sheet.hp
    if wanted is not None and wanted > most:
        raise Refusal("too-high", limit=most, place="hp")
    if wanted == fighter.hp:
        raise Refusal("no-change", name=fighter.name)
    return ChangeHp(target=fighter.name, change=(most if wanted is None else wanted) - fighter.hp)


def _heals_nothing(transaction: FightTransaction, command: GmCommand) -> bool:
    match command:
        case RollHp(do="heal") | ChangeHp() if getattr(command, "change", 0) >= 0:
            fighter = _fighter(transaction, command.target)
            return not fighter.gone and fighter.hp >= fighter.sheet.hp
    return False


def _fighter(transaction: FightTransaction, name: str) -> Fighter:
    transaction.require_gm()
    fighter = transaction.fight.find(name)
    if fighter is None:
        raise Refusal("no-such-fighter", name=name)
    return fighter
