from io import BytesIO

import pytest
from PIL import Image, ImageCms

from bot.pictures.portrait import SIDE, from_export, from_upload
from rules.refusal import Refusal
from tests.support.portraits import BLUE, GREEN, RED, colour_of, is_near, saved

ORIENTATION, MAKER = 0x0112, 0x010F


def plain(colour=RED, size=(300, 200)):
    return Image.new("RGB", size, colour)


def noise():
    return Image.effect_noise((300, 300), 60).convert("RGB")


@pytest.mark.parametrize(
    "data",
    [
        *(saved(plain(), kind) for kind in ("JPEG", "PNG", "WEBP", "BMP", "TIFF")),
        saved(plain().convert("CMYK"), "JPEG"),
        saved(plain().quantize(), "PNG"),
        saved(plain(), "GIF", save_all=True, append_images=[plain(BLUE)]),
        saved(plain(), "WEBP", save_all=True, append_images=[plain(BLUE)]),
        saved(plain(), "MPO", save_all=True, append_images=[plain(BLUE)]),
        saved(plain(), "JPEG", exif=b"Exif\0\0II*\0\xff\xff\xff\xff", icc_profile=b"nonsense"),
        saved(plain(size=(1, 1))),
        saved(plain(size=(1, 5000))),
    ],
    ids=lambda data: data[:4].hex(),
)
def test_any_usual_picture_becomes_a_small_square_of_its_colour(data):
    made = from_upload(data)
    picture = Image.open(BytesIO(made))
    assert (picture.format, picture.mode, picture.size) == ("JPEG", "RGB", (SIDE, SIDE))
    assert colour_of(made) == RED


def test_a_photo_is_turned_upright_and_loses_its_metadata():
    lying = plain(BLUE, (400, 400))
    lying.paste(RED, (0, 0, 200, 400))
    exif = Image.Exif()
    exif.update({ORIENTATION: 6, MAKER: "zebra"})
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    made = from_upload(saved(lying, "JPEG", exif=exif, comment="zebra", icc_profile=profile))
    assert (colour_of(made, (100, 10)), colour_of(made, (10, 118))) == (RED, BLUE)
    assert b"zebra" not in made
    assert all(key.startswith("jfif") for key in Image.open(BytesIO(made)).info)


def test_the_crop_favours_the_top_of_a_tall_picture_and_the_middle_of_a_wide_one():
    tall, wide = plain(BLUE, (100, 300)), plain(BLUE, (300, 100))
    tall.paste(RED, (0, 20, 100, 140))
    wide.paste(GREEN, (95, 0, 205, 100))
    for picture, colour in ((tall, RED), (wide, GREEN)):
        made = from_upload(saved(picture))
        assert {colour_of(made, at) for at in ((2, 2), (125, 125))} == {colour}


@pytest.mark.parametrize(("mode", "kind"), [("RGBA", "PNG"), ("LA", "PNG"), ("RGBA", "GIF")])
@pytest.mark.parametrize("ink", ["black", "white"])
def test_a_drawing_on_a_transparent_ground_stays_visible(mode, kind, ink):
    drawing = Image.new(mode, (200, 200))
    drawing.paste(ink, (50, 50, 150, 150))
    made = from_upload(saved(drawing, kind))
    assert abs(colour_of(made)[0] - colour_of(made, (2, 2))[0]) > 100


@pytest.mark.parametrize("kind", ["PNG", "TIFF"])
def test_sixteen_bit_greys_keep_their_shade(kind):
    made = from_upload(saved(Image.new("I;16", (200, 200), 0x4000), kind))
    assert is_near(colour_of(made), (64, 64, 64))


def cut(kind):
    whole = saved(noise(), kind)
    return whole[: len(whole) // 2]


@pytest.mark.parametrize(
    ("data", "reason", "details"),
    [
        (b"", "empty", {}),
        (b"Dear GM,", "no-picture", {}),
        (b"%PDF-1.7\n", "format", {"format": "PDF"}),
        (b'<?xml version="1.0"?>\n<svg width="9"/>', "format", {"format": "SVG"}),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "format", {"format": "HEIC"}),
        (b"\0\0\0\x18ftypmif1\0\0\0\0mif1heic", "format", {"format": "HEIC"}),
        *((cut(kind), "damaged", {}) for kind in ("JPEG", "PNG", "GIF", "WEBP")),
        (saved(plain())[:20], "damaged", {}),
        (saved(Image.new("1", (6000, 5000))), "too-many-pixels", {"limit": 25}),
        (saved(Image.new("L", (9000, 8000)), "JPEG"), "too-many-pixels", {"limit": 64}),
        (saved(Image.new("1", (15000, 15000))), "too-many-pixels", {"limit": 25}),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_usable_picture_is_refused_with_its_cause(data, reason, details):
    with pytest.raises(Refusal) as refused:
        from_upload(data)
    assert (refused.value.reason, refused.value.details) == (f"portrait-{reason}", details)


def test_an_exported_portrait_comes_back_the_same_and_any_other_is_remade():
    ours = from_upload(saved(noise()))
    assert from_export(ours) == ours
    signed = saved(plain(size=(SIDE, SIDE)), "JPEG", comment="zebra")
    assert b"zebra" not in from_export(signed)
    with pytest.raises(Refusal, match="portrait-too-wide"):
        from_export(saved(plain(size=(600, 600))))
