"""A map's ground, walls and doors as an image."""

from PIL import Image

from bot.pictures.terrain.window import MapWindow
from rules.model.battle_map import BattleMap

_SHADES = {".": "#8a8462", "~": "#5f6b3c", "+": "#c9a063", "_": "#0c1018", "#": "#3c3f4a"}


def image(battle_map: BattleMap, window: MapWindow, background: bytes | None) -> Image.Image:
    ground = Image.new("RGB", window.size)
    for x, y in window.squares():
        box = (*window.pixel(x, y), *window.pixel(x + 0.97, y + 0.97))
        ground.paste(_SHADES[battle_map.rows[y][x]], box)
    return ground
