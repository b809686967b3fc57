"""Pictures to upload, and the portraits that the bot shows and keeps."""

from io import BytesIO

from PIL import Image

from tests.support import databases
from tests.support.campaign import fill

RED, GREEN, BLUE = (220, 20, 20), (20, 200, 20), (20, 20, 220)


def saved(picture, kind="PNG", **options):
    file = BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def upload(colour):
    return "face.png", saved(Image.new("RGB", (300, 400), colour))


def colour_of(jpeg, at=(64, 64)):
    """Of the three above, the nearest."""
    pixel = Image.open(BytesIO(jpeg)).getpixel(at)
    return next(c for c in (RED, GREEN, BLUE, pixel) if is_near(pixel, c))


def is_near(pixel, colour):
    return all(abs(a - b) < 20 for a, b in zip(pixel, colour, strict=True))


async def colour_shown(result):
    """None if the card has no portrait."""
    message = result.response
    if not message.attachments:
        assert not message.embeds[0].thumbnail.url
        return None
    (file,) = message.attachments
    assert message.embeds[0].thumbnail.url
    return colour_of(await file.read())


async def colours_kept(table):
    rows = (await databases.contents(table.url))["pictures"]
    return sorted(colour_of(row[-1]) for row in rows)


async def send(table, actor, character, **answers):
    """Through the Portrait button of a character's card."""
    card = await table.slash(actor, "sheet show", character=character)
    return await fill(actor, await table.press(actor, "Portrait", card.response), **answers)
