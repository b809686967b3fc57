"""Map files to upload, and the map that the bot shows."""

import base64
import json
from io import BytesIO

from PIL import Image

from tests.support.campaign import fill
from tests.support.portraits import RED, is_near, saved

YARD = ("..........", "....#.....", "....#..+..", "..~~......", "....__....")


def points(*pairs):
    return [{"x": x, "y": y} for x, y in pairs]


def plain(size=(500, 400), colour=RED, kind="PNG"):
    return saved(Image.new("RGB", size, colour), kind)


def universal_vtt(**changes):
    """10 × 8 squares of a larger drawing, with a wall and its door between columns E and F."""
    document = {
        "format": 0.3,
        "resolution": {
            "map_origin": {"x": 20, "y": 30},
            "map_size": {"x": 10, "y": 8},
            "pixels_per_grid": 50,
        },
        "line_of_sight": [
            points((25, 10), (25, 33)),
            points((25, 34), (25, 36), (25, 50), (0, 50)),
        ],
        "portals": [{"bounds": points((25, 33), (25, 34)), "closed": True, "rotation": 1.57}],
        "lights": [],
        "image": base64.b64encode(plain()).decode(),
    }
    return json.dumps(document | changes, indent="\t").encode()


async def sketch(table, rows=YARD, **answers):
    return await fill(
        table.gm, await table.slash(table.gm, "map set"), sketch="\n".join(rows), **answers
    )


async def squares(table):
    return {fighter.name: fighter.at for fighter in (await table.fight()).fighters}


async def share_of(colour, message):
    """How much of the message's picture is of this colour."""
    picture = (
        Image.open(BytesIO(await message.attachments[0].read())).convert("RGB").resize((40, 40))
    )
    pixels = [picture.getpixel((x, y)) for x in range(40) for y in range(40)]
    return sum(is_near(pixel, colour) for pixel in pixels) / len(pixels)
