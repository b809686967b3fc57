"""`/help`: a page for each topic, `help-<topic>` in the catalogues."""

from discord import ButtonStyle

from bot.text.words import Words
from bot.ui.card import Card, Controls, in_rows

TOPICS = (
    "start",
    "turn",
    "combo",
    "sentences",
    "sheets",
    "gm",
    "rulings",
    "duel",
    "post",
)


def help_page(wanted: str, words: Words) -> Card:
    shown = wanted if wanted in TOPICS else TOPICS[0]
    buttons = [
        Controls().button(
            words.plain(f"help-{topic}-title"),
            "help",
            topic,
            style=ButtonStyle.primary if topic == shown else ButtonStyle.secondary,
        )
        for topic in TOPICS
    ]
    title = words.bold(words(f"help-{shown}-title"))
    return Card(f"{title}\n{words(f'help-{shown}')}", in_rows(buttons))
