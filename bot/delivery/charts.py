"""Pictures are extras: whatever goes wrong with one, the words still go out."""

import logging
from collections.abc import Callable, Mapping

from bot.fights.history.announcements import Announcement
from bot.fights.seen_fight import SeenFight
from bot.pictures import board
from bot.pictures.canvas import Chart
from bot.pictures.forecast import forecast_chart
from bot.pictures.health import health_chart
from bot.text.words import Language
from bot.ui.announcing import shows_board
from bot.ui.card import Attachment
from rules.forecast.tally import Tally

log = logging.getLogger(__name__)


def of_announcement(announcement: Announcement) -> Attachment | None:
    """The recap's chart, or the board. Call it off the event loop."""
    seen_fight, recap = announcement.seen_fight, announcement.recap
    if recap and recap.health:
        return _attached("health.png", lambda: health_chart(recap.health, seen_fight.language))
    return of_fight(seen_fight, announcement.portraits) if shows_board(announcement) else None


def of_fight(seen_fight: SeenFight, portraits: Mapping[str, bytes]) -> Attachment | None:
    """The board. Call it off the event loop."""
    view, language = seen_fight.view, seen_fight.language
    return _attached(board.FILE_NAME, lambda: board.draw(view, portraits, language))


def of_forecast(tally: Tally, language: Language, fighters: list[str] | None) -> Attachment | None:
    """Call it off the event loop."""
    return _attached("forecast.png", lambda: forecast_chart(tally, language, fighters))


def _attached(name: str, draw: Callable[[], Chart]) -> Attachment | None:
    try:
        chart = draw()
    except Exception:
        log.exception("A picture could not be drawn: %s", name)
        return None
    return Attachment(name, chart.data, chart.alt)
