"""Kept sheets as private messages: one card, a list, a deletion to confirm, encounters."""

from collections.abc import Sequence

from bot.fights.roster.encounters import Offer
from bot.sheets import ready_made
from bot.sheets.characters import SheetDetails, active_among
from bot.sheets.library import BUILT_IN
from bot.sheets.ready_made import ReadyMade
from bot.storage.sheets.sheets import Listed, Record, SheetCollection
from bot.text import sheet_card
from bot.text.markup import Markup, shorten
from bot.text.words import Words
from bot.ui.card import Card, Controls, Page, Row
from bot.ui.inputs import Option

_CONTROLS = Controls()
_LISTED = 12


def vitals(record: Record, words: Words) -> Markup:
    sheet = record.sheet
    return words.join(
        [
            words("sheet-hp", hp=record.hp_left, most=sheet.hp),
            words("mana-left", mana=record.mana_left, most=sheet.mana) if sheet.mana else "",
            words("sheet-xp", xp=record.xp) if record.collection == "characters" else "",
        ],
        " · ",
    )


def body(record: Record, words: Words) -> list[str]:
    return sheet_card.card(record.sheet, words, spent=record.uses_spent)


def card(details: SheetDetails, words: Words, page: int = 0, note: str = "") -> Card:
    record = details.record
    lines = [
        note,
        f"📜 {words.bold(record.name)} · {vitals(record, words)}",
        words("sheet-active") if details.active else "",
        words("sheet-master", name=details.master) if details.master else "",
        words("sheet-companions", names=words.some_of(details.companions, 5))
        if details.companions
        else "",
        words("sheet-fighting", channel=Markup(f"<#{details.fighting_in}>"))
        if details.fighting_in
        else "",
    ]
    rows = [_card_buttons(details, words.plain), [_CONTROLS.pager(page, "sheet", record.id)]]
    return Card([*filter(None, lines), *body(record, words)], rows)


def _card_buttons(details: SheetDetails, label: Words) -> Row:
    record, button = details.record, _CONTROLS.button
    buttons = [button(label("button-sheet-edit"), "edit", record.id, "", style="primary")]
    if record.collection == "characters" and not details.active:
        buttons.append(button(label("button-activate"), "activate", record.id))
    items = {ability.name for ability in record.sheet.abilities if ability.kind == "item"}
    if record.wounds or record.mana_spent or record.uses_spent.keys() - items:
        buttons.append(button(label("button-rest"), "rest", record.id, 0))
    if items & record.uses_spent.keys():
        buttons.append(button(label("button-restock"), "rest", record.id, 1))
    return [*buttons, button(label("button-sheet-delete"), "sheet_delete", record.id)]


def built_in(collection: SheetCollection, entry: ReadyMade, words: Words) -> Card:
    sheet = entry.sheet
    mana = words("mana-left", mana=sheet.mana, most=sheet.mana) if sheet.mana else ""
    heading = [words.bold(sheet.name), words("sheet-hp", hp=sheet.hp, most=sheet.hp), mana]
    lines = [f"📜 {words.join(heading, ' · ')}", words.italic(entry.about)]
    copy = _CONTROLS.button(words.plain("button-own-copy"), "own_copy", collection, entry.key)
    return Card("\n".join([*lines, *sheet_card.card(sheet, words)]), [[copy]])


def deletion(record: Record, words: Words) -> Card:
    return _deletion(record.name, "sheet_deleted", record.id, words)


def character_items(own: Sequence[Record], words: Words) -> list[Option]:
    active = active_among(own)
    return [
        Option(
            r.name, str(r.id), vitals(r, words) + " ⭐" * (r is active) + " 🐾" * bool(r.master_id)
        )
        for r in sorted(own, key=lambda record: record is not active)
    ]


def bestiary_items(entries: Sequence[Listed], words: Words) -> list[Option]:
    return [Option(entry.name, str(entry.id), f"{entry.hp} {words('hp')}") for entry in entries]


def listing(collection: SheetCollection, kept: Sequence[Option], words: Words, page: int) -> Card:
    label = words.plain
    ready = ready_made.collection(BUILT_IN[collection], words.language).values()
    built_ins = (Option(e.sheet.name, e.key, label("built-in-note", about=e.about)) for e in ready)
    shown = Page.of([*kept, *built_ins], page, _LISTED)
    lines = [words("labelled", label=words.bold(i.label), text=i.description) for i in shown.items]
    menu = _CONTROLS.menu(label("menu-sheet"), shown.items, "sheet_pick", collection)
    buttons = [
        _CONTROLS.button(label("button-sheet-new"), "sheet_new", 0, collection),
        _CONTROLS.button(label("button-paste"), "paste", 0, collection),
        *shown.turners(_CONTROLS, "shelf", collection),
    ]
    return Card(lines, [menu, buttons], heading=words(f"{collection}-heading", count=len(kept)))


def encounters(offers: Sequence[Offer], words: Words, page: int) -> Card:
    shown = Page.of(offers, page, 8)
    lines = [_encounter_line(offer, words) for offer in shown.items]
    choices = [Option(offer.name, offer.key, offer.about) for offer in shown.items]
    menu = _CONTROLS.menu(words.plain("menu-encounter"), choices, "encounter_pick")
    rows = [menu, shown.turners(_CONTROLS, "encounters")]
    return Card(lines, rows, heading=words("encounters-heading"))


def encounter(offer: Offer, here: Controls | None, words: Words) -> Card:
    """`here` is the channel's fight, if the reader is its GM."""
    label = words.plain
    buttons = [_CONTROLS.button(label("button-editor-back"), "encounters", 0)]
    if here:
        add = label("button-encounter-add")
        buttons.append(here.button(add, "encounter_add", offer.key, style="primary"))
    if offer.saved:
        buttons.append(
            _CONTROLS.button(label("button-sheet-delete"), "encounter_delete", offer.key)
        )
    return Card(_encounter_line(offer, words), [buttons])


def encounter_deletion(offer: Offer, words: Words) -> Card:
    return _deletion(offer.name, "encounter_deleted", offer.key, words)


def _deletion(name: str, verb: str, key: object, words: Words) -> Card:
    delete = _CONTROLS.button(words.plain("button-sheet-delete"), verb, key, style="danger")
    question = words("confirm-sheet-delete", name=words.bold(name))
    return Card(question, [[delete, _CONTROLS.cancel(words)]])


def _encounter_line(offer: Offer, words: Words) -> str:
    return shorten(words("labelled", label=words.bold(offer.name), text=offer.about), 210)
