"""Pictures are extras: whatever goes wrong with one, the words still go out."""

import logging
from collections.abc import Callable, Mapping
from typing import ParamSpec

from bot.delivery.workers import Workers
from bot.fights.history.announcements import Announcement
from bot.fights.seen_fight import SeenFight
from bot.pictures import board
from bot.pictures.canvas import Chart
from bot.pictures.health import health_chart
from bot.ui.announcing import shows_board
from bot.ui.card import Attachment
from rules.refusal import Refusal

log = logging.getLogger(__name__)

_P = ParamSpec("_P")


async def drawn(
    workers: Workers, draw: Callable[_P, Chart], /, *args: _P.args, **kwargs: _P.kwargs
) -> Chart | None:
    try:
        return await workers.run(draw, *args, **kwargs)
    except Refusal as refusal:
        log.warning("A chart was left out: %s", refusal.reason)
    except Exception:
        log.exception("A chart could not be drawn")
    return None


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


def _attached(name: str, draw: Callable[[], Chart]) -> Attachment | None:
    try:
        chart = draw()
    except Exception:
        log.exception("A picture could not be drawn: %s", name)
        return None
    return Attachment(name, chart.data, chart.alt)
