"""The one place that knows Discord's limits, and turns cards and forms into discord.py's values."""

from bot.ui.rendering.controls import MENU_OPTIONS, button_page, menu_page
from bot.ui.rendering.forms import FIELD_LENGTH, modal
from bot.ui.rendering.layout import MESSAGE_LENGTH, split, text, without_embeds, without_pictures
from bot.ui.rendering.messages import message

__all__ = [
    "FIELD_LENGTH",
    "MENU_OPTIONS",
    "MESSAGE_LENGTH",
    "button_page",
    "menu_page",
    "message",
    "modal",
    "split",
    "text",
    "without_embeds",
    "without_pictures",
]
