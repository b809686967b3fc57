import io
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from benchmarks.board import TARGET_KB, line_up, portrait, shuffled
from bot.pictures import board, initials, lettering, tokens
from bot.pictures.board import facts
from bot.pictures.canvas import Canvas
from bot.text.markup import width
from bot.text.words import LANGUAGES, Words
from rules.model.fighter import Health
from rules.model.viewer import PUBLIC
from rules.visibility.view import EffectView, view
from tests.rules.arena import Arena
from tests.rules.strategies import SEEDS, play_through, seeded

pytestmark = [pytest.mark.filterwarnings("error"), pytest.mark.usefixtures("pictures")]

FACES = {key: portrait(Random(key)) for key in "ab"}
SEEN = view(
    Arena(Hilda={"seat": 1, "mana": 9}, Orc={"secret": True}, Hugo={"seat": 2}).fight, PUBLIC
)
ODD_NAMES = [
    "Œdipe",
    "Ярослав",
    "龍王 🐉",
    "🐉",
    "W" * 40,
    "a\x00\u202eb",
    "\u200b",
    "e" + "\u0301" * 39,
]


def drawn(seen, portraits=None, language="en"):
    return board.draw(seen, portraits or {}, language).data


def changed(seen, index, **changes):
    fighters = list(seen.fighters)
    fighters[index] = replace(fighters[index], **changes)
    return replace(seen, fighters=tuple(fighters))


def height_on_a_phone(data):
    image = Image.open(io.BytesIO(data))
    assert (image.format, image.mode) == ("JPEG", "RGB")
    return 280 * image.height / image.width


def with_other_secrets(fight, rng):
    """Other sheets, pools and hit points behind the same words, and one more hidden fighter."""

    def altered(fighter):
        if PUBLIC.knows(fighter):
            return fighter
        sheet = fighter.sheet.model_copy(update={"hp": fighter.sheet.hp * 7, "mana": 99})
        options = [replace(fighter, sheet=sheet, hp=hp) for hp in range(-3, sheet.hp + 1)]
        if PUBLIC.sees(fighter):
            options = [other for other in options if other.health.word == fighter.health.word]
        else:
            options = [other for other in options if other.standing == fighter.standing]
        return replace(rng.choice(options), mana=rng.randrange(99), pool=rng.randrange(99))

    lurker = Arena(Lurker={"hidden": True}, Hero={})["Lurker"]
    lurkers = () if fight.decided else (replace(lurker, side="a side of its own"),)
    return replace(fight, fighters=(*map(altered, fight.fighters), *lurkers))


@pytest.mark.parametrize("mode", ["classic", "combo"])
@seeded(12)
@given(seed=SEEDS)
def test_fights_that_differ_only_in_secrets_give_the_same_board(mode, seed):
    for step in play_through(seed, mode)[::6]:
        other = with_other_secrets(step.after, Random(seed))
        first, second = (board.draw(view(f, PUBLIC), {}, "fr") for f in (step.after, other))
        assert first == second


