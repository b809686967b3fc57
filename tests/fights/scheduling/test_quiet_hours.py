from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.fights.scheduling.quiet_hours import (
    QuietHours,
    deadline,
    quiet_hours_in_words,
    read_quiet_hours,
)
from bot.text.refusals import explain
from bot.text.words import LANGUAGES, Words
from rules.refusal import Refusal
from tests.rules.strategies import seeded

PARIS = ZoneInfo("Europe/Paris")
HOUR = 3600
# Days on which the clocks change: by an hour, at midnight, by half an hour, by a whole day.
CHANGES = [
    ("Europe/Paris", "2025-03-30"),
    ("Europe/Paris", "2025-10-26"),
    ("America/Toronto", "2025-11-02"),
    ("America/Santiago", "2025-04-06"),
    ("America/Santiago", "2025-09-07"),
    ("Australia/Lord_Howe", "2025-04-06"),
    ("Australia/Lord_Howe", "2025-10-05"),
    ("Pacific/Apia", "2011-12-30"),
]
# Often around the small hours, when clocks change.
MINUTES = st.integers(0, 1439) | st.integers(-4, 8).map(lambda halves: 30 * halves % 1440)
QUIET = st.tuples(MINUTES, MINUTES).filter(lambda q: 0 < (q[1] - q[0]) % 1440 < 1400)


def at(text, zone=PARIS):
    return int(datetime.fromisoformat(text).replace(tzinfo=zone).timestamp())


@pytest.mark.parametrize(
    ("texts", "start", "end"),
    [
        (
            ["23-8", "23h – 8h", "de 23h à 8h", "entre 23 et 8", "11pm-8am", "23:00/08:00"],
            1380,
            480,
        ),
        (["22h30-7h", "22.30 to 7", "from 10:30 p.m. to 7 a.m."], 1350, 420),
        (["minuit-midi", "12am-12pm", "24-12", "midnight to noon"], 0, 720),
    ],
)
def test_reading(texts, start, end):
    assert {read_quiet_hours(typed) for typed in texts} == {QuietHours(start, end)}


@pytest.mark.parametrize(
    ("reason", "texts"),
    [
        ("quiet-unreadable", ["", "23", "la nuit", "23-8-9", "22h3-7"]),
        ("quiet-no-such-time", ["25-8", "23h60-8", "13pm-7am", "24h30-8"]),
        ("quiet-am-or-pm", ["11-7am", "1pm-3"]),
        ("quiet-all-day", ["8-8", "0-24", "8am-8am"]),
    ],
)
def test_refusals(reason, texts):
    for typed in texts:
        with pytest.raises(Refusal, match=reason) as caught:
            read_quiet_hours(typed)
        assert all(explain(caught.value, Words(language)) for language in LANGUAGES)


@seeded(50)
@given(QUIET, st.sampled_from(LANGUAGES))
def test_quiet_hours_in_words_read_back(ends, language):
    quiet = QuietHours(*ends)
    assert read_quiet_hours(quiet_hours_in_words(quiet, Words(language))) == quiet


@pytest.mark.parametrize(
    ("start", "allowed", "quiet", "end"),
    [
        ("2025-06-01 22:00", HOUR, "23-8", "2025-06-01 23:00"),
        ("2025-06-01 22:59:30", 90, "23-8", "2025-06-02 08:01"),
        ("2025-03-29 22:00", 2 * HOUR, "23-8", "2025-03-30 09:00"),
        ("2025-03-30 01:00", HOUR, "23-2h30", "2025-03-30 04:00"),
        ("2025-10-26 01:00", 2 * HOUR, "23-2h30", "2025-10-26 04:00"),
        ("2025-03-29 12:00", 24 * HOUR, None, "2025-03-30 13:00"),
    ],
)
def test_deadlines(start, allowed, quiet, end):
    assert deadline(at(start), allowed, PARIS, quiet and read_quiet_hours(quiet)) == at(end)


@seeded(300)
@given(st.sampled_from(CHANGES), st.integers(-900, 240), st.integers(0, 1500), QUIET)
def test_a_deadline_agrees_with_counting_the_minutes(change, shift, allowed, ends):
    zone, (first, last) = ZoneInfo(change[0]), ends
    quiet_minutes = {(first + n) % 1440 for n in range((last - first) % 1440)}
    start = moment = at(change[1], zone) + 60 * shift
    left = allowed
    while left:
        local = datetime.fromtimestamp(moment, zone)
        left -= 60 * local.hour + local.minute not in quiet_minutes
        moment += 60
    assert deadline(start, 60 * allowed, zone, QuietHours(*ends)) == moment
