"""The GM's operations on a fight under way."""

from collections.abc import Mapping

from bot.fights.desk import Desk
from bot.fights.service import Operation
from bot.storage import log
from bot.text.notes import Ruled, Verdict
from rules.fight import Scene
from rules.fighter import Fighter
from rules.gm_commands import GmCommand, Ruling, SetAuto, SetScene, SetSeat
from rules.refusal import Refusal
from rules.viewer import Who


def order(*commands: GmCommand) -> Operation:
    """All of them or none, and a single step to undo."""

    async def operation(desk: Desk) -> None:
        for command in commands:
            desk.play(command)

    return operation


def once(operation: Operation, moves: int) -> Operation:
    """For a control that outlives its prompt: it is void once its user has changed anything."""

    async def guarded(desk: Desk) -> None:
        desk.require_gm()
        if await log.count_requests(desk.connection, desk.row.id, desk.caller.user_id) != moves:
            raise Refusal("panel-used")
        await operation(desk)

    return guarded


def set_scene(changes: Mapping[str, object]) -> Operation:
    """A terrain's penalty goes with the terrain."""

    async def operation(desk: Desk) -> None:
        scene = desk.fight.scene.model_dump(
            exclude={"terrain_penalty"} if "terrain" in changes else None
        )
        desk.play(SetScene(scene=Scene.model_validate({**scene, **changes})))

    return operation


def assign(name: str, player_id: int | None) -> Operation:
    """To a player, who then plays it themselves, or with None back to the GM."""

    async def operation(desk: Desk) -> None:
        fighter = _fighter(desk, name)
        seats = [s.number for s in desk.row.seats if s.user_id == player_id and not s.gm]
        if fighter.seat in seats:
            raise Refusal("no-change", name=name)
        if player_id and fighter.auto:
            desk.record(SetAuto(target=name, auto=False))
        desk.record(SetSeat(target=name, seat=await desk.seat(player_id) if player_id else None))

    return operation


def rule(name: str, verdict: Verdict | None, text: str | None, *then: GmCommand) -> Operation:
    """Say how something that a fighter tried, or suffered, turns out."""

    async def operation(desk: Desk) -> None:
        fighter = _fighter(desk, name)
        if verdict or text:
            desk.note(Ruled(Who.of(fighter), verdict, text))
        await order(*then)(desk)

    return operation


def rule_on_flight(name: str, verdict: Verdict, text: str | None) -> Operation:
    return rule(name, None, text, Ruling(target=name, escapes=verdict == "success"))


def _fighter(desk: Desk, name: str) -> Fighter:
    desk.require_gm()
    fighter = desk.fight.find(name)
    if fighter is None:
        raise Refusal("no-such-fighter", name=name)
    return fighter
