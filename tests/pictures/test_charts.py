import io
import pickle
from collections import Counter

import pytest
from PIL import Image

from bot.pictures.forecast import forecast_chart
from bot.pictures.health import HealthLine, health_chart
from rules.forecast.tally import Tally

pytestmark = pytest.mark.filterwarnings("error")

ODD_NAMES = ["Œdipe", r"$\frac{$", "龍王 🐉", "🐉", "W" * 40, "a\x00\u202eb", "_x"]


def size(chart):
    """On a phone. The page must be opaque to read in both themes."""
    image = Image.open(io.BytesIO(pickle.loads(pickle.dumps(chart)).data)).convert("RGBA")
    assert image.getextrema()[3] == (255, 255)
    assert 0 < len(chart.alt) <= 1024
    return 360, 360 * image.height // image.width


def test_any_name_can_be_drawn_and_the_alt_text_keeps_it():
    tally = Tally({n: n for n in ODD_NAMES}, Counter(ODD_NAMES), 1, 2, Counter({3: 4, 6: 6}))
    lines = [HealthLine(name, name, (None, 1, 0.5, 0)) for name in ODD_NAMES]
    for chart in (forecast_chart(tally, "fr"), health_chart(lines, "fr")):
        assert size(chart) < (360, 720)
        assert "龍王 🐉" in chart.alt


def test_an_accent_is_drawn_however_it_is_typed():
    plain, composed, decomposed = (
        health_chart([HealthLine(name, "heroes", (1.0,))], "en").data
        for name in ("e", "é", "e\u0301")
    )
    assert plain != composed == decomposed


@pytest.mark.parametrize(("sides", "told"), [(2, "0 (50): from 100% to 25%"), (100, "Others (89)")])
def test_a_hundred_fighters_are_drawn_by_side(sides, told):
    lines = [HealthLine(f"N{n}", str(n % sides), (1, 0.5 * (n % 4 < 2))) for n in range(100)]
    chart = health_chart(lines, "en")
    assert size(chart) < (360, 720)
    assert told in chart.alt


def test_nothing_to_draw_is_still_a_chart():
    assert size(health_chart([HealthLine("Late", "foes", (None,))], "en")) < (360, 100)
