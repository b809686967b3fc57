"""What a description says: "2d8 feu, 10 PM" is an amount, an element and a cost in mana."""

import re
from dataclasses import dataclass
from itertools import pairwise

from bot.sheets.importing.amounts import fault_in
from bot.sheets.importing.fields import COUNTS, MODIFIER_KEYS
from bot.sheets.importing.free_text.lengths import SHAPES, Length, length_in
from bot.sheets.importing.free_text.tactics.waits import EVERY
from bot.sheets.importing.free_text.tokens import DescriptionToken, clause_at, tokens_of
from bot.sheets.importing.vocabulary import (
    DAMAGE_TYPE,
    ON_SAVE,
    SAVE,
    STATUS,
    WEAPON_WORDING,
    element_key,
    plain,
)
from rules.copying import replace

AMOUNTS = ("amount", "damage", "heal", "hp")
WAITS = ("cooldown", "recharge", "locked")
_AMOUNT_OF_UNIT = {"damage": "damage", "heal": "heal", "healing": "heal", "hp": "hp"}
# A unit may be said twice, before and after its number: "concentration: 2 turns".
_ECHOES = {"concentration": "turns", "heal": "hp", "healing": "hp", "damage": "hp"}
_NOTHING = DescriptionToken("break", "", 0, 0)


@dataclass(frozen=True)
class Detail:
    """`text` is what was typed. `about` is what a modifier or a resistance applies to.

    The key "aside" is for what is recognised, but has no meaning in these rules.
    """

    key: str
    value: str
    text: str
    about: str = ""
    converted: bool = False  # a length that was not written as so many metres


def detail_of(length: Length, text: str) -> Detail:
    """An area is `about` its shape."""
    key = "area" if length.what in SHAPES else "modifier" if length.what == "speed" else "range"
    about = "" if key == "range" else length.what
    return Detail(key, str(length.metres), text, about, converted=not length.exact)


def details_of(text: str) -> "Details":
    return Details(_DetailsReader(text).read())


def save_details(text: str) -> "Details":
    """Of a cell or of a key, whose heading has said that it is a save."""
    details = details_of(text)
    if not details.has("save"):
        details[:] = [replace(d, key="save") if d.key == "test" else d for d in details]
    return details


