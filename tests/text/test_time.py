import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.text.durations import LONGEST_PACE, SHORTEST_PACE, duration_in_words, read_pace
from bot.text.refusals import explain
from bot.text.time_zones import find_zone, zone_suggestions
from bot.text.words import LANGUAGES, Words
from rules.refusal import Refusal
from tests.rules.strategies import seeded

PACES = {
    10: ["10s", "10 secondes"],
    90: ["90s", "1m30", "1 min 30 s"],
    2700: ["45 min", "45mn", " 45\N{NO-BREAK SPACE}Minutes "],
    5400: ["1h30", "1 h 30 min", "1,5h", "1.5 hours", "1 heure et 30 minutes"],
    86_400: ["24h", "1 jour", "un jour", "a day"],
    172_800: ["2j", "2d", "1 day, 24 hours"],
    604_800: ["1 semaine"],
}


@pytest.mark.parametrize("seconds", PACES)
def test_paces(seconds):
    assert {read_pace(typed) for typed in PACES[seconds]} == {seconds}


@pytest.mark.parametrize(
    ("reason", "texts"),
    [
        ("pace-unreadable", ["", "soon", "-5h", "1 mois", "1h1h", "30s 1h", "1,000s", "9" * 5000]),
        ("pace-needs-unit", ["90", "1h90", "2j12"]),
        ("pace-too-short", ["9s", "0h"]),
        ("pace-too-long", ["31j", "30d 1s"]),
    ],
)
def test_a_refused_pace_says_why(reason, texts):
    for typed in texts:
        with pytest.raises(Refusal, match=reason) as caught:
            read_pace(typed)
        assert all(explain(caught.value, Words(language)) for language in LANGUAGES)


@seeded(100)
@given(st.integers(SHORTEST_PACE, LONGEST_PACE), st.sampled_from(LANGUAGES))
def test_a_pace_in_words_reads_back(seconds, language):
    assert read_pace(duration_in_words(seconds, Words(language))) == seconds


def test_a_pace_in_words():
    assert duration_in_words(5400, Words("en")) == "1 h 30 min"
    assert duration_in_words(172_800, Words("fr")) == "2 jours"


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("paris", "Europe/Paris"),
        (" europe/PARIS", "Europe/Paris"),
        ("montréal", "America/Toronto"),
        ("America/Montreal", "America/Montreal"),
        ("new york", "America/New_York"),
        ("Bruxelles", "Europe/Brussels"),
        ("Nouméa", "Pacific/Noumea"),
        ("utc", "UTC"),
    ],
)
def test_finding_a_zone(typed, key):
    assert find_zone(typed).key == key


@pytest.mark.parametrize(
    "typed", ["", "Mordor", "UTC+2", "Etc/GMT+2", "west", "../paris/x", "pari"]
)
def test_a_zone_is_never_guessed(typed):
    with pytest.raises(Refusal, match="zone-unknown") as caught:
        find_zone(typed)
    assert all(explain(caught.value, Words(language)) for language in LANGUAGES)


def test_zone_suggestions():
    assert zone_suggestions("par")[0] == zone_suggestions("pariss")[0] == "Europe/Paris"
    assert zone_suggestions("york") == ["America/New_York"]
    offered = zone_suggestions("")
    assert len(offered) == 25
    assert [find_zone(name).key for name in offered] == offered


def test_abbreviations_name_a_zone_or_offer_the_choice():
    assert zone_suggestions("CET") == ["Europe/Paris"]
    assert find_zone("cest").key == "Europe/Paris"
    assert find_zone("EST").key == "America/New_York"
    with pytest.raises(Refusal, match="zone-unknown") as caught:
        find_zone("CST")
    assert set(caught.value.details["close"]) == {"America/Chicago", "Asia/Shanghai"}