def test_each_visible_fact_changes_the_picture_and_its_description():
    hilda = SEEN.fighters[0]
    of_hilda = [
        {"side": "wolves"},
        {"health": Health("scratched", 49, 50)},
        {"health": Health("scratched", 48, 50)},
        {"health": Health("scratched", 48, 51)},
        {"state": "down", "health": Health("down", 0, 50)},
        {"state": "fled"},
        {"state": "fled", "yielded": True},
        *({"stance": stance} for stance in ("dodge", "dodge_all", "brace", "brace_all")),
        *({"concentration": turns} for turns in (1, 2)),
        *({flag: True} for flag in ("hidden", "disarmed", "awaits_ruling")),
        *({"effects": (EffectView("Poison", turns),)} for turns in (None, 1, 2)),
        *({"effects": (EffectView("Haste", 1),) * count} for count in (1, 2, 8, 9)),
        *({"pool": pool} for pool in (None, 0, -5)),
        {"details": replace(hilda.details, mana=3)},
    ]
    health_words = ("scratched", "wounded", "badly_wounded", "near_death")
    views = [
        SEEN,
        *(changed(SEEN, 0, **change) for change in of_hilda),
        *(changed(SEEN, 1, health=Health(word)) for word in health_words),
        changed(SEEN, 1, name="Ogre"),
        replace(SEEN, fighters=SEEN.fighters[::-1]),
        replace(SEEN, round=2),
        replace(SEEN, turn="Orc"),
        replace(SEEN, newcomers=frozenset({"Hugo"})),
        replace(SEEN, turn=None, phase="waiting_for_gm"),
        replace(SEEN, turn=None, phase="gathering", round=0),
        replace(SEEN, turn=None, phase="gathering", round=0, fighters=()),
        *(replace(SEEN, turn=None, phase="decided", winner=w) for w in ("heroes", "foes", None)),
    ]
    charts = [board.draw(seen, {}, language) for seen in views for language in LANGUAGES]
    assert len({chart.data for chart in charts}) == len(charts)
    assert len({chart.alt for chart in charts}) == len(charts)


def test_a_portrait_is_drawn_and_a_missing_or_damaged_one_gives_way_to_initials():
    assert len({drawn(SEEN), *(drawn(SEEN, {"Hilda": face}) for face in FACES.values())}) == 3
    for damaged in (b"", b"no picture", FACES["a"][:900]):
        assert drawn(SEEN, {"Hilda": damaged}) == drawn(SEEN)


@pytest.mark.parametrize(
    ("name", "letters"),
    [("Goblin 2", "Go2"), ("Giant rat 12", "GR12"), ("Wolf A", "WoA"), ("élise", "Él"), ("—", "?")],
)
def test_initials_keep_what_tells_a_fighter_from_its_like(name, letters):
    assert initials.distinct(frozenset([name])) == {name: letters}


@pytest.mark.parametrize(
    "expected",
    [
        {"Garde du corps 1": "GC1", "Gobelin 1": "Go1", "Gobelin 2": "Go2", "Orc 1": "Or1"},
        {"Aria": "Ari", "Arthur": "Art", "Aria 2": "Ar2", "Borin": "Bo"},
        {"Loup A": "LoA", "Lion A": "LiA"},
    ],
)
def test_initials_that_would_be_the_same_grow_longer(expected):
    assert initials.distinct(frozenset(expected)) == expected


@given(st.frozensets(st.text("Gog 12🐉", min_size=1, max_size=6) | st.sampled_from(ODD_NAMES)))
def test_no_two_fighters_share_their_initials(names):
    assert len({each.casefold() for each in initials.distinct(names).values()}) == len(names)


@pytest.mark.parametrize("count", [4, 30])
def test_three_sides_keep_their_names(count, monkeypatch):
    seen = changed(shuffled(line_up(count), Random(0)), 0, side="Les loups du nord")
    written, write = [], Canvas.write
    monkeypatch.setattr(Canvas, "write", lambda *a, **k: (written.append(a[3]), write(*a, **k))[1])
    drawn(seen, language="fr")
    for side in ("Héros", "Ennemis", "Les loups du nord"):
        assert sum(text.startswith(f"{side} ") for text in written) == 1


def test_tokens_that_share_a_portrait_keep_their_numbers():
    emblem = tokens.emblems([])["foes"]
    goblins = [replace(SEEN.fighters[1], name=f"Goblin {n}") for n in (2, 3)]
    faces = tokens.faces(goblins, {goblin.name: FACES["a"] for goblin in goblins})
    first, second = (tokens.token(g, emblem, faces[g.name], 14, alone=True) for g in goblins)
    assert first != second


def test_eight_sides_differ_in_shape():
    emblems = tokens.emblems("abcdef").values()
    face = tokens.faces(SEEN.fighters, {})["Hilda"]
    outlines = (tokens.token(SEEN.fighters[0], e, face, 20).getchannel("A") for e in emblems)
    assert len({outline.tobytes() for outline in outlines}) == 8


