"""Kept sheets as private messages: one card, a list, a deletion to confirm, encounters."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.fights.characters import Dossier, active_among
from bot.fights.encounters import Offer
from bot.fights.library import BUILT_IN
from bot.storage.sheets import Listed, Record, Shelf
from bot.text import ready_made, sheet_card
from bot.text.markup import Markup, paginate, shorten
from bot.text.ready_made import ReadyMade
from bot.text.words import Words
from bot.ui.screen import MESSAGE_LENGTH, Control, Controls, Page, Screen, option

_CONTROLS = Controls()
_LISTED = 12

# A name, what a menu sends for it, and a note.
Item = tuple[str, str, str]


def vitals(record: Record, words: Words) -> Markup:
    sheet = record.sheet
    return words.join(
        [
            words("sheet-hp", hp=record.hp_left, most=sheet.hp),
            words("mana-left", mana=record.mana_left, most=sheet.mana) if sheet.mana else "",
            words("sheet-xp", xp=record.xp) if record.shelf == "characters" else "",
        ],
        " · ",
    )


def body(record: Record, words: Words) -> list[str]:
    return sheet_card.card(record.sheet, words, spent=record.uses_spent)


def card(dossier: Dossier, words: Words, page: int = 0, note: str = "") -> Screen:
    record = dossier.record
    lines = [
        note,
        f"📜 {words.bold(record.name)} · {vitals(record, words)}",
        words("sheet-active") if dossier.active else "",
        words("sheet-master", name=dossier.master) if dossier.master else "",
        words("sheet-companions", names=words.some_of(dossier.companions, 5))
        if dossier.companions
        else "",
        words("sheet-fighting", channel=Markup(f"<#{dossier.fighting_in}>"))
        if dossier.fighting_in
        else "",
    ]
    text = paginate([*filter(None, lines), *body(record, words)], MESSAGE_LENGTH)
    shown = Page.of(text, page, 1)
    turners = shown.turners(_CONTROLS, "sheet", record.id)
    return Screen(shown.items[0], [_card_buttons(dossier, words.plain), turners])


def _card_buttons(dossier: Dossier, label: Words) -> list[Control]:
    record, button = dossier.record, _CONTROLS.button
    buttons: list[Control] = [
        button(label("button-sheet-edit"), "edit", record.id, "", style=ButtonStyle.primary)
    ]
    if record.shelf == "characters" and not dossier.active:
        buttons.append(button(label("button-activate"), "activate", record.id))
    items = {ability.name for ability in record.sheet.abilities if ability.kind == "item"}
    if record.wounds or record.mana_spent or record.uses_spent.keys() - items:
        buttons.append(button(label("button-rest"), "rest", record.id, 0))
    if items & record.uses_spent.keys():
        buttons.append(button(label("button-restock"), "rest", record.id, 1))
    return [*buttons, button(label("button-sheet-delete"), "sheet_delete", record.id)]


def built_in(shelf: Shelf, entry: ReadyMade, words: Words) -> Screen:
    sheet = entry.sheet
    mana = words("mana-left", mana=sheet.mana, most=sheet.mana) if sheet.mana else ""
    heading = [words.bold(sheet.name), words("sheet-hp", hp=sheet.hp, most=sheet.hp), mana]
    lines = [f"📜 {words.join(heading, ' · ')}", words.italic(entry.about)]
    copy = _CONTROLS.button(words.plain("button-own-copy"), "own_copy", shelf, entry.key)
    return Screen("\n".join([*lines, *sheet_card.card(sheet, words)]), [[copy]])


def deletion(record: Record, words: Words) -> Screen:
    label, button = words.plain, _CONTROLS.button
    buttons = [
        button(label("button-sheet-delete"), "sheet_deleted", record.id, style=ButtonStyle.danger),
        button(label("button-cancel"), "cancel"),
    ]
    return Screen(words("confirm-sheet-delete", name=words.bold(record.name)), [buttons])


def character_items(own: Sequence[Record], words: Words) -> list[Item]:
    active = active_among(own)
    return [
        (r.name, str(r.id), vitals(r, words) + " ⭐" * (r is active) + " 🐾" * bool(r.master_id))
        for r in sorted(own, key=lambda record: record is not active)
    ]


def bestiary_items(entries: Sequence[Listed], words: Words) -> list[Item]:
    return [(entry.name, str(entry.id), f"{entry.hp} {words('hp')}") for entry in entries]


def listing(shelf: Shelf, kept: Sequence[Item], words: Words, page: int) -> Screen:
    label = words.plain
    ready = ready_made.shelf(BUILT_IN[shelf], words.language).values()
    items = [*kept, *((e.sheet.name, e.key, label("built-in-note", about=e.about)) for e in ready)]
    shown = Page.of(items, page, _LISTED)
    lines = [words("labelled", label=words.bold(name), text=note) for name, _, note in shown.items]
    choices = [option(*item) for item in shown.items]
    buttons = [
        _CONTROLS.button(label("button-sheet-new"), "sheet_new", 0, shelf),
        _CONTROLS.button(label("button-paste"), "paste", 0, shelf),
        *shown.turners(_CONTROLS, "shelf", shelf),
    ]
    return Screen(
        "\n".join([words(f"{shelf}-heading", count=len(kept)), *lines]),
        [_CONTROLS.menu(label("menu-sheet"), choices, "sheet_pick", shelf), buttons],
    )


def encounters(offers: Sequence[Offer], words: Words, page: int) -> Screen:
    shown = Page.of(offers, page, 8)
    lines = [_encounter_line(offer, words) for offer in shown.items]
    choices = [option(offer.name, offer.key, offer.about) for offer in shown.items]
    menu = _CONTROLS.menu(words.plain("menu-encounter"), choices, "encounter_pick")
    text = "\n".join([words("encounters-heading"), *lines])
    return Screen(text, [menu, shown.turners(_CONTROLS, "encounters")])


def encounter(offer: Offer, here: Controls | None, words: Words) -> Screen:
    """`here` is the channel's fight, if the reader is its GM."""
    label = words.plain
    buttons = [_CONTROLS.button(label("button-editor-back"), "encounters", 0)]
    if here:
        add = label("button-encounter-add")
        buttons.append(here.button(add, "encounter_add", offer.key, style=ButtonStyle.primary))
    if offer.saved:
        buttons.append(
            _CONTROLS.button(label("button-sheet-delete"), "encounter_delete", offer.key)
        )
    return Screen(_encounter_line(offer, words), [buttons])


def encounter_deletion(offer: Offer, words: Words) -> Screen:
    label, button = words.plain, _CONTROLS.button
    delete = label("button-sheet-delete")
    buttons = [
        button(delete, "encounter_deleted", offer.key, style=ButtonStyle.danger),
        button(label("button-cancel"), "cancel"),
    ]
    return Screen(words("confirm-sheet-delete", name=words.bold(offer.name)), [buttons])


def _encounter_line(offer: Offer, words: Words) -> str:
    return shorten(words("labelled", label=words.bold(offer.name), text=offer.about), 210)
