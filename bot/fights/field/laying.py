"""The GM's operations on a fight's map."""

from collections.abc import Sequence

from bot.fights.transaction import FightTransaction
from bot.maps.reading import MapFile
from rules.field import places
from rules.field.scope import map_of
from rules.gm.commands import Paint, PlaceFighter, SetMap
from rules.model.battle_map import BattleMap
from rules.model.squares import xy
from rules.model.viewer import PUBLIC
from rules.refusal import Refusal


async def lay(transaction: FightTransaction, read: MapFile, cell: float | None = None) -> None:
    """Everyone goes to their side's start."""
    transaction.require_gm()
    key = await transaction.library.keep_picture(read.picture) if read.picture else None
    changes = {"picture": key or read.map.picture, "cell": cell or read.map.cell}
    transaction.play(SetMap(map=read.map.model_copy(update=changes)))


async def redraw(transaction: FightTransaction, sketch: BattleMap, cell: float | None) -> None:
    """New squares under the same fighters, walls and doors."""
    transaction.require_gm()
    old = map_of(transaction.fight)
    same_size = (old.width, old.height) == (sketch.width, sketch.height)
    starts_fit = all(sketch.holds(corner) for block in old.starts for corner in block.split(":"))
    doors = (
        door
        for door in old.doors
        if min(door.line[::2]) <= sketch.width and min(door.line[1::2]) <= sketch.height
    )
    changes = {
        "rows": sketch.rows,
        "cell": cell or old.cell,
        "doors": tuple(doors),
        "starts": old.starts if starts_fit else (),
        "picture": old.picture if same_size else None,
    }
    if (new := old.model_copy(update=changes)) == old:
        raise Refusal("map-unchanged")
    replace_map(transaction, new)


def replace_map(transaction: FightTransaction, new: BattleMap) -> None:
    """Those whose square is still there keep it, or the nearest that they can stand on."""
    kept = {
        fighter.name: places.nearest_free(new, fighter.at, ())
        for fighter in transaction.fight.fighters
        if fighter.at and new.holds(fighter.at)
    }
    transaction.play(SetMap(map=new, places=kept))


async def place(transaction: FightTransaction, names: Sequence[str], block: str) -> None:
    """On a square and around it, or within a range."""
    transaction.require_gm()
    battle_map, corners = map_of(transaction.fight), block.split(":")
    for corner in corners:
        battle_map.check_square(corner)
    fighters = transaction.fight.fighters
    there = next((f for f in fighters if f.standing and [f.at] == corners), None)
    if there and len(names) == 1 and there.name not in names and PUBLIC.sees(there):
        raise Refusal("square-taken", square=block, name=there.name)
    for name in names:
        taken = places.taken_squares(transaction.fight, name)
        is_range = len(set(map(xy, corners))) > 1
        square = places.free_in(battle_map, block, taken) if is_range else corners[0]
        transaction.play(PlaceFighter(target=name, at=square))


async def paint(transaction: FightTransaction, strokes: Sequence[Paint]) -> None:
    """A range that is already so is no mistake, unless they all are."""
    for stroke in strokes:
        try:
            transaction.play(stroke)
        except Refusal as refusal:
            if refusal.reason != "no-change":
                raise
    if not transaction.entries:
        raise Refusal("map-unchanged")