@pytest.mark.parametrize(
    ("name", "written"),
    [("Ярослав Œ", "Ярослав Œ"), ("さくら 🌸", "sakura"), ("🐉", "dragon"), ("\u200b", "?")],
)
def test_what_the_font_lacks_is_romanised_or_dropped(name, written):
    assert lettering.drawable(name) == written


def test_a_long_name_is_cut_before_its_number():
    font = lettering.Font(12)
    cut = lettering.fitted("Skeleton archer of the northern crypt 12", font, 90)
    assert cut.startswith("Skeleton")
    assert cut.endswith("… 12")
    assert lettering.width(cut, font) <= 90


@pytest.mark.parametrize("name", ODD_NAMES)
def test_any_name_can_be_drawn(name):
    seen = changed(SEEN, 0, name=name, side=name, effects=(EffectView(name, 3),) * 50)
    chart = board.draw(replace(seen, turn=name), {}, "fr")
    assert height_on_a_phone(chart.data) < 175
    assert Words("fr").plain.text(name) in chart.alt


@pytest.mark.parametrize(
    ("count", "tallest"),
    [(5, 175), *((n, 260) for n in range(6, 11)), (11, 290), (49, 290), (100, 290)],
)
def test_the_board_fits_a_phone(count, tallest):
    assert height_on_a_phone(drawn(shuffled(line_up(count), Random(0)))) <= tallest


def test_a_board_of_ten_with_portraits_is_light():
    rng = Random(0)
    portraits = {fighter.name: portrait(rng) for fighter in line_up(10).fighters}
    assert len(drawn(shuffled(line_up(10), rng), portraits, "fr")) < TARGET_KB * 1_000


def test_in_a_large_fight_everyone_shows_and_the_called_fighter_and_the_players_come_first():
    seen = view(line_up(100), PUBLIC)
    players = {fighter.name for fighter in seen.fighters if fighter.seat}
    monsters = [fighter.name for fighter in seen.fighters if not fighter.seat]
    seen = replace(seen, turn=monsters[50], up_next=monsters[51])
    first = [fighter.name for fighter in facts.by_interest(seen)[:7]]
    assert (first[:2], set(first[2:])) == (monsters[50:52], players)
    hurt = [changed(seen, index, health=Health("wounded")) for index in range(0, 100, 9)]
    assert len(set(map(drawn, [seen, *hurt]))) == 1 + len(hurt)
    for language in LANGUAGES:
        alt, words = board.describe(seen, language), Words(language).plain
        assert alt.startswith(words("board-turn", name=seen.turn))
        assert width(alt) <= 1_024
        listed = [fighter.name for fighter in seen.fighters if f". {fighter.name} (" in alt]
        assert set(first) <= set(listed)
        assert alt.endswith(f"{words('board-alt-others', count=100 - len(listed))}.")


def test_the_description_reads_from_the_turn_and_draws_nothing(monkeypatch):
    monkeypatch.delattr(Canvas, "__init__")
    seen = changed(replace(SEEN, turn="Orc"), 0, stance="dodge", pool=None)
    assert board.describe(changed(seen, 2, pool=40), "en") == (
        "Orc's turn. Round 1. Heroes: 2 of 2 standing, Foes: 1 of 1 standing. Orc (Foes): unhurt. "
        "Hugo (Heroes): 50/50 HP, pool 40. Hilda (Heroes): 50/50 HP, 9/9 mana, dodging."
    )


def test_threads_and_empty_caches_give_the_same_bytes():
    rng, fight = Random(0), line_up(10)
    views = [shuffled(fight, rng) for _ in range(8)]
    expected = list(map(drawn, views))
    for cached in (*vars(lettering).values(), *vars(tokens).values()):
        getattr(cached, "cache_clear", lambda: None)()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(drawn, views)) == expected
