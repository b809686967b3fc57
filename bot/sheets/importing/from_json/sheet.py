"""A sheet in JSON as people write it: known words are respelt, and the unknown become notes."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, get_args

from bot.sheets.importing import vocabulary as v
from bot.sheets.importing.amounts import amounts_in, fault_in
from bot.sheets.importing.baggage.reading import Baggage
from bot.sheets.importing.fields import MODIFIER_KEYS, NUMBERS
from bot.sheets.importing.free_text.lengths import SHAPES, length_in
from bot.sheets.importing.free_text.numbers import read_number
from bot.sheets.importing.from_json import tactics
from bot.sheets.importing.notes import Notes
from bot.sheets.importing.result import Place, Problem
from bot.sheets.loot import pieces
from bot.text.baggage.coins import coins_in, is_coins
from bot.text.refusals import path_of
from rules.model import sheet as model
from rules.model.values import Characteristic, Value, Zone
from rules.refusal import Refusal

Fields = dict[str, Any]
Path = tuple[str | int, ...]

_LISTS: dict[str, type[Value]] = {
    "weapons": model.Weapon,
    "abilities": model.Ability,
    "armour": model.Armour,
    "martial_arts": model.MartialArt,
}
_FACES = 6  # a recharge up to this may have been meant as the face of a die
_LIST_OF_LABEL = {"weapon": "weapons", "ability": "abilities", "martial_art": "martial_arts"}
# The values that a key takes, and the words for them.
_CHOICES: dict[tuple[type[Value], str], tuple[tuple[str, ...], v.Terms]] = {
    (model.Weapon, "kind"): (get_args(model.WeaponKind), v.WEAPON_WORDING),
    (model.Ability, "kind"): (get_args(model.AbilityKind), v.ABILITY),
    (model.Ability, "test"): (get_args(Characteristic), v.STAT),
    (model.Armour, "zone"): (get_args(Zone), v.ZONE),
}


def as_note(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key}: {as_note(each)}" for key, each in value.items())
    if isinstance(value, list):
        return "; ".join(map(as_note, value))
    return value if isinstance(value, str) else json.dumps(value)


def mended(
    entry: Fields, path: Path, warnings: list[Problem], trigger_lines: list[tuple[str, Place]]
) -> Fields:
    """What is still wrong afterwards is for validation to refuse."""
    return _Mender(warnings, trigger_lines).sheet(entry, path)


def _choice(typed: Any, values: tuple[str, ...], *vocabulary: v.Terms) -> str | None:
    text = str(typed)
    spelt = re.sub(r"[\s-]+", "_", text.strip().lower())
    meanings = (spelt, *(terms.key(text) for terms in vocabulary))
    return next((meaning for meaning in meanings if meaning in values), None)


class _Mender:
    def __init__(self, warnings: list[Problem], trigger_lines: list[tuple[str, Place]]) -> None:
        self._warnings = warnings
        self._trigger_lines = trigger_lines
        self._notes = Notes(warnings)

    def sheet(self, entry: Fields, path: Path) -> Fields:
        own = entry.get("notes") or []
        for note in own if isinstance(own, list) else [own]:
            self._notes.add(as_note(note), _place(*path, "notes"))
        loose = tactics.loose_skills(entry)
        fields = self._thing(
            {k: e for k, e in entry.items() if k not in loose} | {"notes": []}, model.Sheet, path
        )
        if loose:
            fields["skills"] = loose | (fields.get("skills") or {})
        self._baggage(fields, path)
        for key in NUMBERS:
            if isinstance(text := fields.get(key), str):
                with suppress(Refusal):
                    read = read_number(text, key)
                    fields[key] = read.value
                    self._warnings += read.doubts(text, _place(*path, key))
        for key, kind in _LISTS.items():
            if isinstance(listed := fields.get(key), list):
                things = (self._listed(e, kind, (*path, key, n)) for n, e in enumerate(listed))
                fields[key] = [thing for thing in things if thing is not None]
                self._let_go(fields, listed if key == "weapons" else [])
        if isinstance(talents := fields.get("talents"), list):
            known = [_choice(each, get_args(model.Talent), v.TALENT) for each in talents]
            fields["talents"] = list(filter(None, known))
            for typed in (t for t, talent in zip(talents, known, strict=True) if not talent):
                self._notes.keep(as_note(typed), _place(*path, "talents"))
        if "triggers" in fields:
            fields["triggers"] = list(self._triggers(fields["triggers"] or [], (*path, "triggers")))
        return fields | {"notes": self._notes.fitted()}

    def _baggage(self, fields: Fields, path: Path) -> None:
        """An inventory may be a list or a text, and a purse may name its unit."""
        if isinstance(text := fields.get("coins"), str) and (coins := coins_in(text)) is not None:
            fields["coins"] = coins
        if isinstance(fields.get("inventory", {}), dict):
            return
        baggage, listed = Baggage(), fields.pop("inventory") or []
        for each in listed if isinstance(listed, list) else pieces(as_note(listed)):
            if not (isinstance(each, str) and baggage.carry(each)):
                self._notes.keep(as_note(each), _place(*path, "inventory"))
        if str(stated := fields.get("coins", 0)).isdecimal():
            fields |= baggage.added_to({"coins": int(stated)})

    def _triggers(self, written: Any, path: Path) -> Iterator[Fields]:
        """Those in words are set aside, to be read with the other sheets at hand."""
        for index, each in enumerate(written if isinstance(written, list) else [written]):
            place = _place(*path, index)
            if isinstance(each, str):
                self._trigger_lines += [(line, place) for line in each.splitlines() if line.strip()]
            elif not (isinstance(each, dict) and isinstance(each.get("do"), list)):
                self._notes.keep(as_note(each), place)
            elif cause := fault_in(
                dice for does in each["do"] if isinstance(does, dict) for dice in amounts_in(does)
            ):
                self._notes.keep(as_note(each), place, "bad-amount", cause)
            else:
                yield each

    @staticmethod
    def _let_go(fields: Fields, written: list[Any]) -> None:
        """A weapon that became a note is no longer in hand."""
        if written and isinstance(held := fields.get("wielding"), list):
            kept = [each.get("name") for each in fields["weapons"]]
            names = (each.get("name") for each in written if isinstance(each, dict))
            gone = [name for name in names if name not in kept]
            if any(name in gone for name in held):
                fields["wielding"] = [name for name in held if name not in gone] or None

    def _listed(self, entry: Any, kind: type[Value], path: Path) -> Fields | None:
        """Nothing, if it became a note."""
        place = _place(*path)
        if not isinstance(entry, dict):
            self._notes.keep(as_note(entry), place)
            return None
        fields = self._thing(entry, kind, path)
        if kind is not model.MartialArt and (cause := fault_in(amounts_in(fields))):
            self._notes.keep(as_note(entry), place, "bad-amount", cause)
            return None
        if kind is model.Ability and "kind" not in fields:
            self._notes.keep(as_note(entry), place, "no-kind")
            return None
        if kind is model.Armour:
            fields.setdefault("shield", v.is_shield(str(fields.get("name", ""))))
        if kind is model.Weapon and "kind" not in fields:
            name = str(fields.get("name", ""))
            fields["kind"] = next(iter(v.WEAPON.within(name)), "one_handed")
            details: dict[str, Any] = {"name": name, "kind": fields["kind"]}
            self._warnings.append(Problem(place, "guessed-kind", details))
        return fields

    def _thing(self, entry: Fields, kind: type[Value], path: Path) -> Fields:
        fields: Fields = {}
        for typed, value in entry.items():
            key = self._key(typed, value, kind)
            if key is not None and (kind, key) in _CHOICES and value is not None:
                key = key if (choice := _choice(value, *_CHOICES[kind, key])) else None
                value = choice or value
            if key in ("range", "area") and value is not None:
                value = self._length(key, typed, value, entry, path)
                key, value = (None, entry[typed]) if value is None else (key, value)
            elif key in tactics.KEYS and value is not None:
                key, value = tactics.read(key, value) or (None, value)
                if key == "recharge" and type(entry[typed]) is int and 0 < value <= _FACES:
                    told = Problem(_place(*path, typed), "recharge-percent", {"value": value})
                    self._warnings.append(told)
            if key is None or key in fields or (key != typed and key in entry):
                owner = "" if kind is model.Sheet else f"{as_note(entry.get('name', ''))}, "
                self._notes.keep(f"{owner}{typed}: {as_note(value)}", _place(*path, typed))
            elif key == "effect" and isinstance(value, dict):
                fields[key] = self._thing(value, model.Effect, (*path, typed))
            elif key == "modifiers" and isinstance(value, dict):
                fields[key] = self._modifiers(value, (*path, typed))
            else:
                fields[key] = value
        return fields

    def _length(self, key: str, typed: str, value: Any, owner: Fields, path: Path) -> Any:
        """In metres, from a number or from words. Nothing, if it is neither."""
        what = v.LENGTH.key(typed) or "burst"
        if key == "area" and isinstance(value, dict):
            if set(value) != {"shape", "size"} or not v.LENGTH.key(str(value["shape"])):
                return None
            what, value = v.LENGTH.key(str(value["shape"])), value["size"]
        text = as_note(value)
        text += " m" * bool(re.fullmatch(r"[\d.]+", text))
        length = length_in(text, what)
        if not length or (length.what in SHAPES) != (key == "area"):
            return None
        if not length.exact:
            details = {"name": as_note(owner.get("name", typed)), "text": text}
            told = Problem(_place(*path, typed), "in-metres", {**details, "metres": length.metres})
            self._warnings.append(told)
        return {"shape": length.what, "size": length.metres} if key == "area" else length.metres

    @staticmethod
    def _key(typed: str, value: Any, kind: type[Value]) -> str | None:
        # A key in a file could be that of anyone's portrait.
        known = tuple(key for key in kind.model_fields if key != "portrait")
        listed = _LIST_OF_LABEL.get(v.LABEL.key(typed)) if isinstance(value, list) else None
        terms = (v.STAT, v.LABEL, v.UNIT, v.MARK, v.WAIT, v.SAVE)
        key = listed if listed in known else _choice(typed, known, *terms)
        key = key or ("skills" if v.LABEL.key(typed) == "skill" and "skills" in known else None)
        if kind is model.Sheet and not key:
            carried = v.LABEL.key(typed) == "equipment"
            key = "coins" if is_coins(typed) else "inventory" if carried else None
        if key == "inventory" and isinstance(value, dict):
            counts = (re.fullmatch(r"\d+(?:\.0)?", str(count)) for count in value.values())
            return key if all(counts) else None
        measured = {"range": "range", **dict.fromkeys(SHAPES, "area")}.get(v.LENGTH.key(typed))
        key = key or (measured if measured in known else None)
        # "armor": 12 and "speed": {"walk": 30} are another game's.
        misshapen = isinstance(value, list | dict) if key in NUMBERS else False
        return None if misshapen or (key in _LISTS and not isinstance(value, list)) else key

    def _modifiers(self, written: Fields, path: Path) -> Fields:
        modifiers: Fields = {}
        for typed, value in written.items():
            key = _choice(typed, MODIFIER_KEYS, v.STAT, v.UNIT)
            if key and key not in modifiers:
                modifiers[key] = value
            else:
                self._notes.keep(f"{typed}: {as_note(value)}", _place(*path, typed))
        return modifiers


def _place(*path: str | int) -> Place:
    return Place(label=path_of(path))
