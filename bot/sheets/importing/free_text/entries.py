"""A line that lists weapons, armour or abilities, cut into named entries."""

import re
from dataclasses import dataclass, field

from bot.sheets.importing.fields import ABILITY_COUNTS, WEAPON_COUNTS
from bot.sheets.importing.free_text import flavour
from bot.sheets.importing.free_text.details import AMOUNTS, Detail, Details, details_of, is_status
from bot.sheets.importing.free_text.lengths import is_within_a_length, length_at
from bot.sheets.importing.free_text.tokens import DICE, DescriptionToken, tokens_of
from bot.sheets.importing.result import Place
from bot.sheets.importing.vocabulary import (
    ARMOUR,
    CONDITION,
    CROWD,
    ELEMENT,
    FILLER,
    MARK,
    ON_SAVE,
    OTHER_GAMES,
    SAVE,
    STATUS,
    UNIT,
    WEAPON,
    ZONE,
    plain,
)
from bot.text.baggage.coins import coins_in
from bot.text.baggage.quantities import in_figures

_SEPARATOR = re.compile(r"[(\[]|[)\]]|[;|\n]|,(?!\d+\b(?! ?[^\W\d]))|\. | [/+&·•] | [^\W\d]{2,3} ")
_END_OF_NAME = re.compile(r"[(\[:,|=→]| -+>? |\.\.")
_LEADING_COUNT = re.compile(r"(\d{1,4})(?: ?x)? (?=[^\W\d])")
_THOUSANDS_AND_UNIT = re.compile(r"(?:,\d{3})+ ?[^\W\d]+")
_NEGATIVE = re.compile(r" *-\d")
_FIGURES = ("amount", "damage", "heal", "mana", "uses", "modifier")
_WORKINGS = (*AMOUNTS, "mana", "modifier", "resistance", "turns")
_OPENS_DETAILS = ("ac", "damage", "heal", *WEAPON_COUNTS, *ABILITY_COUNTS)
_MOST_UNREAD = 4  # words
TRIM = " .,;:|/-–—=>·•"


@dataclass
class ListedItem:
    """`section` is the label that it was listed under, if any."""

    name: str
    section: str
    place: Place
    text: str
    details: Details = field(default_factory=Details)
    lead: str = ""  # the label typed before this entry, with its colon
    flavour: str = ""

    @property
    def has_figures(self) -> bool:
        return self.details.has(*_FIGURES, "concentration", "resistance")

    @property
    def is_percentage(self) -> bool:
        """A name and a percentage, and nothing else."""
        return bool(self.name) and [(d.key, d.text[-1:]) for d in self.details] == [("number", "%")]

    @property
    def is_prose(self) -> bool:
        """Its description sets a condition, or has too many unknown words to trust the others."""
        unread = " ".join(detail.text for detail in self.details if detail.key == "unread")
        return len(unread.split()) > _MOST_UNREAD or bool(CONDITION.within(unread))

    @property
    def written(self) -> str:
        return self.lead + self.text

    def extend(self, text: str) -> None:
        self.text += f", {text}"
        self.details += details_of(text)


def entry_of(text: str, section: str, place: Place) -> ListedItem:
    text = rest = text.strip().rstrip(TRIM) if _NEGATIVE.match(plain(text)) else text.strip(TRIM)
    if section == "equipment":  # elsewhere, "Three strikes" is a name
        text = rest = in_figures(text)
    details = []
    if (count := _LEADING_COUNT.match(plain(text))) and not _counts_nothing(text, section):
        details.append(Detail("uses", count[1], count[1]))
        rest = text[count.end() :]
    slot, _, worn = rest.partition(":")
    if ZONE.key(slot) not in ("", "object") and _end_of_name(worn.strip()):  # "Head: Hood (AC 5)"
        details.append(Detail("zone", ZONE.key(slot), slot.strip()))
        rest = worn.strip()
    end = _end_of_name(rest)
    name = rest[:end].strip(TRIM + '+"«»“” ')
    return ListedItem(name, section, place, text, Details(details + details_of(rest[end:])))


def _counts_nothing(text: str, section: str) -> bool:
    """ "3 doses" describes an entry. In a bag, "2 holy water" is one."""
    packed = section == "equipment" and all(d.key == "element" for d in details_of(text)[1:])
    return only_details(text) and not (packed and ELEMENT.within(text))


