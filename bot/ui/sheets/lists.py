"""Lists of kept sheets and of encounters, as private messages and as a menu's options."""

from collections.abc import Sequence

from bot.sheets import ready_made
from bot.sheets.characters import active_among
from bot.sheets.library import BUILT_IN
from bot.sheets.offers import Offer
from bot.sheets.ready_made import ReadyMade
from bot.storage.sheets.sheets import Listed, Record, SheetCollection
from bot.text import sheet_card
from bot.text.markup import Markup, shorten
from bot.text.refusals import explain
from bot.text.words import Words
from bot.ui.card import Card, Controls, Page
from bot.ui.inputs import Option
from bot.ui.sheets.cards import COLOURS, confirm_deletion
from rules.refusal import Refusal

Entry = Record | Listed | ReadyMade

_CONTROLS = Controls()
_LISTED = 12


def vitals(record: Record, words: Words) -> Markup:
    sheet = record.sheet
    return words.join(
        [
            words("sheet-hp", hp=record.hp_left, most=sheet.hp),
            words("mana-left", mana=record.mana_left, most=sheet.mana) if sheet.mana else "",
            words("sheet-xp", xp=record.xp),
        ],
        " · ",
    )


def active_first(own: Sequence[Record]) -> list[Record]:
    active = active_among(own)
    return sorted(own, key=lambda record: record is not active)


def character_items(own: Sequence[Record], words: Words) -> list[Option]:
    return [option(r, words, active=not at) for at, r in enumerate(active_first(own))]


def option(entry: Entry, label: Words, *, active: bool = False) -> Option:
    if isinstance(entry, ReadyMade):
        return Option(entry.sheet.name, entry.key, label("built-in-note", about=entry.about))
    if isinstance(entry, Listed):
        return Option(entry.name, str(entry.id), f"{entry.hp} {label('hp')}")
    return Option(entry.name, str(entry.id), vitals(entry, label) + _marks(entry, active=active))


def line(entry: Entry, words: Words, *, active: bool = False) -> str:
    """One text, which may hold a second line."""
    if isinstance(entry, Record):
        health = sheet_card.health(entry.sheet, entry.wounds, words.plain)
        return f"{words.bold(entry.name)}{_marks(entry, active=active)} {health}"
    named = entry if isinstance(entry, Listed) else entry.sheet
    first = f"{words.bold(named.name)} · {named.hp} {words('hp')}"
    return first if isinstance(entry, Listed) else f"{first}\n{words.italic(entry.about)}"


def _marks(record: Record, *, active: bool) -> str:
    return " ⭐" * active + " 🐾" * bool(record.master_id)


def sheets(
    collection: SheetCollection,
    kept: Sequence[Record | Listed],
    words: Words,
    page: int,
    closed: Refusal | None,
) -> Card:
    """`closed` says why it leaves out the built-in ones."""
    label = words.plain
    ready = list(ready_made.collection(BUILT_IN[collection], words.language).values())
    own = active_first([entry for entry in kept if isinstance(entry, Record)])
    entries: list[Entry] = [*(own or kept), *([] if closed else ready)]
    shown, lines, options = Page.of(entries, page, _LISTED), list[str](), []
    for entry in shown.items:
        if entry is ready[0]:
            lines.append(words(f"{collection}-built-in"))
        active = bool(own) and entry is own[0]
        lines.append(line(entry, words, active=active))
        options.append(option(entry, label, active=active))
    menu = _CONTROLS.menu(label("menu-sheet"), options, "sheet_pick", collection)
    buttons = [
        _CONTROLS.button(label("button-sheet-new"), "sheet_new", 0, collection, style="primary"),
        _CONTROLS.button(label("button-paste"), "paste", 0, collection),
    ]
    rows = [menu, buttons, shown.turners(_CONTROLS, "shelf", collection)]
    heading = words(f"{collection}-heading", count=len(kept))
    why = explain(closed, words) if closed else ""
    return Card(lines, rows, heading=heading, small_print=why, colour=COLOURS[collection])


def encounters(offers: Sequence[Offer], words: Words, page: int) -> Card:
    shown = Page.of(offers, page, 8)
    choices = [Option(offer.name, offer.key, offer.about) for offer in shown.items]
    menu = _CONTROLS.menu(words.plain("menu-encounter"), choices, "encounter_pick")
    return Card(
        [_encounter_line(offer, words) for offer in shown.items],
        [menu, shown.turners(_CONTROLS, "encounters")],
        heading=words("encounters-heading"),
        small_print=words("encounters-advice"),
        colour=COLOURS["bestiary"],
    )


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
    lines = [f"### {words.text(offer.name)}", *map(words.text, _about(offer))]
    return Card(lines, [buttons], colour=COLOURS["bestiary"])


def encounter_deletion(offer: Offer, words: Words) -> Card:
    return confirm_deletion(offer.name, "encounter_deleted", offer.key, words)


def _encounter_line(offer: Offer, words: Words) -> str:
    return shorten(words.join([words.bold(offer.name), *_about(offer)], "\n"), 210)


def _about(offer: Offer) -> list[str]:
    """A ready-made one has its difficulty, then its line-up."""
    return [offer.about] if offer.saved else offer.about.split(" · ")
