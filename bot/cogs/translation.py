"""Names and descriptions of commands, from `commands.ftl`.

`/init add` is `command-init-add`. Its option `count` is `option-init-add-count` or, failing that,
`option-count`. The message is the description, and its `.name` attribute the translated name.
"""

from typing import Any

import discord
from discord import app_commands
from discord.app_commands import TranslationContextTypes, locale_str

from bot.text.words import Words

Described = app_commands.Command[Any, ..., Any] | app_commands.Group

_ENGLISH = Words("en").plain
_FRENCH = Words("fr").plain


def command_key(command: Described | app_commands.ContextMenu) -> str:
    return f"command-{_slug(command)}"


def option_key(option: app_commands.Parameter) -> str:
    own = f"option-{_slug(option.command)}-{option.display_name}"
    return own if _ENGLISH.has(own) else f"option-{option.display_name}"


def _slug(command: Described | app_commands.ContextMenu) -> str:
    return command.qualified_name.lower().replace(" ", "-")


def describe_in_english(tree: app_commands.CommandTree[Any]) -> None:
    """English is what Discord shows in every language but French."""
    for command in tree.walk_commands():
        command.description = _ENGLISH(command_key(command))
        if isinstance(command, app_commands.Command):
            descriptions = {p.name: _ENGLISH(option_key(p)) for p in command.parameters}
            app_commands.describe(**{k: locale_str(v) for k, v in descriptions.items()})(command)


class CatalogueTranslator(app_commands.Translator):
    async def translate(
        self, string: locale_str, locale: discord.Locale, context: TranslationContextTypes
    ) -> str | None:
        if locale is not discord.Locale.french:
            return None
        subject = context.data
        if isinstance(subject, app_commands.Choice):
            return _FRENCH(string.extras["key"]) if "key" in string.extras else None
        key = (
            option_key(subject)
            if isinstance(subject, app_commands.Parameter)
            else command_key(subject)
        )
        return (
            _FRENCH.attribute(key, "name")
            if context.location.name.endswith("name")
            else _FRENCH(key)
        )
