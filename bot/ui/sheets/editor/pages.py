"""The editor's private messages: the sheet, one of its lists, one thing in a list."""

from bot.storage.sheets.sheets import Record
from bot.text import sheet_card
from bot.text.fight.arithmetic import signed
from bot.text.markup import shorten
from bot.text.words import Words
from bot.ui.card import OFFSET, Button, ButtonStyle, Card, Controls, Form, Pager, Row
from bot.ui.inputs import Answers, Option
from bot.ui.sheets import cards
from bot.ui.sheets.editor import forms
from bot.ui.sheets.editor.outline import EFFECT, LISTS, Node, Outline, as_mappings
from rules import limits
from rules.copying import replace
from rules.model.sheet import Ability, Armour, Effect, MartialArt, Sheet, Weapon

TRIGGERS = "triggers"  # in the menu of lists: they have pages of their own

_CONTROLS = Controls()
_PAGE_LENGTH = 1_700


def card(
    record: Record, portrait: bytes | None, path: str, words: Words, page: int = 0, note: str = ""
) -> Card:
    node = Outline(record.sheet).at(path)
    if node.parent is None:
        lines, rows = _sheet(record, node, words)
    elif node.items is not None:
        lines, rows = _list(record, node, words)
    else:
        lines, rows = _thing(record, node, words)
    label, controls = words.plain, _controls(record)
    if node.parent:
        leave = controls.button(label("button-editor-back"), "edit", node.parent.path)
    else:
        leave = controls.button(label("button-editor-done"), "sheet", style="success")
    pager = Pager(controls.route("edit", path), page, _PAGE_LENGTH)
    return Card(
        [*filter(None, [note]), *lines],
        [*rows, [leave, pager]],
        heading=f"✏️ {_trail(record, node, words)}",
        colour=cards.COLOURS[record.collection],
        portrait=None if node.parent else cards.thumbnail(portrait, record.name, words),
    )


def unlocking_note(before: Sheet, after: Sheet, words: Words) -> str:
    """What became of the triggers that unlocked an ability, now renamed or removed."""
    old, new = (
        [each.unlock for trigger in sheet.triggers for each in trigger.do if each.unlock]
        for sheet in (before, after)
    )
    if not (gone := next((name for name in old if name not in new), None)):
        return ""
    if renamed := next((name for name in new if name not in old), None):
        return words("unlock-renamed", old=gone, new=renamed, count=old.count(gone))
    emptied = len(before.triggers) - len(after.triggers)
    return words("unlock-removed", name=gone, emptied=emptied)


def form(
    node: Node, which: str, typed: Answers, words: Words, verb: str, *arguments: object
) -> Form:
    """`typed` is what a refused attempt held."""
    answers = {**forms.shown(node.part, which, node.fields or {}, words), **typed}
    title = words.plain(f"one-{node.part}" if which == forms.MAIN else f"form-{which}")
    questions = forms.questions(node.part, which, answers, words)
    return _CONTROLS.form(title, questions, verb, *arguments)


def _sheet(record: Record, node: Node, words: Words) -> tuple[list[str], list[Row]]:
    label = words.plain
    buttons = _form_buttons(record, node, words)
    if record.collection == "characters":
        buttons.append(_CONTROLS.button(label("form-progress"), "progress", 0, record.id))
    lists = [
        Option(label(f"list-{part}"), letter, label("list-size", count=len(items)))
        for letter, part in LISTS.items()
        for items in [getattr(record.sheet, part)]
    ]
    size = label("list-size", count=len(record.sheet.triggers))
    lists.append(Option(label("triggers-title"), TRIGGERS, size))
    menu = _CONTROLS.menu(label("menu-lists"), lists, "edit", record.id, "")
    vitals = cards.heading(record, words)[1:]
    return [*vitals, *cards.body(record, words)], [*_by_three(buttons), menu]


def _list(record: Record, node: Node, words: Words) -> tuple[list[str], list[Row]]:
    label, items = words.plain, node.by_ref
    lines = [_described(record, node.part, item, words) for item in items.values()]
    choices = [
        Option(_name(node.part, item, label), node.child(key)) for key, item in items.items()
    ]
    add = _opener(label("button-editor-add"), record, node.path, style="primary")
    menu = _CONTROLS.menu(label("menu-thing"), choices, "edit", record.id, node.path, 0, OFFSET)
    most = limits.INVENTORY if node.part == "inventory" else limits.LIST
    if full := len(items) >= most:
        lines.insert(0, words("refused-too-many", limit=most))
    return lines or [words("list-empty")], [menu, [replace(add, disabled=full)]]


