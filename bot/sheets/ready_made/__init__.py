"""The heroes, monsters and encounters that every server has from the start, in both languages."""

import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any, Literal

from bot.text.fight.arithmetic import percent
from bot.text.lookup import one_of
from bot.text.names import fold
from bot.text.words import FOES, LANGUAGES, Language, Words
from rules.gm.commands import Entrant, Pack
from rules.model.sheet import Sheet
from rules.model.triggers import Trigger

SheetCollection = Literal["heroes", "monsters"]
Difficulty = Literal["easy", "medium", "hard", "deadly"]

_FEWEST_WINS: dict[Difficulty, int] = {"easy": 95, "medium": 75, "hard": 45, "deadly": 0}


@dataclass(frozen=True)
class ReadyMade:
    key: str
    about: str
    sheet: Sheet
    companions: tuple[Sheet, ...]


@dataclass(frozen=True)
class Encounter:
    name: str
    packs: tuple[Pack, ...]
    wins: int  # of a hundred fights, for a party of four: see benchmarks/encounters.py
    map: str  # the key of a ready-made one
    scene: Mapping[str, bool]  # what it changes of the fight's
    triggers: tuple[Trigger, ...]

    def about(self, words: Words) -> str:
        label = words(f"difficulty-{difficulty_of(self.wins)}")
        # Never 100: a measure is no certainty.
        chance = percent(min(self.wins / 100, 0.999), words)
        rating = words("difficulty-measured", label=label, chance=chance)
        return words.join([rating, line_up(self.packs)], " · ")


def difficulty_of(wins: int) -> Difficulty:
    return next(label for label, fewest in _FEWEST_WINS.items() if wins >= fewest)


def line_up(packs: Iterable[Pack]) -> str:
    return ", ".join(f"{pack.entrant.sheet.name} ×{pack.count}" for pack in packs)


@cache
def encounters(language: Language) -> dict[str, Encounter]:
    monsters = collection("monsters", language)

    def pack(key: str, fields: Mapping[str, Any]) -> Pack:
        sheet, hidden = monsters[key].sheet, fields.get("hidden", False)
        entrant = Entrant(side=FOES, sheet=sheet, hidden=hidden, secret=True, auto=True)
        return Pack(entrant, fields["monsters"][key], tuple(fields.get("places", {}).get(key, ())))

    return {
        key: Encounter(
            fields["name"],
            tuple(pack(monster, fields) for monster in fields["monsters"]),
            fields["wins"],
            fields["map"],
            fields.get("scene", {}),
            _triggers(fields.get("triggers", ()), monsters),
        )
        for key, fields in _read("encounters", language).items()
    }


@cache
def collection(which: SheetCollection, language: Language) -> dict[str, ReadyMade]:
    entries: dict[str, ReadyMade] = {}
    for key, fields in _read(which, language).items():
        if "triggers" in fields:
            fields["triggers"] = _triggers(fields["triggers"], entries)
        entries[key] = ReadyMade(
            key,
            about=fields.pop("about"),
            companions=tuple(map(Sheet.model_validate, fields.pop("companions", ()))),
            sheet=Sheet.model_validate(fields),
        )
    return entries


def _triggers(listed: Iterable[Any], monsters: Mapping[str, ReadyMade]) -> tuple[Trigger, ...]:
    """A summons names a monster by its key."""

    def with_sheet(step: dict[str, Any]) -> dict[str, Any]:
        return {**step, "summon": monsters[step["summon"]].sheet} if "summon" in step else step

    return tuple(
        Trigger.model_validate({**each, "do": list(map(with_sheet, each["do"]))}) for each in listed
    )


def flavours() -> set[str]:
    """The lines that come with the heroes, which no user wrote."""
    sheets = [e.sheet for language in LANGUAGES for e in collection("heroes", language).values()]
    lines = [weapon.flavour for sheet in sheets for weapon in sheet.weapons]
    lines += [ability.flavour for sheet in sheets for ability in sheet.abilities]
    return set(filter(None, lines))


def find(
    which: SheetCollection, typed: str, language: Language, *, exact: bool = False
) -> ReadyMade | None:
    """By its name in either language. It comes in the language typed, or `language` if both fit."""
    languages = sorted(LANGUAGES, key=lambda other: other != language)
    by_name = [{e.sheet.name: e for e in collection(which, other).values()} for other in languages]
    for entries in by_name:
        for name, entry in entries.items():
            if fold(name) == fold(typed):
                return entry
    for entries in [] if exact else by_name:
        if found := one_of(typed, entries):
            return entries[found]
    return None


def _read(name: str, language: Language) -> Any:
    source = (files(__name__) / f"{name}.toml").read_text(encoding="utf-8")
    return _in_language(tomllib.loads(source), language)


def _in_language(value: Any, language: Language) -> Any:
    if isinstance(value, list):
        return [_in_language(item, language) for item in value]
    if not isinstance(value, dict):
        return value
    if value.keys() == set(LANGUAGES):
        return value[language]
    return {key: _in_language(item, language) for key, item in value.items()}
