"""A sheet while it is being read, from a stat block or a row alike."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from pydantic import ValidationError

from bot.sheets.importing import inert, scale
from bot.sheets.importing import vocabulary as v
from bot.sheets.importing.amounts import amounts_in, fault_in
from bot.sheets.importing.baggage.reading import Baggage
from bot.sheets.importing.fields import CHARACTERISTICS, MODIFIER_KEYS
from bot.sheets.importing.free_text import evidence
from bot.sheets.importing.free_text.details import AMOUNTS, Detail, Details, details_of
from bot.sheets.importing.free_text.entries import TRIM, ListedItem, entries_of
from bot.sheets.importing.free_text.gear import Fields, Gear
from bot.sheets.importing.free_text.numbers import read_number
from bot.sheets.importing.free_text.tactics import skill_lists, skills, waits, weaknesses
from bot.sheets.importing.from_json.sheet import as_note
from bot.sheets.importing.limits import PROBLEMS
from bot.sheets.importing.notes import Notes
from bot.sheets.importing.result import BadRow, Place, Problem, ReadSheet
from bot.text.baggage.coins import COINS
from bot.text.names import fold, matches
from bot.text.refusals import refusal_for
from rules import limits
from rules.model.sheet import Sheet
from rules.refusal import Refusal

# The labels whose text is a list of words rather than of entries.
WORD_LISTS = ("talents", "resistances", "immunities", "weaknesses", "modifiers", "wielding")
_LIST_SEPARATOR = re.compile(r"[,;|/&\n·•]| - ")
_FEW_POINTS = 10  # an AC below this may be points that another game takes off each blow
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
        self.notes = Notes(self.warnings)
        self.baggage = Baggage()
        self.places: dict[_Path, Place] = {(): place}
        self._trigger_lines: list[tuple[str, Place]] = []
        self._errors: list[Problem] = []
        self._hands: list[str] = []
        self._rates_skills = False
        self._in_percent: set[str] = set()

    @contextmanager
    def reading(self, place: Place) -> Iterator[None]:
        """A refusal spoils this sheet only."""
        try:
            yield
        except Refusal as refusal:
            self._errors.append(Problem.of(refusal, place))

    def skip(self, text: str, place: Place) -> None:
        if weaknesses.is_labelled(text):
            self.notes.keep(text, place, "no-element")
        elif not self.baggage.take_money(text):
            self.notes.keep(text, place)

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
        read = read_number(text, field)
        self.warnings += read.doubts(text, place)
        if "%" in text.partition("(")[0]:
            self._in_percent.add(field)
        return read.value

    def stat(self, field: str, text: str, place: Place, element: str = "") -> None:
        if field == "coins" and self.baggage.take_money(f"{COINS}: {text}"):
            return
        self.places[field,] = place
        with self.reading(place):
            value = self.number(text, field, place)
            if element:
                self._resist(element, value, place)
            else:
                self.put(field, value, place)

    def words(self, label: str, text: str, place: Place, lead: str = "") -> None:
        """Read the text under one of `WORD_LISTS`. `lead` is its label as typed."""
        lead = lead or (place.label and f"{place.label}: ")
        if label == "wielding":
            self._hands += [name.strip() for name in re.split(r"[,;]| \+ ", text)]
            self.places["wielding",] = place
            return
        if v.CONDITION.within(text) and label != "talents":
            self.skip(lead + text, place)
            return
        pieces = self._without_weaknesses(list_of(text), label, place, lead, text)
        for piece in pieces:
            if label == "talents":
                self._talent(piece, place)
                continue
            prefix = "" if label == "modifiers" else v.LABEL.word(label, "en")
            details = details_of(_labelled(prefix, piece))
            whole = all(detail.key in ("resistance", "modifier") for detail in details)
            if not whole or not self._lasting(details, place) or details:
                self.skip(lead + piece, place)

    def _without_weaknesses(
        self, pieces: list[str], label: str, place: Place, lead: str, text: str
    ) -> list[str]:
        """Take those of any list, from the first that says so, and leave the other pieces."""
        starts = (at for at, piece in enumerate(pieces) if weaknesses.is_labelled(piece))
        start = 0 if label == "weaknesses" else next(starts, len(pieces))
        ends = (at for at in range(start, len(pieces)) if _resists(pieces[at]))
        end = next(ends, len(pieces))
        if any(map(weaknesses.is_sentence, pieces[start:end])):
            if label != "weaknesses":
                return pieces
            self.skip(lead + text, place)
            return []
        others = pieces[:start]
        for piece in pieces[start:end]:
            if element := weaknesses.element_in(piece):
                if element not in self.fields.get("weaknesses", ()):
                    self.append("weaknesses", element, place)
            elif label == "weaknesses":
                self.notes.keep(lead + piece, place, "no-element")
            else:
                others.append(piece)
        return others + pieces[end:]

    def trigger(self, text: str, place: Place) -> None:
        self._trigger_lines += [(line, place) for line in text.splitlines() if line.strip()]

    def rate(self, skill: str, rating: int, place: Place) -> bool:
        """Say whether there was room for it, under a name of its own."""
        known = self.fields.get("skills", {})
        if len(known) >= limits.LIST or fold(skill) in map(fold, known):
            return False
        self.put("skills", rating, place, key=skill)
        return True

    def rate_all(self, text: str, place: Place) -> bool:
        """Say whether a text that is known to list skills is nothing but their ratings."""
        rated = skill_lists.ratings_in(text)
        self.keep_ratings(rated, place)
        return bool(rated)

    def keep_ratings(self, rated: list[skill_lists.Rating], place: Place) -> None:
        self._rates_skills |= any(each.percent for each in rated)
        for name, value, _ in rated:
            if not self.rate(name, value, place):
                self.skip(f"{name} {value}%", place)

    def hold(self, text: str, hand: str, place: Place) -> None:
        """What is in a hand: the names of weapons, or the weapons themselves."""
        entries = entries_of(text, "equipment", place, listing=True)
        if not any(entry.details for entry in entries):
            self.words("wielding", text, place)
            return
        for entry in entries:
            entry.details.append(Detail("off_hand" if hand == "off_hand" else "wielded", "", ""))
        self.entries += entries

    def flavour_last(self, text: str, place: Place) -> None:
        last = self.entries[-1] if self.entries else None
        if isinstance(last, ListedItem) and last.place == place and not last.flavour:
            last.flavour = text
        else:
            self.skip(text, place)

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
        listed = (entry for entry in self.entries if not isinstance(entry, Exact))
        rated = self._rates_skills or any(map(evidence.is_rating, listed))
        for entry in self._without_skills():
            if not isinstance(entry, Exact):
                if not self._add(entry, among_ratings=rated) and entry.flavour:
                    self.notes.keep(entry.flavour, entry.place)
            elif cause := fault_in(amounts_in(entry.value)):
                self.notes.keep(as_note(entry.value), entry.place, "bad-amount", cause)
            else:
                self.append(*entry)
        self.fields |= self.baggage.added_to(self.fields)
        stated_ac = self.fields.get("ac")
        self._settle_armour()
        self._settle_hands()
        if notes := self.notes.fitted():
            self.fields["notes"] = notes
        try:
            sheet = Sheet.model_validate(self.fields)
        except ValidationError as error:
            self._errors += self._problems_in(error)
        if self._errors:
            return BadRow(str(self.fields.get("name", "")), tuple(self._errors[:PROBLEMS]))
        low = [] if self._in_percent & set(CHARACTERISTICS) else scale.doubts(sheet)
        if stated_ac and "ac" not in self._in_percent and (low or 0 < stated_ac < _FEW_POINTS):
            self.warnings.append(Problem(self.places["ac",], "ac-percent", {"value": stated_ac}))
        warnings = sorted(low + self.warnings, key=lambda warning: warning.place.line)
        doubts = (*warnings, *inert.doubts(sheet))
        return ReadSheet(sheet, doubts, trigger_lines=tuple(self._trigger_lines))

    def _without_skills(self) -> list[ListedItem | Exact]:
        listed = [entry for entry in self.entries if isinstance(entry, ListedItem)]
        taken = set()
        places = [place for path, place in self.places.items() if path[:1] == ("skills",)]
        for entry in skills.rated_skills(listed, places):
            rating = int(entry.details[0].value)
            if not entry.flavour and self.rate(skills.name_of(entry), rating, entry.place):
                taken.add(id(entry))
        return [entry for entry in self.entries if id(entry) not in taken]

    def _add(self, entry: ListedItem, *, among_ratings: bool) -> bool:
        """Say whether it became a weapon or an ability, which alone have a flavour."""
        entry.details.set_ranges_aside()
        entry.details.settle_save()
        kind, place = evidence.kind_of(entry, among_ratings=among_ratings), entry.place
        if evidence.is_only_carried(entry, kind) and self.baggage.carry(entry.text):
            if evidence.sounds_useful(entry.name):
                self.warnings.append(Problem(place, inert.ONLY_CARRIED, {"name": entry.name}))
            return False
        for wait in (d for d in entry.details if d.about == waits.UNCLEAR and entry.name):
            told = Problem(place, "unclear-wait", {"name": entry.name, "text": wait.text})
            self.warnings.append(told)
        if not kind or not (entry.name or kind in ("weapon", "armour")):
            self._note(entry)
            return False
        if cause := fault_in(d.value for d in entry.details if d.key in AMOUNTS):
            self.notes.keep(entry.written, place, "bad-amount", cause)
            return False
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
        if gear.report_unused():
            self.notes.add(entry.text, place)
        return kind not in ("martial_art", "armour", "accessory")

    def _note(self, entry: ListedItem) -> None:
        """Where it may have been meant as a weapon or as armour, say what it lacks."""
        foreign = entry.is_prose or v.OTHER_GAMES.key(entry.name) or evidence.is_rule(entry)
        ours = entry.name and not foreign
        if evidence.may_be_skill(entry):
            self.notes.keep(entry.written, entry.place, "skill-or-armour")
        elif skills.could_be_skill(entry):
            self.notes.keep(entry.written, entry.place, "maybe-skill")
        elif ours and evidence.lacks_a_blow(entry):
            self.notes.keep(entry.written, entry.place, "no-blow")
        elif ours and entry.section == "weapon" and not entry.details.has(*AMOUNTS):
            self.notes.add(entry.written, entry.place)
            self.warnings.append(Problem(entry.place, "no-damage", {"name": entry.name}))
        elif ours and [detail.key for detail in entry.details] == ["amount"]:
            self.notes.keep(entry.written, entry.place, "no-evidence")
        else:
            self.skip(entry.written, entry.place)

    def _add_weapon(self, gear: Gear, place: Place) -> None:
        weapon = gear.weapon()
        self.append("weapons", weapon, place)
        if gear.details.flag("off_hand"):
            main = self._hands or [self.fields["weapons"][0]["name"]]
            self._hands = list(dict.fromkeys([*main, weapon["name"]]))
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


def _resists(piece: str) -> bool:
    return bool({"resistances", "immunities"} & set(v.LABEL.within(piece)))


def list_of(text: str) -> list[str]:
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
    if not label or _resists(piece):
        return piece
    piece = re.sub(r"[()]", " ", piece)
    number_first = re.match(r"([-+−]?\d+ ?%?) (.+)", piece)
    return f"{number_first[1]} {label} {number_first[2]}" if number_first else f"{label} {piece}"
