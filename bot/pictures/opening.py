"""Opening a picture that a user has sent, whatever its format, depth and colours."""

import warnings
from contextlib import suppress
from io import BytesIO
from typing import Literal

from PIL import Image, ImageCms, UnidentifiedImageError

from rules.refusal import Refusal

Use = Literal["portrait", "map"]  # each has its own refusals

JPEG = b"\xff\xd8\xff"
_SIGNATURES = (JPEG, b"\x89PNG", b"GIF8")
_FORMATS = ("JPEG", "PNG", "GIF", "WEBP", "AVIF", "BMP", "TIFF")


def opened(data: bytes, use: Use, megapixels: int) -> Image.Image:
    """Only its header has been read."""
    Image.init()
    try:
        with warnings.catch_warnings(action="ignore"):  # of its size, which is checked next
            picture = Image.open(BytesIO(data), formats=[f for f in _FORMATS if f in Image.OPEN])
    except Image.DecompressionBombError:
        raise Refusal(f"{use}-too-many-pixels", limit=megapixels) from None
    except UnidentifiedImageError:
        raise _unknown(data, use) from None
    except Exception:  # Pillow's readers raise errors of many kinds
        raise Refusal(f"{use}-damaged") from None
    if picture.width * picture.height > megapixels * 1_000_000:
        raise Refusal(f"{use}-too-many-pixels", limit=megapixels)
    return picture


def is_picture(data: bytes) -> bool:
    """Even one that is damaged or too large, or whose format is refused."""
    try:
        opened(data, "map", megapixels=0)
    except Refusal as refusal:
        return refusal.reason not in ("map-empty", "map-no-picture")
    return True


def _unknown(data: bytes, use: Use) -> Refusal:
    if not data:
        return Refusal(f"{use}-empty")
    if data.startswith(_SIGNATURES) or data[8:12] == b"WEBP":
        return Refusal(f"{use}-damaged")
    if data[4:8] == b"ftyp" and data[8:11] in (b"hei", b"hev", b"mif", b"msf"):
        return Refusal(f"{use}-format", format="HEIC")
    if data.startswith(b"%PDF"):
        return Refusal(f"{use}-format", format="PDF")
    if b"<svg" in data[:2000]:
        return Refusal(f"{use}-format", format="SVG")
    return Refusal(f"{use}-no-picture")


def load(picture: Image.Image, use: Use, least: tuple[int, int]) -> None:
    """Of an animation, its first frame. A JPEG is reduced as it is decoded, down to `least`."""
    try:
        picture.draft(None, least)
        with warnings.catch_warnings(action="ignore"):
            picture.load()
    except Exception:
        raise Refusal(f"{use}-damaged") from None


def in_eight_bits(picture: Image.Image) -> Image.Image:
    """And in a mode that can be smoothed. A plain conversion turns 16-bit greys to white."""
    if picture.mode.startswith("I"):
        return picture.convert("I").point(lambda grey: grey / 256).convert("L")
    if picture.mode == "F":
        return picture.point(lambda grey: grey * 255).convert("L")
    if picture.mode in ("RGB", "CMYK", "L", "LAB") and not picture.has_transparency_data:
        return picture
    return picture if picture.mode == "RGBA" else picture.convert("RGBA")


def in_screen_colours(picture: Image.Image, profile: bytes | None) -> Image.Image:
    if profile and picture.mode in ("RGB", "CMYK"):
        with suppress(ImageCms.PyCMSError, OSError):
            own, screen = ImageCms.ImageCmsProfile(BytesIO(profile)), ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(picture, own, screen, outputMode="RGB") or picture
    return picture
