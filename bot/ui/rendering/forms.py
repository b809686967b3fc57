"""Forms as discord.py's modals, within Discord's limits."""

from collections.abc import Sequence
from typing import Any

import discord

from bot.text.markup import shorten
from bot.ui.card import Form
from bot.ui.inputs import CheckField, ChoiceField, FileField, Input, MemberField, Option
from bot.ui.rendering.controls import ID_LENGTH, select_options
from bot.ui.routes import made_unique

FIELD_LENGTH = 4000
_FIELDS = 5


def modal(form: Form) -> discord.ui.Modal:
    custom_id = made_unique(form.custom_id, ID_LENGTH)
    made = discord.ui.Modal(title=shorten(form.title, 45), custom_id=custom_id)
    for field in form.fields[:_FIELDS]:
        text, about = shorten(field.label, 45), shorten(getattr(field, "about", ""), 100) or None
        made.add_item(discord.ui.Label(text=text, description=about, component=_input(field)))
    made.stop()  # like a view: it is answered by id, even after a restart
    return made


def _input(field: Input) -> discord.ui.Item[Any]:
    if isinstance(field, MemberField):
        least = int(field.required)
        return discord.ui.UserSelect(custom_id=field.key, min_values=least, required=field.required)
    if isinstance(field, FileField):
        return discord.ui.FileUpload(
            custom_id=field.key,
            required=field.required,
            min_values=int(field.required),
            max_values=1,
        )
    if isinstance(field, CheckField):
        return discord.ui.Checkbox(custom_id=field.key)
    shown = field.shown.get(field.key, ())
    if isinstance(field, ChoiceField) and field.boxes:
        return _boxes(field, shown)
    if isinstance(field, ChoiceField):
        options = select_options(
            [Option(name, v, chosen=v in shown) for v, name in field.labels.items()]
        )
        return discord.ui.Select(
            custom_id=field.key,
            options=options,
            min_values=int(field.required),
            max_values=len(options) if field.several else 1,
            required=field.required,
        )
    longest = min(field.longest or (FIELD_LENGTH if field.paragraph else 100), FIELD_LENGTH)
    return discord.ui.TextInput(
        custom_id=field.key,
        style=discord.TextStyle.paragraph if field.paragraph else discord.TextStyle.short,
        default="".join(shown)[:longest] or None,
        placeholder=shorten(field.hint, 100) or None,
        required=field.required,
        max_length=longest,
    )


def _boxes(field: ChoiceField, ticked: Sequence[str]) -> discord.ui.Item[Any]:
    key, required = field.key, field.required
    group: discord.ui.CheckboxGroup[Any] | discord.ui.RadioGroup[Any] = (
        discord.ui.CheckboxGroup(
            custom_id=key, required=required, min_values=int(required), max_values=len(field.labels)
        )
        if field.several
        else discord.ui.RadioGroup(custom_id=key, required=required)
    )
    for value, name in field.labels.items():
        group.add_option(label=shorten(name, 100), value=value, default=value in ticked)
    return group
