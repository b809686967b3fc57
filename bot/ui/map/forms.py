"""The forms in which a GM chooses, draws or sends a map."""

from collections.abc import Sequence

from bot.maps import doors
from bot.sheets.offers import Offer
from bot.text.words import Words
from bot.ui.card import Controls, Form
from bot.ui.inputs import Answers, ChoiceField, FileField, Input, TextField
from bot.ui.rendering import MENU_OPTIONS
from rules.model.battle_map import BattleMap

KEEP = "keep"
_LONGEST = 4000  # of a field
_EXAMPLE = "##########\n#....+...#\n#..~~....#\n#....__..#\n##########"


def sketch(
    controls: Controls,
    present: BattleMap | None,
    words: Words,
    typed: Answers | None,
    cell: str | None,
) -> Form:
    """It opens on the present map, if a form can hold it, or on what was `typed` and refused."""
    label, rows = words.plain, "\n".join(present.rows) if present else ""
    fits = len(rows) <= _LONGEST
    shown = typed or {"cell": [cell or ""], **({"sketch": [rows], KEEP: [KEEP]} if fits else {})}
    about = label("map-form-symbols" if fits else "map-form-too-large")
    fields: list[Input] = [
        TextField("sketch", label("map-form-sketch"), shown, _EXAMPLE, True, True, about=about),
        _cell(shown, words),
    ]
    if present:
        kept = {KEEP: label("map-form-keep")}
        title = label("map-form-present")
        fields.append(ChoiceField(KEEP, title, shown, kept, several=True, boxes=True))
    return controls.form(label("map-form-sketch-title"), fields, "map-sketched")


def upload(controls: Controls, words: Words, typed: Answers) -> Form:
    label = words.plain
    fields: list[Input] = [
        FileField("file", label("map-form-file"), label("map-form-file-about"), required=True),
        TextField("columns", label("field-columns"), typed, about=label("map-form-columns-about")),
        _cell(typed, words),
    ]
    return controls.form(label("map-form-upload-title"), fields, "map-sent")


def _cell(shown: Answers, words: Words) -> TextField:
    return TextField("cell", words.plain("field-cell"), shown, words.plain("map-form-cell-hint"))


def choice(controls: Controls, offers: Sequence[Offer], words: Words) -> Form:
    """The ready-made ones always have room. `/map set` reaches all the saved ones."""
    built_in = [offer for offer in offers if not offer.saved]
    saved = [offer for offer in offers if offer.saved][: MENU_OPTIONS - len(built_in)]
    labels = {offer.key: f"{offer.name} · {offer.about}" for offer in (*saved, *built_in)}
    field = ChoiceField("map", words.plain("field-map"), {}, labels, required=True)
    return controls.form(words.plain("gm-act-map-choose"), [field], "map-chosen")


def door_notes(battle_map: BattleMap, words: Words) -> dict[str, str]:
    states = (words.plain("door-open" if door.open else "door-closed") for door in battle_map.doors)
    return dict(zip(doors.names(battle_map), states, strict=True))
