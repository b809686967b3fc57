"""What a change does to a character, as lines of "before → after"."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from bot.sheets.history.merging import Difference, Stocked, differences
from bot.storage.sheets.changes import ChangedSheet
from bot.storage.sheets.sheets import CharacterState
from bot.text import sheet_card
from bot.text.fight import trigger_words
from bot.text.fight.arithmetic import signed
from bot.text.markup import Markup, capitalised
from bot.text.words import Words
from rules.model.sheet import Armour, MartialArt, Sheet, Weapon, fields_of_type

_NOTHING = Markup("—")
_BETWEEN_DETAILS = re.compile(r", (?![^(]*\))")


def of_parts(
    parts: Sequence[ChangedSheet], words: Words, names: Mapping[int, str] | None = None
) -> list[Markup]:
    """Each character's name, then its lines. `names` are those of masters, by id."""
    known = {**(names or {}), **{part.sheet_id: part.name for part in parts}}
    return [
        line
        for part in parts
        for line in (words.bold(part.name), *lines(part.before, part.after, words, known))
    ]


def lines(
    before: CharacterState | None,
    after: CharacterState | None,
    words: Words,
    names: Mapping[int, str] | None = None,
) -> list[Markup]:
    """Never empty. A new character is given whole, since all of it is the change."""
    if after is None:
        return [words("change-deleted")]
    if before is None:
        return _new(after, words)
    wording = _ChangeWording(before, after, words, names or {})
    found = [
        line
        for each in differences(before, after)
        for line in WORDED[each.fact.field](wording, each)
    ]
    return found or [words("change-unseen")]


def _new(state: CharacterState, words: Words) -> list[Markup]:
    _, *vitals = sheet_card.heading(state.sheet, words, state.wounds, state.mana_spent, state.xp)
    body = sheet_card.card(state.sheet, words, spent=state.uses_spent)
    return [words("change-new"), *vitals, *map(Markup, body)]


