"""What a GM does to the map, once a command's options or a form's answers have been read."""

import asyncio
import re
from collections.abc import Sequence

import discord

from bot.cogs.base import valid_name
from bot.cogs.gm.base import GmRequest
from bot.cogs.gm.targets import GmTargets
from bot.cogs.registry import Upload
from bot.cogs.sheets.uploads import fetched
from bot.delivery.interaction_context import InteractionContext
from bot.fights.field import laying, saved_maps
from bot.fights.play import interventions
from bot.fights.seen_fight import SeenFight
from bot.maps import doors, reading
from bot.sheets.offers import Offer
from bot.text.refusals import refusing_invalid
from bot.ui.inputs import number
from rules import limits
from rules.field import grid
from rules.field.scope import map_of
from rules.gm.commands import AddDoor, GmCommand, Paint, SetDoor
from rules.model.battle_map import SYMBOLS, BattleMap
from rules.model.sheet import names_of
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
    request: GmRequest, file: discord.Attachment | Upload, columns: int | None, cell: float | None
) -> None:
    context = request.context
    reading.check_size(file.size)
    with context.services.map_files.held_by(context.caller):
        workers = context.services.workers
        read = await workers.run(reading.read_file, await fetched(context, file), columns)
    await asyncio.to_thread(grid.prepare, read.map)
    receipt = await request.change(laying.lay, read, cell)
    bare = read.picture and not read.map.walls
    await request.tell(receipt, context.words("map-advice-paint" if bare else "map-advice"))


async def choose(request: GmRequest, key: str, cell: float | None = None) -> None:
    battle_map = await request.context.from_library(saved_maps.load, key)
    await asyncio.to_thread(grid.prepare, battle_map)
    receipt = await request.change(laying.lay, reading.MapFile(battle_map), cell)
    await request.tell(receipt, retell=True)


async def save(context: InteractionContext, seen_fight: SeenFight, name: str) -> Offer:
    title = valid_name(name)
    async with context.write_library() as library:
        return await saved_maps.save(library, title, seen_fight)


async def place(request: GmRequest, chosen: GmTargets, at: str) -> None:
    """A group is placed without those who have fled or are out."""
    present = [f for f in chosen.fighters if not f.gone or f.name not in chosen.grouped]
    names = names_of(present or chosen.fighters)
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
            line = doors.line_between(battle_map, name)
            # In a wall of solid squares, a door needs a doorway.
            solid = (s for s in doors.sides_of(battle_map, line) if battle_map.ground(s) == "solid")
            commands += [Paint(squares=square, ground="open") for square in solid]
            commands.append(AddDoor(line=line, open=bool(opened)))
    if not commands:
        raise Refusal("nothing-given")
    await request.tell(await request.change(interventions.order, commands), retell=True)


def one_door(battle_map: BattleMap, found: Sequence[int]) -> int:
    if len(found) > 1:
        names = doors.names(battle_map)
        raise Refusal("which-door", doors=tuple(names[index] for index in found))
    return found[0]
