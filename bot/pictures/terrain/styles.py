"""What the five grounds look like in each style."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.pictures.palette import Colour, rgb
from bot.pictures.terrain import drops, floors, solids, things
from bot.pictures.terrain.pen import Painter, Pen
from bot.pictures.terrain.plot import Place, Plot
from rules.copying import replace

_Feature = Callable[[Plot, list[Place]], None]


@dataclass(frozen=True)
class MapStyle:
    colour: Colour = floors.EARTH
    floor: Painter = floors.earth
    difficult: Painter = floors.rubble
    cover: tuple[Painter, ...] = (things.crate, things.barrel)
    long_cover: Callable[[Pen, float, float], None] = things.low_wall
    drop: _Feature = drops.chasm
    solid: _Feature = solids.masonry
    stain: Colour | None = floors.GRASS  # in soft patches
    stonework: Colour | None = None  # tints what is solid
    overgrown: bool = False
    road: bool = False  # from the first start zone to the second
    torches: bool = False


DEFAULT = MapStyle()
_WILD = MapStyle(
    floors.GRASS,
    floors.grass,
    floors.thicket,
    (things.boulder,),
    things.log,
    solid=solids.trees,
    stain=rgb(0x93A552),
    road=True,
)
_INDOORS = MapStyle(drop=drops.pit, stain=None, torches=True)

STYLES = {
    "field": replace(_WILD, road=False),
    "gorge": replace(_WILD, long_cover=things.low_wall),
    "forest": replace(_WILD, drop=drops.water),
    "tavern": replace(
        _INDOORS,
        colour=floors.BOARDS,
        floor=floors.boards,
        difficult=floors.stools,
        cover=(things.barrel,),
        long_cover=things.table,
        stonework=rgb(0xA06C40),
    ),
    "crypt": replace(
        _INDOORS,
        colour=floors.FLAGS,
        floor=floors.flagstones,
        difficult=floors.bones,
        cover=(things.urn,),
        long_cover=things.tomb,
        stain=rgb(0x55706A),
    ),
    "cave": MapStyle(
        floors.ROCK,
        floors.rock,
        cover=(things.boulder,),
        drop=drops.water,
        solid=solids.crags,
        stain=rgb(0x567A70),
    ),
    "ruins": MapStyle(
        floors.PAVING,
        floors.paving,
        cover=(things.urn,),
        drop=drops.pit,
        stonework=rgb(0x98A860),
        overgrown=True,
    ),
    "ship": MapStyle(
        floors.DECK,
        floors.deck,
        floors.ropes,
        long_cover=things.cargo,
        drop=drops.sea,
        solid=solids.masts,
        stain=None,
    ),
    "arena": replace(
        _INDOORS,
        colour=floors.SAND,
        floor=floors.sand,
        difficult=floors.bones,
        stain=rgb(0xB98F58),
        stonework=rgb(0xC89454),
    ),
}
