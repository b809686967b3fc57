"""Charts are extras: whatever goes wrong with one, the words still go out."""

import logging
from collections.abc import Callable
from typing import ParamSpec

import discord

from bot.delivery import failures
from bot.delivery.background import Background
from bot.delivery.workers import Workers
from bot.fights.history.announcements import Announcement
from bot.pictures.canvas import Chart
from bot.pictures.health import HealthLine, health_chart
from bot.reports.recap_words import chart_caption
from bot.text.words import Words
from bot.ui import rendering
from bot.ui.card import Attachment, Card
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


class RecapCharts:
    """The chart follows the summary in a message of its own, so that nothing waits for it."""

    def __init__(self, client: discord.Client, workers: Workers, background: Background) -> None:
        self._client = client
        self._workers = workers
        self._background = background

    def follow(self, announcement: Announcement) -> None:
        if announcement.recap and announcement.recap.health:
            self._background.spawn(self._post(announcement, announcement.recap.health))

    async def _post(self, announcement: Announcement, lines: tuple[HealthLine, ...]) -> None:
        seen_fight = announcement.seen_fight
        chart = await drawn(self._workers, health_chart, lines, seen_fight.language)
        if chart is None:
            return
        caption = chart_caption(lines, Words(seen_fight.language))
        card = Card(caption, files=[Attachment("health.png", chart.data, chart.alt)])
        channel = self._client.get_partial_messageable(seen_fight.channel_id)
        fight_id = seen_fight.fight_ref.fight_id
        try:
            await channel.send(**rendering.message(card), nonce=f"{fight_id:x}.chart", silent=True)
        except failures.CALL_FAILED as error:
            log.warning("Fight %d: the chart was not posted: %s", fight_id, error)
