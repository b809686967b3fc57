import io
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageStat

from benchmarks.board import BLOCKS, MAP_TARGET_KB, large_map, line_up, scattered, shuffled
from bot.maps.ready_made import maps
from bot.pictures import board, terrain
from bot.pictures import map as map_picture
from bot.pictures.terrain import drops, pen
from bot.pictures.terrain.plot import Plot
from bot.pictures.terrain.styles import STYLES
from bot.pictures.terrain.window import MapWindow, cropped
from rules.model.battle_map import GROUNDS, BattleMap
from rules.model.fighter import Health, Trail
from rules.model.squares import square_at, xy
from rules.model.viewer import PUBLIC, Viewer
from rules.visibility.view import view
from tests.rules.arena import Arena

pytestmark = [pytest.mark.filterwarnings("error"), pytest.mark.usefixtures("pictures")]

FIELD = BattleMap(rows=("." * 60,) * 40)
CRYPT = maps("en")["crypt"].map


def fight_on(battle_map, **places):
    arena = Arena("classic", **{name: {"hidden": name == "Lurker"} for name in places})
    arena.do("pass", by=arena.fight.turn)
    fighters = tuple(replace(f, at=places[f.name]) for f in arena.fight.fighters)
    return replace(arena.fight, map=battle_map, fighters=fighters)


def changed(seen, **changes):
    return replace(seen, fighters=(replace(seen.fighters[0], **changes), *seen.fighters[1:]))


def opened(drawing):
    return Image.open(io.BytesIO(drawing.data))


def difference(one, other):
    return ImageStat.Stat(ImageChops.difference(one.convert("L"), other.convert("L"))).mean[0]


SEEN = view(fight_on(CRYPT, Hilda="B5", Orc="L5"), PUBLIC)


@pytest.mark.parametrize("lurking", ["A1", "W21", "BH40"])
def test_a_hidden_fighter_changes_neither_the_picture_nor_its_crop_except_for_the_gm(lurking):
    alone = fight_on(FIELD, Hilda="U20", Orc="Z22")
    fight = fight_on(FIELD, Hilda="U20", Orc="Z22", Lurker=lurking)
    trail = Trail(origin="V19", area=("U20", "V20"))
    lurker = replace(fight.fighters[2], side="a side of its own", trail=trail)
    fight = replace(fight, fighters=(*fight.fighters[:2], lurker))
    assert board.draw(view(fight, PUBLIC), {}, "en") == board.draw(view(alone, PUBLIC), {}, "en")
    first, second = (map_picture.whole(view(f, PUBLIC), {}, "en") for f in (fight, alone))
    assert first == second
    assert f"at {lurking}" in board.draw(view(fight, Viewer(gm=True)), {}, "en").alt


def test_each_fact_of_the_map_changes_the_board():
    views = [
        SEEN,
        changed(SEEN, at="B6"),
        changed(SEEN, trail=Trail(origin="D5")),
        changed(SEEN, trail=Trail(origin="D6")),
        changed(SEEN, trail=Trail(area=("C5", "D5"))),
        changed(SEEN, hidden=True),
        changed(SEEN, health=Health("wounded", 25, 50)),
        changed(SEEN, state="down", health=Health("down", 0, 50)),
        changed(SEEN, state="down", health=Health("down", 0, 50), at="L5"),
        changed(SEEN, state="fled"),
        replace(SEEN, turn="Hilda"),
        replace(SEEN, map=CRYPT.with_door(0, opened=False)),
        replace(SEEN, map=CRYPT.model_copy(update={"walls": ""})),
        replace(SEEN, map=CRYPT.model_copy(update={"style": None})),
    ]
    on_the_map = (opened(board.draw(seen, {}, "en")).crop((0, 80, 700, 480)) for seen in views)
    assert len({image.tobytes() for image in on_the_map}) == len(views)


def test_the_descriptions_give_the_squares():
    assert "Orc (Foes): at L5, 50/50 HP. Hilda (Heroes): at B5" in board.describe(SEEN, "en")
    assert "B5" not in board.describe(changed(SEEN, state="fled"), "en")
    assert map_picture.whole(SEEN, {}, "en", area=["C5", "C6"]).alt == (
        "The crypt, 14 columns by 9 rows. Squares in the area: 2. Hilda at B5. Orc at L5."
    )
    assert map_picture.bare(maps("fr")["crypt"].map, "fr").alt.endswith(
        "départ en K4:N6. Camp 3\N{NO-BREAK SPACE}: départ en F8:I9."
    )


def test_the_whole_map_marks_a_reach_and_an_area():
    marks = [{}, {"reachable": ["C5"]}, {"area": ["C5"]}]
    assert len({map_picture.whole(SEEN, {}, "en", **each).data for each in marks}) == len(marks)