def entries_of(text: str, section: str, place: Place, *, listing: bool) -> list[ListedItem]:
    """In a `listing` ("Bag: rope, torch") a bare name is enough to start another entry."""
    entries: list[ListedItem] = []
    opened = 0
    for start, end in _pieces(text):
        entry = entry_of(text[start:end], section, place)
        if (
            not entries
            or _is_packed_apart(entry, entries[-1])
            or _stands_alone(entry, entries[-1], listing)
        ):
            entries.append(entry)
            opened = start
        else:
            entries[-1].details += details_of(text[start:end])
            entries[-1].text = text[opened:end].strip(TRIM)
            listing = listing and entry.details.has("uses")
    return entries


def entries_in_cell(text: str, section: str, place: Place) -> list[ListedItem]:
    """Of a table or a form, with their flavours."""
    entries: list[ListedItem] = []
    for described, told in flavour.split(text):
        entries += entries_of(described, section, place, listing=True)
        if told and entries:
            entries[-1].flavour = told
    return entries


def only_details(text: str) -> bool:
    """Says something about an entry, and names none."""
    details = details_of(text)
    return bool(details) and not details.has("unread")


def goes_on(previous: ListedItem, line: str) -> bool:
    """Whether this line says more of the entry above it."""
    entry = entry_of(line, previous.section, previous.place)
    return _opens_with_detail(line) and not _is_another_attack(entry, previous)


def _is_another_attack(entry: ListedItem, previous: ListedItem) -> bool:
    """ "Jet d'acide 2d4" has its own dice, though its name is made of words that describe."""
    words = tokens_of(entry.name)
    if not words or words[0].key not in ("test", "melee") or any(w.characteristic for w in words):
        return False
    rival = previous.details.has("amount", "damage") or bool(ELEMENT.within(entry.name))
    return rival and entry.details.has("amount", "damage")


def _opens_with_detail(text: str) -> bool:
    """As "Cost: 10 MP" or "2d6 fire" do; but "Healing: 1d8" names a spell."""
    for token in tokens_of(text):
        if token.kind != "break":
            named = token.key in ("healing", "heal", "attack") or not only_details(text)
            opens = token.kind in ("unit", "mark", "number", "length", "clause")
            return token.kind == "dice" or (opens and not named)
    return False


def _pieces(text: str) -> list[tuple[int, int]]:
    """Cut at separators outside brackets. "And" and "+" cut only after a closed entry."""
    pieces, start, depth = [], 0, 0
    for found in _SEPARATOR.finditer(text):
        mark = found[0].strip()
        if mark in ("(", "[", ")", "]"):
            depth = max(0, depth + (1 if mark in "([" else -1))
        elif (mark in (",", "/") and is_within_a_length(plain(text), found.start())) or (
            mark == "," and _is_within_coins(text, start, found.start())
        ):
            continue
        elif not depth and _cuts(mark, text[start : found.start()], text[found.end() :]):
            pieces.append((start, found.start()))
            start = found.end()
    return [(a, b) for a, b in (*pieces, (start, len(text))) if text[a:b].strip(TRIM)]


def _is_within_coins(text: str, start: int, comma: int) -> bool:
    """ "1,200 gold"."""
    rest = _THOUSANDS_AND_UNIT.match(text, comma)
    return bool(rest and coins_in(text[start : rest.end()]))


def _cuts(mark: str, before: str, after: str) -> bool:
    if mark.isalpha() or mark in ("+", "&", "/"):
        joins = not mark.isalpha() or FILLER.key(mark) == "and"
        beside = before, after[:40].partition(", ")[0]
        if joins and mark.isalpha() and any(coins_in(each.strip(TRIM)) for each in beside):
            return True
        closed = before.endswith((")", "%")) or before[-1:].isdigit()
        named = after[:1].isalpha() and not DICE.match(plain(after[:12]))
        bonus = mark == "+" and [d.key for d in details_of(f"+{after[:40]}")][:1] == [
            "damage_bonus"
        ]
        return joins and closed and named and not (bonus or MARK.key(f"/ {after.split()[0]}"))
    return True


