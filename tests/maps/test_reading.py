import base64
import json
import struct
import zlib
from io import BytesIO

import pytest
from PIL import Image

from bot.delivery.workers import Workers
from bot.maps import doors, sketch
from bot.maps.reading import read_file
from bot.text.refusals import explain
from bot.text.words import LANGUAGES, Words
from rules.model.battle_map import Door
from rules.refusal import Refusal
from tests.support.maps import plain, points, universal_vtt
from tests.support.portraits import BLUE, RED, colour_of, saved

ROWS = ("#...#", "#~+_#")


def refusal(read, *arguments):
    with pytest.raises(Refusal) as raised:
        read(*arguments)
    assert all(explain(raised.value, Words(language)) for language in LANGUAGES)
    return raised.value


def declaring(width, height):
    """A PNG whose header alone is that large."""
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return plain()[:12] + header + struct.pack(">I", zlib.crc32(header)) + plain()[33:]


@pytest.mark.parametrize(
    "typed",
    [
        "```\n#...#\n#~+_#\n```",
        "```text\r\n#...#  \r\n\r\n  #~+_#```",
        "`#...#`\n`#~+_#`",
        "# . . . #\n#\N{NO-BREAK SPACE}~\t+ _ #\n",
        "#…#\n#˜＋\\_#\ufe0f",
    ],
)
def test_a_sketch_is_read_as_a_phone_types_it(typed):
    assert sketch.read(typed).rows == ROWS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_sketch_is_read_from_a_file(encoding):
    assert read_file("#…#\r\n#~+_#\r\n".encode(encoding)).map.rows == ROWS


def test_every_short_row_is_named_even_the_first():
    refused = refusal(sketch.read, "```\n...\n....\n\n....\n..\n....")
    assert refused.details == {"rows": ("1 (3)", "4 (2)"), "expected": 4}
    assert refusal(sketch.read, "...\n.x").details == {"row": 2, "symbol": "x"}


def test_walls_and_doors_are_moved_to_the_origin_and_cut_at_the_edges():
    read = read_file(universal_vtt())
    assert (read.map.width, read.map.height, read.map.cell) == (10, 8, 1.5)
    assert read.map.wall_lines == [(5, 0, 5, 3), (5, 4, 5, 6), (5, 6, 5, 8)]
    assert read.map.doors == (Door(line=(5, 3, 5, 4), open=False),)
    assert doors.names(read.map) == ["E4/F4"]
    assert colour_of(read.picture) == RED


def test_objects_block_lines_and_the_picture_is_optional():
    pillar = [points((21, 31), (22, 31), (22, 31))]
    read = read_file(universal_vtt(objects_line_of_sight=pillar, line_of_sight=None, image=""))
    assert (read.map.wall_lines, read.picture) == ([(1, 1, 2, 1)], None)


def test_other_writers_spellings_give_the_same_map():
    file, image = universal_vtt(), json.loads(universal_vtt())["image"]
    for variant in (
        file.replace(b"/", b"\\/").replace(b"+", b"\\u002B"),
        file.decode().encode("utf-16"),
        file.decode().encode("utf-8-sig"),
        universal_vtt(image=f"data:image/png;base64,{image}"),
    ):
        assert read_file(variant) == read_file(file)


def test_a_picture_keeps_its_squares_square_and_is_turned_upright():
    picture = Image.new("RGB", (3000, 5100), RED)
    picture.paste(BLUE, (0, 0, 3000, 2550))
    exif = Image.Exif()
    exif[0x0112] = 6  # a quarter turn
    read = read_file(saved(picture, "JPEG", exif=exif), 17)
    reduced = Image.open(BytesIO(read.picture))
    assert (read.map.width, read.map.height) == (17, 10)
    assert (reduced.size, dict(reduced.getexif())) == ((17 * 96, 10 * 96), {})
    assert [colour_of(read.picture, (x, 9)) for x in (9, 1600)] == [RED, BLUE]


@pytest.mark.parametrize("mode", ["1", "P", "LA", "RGBA", "I;16"])
def test_a_large_picture_of_any_mode_is_reduced(mode):
    read = read_file(saved(Image.new(mode, (5000, 1000))), 50)
    assert Image.open(BytesIO(read.picture)).size == (2400, 480)


def test_a_file_never_names_a_stored_picture():
    assert read_file(b'{"rows": [".."], "picture": "picture-12"}').map.picture is None


ZIGZAG = [points(*((20 + n / 1001, 30 + n % 2) for n in range(10_002)))]
WIDE = {"map_size": {"x": 101, "y": 5}}
REFUSED = {
    "map-empty": (b"",),
    "map-no-floor": (b"##\n__",),
    "map-too-large": (universal_vtt(resolution=WIDE),),
    "too-many-walls": (universal_vtt(line_of_sight=ZIGZAG),),
    "too-many-doors": (universal_vtt(portals=[{"bounds": points((21, 31), (22, 31))}] * 501),),
    "map-damaged": (universal_vtt()[:-300],),
    "missing": (universal_vtt(resolution={}),),
    "map-no-picture": (b'{"header": {"creation_build": "1.0"}, "world": {}}',),
    "map-too-many-pixels": (
        universal_vtt(image=base64.b64encode(declaring(10_001, 10_000)).decode()),
    ),
    "map-format": (b"%PDF-1.7", 10),
    "map-needs-columns": (plain(),),
    "map-columns": (plain(), 101),
    "map-too-many-rows": (plain((10, 200)), 10),
    "map-has-columns": (universal_vtt(), 12),
}


@pytest.mark.parametrize("reason", REFUSED)
def test_a_refusal_names_the_cause(reason):
    assert refusal(read_file, *REFUSED[reason]).reason == reason


async def test_a_worker_hands_back_a_map_or_a_refusal():
    workers = Workers()
    try:
        assert await workers.run(read_file, universal_vtt()) == read_file(universal_vtt())
        with pytest.raises(Refusal, match="map-needs-columns"):
            await workers.run(read_file, plain())
    finally:
        await workers.close()
