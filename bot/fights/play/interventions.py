"""The GM's operations on a fight under way."""

from collections.abc import Mapping

from bot.events import Ruled, Verdict
from bot.fights.transaction import FightTransaction
from bot.fights.write_path import Operation
from bot.storage.fights import log
from rules.gm.commands import GmCommand, Ruling, SetAuto, SetScene, SetSeat
from rules.model.fight import Scene
from rules.model.fighter import Fighter
from rules.model.viewer import Who
from rules.refusal import Refusal


def order(*commands: GmCommand) -> Operation:
    """All of them or none, and a single step to undo."""

    async def operation(transaction: FightTransaction) -> None:
        for command in commands:
            transaction.play(command)

    return operation


def once(operation: Operation, moves: int) -> Operation:
    """For a control that outlives its prompt: it is void once its user has changed anything."""

    async def guarded(transaction: FightTransaction) -> None:
        transaction.require_gm()
        if (
            await log.count_requests(
                transaction.connection, transaction.row.id, transaction.caller.user_id
            )
            != moves
        ):
            raise Refusal("panel-used")
        await operation(transaction)

    return guarded


def set_scene(changes: Mapping[str, object]) -> Operation:
    """A terrain's penalty goes with the terrain."""

    async def operation(transaction: FightTransaction) -> None:
        scene = transaction.fight.scene.model_dump(
            exclude={"terrain_penalty"} if "terrain" in changes else None
        )
        transaction.play(SetScene(scene=Scene.model_validate({**scene, **changes})))

    return operation


def assign(name: str, player_id: int | None) -> Operation:
    """To a player, who then plays it themselves, or with None back to the GM."""

    async def operation(transaction: FightTransaction) -> None:
        fighter = _fighter(transaction, name)
        seats = [s.number for s in transaction.row.seats if s.user_id == player_id and not s.gm]
        if fighter.seat in seats:
            raise Refusal("no-change", name=name)
        if player_id and fighter.auto:
            transaction.record(SetAuto(target=name, auto=False))
        transaction.record(
            SetSeat(target=name, seat=await transaction.seat(player_id) if player_id else None)
        )

    return operation


def rule(name: str, verdict: Verdict | None, text: str | None, *then: GmCommand) -> Operation:
    """Say how something that a fighter tried, or suffered, turns out."""

    async def operation(transaction: FightTransaction) -> None:
        fighter = _fighter(transaction, name)
        if verdict or text:
            transaction.note(Ruled(Who.of(fighter), verdict, text))
        await order(*then)(transaction)

    return operation


def rule_on_flight(name: str, verdict: Verdict, text: str | None) -> Operation:
    return rule(name, None, text, Ruling(target=name, escapes=verdict == "success"))


def _fighter(transaction: FightTransaction, name: str) -> Fighter:
    transaction.require_gm()
    fighter = transaction.fight.find(name)
    if fighter is None:
        raise Refusal("no-such-fighter", name=name)
    return fighter