class _DetailsReader:
    def __init__(self, text: str) -> None:
        self._text = text
        self._tokens = [token for token in tokens_of(text) if token.kind != "filler"]
        self._next = 0

    def read(self) -> list[Detail]:
        details: list[Detail] = []
        unread_from = None
        while self._next < len(self._tokens):
            first = self._take()
            typed = self._text[first.start : first.end]
            if first.kind == "length" and (length := length_in(typed)):
                details.append(detail_of(length, typed))
                unread_from = None
                continue
            if first.kind == "clause":
                details += self._clause(first)
                unread_from = None
                continue
            key, value, about = self._meaning(first)
            start, end = first.start, self._peek(-1).end
            if key == "unread" and unread_from is not None:
                start = unread_from
                details.pop()
            unread_from = start if key == "unread" else None
            if key:
                details.append(Detail(key, value, self._text[start:end], about))
        return details

    def _clause(self, token: DescriptionToken) -> list[Detail]:
        clause = clause_at(plain(self._text), token.start)
        assert clause is not None
        key, before = clause.key, self._peek(-2) if self._next > 1 else _NOTHING
        # In "poison 1d4 every 2 turns", it may be the poison that waits.
        ticks = before.kind != "break" and bool(STATUS.within(self._text[: token.start]))
        key = "unread" if clause.about == EVERY and ticks else key
        found = [Detail(key, clause.value, self._text[token.start : token.end], clause.about)]
        if clause.unused:
            found.append(Detail("aside", "", self._text[slice(*clause.unused)]))
        return found

    def _peek(self, ahead: int = 0) -> DescriptionToken:
        at = self._next + ahead
        return self._tokens[at] if at < len(self._tokens) else _NOTHING

    def _take(self) -> DescriptionToken:
        self._next += 1
        return self._peek(-1)

    def _meaning(self, token: DescriptionToken) -> tuple[str, str, str]:
        if token.kind in ("number", "dice"):
            return self._figure_first(token)
        if token.key in ("resistances", "immunities", "magic_resistance"):
            return self._resistance(token)
        if token.kind == "element" and self._peek().key == "resistances":
            self._take()
            return self._percentage(token.key)
        if token.kind == "unit" or token.characteristic:
            return self._unit_first(token)
        if token.kind == "mark":
            return self._mark(token)
        if token.kind == "count":
            if self._peek().key == "uses":
                self._take()
            return "uses", token.key, ""
        if token.kind == "label" and WEAPON_WORDING.within(self._text[token.start : token.end]):
            return "wording", "ranged", ""
        if token.kind in ("wording", "ability", "element", "status", "zone"):
            return token.kind, token.key, ""
        if token.kind == "word" and DAMAGE_TYPE.key(token.key):
            return "aside", "", ""
        return "" if token.kind == "break" else "unread", "", ""

    def _figure_first(self, figure: DescriptionToken) -> tuple[str, str, str]:
        unit = self._peek()
        if unit.key == "test" and figure.signed:  # "-10 to tests"
            self._take()
            return "modifier", figure.key, "tests"
        if unit.key in ("resistances", "magic_resistance") and figure.kind == "number":
            self._take()
            return "resistance", figure.key, self._resisted(unit)
        if (unit.kind == "unit" or unit.characteristic) and (paired := _pair(unit, figure)):
            self._take()
            return paired
        if unit.key in COUNTS and self._peek(1).kind != "number":
            self._take()
            return "unread", "", ""  # a rolled duration or cost
        return "amount" if figure.kind == "dice" else "number", figure.key, ""

    def _unit_first(self, unit: DescriptionToken) -> tuple[str, str, str]:
        figure, after = self._peek(), self._peek(1)
        # In "all enemies -10", the number is no count.
        counts = unit.key not in COUNTS or unit.key == "mana" or not figure.signed
        if counts and figure.kind in ("number", "dice") and (paired := _pair(unit, figure)):
            if after.kind != "unit" or self._peek(2).kind in ("number", "dice"):
                self._take()
                return paired
            if after.key in (unit.key, _ECHOES.get(unit.key)):
                self._next += 2
                return paired
            if unit.key != "targets":  # "restores 10 MP", but "stuns the target for 2 turns"
                self._next += 2
                return "unread", "", ""
        if unit.characteristic:
            return "test", unit.key, ""
        if unit.key in ("heal", "healing"):
            return "heals", "", ""
        plural = unit.key == "targets" and self._text[unit.end - 1] in "sS"  # of how many?
        return "" if unit.key in ("damage", "hp", "targets") and not plural else "unread", "", ""

    def _mark(self, mark: DescriptionToken) -> tuple[str, str, str]:
        if mark.key == "effect" and self._peek().kind == "quote":
            return "effect", self._take().key, ""
        if mark.key == "effect" and self._peek().kind == "word":
            start = self._peek().start
            while self._peek().kind == "word":
                self._take()
            return "effect", self._text[start : self._peek(-1).end], ""
        if mark.key == "element" and self._peek().kind == "word":
            return "element", element_key(self._take().key), ""
        says_nothing = mark.key in ("element", "zone", "kind", "test")
        return "" if says_nothing else mark.key, "", ""

    def _resistance(self, label: DescriptionToken) -> tuple[str, str, str]:
        element = self._resisted(label)
        if label.key == "immunities" and element:
            return "resistance", "100", element
        return self._percentage(element)

    def _resisted(self, label: DescriptionToken) -> str:
        if label.key == "magic_resistance":
            return "magic"
        if self._peek().kind in ("element", "word") or self._peek().key == "magic":
            return self._take().key
        return ""

    def _percentage(self, element: str) -> tuple[str, str, str]:
        if self._peek().kind != "number":
            return "unread", "", ""
        return "resistance", self._take().key, element


