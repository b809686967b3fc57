"""A map's picture, reduced to a JPEG that covers its squares exactly, with no metadata."""

from contextlib import closing, suppress
from io import BytesIO
from math import ceil

from PIL import Image, ImageOps

from bot.pictures.opening import in_eight_bits, in_screen_colours, load, opened
from rules import limits
from rules.refusal import Refusal

MEGAPIXELS = 100
_DEAR_MEGAPIXELS = 30  # WebP and AVIF take four times the memory to decode
_LONGEST_SIDE = 2400
_WIDEST_SQUARE = 96
_BAND = 1_000_000  # pixels
_BLANK = (32, 34, 40)


def with_columns(data: bytes, columns: int | None) -> tuple[bytes, int]:
    """And its rows. Squares stay square: the last row is completed if half of it is there."""
    with closing(_opened(data)) as picture:
        if columns is None:
            raise Refusal("map-needs-columns")
        if not 1 <= columns <= limits.MAP_SIDE:
            raise Refusal("map-columns", limit=limits.MAP_SIDE)
        upright = _upright(picture)
    height = columns * upright.height / upright.width
    rows = max(1, int(height + 0.5))
    if rows > limits.MAP_SIDE:
        raise Refusal("map-too-many-rows", columns=columns, rows=rows, limit=limits.MAP_SIDE)
    return _over_squares(upright, (columns, height), (columns, rows)), rows


def of_size(data: bytes, width: float, height: float) -> bytes:
    """For a picture that spans so many squares."""
    with closing(_opened(data)) as picture:
        upright = _upright(picture)
    return _over_squares(upright, (width, height), (ceil(width), ceil(height)))


def _opened(data: bytes) -> Image.Image:
    dear = data[8:12] == b"WEBP" or data[4:8] == b"ftyp"
    return opened(data, "map", _DEAR_MEGAPIXELS if dear else MEGAPIXELS)


def _upright(picture: Image.Image) -> Image.Image:
    """Roughly reduced, a band at a time: any conversion of the whole would double its memory."""
    scale = min(1, _LONGEST_SIDE / max(picture.size))
    load(picture, "map", (ceil(picture.width * scale), ceil(picture.height * scale)))
    (width, height), factor = picture.size, max(1, max(picture.size) // _LONGEST_SIDE)
    small = Image.new("RGB", (ceil(width / factor), ceil(height / factor)), _BLANK)
    step = factor * max(1, _BAND // (width * factor))
    if step * width > 20 * _BAND:  # only a strip millions of pixels long
        raise Refusal("map-damaged")
    for top in range(0, height, step):
        band = in_eight_bits(picture.crop((0, top, width, min(height, top + step)))).reduce(factor)
        band = in_screen_colours(band, picture.info.get("icc_profile")).convert("RGBA")
        small.paste(band, (0, top // factor), band)
    with suppress(Exception):  # damaged metadata leaves the picture as good as it was
        small.info["exif"] = picture.getexif().tobytes()
        ImageOps.exif_transpose(small, in_place=True)
    return small


def _over_squares(picture: Image.Image, spans: tuple[float, float], grid: tuple[int, int]) -> bytes:
    side = min(_WIDEST_SQUARE, _LONGEST_SIDE // max(grid))
    size = ceil(spans[0] * side), ceil(spans[1] * side)
    whole, file = Image.new("RGB", (grid[0] * side, grid[1] * side), _BLANK), BytesIO()
    whole.paste(picture.resize(size, Image.Resampling.LANCZOS))
    whole.save(file, "JPEG", quality=80, optimize=True)
    return file.getvalue()
