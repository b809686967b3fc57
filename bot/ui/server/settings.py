"""A server's settings and rules, and a player's own settings."""

from datetime import datetime
from zoneinfo import ZoneInfo

from bot.fights.scheduling.quiet_hours import QuietHours, quiet_hours_in_words
from bot.storage.servers.servers import ServerConfig
from bot.storage.users.preferences import Preferences
from bot.text import house as house_words
from bot.text.fight.sides import NEUTRAL
from bot.text.markup import Markup, channel_mention, role_mention
from bot.text.party import price_words
from bot.text.words import Words
from bot.ui.card import Card, Controls
from bot.ui.party import requests
from rules.copying import replace
from rules.progress import Prices


def settings(config: ServerConfig, words: Words, page_number: int = 0) -> Card:
    role = role_mention(config.gm_role_id)
    pictures = "on" if config.pictures else "off"
    changes = house_words.changes(config.house, words)
    prices = price_words.changes(config.prices, words)
    lines = [
        words.bold(words("config-title")),
        words("config-language", language=words(f"choice-language-{config.language or 'auto'}")),
        words("config-gm", role=role) if config.gm_role_id else words("config-gm-no-role"),
        *_approval(config, words),
        words("config-mode", mode=words(f"choice-mode-{config.mode}")),
        words("config-pictures", pictures=words(f"choice-pictures-{pictures}")),
        words("config-prices" if prices else "config-prices-default"),
        *(f"- {change}" for change in prices),
        words("config-house" if changes else "config-house-default"),
        *(f"- {change}" for change in changes),
        f"-# {words('config-next-fights')}",
    ]
    return Card(lines, [[Controls().pager(page_number, "config")]])


def price_table(prices: Prices, words: Words, note: str = "") -> Card:
    lines = [note, words.bold(words("rule-progress-title")), *price_words.table(prices, words)]
    return Card(list(filter(None, lines)), small_print=words("prices-how"), colour=NEUTRAL)


def _approval(config: ServerConfig, words: Words) -> list[Markup]:
    if not config.approval:
        return [words("config-approval-free")]
    role, channel = role_mention(config.gm_role_id), channel_mention(config.requests_channel_id)
    gms = words(f"config-approval-{'role' if config.gm_role_id else 'managers'}", role=role)
    where = "channel" if config.requests_channel_id else "here"
    return [
        words("config-approval-approved", gms=gms),
        words(f"config-approval-{where}", channel=channel),
    ]


def with_requests_left(card: Card, count: int, words: Words) -> Card:
    """Turning approval off decides none of them."""
    if not count:
        return card
    heading = "\n".join(filter(None, [card.heading, words("config-requests-left", count=count)]))
    review = requests.opener(words.plain("button-review"))
    return replace(card, heading=heading, rows=[*card.rows, [review]])


def reset_confirmation(words: Words) -> Card:
    controls, label = Controls(), words.plain
    buttons = [
        controls.button(label("button-reset-house"), "config-reset", "house", style="danger"),
        controls.button(label("button-reset-prices"), "config-reset", "prices", style="danger"),
        controls.button(label("button-reset-all"), "config-reset", "all", style="danger"),
        controls.cancel(words),
    ]
    return Card(words("config-reset-question"), [buttons])


def own_settings(preferences: Preferences, now: int, words: Words) -> Card:
    zone = quiet = words("habits-unset")
    if preferences.time_zone:
        local = datetime.fromtimestamp(now, ZoneInfo(preferences.time_zone))
        time = words("time-of-day", hour=local.hour, minute=f"{local.minute:02}")
        zone = words("habits-zone", zone=preferences.time_zone, time=time)
    if preferences.quiet:
        quiet = quiet_hours_in_words(QuietHours(*preferences.quiet), words)
    reminders, wait = (
        words("habits-yes" if chosen else "habits-no")
        for chosen in (preferences.dm_reminders, preferences.wait_and_see)
    )
    return Card(words("habits", zone=zone, quiet=quiet, reminders=reminders, wait=wait))