def _pair(unit: DescriptionToken, figure: DescriptionToken) -> tuple[str, str, str] | None:
    if unit.key in _AMOUNT_OF_UNIT:
        if figure.signed and unit.key == "damage":
            return "modifier", figure.key, "damage"
        if figure.signed and unit.key == "hp":
            return "heal" if figure.key[0] == "+" else "damage", figure.key[1:], ""
        return _AMOUNT_OF_UNIT[unit.key], figure.key, ""
    if figure.kind == "dice":
        most = unit.key == "targets" and re.fullmatch(r"\d+ ?- ?(\d+)", figure.key)
        return ("targets", most[1], "") if most else None
    if unit.key in COUNTS:
        return ("unread", "", "") if figure.key[0] == "+" else (unit.key, figure.key.strip("-"), "")
    if unit.key == "ac" or (figure.signed and unit.key in ("attack", *MODIFIER_KEYS)):
        return "modifier", figure.key, unit.key
    return None


class Details(list[Detail]):
    """Details that are taken one by one, so that whatever is left can be reported."""

    def has(self, *keys: str) -> bool:
        return any(detail.key in keys for detail in self)

    def take(self, *keys: str) -> Detail | None:
        found = next((detail for detail in self if detail.key in keys), None)
        if found:
            self.remove(found)
        return found

    def take_all(self, key: str) -> list[Detail]:
        found = [detail for detail in self if detail.key == key]
        self[:] = [detail for detail in self if detail.key != key]
        return found

    def value(self, *keys: str) -> str | None:
        found = self.take(*keys)
        return found.value if found else None

    def flag(self, key: str) -> bool:
        return bool(self.take_all(key))

    def set_ranges_aside(self) -> None:
        """Beside sound dice, "range 30-120" or "(19-20)" is no second amount."""
        sound = [at for at, d in enumerate(self) if d.key in AMOUNTS and not fault_in([d.value])]
        for at in reversed(range(len(self)) if sound else ()):
            if self[at].key not in AMOUNTS or at in sound:
                continue
            if self[at + 1 : at + 2] and self[at + 1].text.lower().startswith(("x", "×")):
                self[at + 1] = Detail("aside", "", self[at + 1].text)  # "19-20/x2"
            if at and self[at - 1].key == "unread" and len(self[at - 1].text.split()) <= 2:
                figures = self.pop(at).text
                self[at - 1] = Detail("aside", "", f"{self[at - 1].text} {figures}")
            elif at >= sound[0] - 1:
                self[at] = Detail("aside", "", self[at].text)

    def settle_save(self) -> None:
        """A save is `about` what success leaves. One that is read in part is not read at all."""
        for at, (first, second) in enumerate(pairwise(self)):
            if (first.key, second.key) == ("test", "on_save") and first.value != "magic":
                self[at] = replace(first, key="test" if self.has("save") else "save")
        outcome = self.value("on_save") if self.has("save") else None
        unread = " ".join(d.text for d in self if d.key in ("unread", "on_save"))
        doubted = ON_SAVE.within(unread) or "save" in SAVE.within(unread)
        for at, detail in enumerate(self):
            stray = detail.key == "on_save" or (detail.key == "save" and doubted and not outcome)
            if stray or (detail.key == "test" and doubted and detail.value != "magic"):
                self[at] = replace(detail, key="aside")
            elif detail.key == "save":
                self[at] = replace(detail, about=outcome or "")

    def modifies(self, about: str) -> bool:
        return any(detail.about == about and detail.key == "modifier" for detail in self)

    def take_modifiers(self, *about: str) -> dict[str, int]:
        taken: dict[str, int] = {}
        for detail in list(self):
            if detail.key == "modifier" and detail.about in about and detail.about not in taken:
                taken[detail.about] = int(detail.value)
                self.remove(detail)
        return taken


def is_status(detail: Detail) -> bool:
    """Poison is both an element and a status."""
    return detail.key in ("status", "element") and bool(STATUS.key(detail.text))
