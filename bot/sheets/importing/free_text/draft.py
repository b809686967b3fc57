"""A sheet while it is being read, from a stat block or a row alike."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from pydantic import ValidationError

from bot.sheets.importing import vocabulary as v
from bot.sheets.importing.fields import MODIFIER_KEYS
from bot.sheets.importing.free_text.details import Detail, Details, details_of
from bot.sheets.importing.free_text.entries import TRIM, ListedItem, entries_of
from bot.sheets.importing.free_text.gear import Fields, Gear, kind_of
from bot.sheets.importing.free_text.numbers import read_number
from bot.sheets.importing.limits import PROBLEMS
from bot.sheets.importing.result import BadRow, Place, Problem, ReadSheet, unread
from bot.text.names import matches
from bot.text.refusals import refusal_for
from rules.model.sheet import Sheet
from rules.refusal import Refusal

# The labels whose text is a list of words rather than of entries.
WORD_LISTS = ("talents", "resistances", "immunities", "modifiers", "wielding")
_LIST_SEPARATOR = re.compile(r"[,;|/&\n·•]| - ")
_Path = tuple[str | int, ...]


class Exact(NamedTuple):
    """A weapon, an ability or the like whose fields need no interpreting."""

    field: str
    value: Fields
    place: Place


class SheetDraft:
    def __init__(self, place: Place) -> None:
        self.fields: Fields = {}
        self.entries: list[ListedItem | Exact] = []
        self.warnings: list[Problem] = []
        self.places: dict[_Path, Place] = {(): place}
        self._errors: list[Problem] = []
        self._hands: list[str] = []

    @contextmanager
    def reading(self, place: Place) -> Iterator[None]:
        """A refusal spoils this sheet only."""
        try:
            yield
        except Refusal as refusal:
            self._errors.append(Problem.of(refusal, place))

    def skip(self, text: str, place: Place) -> None:
        weakness = v.WEAKNESS.regex.match(v.plain(text))
        problem = Problem(place, "no-weaknesses", {"text": text})
        self.warnings.append(problem if weakness else unread(text, place))

    def put(self, field: str, value: Any, place: Place, key: str = "") -> None:
        """Set a field, or one `key` of it. A second, different value is an error."""
        holder = self.fields.setdefault(field, {}) if key else self.fields
        with self.reading(place):
            if holder.setdefault(key or field, value) != value:
                first = str(holder[key or field])
                raise Refusal("import-given-twice", first=first, second=str(value))
        self.places[(field, key) if key else (field,)] = place

    def append(self, field: str, value: Any, place: Place) -> None:
        values = self.fields.setdefault(field, [])
        self.places[field, len(values)] = place
        values.append(value)

    def number(self, text: str, field: str, place: Place) -> int:
        value, sure = read_number(text, field)
        if not sure:
            self.warnings.append(Problem(place, "guessed-number", {"text": text, "value": value}))
        return value

    def stat(self, field: str, text: str, place: Place, element: str = "") -> None:
        with self.reading(place):
            value = self.number(text, field, place)
            if element:
                self._resist(element, value, place)
            else:
                self.put(field, value, place)

    def words(self, label: str, text: str, place: Place) -> None:
        """Read the text under one of `WORD_LISTS`."""
        if label == "wielding":
            self._hands += [name.strip() for name in re.split(r"[,;]| \+ ", text)]
            self.places["wielding",] = place
            return
        for piece in _list_of(text):
            if label == "talents":
                self._talent(piece, place)
                continue
            prefix = "" if label == "modifiers" else v.LABEL.word(label, "en")
            details = details_of(_labelled(prefix, piece))
            if not self._lasting(details, place) or details:
                self.skip(piece, place)

    def hold(self, text: str, hand: str, place: Place) -> None:
        """What is in a hand: the names of weapons, or the weapons themselves."""
        entries = entries_of(text, "equipment", place, listing=True)
        if not any(entry.details for entry in entries):
            self.words("wielding", text, place)
            return
        for entry in entries:
            entry.details.append(Detail("off_hand" if hand == "off_hand" else "wielded", "", ""))
        self.entries += entries

    def _talent(self, text: str, place: Place) -> None:
        talents = v.TALENT.within(re.split(r"[(:]", text)[0])
        for talent in talents:
            if talent not in self.fields.get("talents", ()):
                self.append("talents", talent, place)
        if not talents:
            self.skip(text, place)

    def _resist(self, element: str, value: int, place: Place) -> None:
        if element == "magic":
            self.put("magic_resistance", value, place)
        else:
            self.put("resistances", value, place, key=element)

    def _lasting(self, details: Details, place: Place) -> bool:
        """Take the resistances and modifiers that always apply."""
        resistances = [d for d in details if d.key == "resistance" and d.about]
        for detail in resistances:
            details.remove(detail)
            self._resist(detail.about, int(detail.value), place)
        modifiers = details.take_modifiers(*MODIFIER_KEYS)
        for key, points in modifiers.items():
            total = self.fields.setdefault("modifiers", {})
            total[key] = total.get(key, 0) + points
            self.places["modifiers", key] = place
        return bool(resistances or modifiers)

    def finish(self) -> ReadSheet | BadRow:
        for entry in self.entries:
            if isinstance(entry, Exact):
                self.append(*entry)
            else:
                self._add(entry)
        self._settle_armour()
        self._settle_hands()
        try:
            sheet = Sheet.model_validate(self.fields)
        except ValidationError as error:
            self._errors += self._problems_in(error)
        if self._errors:
            return BadRow(str(self.fields.get("name", "")), tuple(self._errors[:PROBLEMS]))
        in_order = sorted(self.warnings, key=lambda warning: warning.place.line)
        return ReadSheet(sheet, tuple(in_order))

    def _add(self, entry: ListedItem) -> None:
        kind, place = kind_of(entry), entry.place
        if not kind or not (entry.name or kind in ("weapon", "armour")):
            self.skip(entry.text, place)
            return
        gear = Gear(entry, self.warnings)
        if kind == "weapon":
            self._add_weapon(gear, place)
        elif kind == "martial_art":
            self.append("martial_arts", gear.martial_art(), place)
        elif kind == "armour":
            self.append("armour", gear.armour(), place)
        elif kind != "accessory":
            self.append("abilities", gear.ability(kind), place)
        if kind in ("armour", "accessory") and self._lasting(gear.details, place):
            gear.warn("lasting")
        gear.report_unused()

    def _add_weapon(self, gear: Gear, place: Place) -> None:
        if weapon := gear.weapon():
            self.append("weapons", weapon, place)
            if gear.details.flag("off_hand"):
                self._hands = [
                    *(self._hands or [self.fields["weapons"][0]["name"]]),
                    weapon["name"],
                ]
            elif gear.details.flag("wielded"):
                self._hands.append(weapon["name"])

    def _settle_armour(self) -> None:
        """A stated AC is the total: it covers the pieces, and whatever they leave over."""
        total = self.fields.pop("ac", None)
        pieces = self.fields.get("armour", [])
        unrated = [piece for piece in pieces if piece.get("ac", 0) is None]
        rated = sum(piece["ac"] for piece in pieces if type(piece.get("ac")) is int)
        if total is not None and total != rated:
            place = self.places["ac",]
            if len(unrated) == 1 and total > rated:
                unrated.pop()["ac"] = total - rated
            else:
                name = v.ARMOUR.word("anywhere", v.STAT.language(place.label))
                self.append("armour", {"name": name, "ac": total - rated}, place)
                if rated:
                    self.warnings.append(Problem(place, "ac-total", {"total": total, "sum": rated}))
        for index, piece in enumerate(pieces):
            if any(piece is other for other in unrated):
                piece["ac"] = 0
                name = str(piece.get("name"))
                self.warnings.append(Problem(self.places["armour", index], "no-ac", {"name": name}))

    def _settle_hands(self) -> None:
        names = [str(weapon.get("name")) for weapon in self.fields.get("weapons", ())]
        held = [matches(typed, names) for typed in self._hands[:3]]
        if held:
            self.fields["wielding"] = [
                found[0] if len(found) == 1 else typed
                for typed, found in zip(self._hands, held, strict=False)
            ]

    def _problems_in(self, error: ValidationError) -> list[Problem]:
        problems = []
        spoilt = {problem.place for problem in self._errors}
        for fault in error.errors():
            path = fault["loc"]
            place = next(self.places[path[:n]] for n in (2, 1, 0) if path[:n] in self.places)
            if place in spoilt:
                continue
            if path in (("name",), ("hp",)) and fault["type"] == "missing":
                problems.append(Problem(place, f"import-no-{path[0]}"))
            else:
                field = next((step for step in path[:1:-1] if isinstance(step, str)), "")
                problems.append(Problem.of(refusal_for(fault, field), place))
        return problems


def _list_of(text: str) -> list[str]:
    pieces = []
    for piece in _LIST_SEPARATOR.split(text):
        start = 0
        for word in v.FILLER.regex.finditer(v.plain(piece)):
            if v.FILLER.key(word[0]) == "and":
                pieces.append(piece[start : word.start()])
                start = word.end()
        pieces.append(piece[start:])
    return [piece.strip().rstrip(TRIM) for piece in pieces if not v.is_blank(piece)]


def _labelled(label: str, piece: str) -> str:
    """Both "fire (50%)" and "50% fire" as a phrase that says what they are."""
    if not label or {"resistances", "immunities"} & set(v.LABEL.within(piece)):
        return piece
    piece = re.sub(r"[()]", " ", piece)
    number_first = re.match(r"([-+−]?\d+ ?%?) (.+)", piece)
    return f"{number_first[1]} {label} {number_first[2]}" if number_first else f"{label} {piece}"
