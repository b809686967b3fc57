"""An uploaded picture as a portrait: a small square JPEG, with none of the file's metadata."""

from contextlib import suppress
from io import BytesIO

from PIL import Image, ImageOps

from bot.pictures.opening import JPEG, in_eight_bits, in_screen_colours, load, opened
from rules.refusal import Refusal

SIDE = 128
MEGABYTES = 10
_MEGAPIXELS = 25
_PHOTO_MEGAPIXELS = 64  # a JPEG is reduced as it is decoded, and so takes far less memory
_CARRIED_SIDE = 512  # one file of sheets can carry thousands
_CENTRE = (0.5, 0.15)  # in a tall picture, the face is near the top
_BACKGROUND = (138, 143, 156)  # shows black ink as well as white


def check_size(size: int) -> None:
    if size > MEGABYTES * 1024 * 1024:
        raise Refusal("portrait-too-large", limit=MEGABYTES)


def from_upload(data: bytes) -> bytes:
    """Slow: it is for a worker."""
    check_size(len(data))
    with _opened(data) as picture:
        return _portrait(picture)


def from_export(data: bytes) -> bytes:
    """One of ours comes back as it is, since each compression would blur it further."""
    with _opened(data) as picture:
        if max(picture.size) > _CARRIED_SIDE:
            raise Refusal("portrait-too-wide", limit=_CARRIED_SIDE)
        segments = [name for name, _ in getattr(picture, "applist", ())]
        ours = (picture.size, picture.mode, segments) == ((SIDE, SIDE), "RGB", ["APP0"])
        portrait = _portrait(picture)
    return data if ours and len(data) <= 2 * len(portrait) else portrait


def _opened(data: bytes) -> Image.Image:
    limit = _PHOTO_MEGAPIXELS if data.startswith(JPEG) else _MEGAPIXELS
    return opened(data, "portrait", limit)


def _portrait(picture: Image.Image) -> bytes:
    load(picture, "portrait", (2 * SIDE, 2 * SIDE))
    with suppress(Exception):  # damaged metadata leaves the picture as good as it was
        ImageOps.exif_transpose(picture, in_place=True)
    size = (SIDE, SIDE)
    square = ImageOps.fit(in_eight_bits(picture), size, Image.Resampling.LANCZOS, 0, _CENTRE)
    square = in_screen_colours(square, picture.info.get("icc_profile")).convert("RGBA")
    portrait, file = Image.new("RGB", size, _BACKGROUND), BytesIO()
    portrait.paste(square, mask=square)
    portrait.save(file, "JPEG", quality=85, optimize=True)
    return file.getvalue()
