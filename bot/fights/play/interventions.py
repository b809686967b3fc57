"""The GM's operations on a fight under way."""

from collections.abc import Collection, Mapping, Sequence

from bot.events import Narrated, Ruled, Verdict
from bot.fights.transaction import FightTransaction
from rules.gm.commands import GmCommand, OnFighter, SetAuto, SetScene, SetSeat
from rules.model.fight import Scene
from rules.model.fighter import Fighter
from rules.model.viewer import Who
from rules.refusal import Refusal

# Refusals that come from one fighter's state, and are no mistake in an order for a whole group.
_DOES_NOT_APPLY = (
    "target-down",
    "target-fled",
    "no-change",
    "already-hidden",
    "not-hidden",
    "no-such-effect",
    "already-owned",
    "not-owned",
)


async def order(transaction: FightTransaction, commands: Sequence[GmCommand]) -> None:
    """All of them or none, and a single step to undo."""
    for command in commands:
        transaction.play(command)


async def order_where_it_applies(
    transaction: FightTransaction, commands: Sequence[GmCommand], optional: Collection[str]
) -> list[str]:
    """Like `order`, but it may pass over the `optional` fighters. Returns who was affected."""
    affected, passed_over = [], []
    for command in commands:
        assert isinstance(command, OnFighter)
        try:
            transaction.play(command)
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
    await order(transaction, consequences)


async def rule_from_panel(
    transaction: FightTransaction,
    moves: int,
    name: str,
    verdict: Verdict | None,
    text: str | None,
    consequences: Sequence[GmCommand],
) -> None:
    """A panel outlives its prompt, but is void once its GM has made more than so many `moves`."""
    transaction.require_gm()
    if await transaction.count_moves() != moves:
        raise Refusal("panel-used")
    await rule(transaction, name, verdict, text, consequences)


def _fighter(transaction: FightTransaction, name: str) -> Fighter:
    transaction.require_gm()
    fighter = transaction.fight.find(name)
    if fighter is None:
        raise Refusal("no-such-fighter", name=name)
    return fighter
