"""The whole party at a glance, as a private message to a GM."""

import re

from bot.party.overview import OverviewLine, OverviewPage
from bot.text.fight.arithmetic import health_bar
from bot.text.markup import Markup, channel_mention, mention
from bot.text.words import Words
from bot.ui.card import Card, Controls, Page
from bot.ui.party import requests
from bot.ui.sheets import lists
from bot.ui.sheets.cards import COLOURS

_CONTROLS = Controls()


def card(page: OverviewPage, words: Words) -> Card:
    label, lines = words.plain, list[str]()
    reserve = next((each for each in page.lines if not each.in_play), None)
    for each in page.lines:
        if each is reserve:
            lines.append(words("overview-reserve"))
        lines += _character(each, words)
    options = [lists.option(each.record, label) for each in page.lines]
    history = _CONTROLS.button(label("button-sheet-history"), "sheet-history", 0)
    turners = Page(page.lines, page.number, page.count).turners(_CONTROLS, "party")
    review = [requests.opener(label("button-review"), style="primary")] if page.requests else []
    waiting = words("requests-waiting", count=page.requests) if page.requests else ""
    return Card(
        lines or [words("overview-empty")],
        [
            _CONTROLS.menu(label("menu-sheet"), options, "sheet_pick", "characters"),
            [*turners, *review, history],
        ],
        heading=words.join([words("overview-heading", count=page.characters), waiting], "\n"),
        colour=COLOURS["characters"],
    )


def _character(line: OverviewLine, words: Words) -> list[str]:
    record = line.record
    name = words.join([words.bold(record.name), "🐾" if record.master_id else ""], " ")
    fight = Markup(f"⚔️ {channel_mention(line.fighting_in)}") if line.fighting_in else ""
    player = words("overview-departed") if line.departed else mention(record.owner_id)
    bar = health_bar(record.hp_left, record.sheet.hp)
    purse = words("card-coins", value=record.sheet.coins)
    # On a phone the line wraps, and must not part a number from its unit.
    numbers = words.join([lists.vitals(record, words), purse], " · ")
    numbers = Markup(re.sub(r"(?<=\d) (?=\w)", "\N{NO-BREAK SPACE}", numbers))
    return [words.join([name, player, fight], " · "), words.join([bar, numbers], " ")]
