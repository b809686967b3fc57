"""`/help`: a page for each topic, `help-<topic>` in the catalogues."""

from bot.text.words import Words
from bot.ui.card import Card, Controls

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
            style="primary" if topic == shown else "secondary",
        )
        for topic in TOPICS
    ]
    title = words.bold(words(f"help-{shown}-title"))
    return Card(words(f"help-{shown}"), [buttons], heading=title)
