"""The parts of a sheet in the words that the readers know, for exports."""

from collections.abc import Iterable, Iterator

from bot.sheets.importing import vocabulary as v
from bot.sheets.importing.fields import CHARACTERISTICS, LIST_FIELDS
from bot.sheets.importing.free_text.flavour import quoted
from bot.sheets.importing.free_text.tactics.saves import save_phrase
from bot.text.words import Language
from rules.model.sheet import (
    Ability,
    Armour,
    Effect,
    MartialArt,
    ModifierKey,
    Sheet,
    Weapon,
    fields_of_type,
    stated_numbers,
)

Thing = Weapon | Armour | MartialArt | Ability


def things_of(sheet: Sheet) -> dict[str, tuple[Thing, ...]]:
    """By label."""
    return {label: getattr(sheet, field) for label, field in LIST_FIELDS.items()}


def lists_of(sheet: Sheet, language: Language) -> dict[str, str]:
    """The fields that are lists of words, by name."""
    resistances = (f"{_element(name, language)} {n}%" for name, n in sheet.resistances.items())
    return {
        "resistances": ", ".join(resistances),
        "weaknesses": ", ".join(_marked_element(name, language) for name in sheet.weaknesses),
        "skills": ", ".join(f"{name} {rating}%" for name, rating in sheet.skills.items()),
        "talents": ", ".join(v.TALENT.word(talent, language) for talent in sheet.talents),
        "modifiers": ", ".join(_modifiers(sheet.modifiers.items(), language)),
        "wielding": ", ".join(sheet.wielding or ()),
    }


def phrase(thing: Thing, language: Language) -> str:
    text = f"{thing.name} ({', '.join(_details(thing, language))})"
    flavour = thing.flavour if isinstance(thing, Weapon | Ability) else None
    return f"{text} {quoted(flavour, language)}" if flavour else text


def _details(thing: Thing, language: Language) -> Iterator[str]:
    if isinstance(thing, Armour):
        yield f"{v.UNIT.word('ac', language)} {thing.ac}%"
        if thing.zone:
            yield v.ZONE.word(thing.zone, language)
        if thing.shield != v.is_shield(thing.name):
            terms, key = (v.SHIELD, "shield") if thing.shield else (v.MARK, "no_shield")
            yield terms.word(key, language)
        return
    if isinstance(thing, MartialArt):
        yield v.MARK.word("active" if thing.active else "passive", language)
        for key in ("attack", "damage"):
            if points := getattr(thing, key):
                yield f"{v.UNIT.word(key, language)} {points:+}"
        return
    if isinstance(thing, Weapon):
        flat = "" if "d" in thing.damage else v.UNIT.word("damage", language) + " "
        yield flat + thing.damage
        yield v.WEAPON_WORDING.word(thing.kind, language)
        yield from _counts(thing, language)
        yield from _flags(thing, v.MARK, language)
    else:
        yield from _ability(thing, language)
    if thing.element:
        yield _marked_element(thing.element, language)
    if thing.effect:
        yield from _effect(thing.effect, language)


def _ability(ability: Ability, language: Language) -> Iterator[str]:
    yield v.ABILITY.word(ability.kind, language)
    yield from _amounts(ability, language)
    yield from _counts(ability, language)
    if ability.kind == "item" and ability.uses is None:
        yield v.MARK.word("unlimited", language)
    if ability.test:
        yield f"{v.MARK.word('test', language)} {v.STAT.word(ability.test, language)}"
    if ability.save:
        yield save_phrase(ability.save, language)
    yield from _flags(ability, v.MARK, language)


def _effect(effect: Effect, language: Language) -> Iterator[str]:
    yield f"{v.MARK.word('effect', language)} “{effect.name}”"
    for amount in _amounts(effect, language):
        yield f"{amount} {v.MARK.word('per_turn', language)}"
    yield from _modifiers(effect.modifiers.items(), language)
    yield from _flags(effect, v.STATUS, language)
    yield from _counts(effect, language)
    if not effect.turns:
        yield v.MARK.word("permanent", language)


def _amounts(source: Ability | Effect, language: Language) -> Iterator[str]:
    for key in ("damage", "heal"):
        if dice := getattr(source, key):
            yield f"{v.UNIT.word(key, language)} {dice}"


def _counts(thing: Weapon | Ability | Effect, language: Language) -> Iterator[str]:
    counts = stated_numbers(thing)
    area = thing.area if isinstance(thing, Ability) else None
    if area:
        counts.setdefault("targets", 1)  # as it is with no map
    lengths = {"range": counts.pop("range", 0)} | ({area.shape: area.size} if area else {})
    waits = {key: counts.pop(key, 0) for key in ("cooldown", "recharge")}
    for key in sorted(counts, key=lambda key: key not in ("mana", "uses")):  # costs first
        first, *rest = v.UNIT.word(key, language).split()
        unit = first.removesuffix("s") if counts[key] == 1 else first
        yield " ".join([str(counts[key]), unit, *rest])
    yield from (f"{v.LENGTH.word(key, language)} {n} m" for key, n in lengths.items() if n)
    for key, n in waits.items():
        if n:
            yield f"{v.WAIT.word(key, language)} {n}{'%' * (key == 'recharge')}"


def _flags(thing: Weapon | Ability | Effect, terms: v.Terms, language: Language) -> list[str]:
    flags = fields_of_type(type(thing), bool)
    return [terms.word(key, language) for key in flags if getattr(thing, key)]


def _modifiers(modifiers: Iterable[tuple[ModifierKey, int]], language: Language) -> Iterator[str]:
    for key, points in modifiers:
        if key == "speed":
            yield f"{v.LENGTH.word(key, language)} {points:+} m"
        else:
            terms = v.STAT if key in CHARACTERISTICS else v.UNIT
            yield f"{terms.word(key, language)} {points:+}"


def _marked_element(name: str, language: Language) -> str:
    """An unknown word would not be taken for one."""
    known = v.ELEMENT.key(name) == name
    return _element(name, language) if known else f"{v.MARK.word('element', language)} {name}"


def _element(name: str, language: Language) -> str:
    return v.ELEMENT.word(name, language) if v.ELEMENT.key(name) == name else name
