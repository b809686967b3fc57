"""What a GM does to the map, once a command's options or a form's answers have been read."""

import re
from collections.abc import Sequence

import discord

from bot.cogs.gm.base import GmRequest
from bot.cogs.sheets.uploads import fetched
from bot.fights.field import laying
from bot.fights.play import interventions
from bot.maps import doors, reading
from bot.text.refusals import refusing_invalid
from bot.ui.inputs import number
from rules import limits
from rules.field.scope import map_of
from rules.gm.commands import AddDoor, GmCommand, Paint, SetDoor
from rules.model.battle_map import SYMBOLS, BattleMap
from rules.model.squares import block_named
from rules.refusal import Refusal

_BETWEEN_CORNERS = re.compile(r"\s*[:\-–]\s*|\s+(?:to|à)\s+", re.IGNORECASE)


def cell_of(typed: str | None) -> float | None:
    """A square's width, such as `1,5 m`."""
    if not typed or not typed.strip():
        return None
    with refusing_invalid():
        metres = number(typed).removesuffix("m").replace(",", ".")
        return BattleMap.model_validate({"rows": [SYMBOLS["open"]], "cell": metres}).cell


def block_of(typed: str) -> str:
    return block_named(_BETWEEN_CORNERS.sub(":", typed.strip()))


async def upload(
    request: GmRequest, file: discord.Attachment, columns: int | None, cell: float | None
) -> None:
    context = request.context
    reading.check_size(file.size)
    with context.services.map_files.held_by(context.caller):
        workers = context.services.workers
        read = await workers.run(reading.read_file, await fetched(context, file), columns)
    receipt = await request.change(laying.lay, read, cell)
    bare = read.picture and not read.map.walls
    await request.tell(receipt, context.words("map-advice-paint" if bare else "map-advice"))


async def place(request: GmRequest, names: Sequence[str], at: str) -> None:
    await request.tell(await request.change(laying.place, names, block_of(at)), retell=True)


async def paint(request: GmRequest, squares: str, ground: str) -> None:
    """Several ranges are one step to undo."""
    parts = re.split(r"[\s,;]+", _BETWEEN_CORNERS.sub(":", squares).strip(" ,;"))
    with refusing_invalid():
        strokes = [Paint(squares=block_named(part), ground=ground) for part in parts]
    if len(strokes) > limits.LIST:
        raise Refusal("too-many", limit=limits.LIST, place="squares")
    await request.tell(await request.change(laying.paint, strokes), retell=True)


async def doors_named(request: GmRequest, typed: Sequence[str], opened: bool | None) -> None:
    """Each is opened if it is closed, and the reverse. Two squares with none between get one."""
    battle_map = map_of(request.seen_fight.view)
    commands: list[GmCommand] = []
    for name in typed:
        if found := doors.meant(battle_map, name):
            index = one_door(battle_map, found)
            wanted = not battle_map.doors[index].open if opened is None else opened
            commands.append(SetDoor(door=index, open=wanted))
        else:
            commands.append(AddDoor(line=doors.line_between(battle_map, name), open=bool(opened)))
    if not commands:
        raise Refusal("nothing-given")
    await request.tell(await request.change(interventions.order, commands), retell=True)


def one_door(battle_map: BattleMap, found: Sequence[int]) -> int:
    if len(found) > 1:
        names = doors.names(battle_map)
        raise Refusal("which-door", doors=tuple(names[index] for index in found))
    return found[0]
