"""An import: the form to paste into, and the preview to confirm."""

from collections.abc import Sequence

from bot.sheets.importing.scale import FACTOR
from bot.sheets.imports import Review
from bot.storage.sheets.sheets import SheetCollection
from bot.text.data_addresses import bytes_at
from bot.text.words import Words
from bot.ui.card import Button, ButtonStyle, Card, Controls, Form, Page
from bot.ui.inputs import Answers, TextField
from bot.ui.sheets.cards import COLOURS, thumbnail


def paste_form(
    controls: Controls, collection: SheetCollection, side: str, typed: Answers, words: Words
) -> Form:
    label = words.plain
    ask, hint = label("paste-field"), label("paste-hint")
    box = TextField("text", ask, typed, hint=hint, required=True, paragraph=True)
    return controls.form(label("button-paste"), [box], "pasted", 0, collection, side)


def preview(
    controls: Controls,
    draft_id: int,
    review: Review,
    clashes: Sequence[str],
    words: Words,
    page: int = 0,
) -> Card:
    label, shown = words.plain, Page.of(review.pages, page, 1)
    buttons: list[Button] = []
    lines = [shown.items[0], "", words("import-unsaved" if review.read else "import-nothing")]
    if review.read:
        save = "button-save-and-join" if review.side else "button-import-save"
        save = label("button-import-replace" if clashes else save)
        style: ButtonStyle = "danger" if clashes else "success"
        buttons.append(controls.button(save, "import", draft_id, int(bool(clashes)), style=style))
    if clashes:
        lines.append(words("import-clashes", names=words.some_of(clashes, 3)))
        buttons.append(controls.button(label("button-import-both"), "import", draft_id, 0))
    if review.other_read:
        key = "button-import-as-written" if review.multiplied else "button-import-multiply"
        buttons.append(controls.button(label(key, factor=FACTOR), "import_scale", draft_id))
    if review.form:
        again = (review.form, review.collection, review.side or "")
        buttons.append(controls.button(label("button-retype"), "sheet_new", *again))
    if review.pasted is not None:
        buttons.append(controls.button(label("button-retype"), "import_retype", draft_id))
    buttons.append(controls.button(label("button-cancel"), "import_cancel", draft_id))
    rows = [buttons, shown.turners(controls, "import_page", draft_id)]
    address = review.pictures.get("0") if len(review.read) == 1 else None
    portrait = thumbnail(bytes_at(address), review.read[0].name, words) if address else None
    return Card("\n".join(lines), rows, colour=COLOURS[review.collection], portrait=portrait)