@given(
    sides=st.tuples(st.integers(1, 100), st.integers(1, 100)),
    places=st.lists(st.tuples(st.integers(0, 99), st.integers(0, 99)), max_size=4),
)
def test_a_crop_fits_its_room_and_holds_everyone_with_a_margin(sides, places):
    columns, rows = sides
    places = [(x % columns, y % rows) for x, y in places]
    battle_map = BattleMap(rows=("." * columns,) * rows)
    window = cropped(battle_map, [square_at(*place) for place in places], 264, 160)
    assert window.size[0] <= 660
    assert window.size[1] <= 400
    assert 0 <= window.left <= columns - window.columns
    assert 0 <= window.top <= rows - window.rows
    for x, y in places:
        assert window.holds(max(0, x - 1), max(0, y - 1))
        assert window.holds(min(columns - 1, x + 1), min(rows - 1, y + 1))


def test_a_close_fight_on_a_large_map_keeps_squares_as_large_as_on_a_small_one():
    close, small = cropped(FIELD, ["AA20", "AE23"], 264, 177), cropped(CRYPT, ["A1"], 264, 177)
    assert (close.cell, close.columns, close.rows) == (small.cell, 14, 9)


@pytest.mark.parametrize("style", [None, *STYLES])
def test_the_five_grounds_differ_without_colour(style):
    def square(symbol):
        rows = (".....", ".....", f"..{symbol}..", ".....", ".....")
        return terrain.image(BattleMap(rows=rows, style=style), MapWindow(2, 2, 1, 1, 19), None)

    for one, other in combinations(GROUNDS, 2):
        assert difference(square(one), square(other)) > 12, (one, other)


@pytest.mark.parametrize("key", maps("en"))
def test_a_ready_made_map_has_its_own_style_and_a_crop_of_it_looks_the_same(key):
    battle_map = maps("en")[key].map
    assert battle_map.style in STYLES
    everything = terrain.image(battle_map, MapWindow(0, 0, 14, 9, 20), None)
    part = terrain.image(battle_map, MapWindow(4, 2, 7, 5, 20), None)
    assert difference(part, everything.crop((80, 40, 220, 140))) < 2


def test_gangways_are_bridges_and_a_bow_is_not():
    plot = Plot(maps("en")["ship"].map, MapWindow(0, 0, 14, 9, 10))
    assert drops.bridges(plot) == {xy(square): True for square in ("D7", "I7", "J7")}


def test_a_picture_is_stretched_over_the_grid_and_a_damaged_one_gives_way_to_the_drawn_map():
    picture, file = Image.new("RGB", (600, 200), "blue"), io.BytesIO()
    picture.paste("red", (300, 100, 600, 200))
    picture.save(file, "JPEG")
    window = MapWindow(28, 18, 4, 4, 40)
    shown = terrain.image(FIELD, window, file.getvalue())
    reds = [
        shown.getpixel(place)[0] > 128 for place in ((60, 60), (100, 60), (60, 100), (100, 100))
    ]
    assert reds == [False, False, False, True]
    plain = board.draw(SEEN, {}, "en")
    assert board.draw(SEEN, {}, "en", file.getvalue()) != plain
    for damaged in (b"no picture", file.getvalue()[:700]):
        assert board.draw(SEEN, {}, "en", damaged) == plain


@pytest.mark.parametrize(("columns", "rows"), [(1, 2), (100, 1), (1, 100), (100, 100)])
def test_a_map_of_any_shape_fits_a_phone(columns, rows):
    lines = [(-10_000, -10_000, 10_000, 10_000), (0, 0, 0, 0)]
    doors = [{"line": line, "open": is_open} for line in lines for is_open in (True, False)]
    battle_map = BattleMap(rows=("." * columns,) * rows, walls=lines, doors=doors, style="odd")
    seen = view(fight_on(battle_map, Hilda="A1", Orc=square_at(columns - 1, rows - 1)), PUBLIC)
    for shown in (seen, replace(seen, fighters=(), turn=None)):
        image = opened(board.draw(shown, {}, "fr"))
        assert 280 * image.height / image.width <= 300
    assert max(opened(map_picture.bare(battle_map, "fr")).size) < 2_000


@pytest.mark.parametrize("block", BLOCKS)
def test_a_crowded_board_is_light_and_fits_a_phone(block):
    rng = Random(0)
    seen = changed(scattered(shuffled(line_up(20), rng), large_map(rng), block, rng), side="wolves")
    drawing = board.draw(seen, {}, "fr")
    assert len(drawing.data) < MAP_TARGET_KB * 1_000
    assert 280 * opened(drawing).height / opened(drawing).width <= 300


def test_threads_and_empty_caches_give_the_same_bytes():
    def drawn(key):
        return board.draw(replace(SEEN, map=maps("en")[key].map), {}, "en")

    keys = ["ship", "crypt"] * 2
    expected = list(map(drawn, keys))
    for cached in (*vars(map_picture).values(), pen.sprite):
        getattr(cached, "cache_clear", lambda: None)()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(drawn, keys)) == expected
