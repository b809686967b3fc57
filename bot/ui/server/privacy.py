"""`/privacy`."""

import json
from typing import Any

from bot.reports.packing import zipped
from bot.text.words import Words
from bot.ui.card import Attachment, Card, Controls
from rules.refusal import Refusal

LARGEST_FILE = 9_500_000
_NAME = "escarmouche-data"


def summary(days: int, words: Words) -> Card:
    label, controls = words.plain, Controls()
    buttons = [
        controls.button(label("button-export-data"), "privacy-export", style="primary"),
        controls.button(label("button-erase-data"), "privacy-ask"),
    ]
    return Card(words("privacy", days=days), [buttons])


def confirmation(user_id: int, words: Words) -> Card:
    label, controls = words.plain, Controls()
    buttons = [
        controls.button(label("button-confirm-erase"), "privacy-erase", user_id, style="danger"),
        controls.button(label("button-cancel"), "privacy"),
    ]
    return Card(words("privacy-confirm"), [buttons])


def exported(data: dict[str, Any], words: Words) -> Card:
    """Zipped only if it would not fit otherwise."""
    name, content = f"{_NAME}.json", json.dumps(data, ensure_ascii=False, indent=1).encode()
    if len(content) > LARGEST_FILE:
        name, content = f"{_NAME}.zip", zipped(name, content)
    if len(content) > LARGEST_FILE:
        raise Refusal("export-too-large")
    return Card(words("privacy-exported"), files=[Attachment(name, content)])
