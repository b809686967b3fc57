"""One kept sheet as a private message, and the confirmation of a deletion."""

from bot.caller import Caller
from bot.sheets.characters import SheetDetails, other_player
from bot.sheets.ready_made import ReadyMade
from bot.storage.sheets.sheets import Record, SheetCollection
from bot.text import sheet_card
from bot.text.fight.sides import USUAL
from bot.text.markup import Markup, channel_mention, mention, relative_time
from bot.text.words import FOES, HEROES, Words
from bot.ui.card import Attachment, Button, Card, Controls, Row
from rules.copying import replace

COLOURS = {"characters": USUAL[HEROES].colour, "bestiary": USUAL[FOES].colour}

_CONTROLS = Controls()


def thumbnail(picture: bytes | None, name: str, words: Words) -> Attachment | None:
    alt = words.plain("sheet-portrait-alt", name=name)
    return Attachment("portrait.jpg", picture, alt) if picture else None


def heading(record: Record, words: Words) -> list[Markup]:
    xp = record.xp if record.collection == "characters" else None
    return sheet_card.heading(record.sheet, words, record.wounds, record.mana_spent, xp)


def body(record: Record, words: Words) -> list[str]:
    return sheet_card.card(record.sheet, words, spent=record.uses_spent)


def card(details: SheetDetails, words: Words, page: int = 0, note: str = "") -> Card:
    record, channel = details.record, channel_mention(details.fighting_in)
    companions = words.some_of(details.companions, 5)
    standing = [
        words("sheet-of-player", player=mention(details.player_id)) if details.player_id else "",
        words("sheet-active") if details.active and not details.player_id else "",
        words("sheet-master", name=details.master) if details.master else "",
        words("sheet-companions", names=companions) if companions else "",
        words("sheet-fighting", channel=channel) if details.fighting_in else "",
        words("request-on-sheet") if details.waiting_id else "",
    ]
    if change := details.gm_change:
        when = relative_time(change.created_at)
        standing.append(words("sheet-changed-by-gm", gm=mention(change.author_id), when=when))
    return Card(
        [*filter(None, [note]), *heading(record, words), *body(record, words)],
        [*_card_buttons(details, words.plain), [_CONTROLS.pager(page, "sheet", record.id)]],
        foot="\n".join(words.small(line) for line in standing if line),
        colour=COLOURS[record.collection],
        portrait=thumbnail(details.portrait, record.name, words),
    )


def _card_buttons(details: SheetDetails, label: Words) -> list[Row]:
    record, button = details.record, _CONTROLS.button
    always = [
        button(label("button-sheet-edit"), "edit", record.id, "", style="primary"),
        button(label("button-portrait"), "portrait", record.id),
        button(label("button-sheet-delete"), "sheet_delete", record.id),
    ]
    if record.collection != "characters":
        return [always]
    others = [] if details.player_id else _players_buttons(details, label)
    others.append(button(label("button-sheet-history"), "sheet-history", record.id))
    if details.waiting_id:
        others.append(button(label("button-see-request"), "request", details.waiting_id))
    return [always, others]


def _players_buttons(details: SheetDetails, label: Words) -> list[Button]:
    """What its own player does with a character. A GM has commands for that."""
    record, button = details.record, _CONTROLS.button
    buttons = [button(label("button-spend"), "xp", record.id)]
    if not details.active:
        buttons.append(button(label("button-activate"), "activate", record.id))
    items = {ability.name for ability in record.sheet.abilities if ability.kind == "item"}
    if record.wounds or record.mana_spent or record.uses_spent.keys() - items:
        buttons.append(button(label("button-rest"), "rest", record.id, 0))
    if items & record.uses_spent.keys():
        buttons.append(button(label("button-restock"), "rest", record.id, 1))
    return buttons


def saying_whose(card: Card, record: Record, reader: Caller, words: Words) -> Card:
    """For any page on which a GM is about to change another's character."""
    if not (player_id := other_player(record, reader)):
        return card
    whose = words.small(words("sheet-edited-as-gm", player=mention(player_id)))
    return replace(card, foot="\n".join(filter(None, [card.foot, whose])))


def built_in(
    collection: SheetCollection, entry: ReadyMade, words: Words, *, to_ask_for: bool = False
) -> Card:
    name, *vitals = sheet_card.heading(entry.sheet, words)
    lines = [name, words.italic(entry.about), *vitals, *sheet_card.card(entry.sheet, words)]
    label = words.plain("button-ask-for-hero" if to_ask_for else "button-own-copy")
    copy = _CONTROLS.button(label, "own_copy", collection, entry.key)
    note = words("request-hero-first") if to_ask_for else ""
    return Card(lines, [[copy]], small_print=note, colour=COLOURS[collection])


def deletion(record: Record, words: Words) -> Card:
    return confirm_deletion(record.name, "sheet_deleted", record.id, words)


def confirm_deletion(name: str, verb: str, key: object, words: Words) -> Card:
    delete = _CONTROLS.button(words.plain("button-sheet-delete"), verb, key, style="danger")
    question = words("confirm-sheet-delete", name=words.bold(name))
    return Card(question, [[delete, _CONTROLS.cancel(words)]])