def _is_packed_apart(entry: ListedItem, previous: ListedItem) -> bool:
    """In a bag, "holy water" after "rope" is another thing, though water is also an element."""
    if entry.section not in ("item", "equipment"):
        return False
    if any(coins_in(each.text) is not None for each in (entry, previous)):
        return not previous.details.has(*AMOUNTS) or entry.section == "equipment"
    plain_things = not any(each.details.has(*_WORKINGS) for each in (entry, previous))
    named = entry.name and (
        entry.name == entry.text or not _counts_nothing(entry.text, entry.section)
    )
    describes = MARK.key(entry.name) or UNIT.key(entry.name) or ZONE.key(entry.name)
    return bool(plain_things and named and not describes and entry.section == "equipment")


def _stands_alone(entry: ListedItem, previous: ListedItem, listing: bool) -> bool:
    armed = previous.details.has("amount", "damage") and bool(WEAPON.within(previous.name))
    if _is_another_attack(entry, previous) or (entry.is_percentage and previous.is_percentage):
        return True
    if length_at(plain(entry.text)) and not (entry.has_figures and entry.name):
        return False
    saves = SAVE.within(entry.text) or ON_SAVE.within(entry.text)
    if saves and previous.details and not entry.has_figures and "(" not in entry.text:
        return False  # "Wisdom save for half" is no spell
    crowd = entry.name.islower() and CROWD.within(entry.name) and not entry.details
    if (crowd and previous.details) or OTHER_GAMES.key(entry.name) == "detail":
        return False
    if not entry.name or _opens_with_detail(entry.text):
        return armed and [detail.about for detail in entry.details] == ["ac"]
    if only_details(entry.text) or STATUS.key(entry.name):
        # "Soin (1d8)" after another spell is a spell; "poison (1d4)" after a dagger is its effect.
        if armed and any(map(is_status, details_of(entry.name))):
            return False
        titled = entry.name[0].isupper() or "(" in entry.text or bool(WEAPON.key(entry.name))
        labelled = MARK.key(entry.name) or UNIT.key(entry.name) not in ("", "healing", "heal")
        labelled = labelled or (UNIT.key(entry.name) == "heal" and entry.name.islower())
        # "Spells: Haste, Sleep"
        spells = entry.section == "spell" and not previous.details.has(*AMOUNTS, "turns")
        closed = listing and (spells or previous.text.endswith(")"))
        apart = closed or (entry.has_figures and previous.has_figures)
        return titled and not labelled and apart
    if WEAPON.within(entry.name) or ARMOUR.within(entry.name):
        return listing or entry.has_figures or entry.details.has("number")
    if entry.name.islower() and entry.details.has("modifier") and not previous.details:
        return previous.name.islower()  # "Howl, all enemies -10 to tests" is one entry
    if ":" in previous.text and ":" not in entry.text:
        return False
    return listing or (entry.has_figures and previous.has_figures and entry.name[0].isupper())


def _end_of_name(text: str) -> int:
    punctuation = _END_OF_NAME.search(plain(text))
    end = punctuation.start() if punctuation else len(text)
    tokens = tokens_of(text[:end])
    described = bool(DICE.search(plain(text[end:])))
    for index, token in enumerate(tokens):
        percentage = token.kind == "number" and text[token.end - 1] == "%"
        if percentage or _opens_details(tokens, index, described):
            while index > 1 and tokens[index - 1].kind == "filler" and token.kind != "count":
                index -= 1
            return tokens[index].start
    return end


def _opens_details(tokens: tuple[DescriptionToken, ...], index: int, described: bool) -> bool:
    token, after = tokens[index], tokens[index + 1 : index + 3]
    if token.kind == "number":
        return not described or bool(after and after[0].kind == "unit")  # not "Sword +1 (1d8)"
    if token.kind in ("dice", "count", "length", "clause"):
        return True
    if not after or not index or tokens[index - 1].kind == "filler":
        return False
    if after[-1].kind == "unit" and token.key != "heal":
        return False  # the number has its own unit: "Leather armour 10 AC"
    if token.characteristic:
        return after[0].signed
    if token.key == "ac" and token.end - token.start > 2:
        return False  # "Leather armour 10%"
    return token.key in _OPENS_DETAILS and after[0].kind in ("number", "dice")
