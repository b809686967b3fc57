"""The optional `/health` and `/metrics` endpoints. They show counts, and nothing of any fight."""

import math
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from typing import get_args

import discord
from aiohttp import web
from prometheus_client import CollectorRegistry, Counter, Metric, ProcessCollector
from prometheus_client.aiohttp import make_aiohttp_handler
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector
from sqlalchemy import func, select

from bot.client import Escarmouche
from bot.delivery.deadline_loop import now
from bot.storage.errors import Cause, StorageFailure
from bot.storage.fights.deadlines import deadlines
from bot.storage.tables import fights, outbox


class CannotListen(Exception):
    """Its message is one line for whoever starts the bot."""


class HealthServer(Collector):
    def __init__(self, bot: Escarmouche) -> None:
        self._bot = bot
        self._database = bot.services.database
        self._counts: tuple[int, int, int] | None = None  # None if the database does not answer
        registry = CollectorRegistry()
        registry.register(self)
        ProcessCollector(registry=registry)
        self._interactions = Counter(
            "escarmouche_interactions", "Interactions received", ["kind"], registry=registry
        )
        self._expose = make_aiohttp_handler(registry)
        bot.add_listener(self.on_interaction)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        self._interactions.labels(interaction.type.name).inc()

    async def health(self, _request: web.Request) -> web.Response:
        await self._count()
        shards = self._bot.shards.values()
        expected = len(self._bot.shard_ids or ()) or self._bot.shard_count
        connected = len(shards) == expected and not any(shard.is_closed() for shard in shards)
        checks = {"discord": connected, "database": self._counts is not None}
        return web.json_response(checks, status=200 if all(checks.values()) else 503)

    async def metrics(self, request: web.Request) -> web.StreamResponse:
        await self._count()
        response: web.StreamResponse = await self._expose(request)
        return response

    def collect(self) -> Iterator[Metric]:
        database = self._database
        yield CounterMetricFamily("escarmouche_commits", "Writes committed", database.commits)
        failures = CounterMetricFamily(
            "escarmouche_database_failures", "Reads and writes that failed", labels=["cause"]
        )
        for cause in get_args(Cause):
            failures.add_metric([cause], database.failures[cause])
        yield failures
        busy = CounterMetricFamily("escarmouche_busy", "Requests refused as busy", labels=["kind"])
        for kind in ("interaction", "mention", "autocomplete"):
            busy.add_metric([kind], self._bot.services.load.refused[kind])
        yield busy
        latency = GaugeMetricFamily(
            "escarmouche_gateway_latency_seconds", "Delay of the last heartbeat", labels=["shard"]
        )
        for shard, seconds in self._bot.latencies:
            if math.isfinite(seconds):
                latency.add_metric([str(shard)], seconds)
        yield latency
        yield GaugeMetricFamily("escarmouche_servers", "Servers served", len(self._bot.guilds))
        if self._counts:
            still_open, unsent, overdue = self._counts
            yield GaugeMetricFamily("escarmouche_open_fights", "Fights not ended", still_open)
            yield GaugeMetricFamily("escarmouche_unsent", "Announcements to post", unsent)
            yield GaugeMetricFamily("escarmouche_overdue", "Fights waiting for the clock", overdue)

    async def _count(self) -> None:
        count = select(func.count()).where(self._database.shards.where(fights.c.guild_id))
        still_open = count.select_from(fights).where(fights.c.closed_at.is_(None))
        unsent = count.select_from(outbox.join(fights)).where(~fights.c.undeliverable)
        overdue = count.select_from(deadlines.join(fights)).where(
            ~fights.c.undeliverable, deadlines.c.wake_at < now()
        )
        try:
            async with self._database.read() as connection:
                self._counts = (
                    (await connection.execute(still_open)).scalar_one(),
                    (await connection.execute(unsent)).scalar_one(),
                    (await connection.execute(overdue)).scalar_one(),
                )
        except StorageFailure:
            self._counts = None


@asynccontextmanager
async def listening(bot: Escarmouche, host: str, port: int) -> AsyncIterator[None]:
    health, app = HealthServer(bot), web.Application()
    app.add_routes([web.get("/health", health.health), web.get("/metrics", health.metrics)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except (OSError, UnicodeError) as error:
            raise CannotListen(f"cannot listen on HEALTH_HOST and HEALTH_PORT: {error}") from None
        yield
    finally:
        await runner.cleanup()
