"""A map's ground, walls and doors as an image: drawn in its style, or over its own picture."""

from PIL import Image

from bot.pictures.palette import Colour
from bot.pictures.terrain import barriers, scenery, uploaded
from bot.pictures.terrain.pen import BLACK, WHITE
from bot.pictures.terrain.plot import Plot
from bot.pictures.terrain.styles import DEFAULT, STYLES
from bot.pictures.terrain.window import MapWindow
from rules.model.battle_map import BattleMap

_FINE = 16  # Squares of fewer pixels get a fainter grid.


def image(battle_map: BattleMap, window: MapWindow, background: bytes | None) -> Image.Image:
    plot = Plot(battle_map, window)
    if background and uploaded.lay(plot, background):
        _grid(plot, 0.28, 0.22)
        uploaded.painted(plot)
        barriers.walls(plot, faint=True)
    else:
        style = STYLES.get(battle_map.style or "", DEFAULT)
        scenery.floor(plot, style)
        scenery.low_ground(plot, style)
        _grid(plot, 0.36, 0.1)
        scenery.raised(plot, style)
        barriers.walls(plot, faint=False)
    barriers.doors(plot)
    return plot.finish()


def _grid(plot: Plot, dark: float, light: float) -> None:
    """A dark line beside a light one shows on any ground."""
    (width, height), thickness = plot.window.size, max(1, round(plot.cell / 45))
    lines: tuple[tuple[Colour, int, float], ...] = (BLACK, -thickness, dark), (WHITE, 0, light)
    for colour, offset, opacity in lines:
        mask = Image.new("L", plot.window.size)
        for x in range(plot.cell + offset, width, plot.cell):
            mask.paste(255, (x, 0, x + thickness, height))
        for y in range(plot.cell + offset, height, plot.cell):
            mask.paste(255, (0, y, width, y + thickness))
        plot.paint(colour, mask, opacity if plot.cell >= _FINE else opacity / 2)