def _thing(record: Record, node: Node, words: Words) -> tuple[list[str], list[Row]]:
    label, fields, button = words.plain, node.fields, _controls(record).button
    if fields is None:
        return [words("list-empty")], [[_opener(label("button-editor-add"), record, node.path)]]
    buttons = _form_buttons(record, node, words)
    if fields.get("effect"):
        buttons.append(button(label("one-effect"), "edit", node.child(EFFECT)))
    elif "effect" in fields:
        buttons.append(_opener(label("button-add-effect"), record, node.child(EFFECT)))
    if "modifiers" in fields:
        buttons.append(button(label("list-modifiers"), "edit", node.child("x")))
    buttons.append(button(label("button-editor-remove"), "edit_drop", node.path, style="danger"))
    hands = [
        button(label(f"button-hand-{hand}"), "edit_hand", node.path, hand)
        for hand in (_hands(record, fields["name"]) if node.part == "weapons" else ())
    ]
    lines = [_described(record, node.part, fields, words)]
    return lines + sheet_card.flavour(fields.get("flavour"), words), [*_by_three(buttons), hands]


def _by_three(buttons: list[Button]) -> list[Row]:
    """As a phone shows them."""
    return [buttons[start : start + 3] for start in range(0, len(buttons), 3)]


def _hands(record: Record, name: str) -> list[str]:
    """Where this weapon can go from where it is."""
    held = record.sheet.first_wielding
    pairable = {weapon.name for weapon in record.sheet.weapons if weapon.kind == "one_handed"}
    beside = [other for other in held if other != name][:1]
    possible = {
        "main": name not in held[:1],
        "off": bool(beside) and name not in held[1:] and {name, *beside} <= pairable,
        "stow": name in held,
    }
    return [hand for hand, offered in possible.items() if offered]


def _form_buttons(record: Record, node: Node, words: Words) -> list[Button]:
    main = "form-general" if node.parent is None else "button-sheet-edit"
    return [
        _opener(
            words.plain(main if which == forms.MAIN else f"form-{which}"), record, node.path, which
        )
        for which in forms.FORMS[node.part]
    ]


def _controls(record: Record) -> Controls:
    return Controls(leading=(record.id,))


def _opener(
    label: str,
    record: Record,
    path: str,
    which: str = forms.MAIN,
    style: ButtonStyle = "secondary",
) -> Button:
    return _CONTROLS.button(label, "edit_form", 0, record.id, path, which, style=style)


def _trail(record: Record, node: Node, words: Words) -> str:
    steps: list[str] = []
    while node.parent:
        if node.items is not None:
            steps.append(words(f"list-{node.part}"))
        elif node.fields:
            steps.append(shorten(_name(node.part, node.fields, words.plain), 25))
        node = node.parent
    return words.join([words.bold(record.name), *reversed(steps)], " › ")


def _name(part: str, fields: dict[str, str], words: Words) -> str:
    name = fields["name"]
    if part == "modifiers":
        return sheet_card.modified(name, words)
    return sheet_card.element(name, words) if part in forms.ELEMENT_LISTS else name


def _described(record: Record, part: str, fields: dict[str, object], words: Words) -> str:
    given = as_mappings(fields)
    match part:
        case "weapons":
            held = given["name"] in record.sheet.first_wielding
            return sheet_card.weapon(Weapon(**given), words, in_hand=held)
        case "abilities":
            power = Ability(**given)
            locked = words("card-locked") if power.locked else ""
            text = words.join([sheet_card.ability(power, power.uses, words), locked])
            return words("labelled", label=words.bold(power.name), text=text)
        case "martial_arts":
            return sheet_card.martial_art(MartialArt(**given), words)
        case "armour":
            full = sheet_card.fills_hands(record.sheet, record.sheet.first_wielding)
            return sheet_card.armour(Armour(**given), words, hands_full=full)
        case "weaknesses":
            return sheet_card.weakness([given["name"]], words)
        case "skills":
            return sheet_card.skill(given["name"], given["value"], words)
        case "inventory":
            return f"📦 {sheet_card.carried(given['name'], given['value'], words)}"
        case "effect":
            return sheet_card.effect(Effect(**given), words)
        case "notes":
            return sheet_card.note(given["name"], words)
        case "resistances":
            return words("card-resistance", to=_name(part, given, words), value=given["value"])
    return f"{_name(part, given, words)} {signed(given['value'])}"
