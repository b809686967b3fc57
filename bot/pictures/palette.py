"""The pictures' colours. The page is opaque, so it reads the same in Discord's two themes."""

from bot.text.fight import sides

Colour = tuple[int, int, int]


def rgb(colour: int) -> Colour:
    return colour >> 16, colour >> 8 & 0xFF, colour & 0xFF


def mix(under: Colour, over: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(under, over, strict=True))
    return red, green, blue


PAGE, PANEL, TRACK = rgb(0x12141B), rgb(0x20242F), rgb(0x3A4050)
INK, FAINT = rgb(0xF6F7FB), rgb(0xA9B1C3)
GOLD, GREY = rgb(sides.VICTORY), rgb(sides.NEUTRAL)
GREEN, YELLOW, ORANGE, RED = rgb(0x4ACF7F), rgb(0xE9D34F), rgb(0xF7943B), rgb(0xFF5F5F)
SKY, VIOLET, PEACH = rgb(0x8AD2FF), rgb(0xD0B0FF), rgb(0xFFC48C)
