"""Pictures are extras: whatever goes wrong with one, the words still go out."""

import asyncio
import logging
from collections.abc import Callable, Collection, Mapping
from functools import partial

from bot.fights.history.announcements import Announcement, Tracked
from bot.fights.seen_fight import SeenFight
from bot.pictures import board
from bot.pictures import map as map_picture
from bot.pictures.canvas import Drawing
from bot.pictures.forecast import forecast_chart
from bot.pictures.health import health_chart
from bot.text.words import Language
from bot.ui.announcing import shows_board
from bot.ui.card import Attachment
from rules.forecast.tally import Tally

log = logging.getLogger(__name__)

_MOST_WAITING = 6
_BOARDS_KEPT = 32


class FightPictures:
    """Draws in a thread. When too many boards wait, or the bot is busy, text takes their place."""

    def __init__(self, busy: Callable[[], bool] = lambda: False) -> None:
        self._busy = busy
        self._waiting = 0
        self._for_a_tracker = asyncio.Lock()
        # By fight, oldest first: a turn's message and the tracker show the same board.
        self._boards: dict[int, tuple[object, Attachment]] = {}

    async def of_announcement(self, announcement: Announcement) -> Attachment | None:
        """The recap's chart, or the board."""
        seen_fight, recap = announcement.seen_fight, announcement.recap
        if recap and recap.health:
            chart = partial(health_chart, recap.health, seen_fight.language)
            return None if self._busy() else await asyncio.to_thread(_attached, "health.png", chart)
        if shows_board(announcement):
            return await self._board(seen_fight, announcement.portraits, announcement.background)
        return None

    async def of_tracker(self, tracked: Tracked) -> Attachment | None:
        """One at a time, or trackers that are catching up would take the turns' boards away."""
        async with self._for_a_tracker:
            return await self._board(tracked.seen_fight, tracked.portraits, tracked.background)

    async def _board(
        self, seen_fight: SeenFight, portraits: Mapping[str, bytes], background: bytes | None = None
    ) -> Attachment | None:
        fight_id = seen_fight.fight_ref.fight_id
        shown = seen_fight.view, portraits, seen_fight.language, background
        last = self._boards.pop(fight_id, None)
        same = last[1] if last and last[0] == shown else None
        if drawn := same or await self._drawn(board.FILE_NAME, partial(board.draw, *shown)):
            self._boards[fight_id] = shown, drawn
        if len(self._boards) > _BOARDS_KEPT:
            del self._boards[next(iter(self._boards))]
        return drawn

    async def whole_map(
        self,
        tracked: Tracked,
        language: Language,
        *,
        reach: Collection[str] = (),
        area: Collection[str] = (),
    ) -> Attachment | None:
        shown = tracked.seen_fight.view, tracked.portraits, language, tracked.background
        draw = partial(map_picture.whole, *shown, reachable=reach, area=area)
        return await self._drawn(map_picture.FILE_NAME, draw)

    async def _drawn(self, name: str, draw: Callable[[], Drawing]) -> Attachment | None:
        if self._waiting >= _MOST_WAITING or self._busy():
            return None
        self._waiting += 1
        try:
            return await asyncio.to_thread(_attached, name, draw)
        finally:
            self._waiting -= 1


def of_forecast(tally: Tally, language: Language, fighters: list[str] | None) -> Attachment | None:
    """Call it off the event loop."""
    return _attached("forecast.png", lambda: forecast_chart(tally, language, fighters))


def _attached(name: str, draw: Callable[[], Drawing]) -> Attachment | None:
    try:
        chart = draw()
    except Exception:
        log.exception("A picture could not be drawn: %s", name)
        return None
    return Attachment(name, chart.data, chart.alt)
