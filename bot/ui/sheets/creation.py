"""The one form that makes a whole sheet, and the form that changes a portrait."""

from bot.pictures.portrait import MEGABYTES
from bot.sheets.importing.fields import CHARACTERISTICS
from bot.sheets.importing.vocabulary import STAT
from bot.storage.sheets.sheets import Record, SheetCollection
from bot.text.words import Words
from bot.ui.card import Controls, Form
from bot.ui.inputs import Answers, CheckField, FileField, Input, TextField
from rules import limits
from rules.model.sheet import Sheet

BOXES = ("name", "numbers", "weapons", "abilities")

# What the form opens with, beside the characteristics' defaults.
_SUGGESTED = {"characters": {"hp": 30, "mana": 0}, "bestiary": {"hp": 15, "mana": 0, "xp_value": 0}}


def sheet_form(
    controls: Controls,
    draft_id: int,
    collection: SheetCollection,
    side: str,
    typed: Answers,
    words: Words,
) -> Form:
    """A form cannot open with a file in it, so the draft keeps a portrait that was sent."""
    label = words.plain
    shown = {"numbers": [_numbers(collection, label)], **typed}
    boxes = [
        TextField(
            key,
            label(f"new-{key}"),
            shown,
            hint=label(f"new-{key}-hint"),
            required=key == "numbers",
            paragraph=True,
            about=label(f"new-{key}-about"),
        )
        for key in BOXES[1:]
    ]
    name = TextField("name", label("field-name"), shown, required=True, longest=limits.NAME)
    about = "portrait-kept" if typed.get("portrait") else "portrait-about"
    portrait = FileField("portrait", label("new-portrait"), label(about, limit=MEGABYTES))
    title, fields = label(f"new-{collection}"), [name, *boxes]
    return controls.form(title, [*fields, portrait], "sheet_typed", draft_id, collection, side)


def _numbers(collection: SheetCollection, label: Words) -> str:
    """In three short lines, which a phone shows whole."""
    vitals = [f"{STAT.word(key, label.language)} {n}" for key, n in _SUGGESTED[collection].items()]
    scores = [f"{label(f'short-{k}')} {Sheet.model_fields[k].default}" for k in CHARACTERISTICS]
    return "\n".join(map(", ".join, (vitals, scores[:3], scores[3:])))


def portrait_form(record: Record, words: Words) -> Form:
    label, has_one = words.plain, bool(record.sheet.portrait)
    about = label("portrait-about", limit=MEGABYTES)
    fields: list[Input] = [FileField("portrait", label("portrait-field"), about, not has_one)]
    if has_one:
        fields.append(CheckField("remove", label("portrait-remove")))
    return Controls().form(record.name, fields, "portrait_sent", record.id)
