"""The editor's forms: which fields each has, what they show, and what their answers mean."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import get_args

from pydantic import ValidationError

from bot.sheets.importing.free_text.lengths import length_in
from bot.sheets.importing.free_text.tactics import weaknesses
from bot.sheets.importing.free_text.tactics.waits import wait_in
from bot.sheets.importing.vocabulary import ELEMENT, element_key, is_shield
from bot.sheets.loot import counted
from bot.text import sheet_card
from bot.text.baggage.coins import coins_in, is_coins
from bot.text.refusals import check_typed_dice, refusal_for
from bot.text.words import Words
from bot.ui import inputs
from bot.ui.inputs import Answers, ChoiceField, Input, TextField
from bot.ui.sheets.editor.outline import Fields
from rules import limits
from rules.model import sheet
from rules.model.values import Characteristic, Value, Zone
from rules.refusal import Refusal

MAIN = "main"  # the form that makes a new one
MODELS: dict[str, type[Value]] = {
    "sheet": sheet.Sheet,
    "weapons": sheet.Weapon,
    "abilities": sheet.Ability,
    "martial_arts": sheet.MartialArt,
    "armour": sheet.Armour,
    "effect": sheet.Effect,
}
FLAGS = {part: sheet.fields_of_type(model, bool) for part, model in MODELS.items()}
ELEMENT_LISTS = ("resistances", "weaknesses")
_FIELDS_A_FORM = 5  # Discord's limit
_WAITS = ("cooldown", "recharge")
_NO_SAVE = "none"  # a choice, as a menu is hard to empty
_SAVES = {
    f"{test}-{'half' if half else 'none'}": sheet.Save(test=test, half=half)
    for test in get_args(Characteristic)
    for half in (True, False)
}
_AREA = ("shape", "size")  # two fields of a form, and one of an ability
# By part, then by form. A numeric field that is not listed goes to a form of other numbers.
_LAYOUT: dict[str, dict[str, tuple[str, ...]]] = {
    "sheet": {
        MAIN: ("name", "hp", "speed", "attention", "xp_value"),
        "scores": ("strength", "dexterity", "agility", "constitution", "intelligence"),
        "magic": ("magic", "mana", "magic_resistance"),
        "talents": ("talents",),
        "purse": ("coins",),
    },
    "weapons": {
        MAIN: ("name", "kind", "damage", "element", "flags"),
        "range": ("range",),
        "flavour": ("flavour",),
    },
    "abilities": {
        MAIN: ("name", "kind", "test", "damage", "heal"),
        "cost": ("mana", "uses", "concentration"),
        "options": ("targets", "element", "flags"),
        "reach": ("range", *_AREA),
        "limits": ("save", *_WAITS),
        "flavour": ("flavour",),
    },
    "martial_arts": {MAIN: ("name", "attack", "damage", "flags")},
    "armour": {MAIN: ("name", "ac", "zone", "flags")},
    "resistances": {MAIN: ("name", "value")},
    "weaknesses": {MAIN: ("name",)},
    "skills": {MAIN: ("name", "value")},
    "inventory": {MAIN: ("name", "value")},
    "modifiers": {MAIN: ("name", "value")},
    "notes": {MAIN: ("name",)},
    "effect": {MAIN: ("name", "turns", "damage", "heal", "flags")},
}
# The catalogues' prefix for each value, and the values.
_CHOICES = {
    ("weapons", "kind"): ("kind", get_args(sheet.WeaponKind)),
    ("abilities", "kind"): ("kind", get_args(sheet.AbilityKind)),
    ("abilities", "test"): ("term", get_args(Characteristic)),
    ("abilities", "shape"): ("shape", get_args(sheet.Shape)),
    ("armour", "zone"): ("zone", get_args(Zone)),
    ("sheet", "talents"): ("talent", get_args(sheet.Talent)),
}


def _with_other_numbers(part: str) -> dict[str, tuple[str, ...]]:
    placed = {key for form in _LAYOUT[part].values() for key in form}
    numbers = sheet.fields_of_type(MODELS[part], int) if part in MODELS else ()
    others = tuple(key for key in numbers if key not in placed)
    starts = enumerate(range(0, len(others), _FIELDS_A_FORM), 1)
    return _LAYOUT[part] | {f"numbers{n}": others[at : at + _FIELDS_A_FORM] for n, at in starts}


FORMS = {part: _with_other_numbers(part) for part in _LAYOUT}


def fields_of(part: str, form: str) -> tuple[str, ...]:
    if form not in FORMS[part]:
        raise Refusal("unknown-button")
    return FORMS[part][form]


def shown(part: str, form: str, fields: Fields, words: Words) -> Answers:
    """The answers that would change nothing."""
    return {key: _shown(part, key, fields, words.plain) for key in fields_of(part, form)}


def questions(part: str, form: str, answers: Answers, words: Words) -> list[Input]:
    return [_question(part, key, answers, words.plain) for key in fields_of(part, form)]


def changes(part: str, form: str, fields: Fields, answers: Answers, words: Words) -> Fields:
    """None stands for a field left blank, which takes its default."""
    found: Fields = {}
    for key, before in shown(part, form, fields, words).items():
        given = list(filter(None, (" ".join(each.split()) for each in answers.get(key, before))))
        if key == "flags":
            found |= {flag: flag in given for flag in FLAGS[part]}
        elif key == "talents":
            found[key] = given
        elif not given and _required(part, key):
            raise Refusal("missing", place=_word("edit", part, key, words.plain))
        elif key == "save":
            chosen = _SAVES.get(given[0]) if given else None
            found[key] = chosen and chosen.model_dump()
        elif key in _WAITS and given and given != list(before):
            found |= _wait(key, given[0], words)
        elif given != list(before):
            found[key] = _value(part, key, given[0], words) if given else None
    if changed := {key: found.pop(key) for key in _AREA if key in found}:
        found["area"] = _area((fields.get("area") or {}) | changed, words)
    if part == "armour" and is_shield(found.get("name", "")):
        found["shield"] |= not is_shield(fields.get("name", ""))
    if part == "inventory" and "name" in found:
        found |= _line(found["name"], words)
    return found


def _line(typed: str, words: Words) -> Fields:
    """`3 torches` gives its own count."""
    name, count = counted(typed)
    if is_coins(name):
        raise Refusal("coins-go-in-purse", button=words.plain("form-purse"))
    return {"name": name} | ({"value": count} if name != typed else {})


def _wait(key: str, typed: str, words: Words) -> Fields:
    wait = wait_in(typed, key)
    if wait is None or wait.key != key:
        place = _word("edit", "abilities", key, words.plain)
        raise Refusal(f"not-a-{key}", text=typed, place=place)
    return {key: int(wait.value)}


def _area(given: Fields, words: Words) -> Fields | None:
    """Erasing the size takes the area away, as a menu is harder to empty."""
    if given.get("size") is None and (given.get("shape") is None or "size" in given):
        return None
    for key in (key for key in _AREA if given.get(key) is None):
        raise Refusal("missing", place=_word("edit", "abilities", key, words.plain))
    return given


@contextmanager
def naming_the_field(part: str, words: Words) -> Iterator[None]:
    """Refuse an invalid sheet under the label of the field at fault."""
    try:
        yield
    except ValidationError as error:
        fault = error.errors()[0]
        key = str(fault["loc"][-1]) if fault["loc"] else ""
        if "value" in FORMS[part][MAIN] and len(fault["loc"]) > 1:
            key = "name" if key == "[key]" else "value"
        raise refusal_for(fault, _word("edit", part, key, words.plain)) from None


def _shown(part: str, key: str, fields: Fields, words: Words) -> list[str]:
    if key == "flags":
        return [flag for flag in FLAGS[part] if fields.get(flag)]
    value = (fields.get("area") or {} if key in _AREA else fields).get(key)
    if key == "save":
        chosen = (name for name, save in _SAVES.items() if save.model_dump() == value)
        return [next(chosen, _NO_SAVE)]
    if key in _WAITS:
        return [f"{value}{'%' * (key == 'recharge')}"] if value else []
    if value is None or isinstance(value, list):
        return value or []
    return [sheet_card.element(value, words) if _is_element(part, key) else str(value)]


def _value(part: str, key: str, typed: str, words: Words) -> str:
    if part == "weaknesses":
        return _weakness(typed)
    if _is_element(part, key):
        return element_key(typed)
    if key == "coins" and (coins := coins_in(typed)) is not None:
        return str(coins)
    if key in ("range", "size") and (length := length_in(typed, "range")):
        return str(length.metres)
    if key in ("damage", "heal") and part != "martial_arts":
        check_typed_dice(typed, _word("edit", part, key, words.plain))
        return typed
    return typed if key in ("name", "flavour") else inputs.number(typed)


def _weakness(typed: str) -> str:
    """Any name is an element here, but not a list of them."""
    if element := weaknesses.element_in(typed):
        return element
    if "," in typed or len(ELEMENT.within(typed)) > 1:
        raise Refusal("one-element", text=typed)
    return element_key(typed)


def _question(part: str, key: str, answers: Answers, words: Words) -> Input:
    label, required = _word("edit", part, key, words), _required(part, key)
    if labels := _choices(part, key, words):
        several = key in ("flags", "talents")
        return ChoiceField(key, label, answers, labels, required=required, several=several)
    prose = part == "notes" or key == "flavour"
    longest = limits.NAME if key in ("name", "element") else limits.EXPRESSION_LENGTH
    longest = limits.CARRIED_NAME if part == "inventory" else longest
    hint = _word("hint", part, key, words)
    return TextField(
        key, label, answers, hint, required, prose, limits.FREE_TEXT if prose else longest
    )


def _choices(part: str, key: str, words: Words) -> dict[str, str]:
    if (part, key) == ("modifiers", "name"):
        return {each: sheet_card.modified(each, words) for each in get_args(sheet.ModifierKey)}
    if key == "save":
        saves = {name: sheet_card.save(save, words) for name, save in _SAVES.items()}
        return {_NO_SAVE: words("save-none")} | {k: s[0].upper() + s[1:] for k, s in saves.items()}
    prefix, values = (
        ("flag", FLAGS[part]) if key == "flags" else _CHOICES.get((part, key), ("", ()))
    )
    return {value: words(f"{prefix}-{value}") for value in values}


def _is_element(part: str, key: str) -> bool:
    return key == "element" or (part in ELEMENT_LISTS and key == "name")


def _required(part: str, key: str) -> bool:
    if part not in MODELS:  # a note, or a name and its value
        return (part, key) != ("inventory", "value")
    return key not in ("flags", *_AREA) and MODELS[part].model_fields[key].is_required()


def _word(prefix: str, part: str, key: str, words: Words) -> str:
    """The most specific wording that the catalogues have."""
    keys = [f"{prefix}-{part}-{key}", f"{prefix}-{key}"] + [f"field-{key}"] * (prefix == "edit")
    return next((words(each) for each in keys if words.has(each)), "")
