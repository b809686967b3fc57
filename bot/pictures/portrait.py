"""An uploaded picture as a portrait: a small square JPEG, with none of the file's metadata."""

import warnings
from contextlib import suppress
from io import BytesIO

from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError

from rules.refusal import Refusal

SIDE = 128
MEGABYTES = 10
_MEGAPIXELS = 25
_PHOTO_MEGAPIXELS = 64  # a JPEG is reduced as it is decoded, and so takes far less memory
_CARRIED_SIDE = 512  # one file of sheets can carry thousands
_FORMATS = ("JPEG", "PNG", "GIF", "WEBP", "AVIF", "BMP", "TIFF")
_CENTRE = (0.5, 0.15)  # in a tall picture, the face is near the top
_BACKGROUND = (138, 143, 156)  # shows black ink as well as white
_JPEG = b"\xff\xd8\xff"
_SIGNATURES = (_JPEG, b"\x89PNG", b"GIF8")


def check_size(size: int) -> None:
    if size > MEGABYTES * 1024 * 1024:
        raise Refusal("portrait-too-large", limit=MEGABYTES)


def from_upload(data: bytes) -> bytes:
    """Slow: it is for a worker."""
    check_size(len(data))
    with _opened(data) as picture:
        limit = _megapixels(data)
        if picture.width * picture.height > limit * 1_000_000:
            raise Refusal("portrait-too-many-pixels", limit=limit)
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


def _megapixels(data: bytes) -> int:
    return _PHOTO_MEGAPIXELS if data.startswith(_JPEG) else _MEGAPIXELS


def _opened(data: bytes) -> Image.Image:
    Image.init()
    try:
        with warnings.catch_warnings(action="ignore"):  # of its size, which is checked next
            return Image.open(BytesIO(data), formats=[f for f in _FORMATS if f in Image.OPEN])
    except Image.DecompressionBombError:
        raise Refusal("portrait-too-many-pixels", limit=_megapixels(data)) from None
    except UnidentifiedImageError:
        raise _unknown(data) from None
    except Exception:  # Pillow's readers raise errors of many kinds
        raise Refusal("portrait-damaged") from None


def _unknown(data: bytes) -> Refusal:
    if not data:
        return Refusal("portrait-empty")
    if data.startswith(_SIGNATURES) or data[8:12] == b"WEBP":
        return Refusal("portrait-damaged")
    if data[4:8] == b"ftyp" and data[8:11] in (b"hei", b"hev", b"mif", b"msf"):
        return Refusal("portrait-format", format="HEIC")
    if data.startswith(b"%PDF"):
        return Refusal("portrait-format", format="PDF")
    if b"<svg" in data[:2000]:
        return Refusal("portrait-format", format="SVG")
    return Refusal("portrait-no-picture")


def _portrait(picture: Image.Image) -> bytes:
    """Of an animation, its first frame."""
    try:
        picture.draft(None, (2 * SIDE, 2 * SIDE))
        picture.load()
    except Exception:
        raise Refusal("portrait-damaged") from None
    with suppress(Exception):  # damaged metadata leaves the picture as good as it was
        ImageOps.exif_transpose(picture, in_place=True)
    size = (SIDE, SIDE)
    square = ImageOps.fit(_in_eight_bits(picture), size, Image.Resampling.LANCZOS, 0, _CENTRE)
    square = _in_screen_colours(square, picture.info.get("icc_profile")).convert("RGBA")
    portrait, file = Image.new("RGB", size, _BACKGROUND), BytesIO()
    portrait.paste(square, mask=square)
    portrait.save(file, "JPEG", quality=85, optimize=True)
    return file.getvalue()


def _in_eight_bits(picture: Image.Image) -> Image.Image:
    """And in a mode that can be smoothed. A plain conversion turns 16-bit greys to white."""
    if picture.mode.startswith("I"):
        return picture.convert("I").point(lambda grey: grey / 256).convert("L")
    if picture.mode == "F":
        return picture.point(lambda grey: grey * 255).convert("L")
    if picture.mode in ("RGB", "CMYK", "L", "LAB") and not picture.has_transparency_data:
        return picture
    return picture if picture.mode == "RGBA" else picture.convert("RGBA")


def _in_screen_colours(picture: Image.Image, profile: bytes | None) -> Image.Image:
    if profile and picture.mode in ("RGB", "CMYK"):
        with suppress(ImageCms.PyCMSError, OSError):
            own, screen = ImageCms.ImageCmsProfile(BytesIO(profile)), ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(picture, own, screen, outputMode="RGB") or picture
    return picture