@dataclass(frozen=True)
class _ChangeWording:
    before: CharacterState
    after: CharacterState
    words: Words
    names: Mapping[int, str]

    def plain_value(self, change: Difference) -> list[Markup]:
        was, became = (_NOTHING if value is None else str(value) for value in change[1:])
        return [self._moved(self._label(change), was, became)]

    def what_is_left(self, change: Difference) -> list[Markup]:
        most = "hp" if change.fact.field == "wounds" else "mana"
        was, became = (
            str(max(0, getattr(state.sheet, most) - lost))
            for state, lost in ((self.before, change.before), (self.after, change.after))
        )
        return [self._moved(self._label(change), was, became)] if was != became else []

    def hands(self, change: Difference) -> list[Markup]:
        was, became = (self.words.hands(s.sheet.first_wielding) for s in (self.before, self.after))
        return [self._described(self._label(change), was, became)] if was != became else []

    def master(self, change: Difference) -> list[Markup]:
        was, became = (self.names.get(key, f"#{key}") if key else _NOTHING for key in change[1:])
        return [self._described(self._label(change), was, became)]

    def portrait(self, change: Difference) -> list[Markup]:
        return [self.words("change-portrait" if change.after else "change-no-portrait")]

    def unseen(self, change: Difference) -> list[Markup]:
        return []

    def members(self, change: Difference) -> list[Markup]:
        """Of a list whose entries have no name."""
        word, (_, was, became) = _MEMBERS[change.fact.field], change
        lost = [self._signed("−", word(each, self.words)) for each in _beyond(was, became)]
        return lost + [self._signed("+", word(each, self.words)) for each in _beyond(became, was)]

    def rating(self, change: Difference) -> list[Markup]:
        words, (field, name, _) = self.words, change.fact
        if field == "modifiers":
            label = capitalised(sheet_card.modified(name, words))
            return self._entry(label, change, lambda value: Markup(signed(value)))
        if field == "resistances":
            name = capitalised(words("change-resistance", to=sheet_card.element(name, words)))
        return self._entry(name, change, lambda value: words("change-percent", value=value))

    def count(self, change: Difference) -> list[Markup]:
        return self._entry(change.fact.name, change, lambda count: Markup(f"×{count}"))

    def gear(self, change: Difference) -> list[Markup]:
        was, became = (self._details(each) if each else [] for each in change[1:])
        name = change.fact.name
        if not (change.before and change.after):
            thing = change.before or change.after
            stock = _stock(thing) if isinstance(thing, Stocked) else ""
            details = Markup(f"({self.words.join(became)})") if became else ""
            return [self._signed("+" if change.after else "−", name, stock, details)]
        found = []
        if was != became:
            lost, gained = (
                self.words.join(_beyond(*pair)) for pair in ((was, became), (became, was))
            )
            found.append(self._described(name, lost or _NOTHING, gained or _NOTHING))
        if isinstance(change.before, Stocked):
            stocks = [_stock(each) for each in change[1:]]
            if change.before.ability.kind != "item" or stocks[0] == stocks[1]:
                stocks = [_stock(each, out_of=True) for each in change[1:]]
            if stocks[0] != stocks[1]:
                found.append(self._moved(name, *(stock or "∞" for stock in stocks)))
        return found

    def _details(self, thing: Weapon | Armour | MartialArt | Stocked) -> list[Markup]:
        words, flavour = self.words, None
        match thing:
            case Weapon():
                text = words.join(sheet_card.weapon_details(thing, words, in_hand=False))
                flavour = thing.flavour
            case Armour():
                text = words.join(sheet_card.armour_details(thing, words, hands_full=False))
            case MartialArt():
                kind = words("card-active" if thing.active else "card-passive")
                text = words.join([kind, sheet_card.art_bonuses(thing, words)])
            case Stocked(ability=power):
                locked = words("card-locked") if power.locked else ""
                text = words.join([sheet_card.ability(power, None, words), locked])
                flavour = power.flavour
        details = [*_BETWEEN_DETAILS.split(text), *sheet_card.flavour(flavour, words)]
        return [Markup(each) for each in details]

    def _entry(self, label: str, change: Difference, shown: Callable[[int], str]) -> list[Markup]:
        if change.before is None:
            return [self._signed("+", label, shown(change.after))]
        if change.after is None:
            return [self._signed("−", label, shown(change.before))]
        return [self._moved(label, shown(change.before), shown(change.after))]

    def _label(self, change: Difference) -> Markup:
        return self.words(f"fact-{change.fact.field}")

    def _moved(self, label: str, was: str, became: str) -> Markup:
        return self.words.join([label, was, "→", became], " ")

    def _described(self, label: str, was: str, became: str) -> Markup:
        return self.words("labelled", label=label, text=self.words.join([was, became], " → "))

    def _signed(self, sign: str, *parts: str) -> Markup:
        return self.words.join([sign, *parts], " ")


def _stock(stocked: Stocked, *, out_of: bool = False) -> str:
    if (uses := stocked.ability.uses) is None:
        return ""
    return f"{stocked.left}/{uses}" if out_of else f"×{stocked.left}"


def _beyond(these: Iterable[Any], those: Iterable[Any]) -> list[Any]:
    """What is left of `these` once each of `those` has been taken out once."""
    left = list(these)
    for each in those:
        if each in left:
            left.remove(each)
    return left


_MEMBERS: dict[str, Callable[[Any, Words], Markup]] = {
    "talents": lambda talent, words: words(f"talent-{talent}"),
    "weaknesses": lambda element, words: sheet_card.weakness([element], words),
    "triggers": lambda trigger, words: trigger_words.lines([trigger], words)[0],
    "notes": sheet_card.note,
}

# By field of the state or of its sheet. Each also has a key `fact-FIELD`.
WORDED: dict[str, Callable[[_ChangeWording, Difference], list[Markup]]] = {
    **dict.fromkeys(("name", "xp", *fields_of_type(Sheet, int)), _ChangeWording.plain_value),
    **dict.fromkeys(("wounds", "mana_spent"), _ChangeWording.what_is_left),
    **dict.fromkeys(("skills", "resistances", "modifiers"), _ChangeWording.rating),
    **dict.fromkeys(("weapons", "armour", "martial_arts", "abilities"), _ChangeWording.gear),
    **dict.fromkeys(_MEMBERS, _ChangeWording.members),
    "inventory": _ChangeWording.count,
    "wielding": _ChangeWording.hands,
    "portrait": _ChangeWording.portrait,
    "master_id": _ChangeWording.master,
    "hero": _ChangeWording.unseen,
}
