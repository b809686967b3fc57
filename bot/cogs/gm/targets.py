"""Whom a `/gm` command is for: fighters by name, everyone, the players, a side or a family."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import permutations

from bot.sheets import ready_made
from bot.text import lookup, synonyms
from bot.text.names import matches, words_of
from bot.text.synonyms import key_words, singulars
from bot.text.words import FOES, HEROES, LANGUAGES
from rules.model.sheet import names_of
from rules.refusal import Refusal
from rules.visibility.view import FighterView, FightView


@dataclass(frozen=True)
class GmTargets:
    fighters: tuple[FighterView, ...]
    grouped: frozenset[str]  # those who were not named themselves


def read(view: FightView, typed: str) -> GmTargets:
    """Names and groups, between commas. A fighter's whole name wins over a group's."""
    listed = [part for part in lookup.between_commas(view, typed) if part.strip()]
    parts = [typed] if _is_a_name(view, typed) else listed
    groups = {part: _group(view, part) for part in parts}
    rest = ",".join(part for part, members in groups.items() if not members)
    members = [fighter.name for group in groups.values() for fighter in group]
    names = lookup.several(view, rest if members else typed, ()) if rest.strip() else ()
    chosen = dict.fromkeys([*names, *members]) or [typed]
    fighters = tuple(lookup.fighter(view, name) for name in chosen)
    return GmTargets(fighters, frozenset(members) - set(names))


def _is_a_name(view: FightView, typed: str) -> bool:
    return any(words_of(fighter.name) == words_of(typed) for fighter in view.fighters)


def _group(view: FightView, typed: str) -> Sequence[FighterView]:
    """Empty if this is not a group."""
    if _is_a_name(view, typed):
        return ()
    wanted = key_words(typed)
    each = len(wanted) > 1 and _says(wanted[:1], "group-each")
    bare = wanted[1:] if each else wanted
    for side in dict.fromkeys(fighter.side for fighter in view.fighters):
        if side not in (HEROES, FOES) and synonyms.alike(" ".join(bare), side):
            return _side(view, side, None if each else typed.strip())
    fixed = {
        "group-everyone": view.fighters,
        "group-players": [f for f in view.fighters if f.seat is not None],
        "group-heroes": [f for f in view.fighters if f.side == HEROES],
        "group-foes": [f for f in view.fighters if f.side == FOES],
    }
    for message, members in fixed.items():
        if _says(wanted, message) or _says(bare, message):
            if not members:
                raise Refusal("group-empty", name=typed.strip())
            return members
    return _family(view, typed, bare, each=each)


def _says(wanted: list[str], message: str) -> bool:
    return wanted in map(key_words, synonyms.spellings(message))


def _side(view: FightView, side: str, typed: str | None) -> list[FighterView]:
    """What was `typed` must not be short for a fighter as well."""
    members = [fighter for fighter in view.fighters if fighter.side == side]
    fitting = matches(typed, names_of(view.fighters)) if typed else []
    if typed and fitting and set(fitting) != set(names_of(members)):
        raise Refusal("group-or-fighter", name=typed, names=tuple(fitting))
    return members


def _family(view: FightView, typed: str, wanted: list[str], *, each: bool) -> list[FighterView]:
    """`goblins` is Goblin 1, Gobelin A and the Goblin chief on their side; `goblin` is one."""
    if not wanted or (not each and matches(typed, names_of(view.fighters))):
        return []
    found: dict[str, FighterView] = {}
    sides: set[str] = set()  # of those that bear no more than the family's name
    for fighter in view.fighters:
        for name in _in_every_language(fighter.name):
            if _holds(name, wanted):
                found[fighter.name] = fighter
                sides |= {fighter.side} if len(name) == len(wanted) else set()
    if not each and not _is_plural(wanted, found.values()):
        return []
    if not sides and len({fighter.side for fighter in found.values()}) > 1:
        raise Refusal("ambiguous", name=typed, candidates=tuple(found))
    return [fighter for fighter in found.values() if fighter.side in sides or not sides]


def _is_plural(wanted: list[str], fighters: Iterable[FighterView]) -> bool:
    words = {word for f in fighters for name in _in_every_language(f.name) for word in name}
    return any((singulars(word) - {word}) & words for word in wanted)


def _holds(name: list[str], wanted: list[str]) -> bool:
    return all(singulars(word) & set(name) for word in wanted)


def _in_every_language(name: str) -> list[list[str]]:
    """Its words without its number or letter, then with a ready-made monster's translated."""
    words = key_words(name)
    if len(words) > 1 and (words[-1].isdigit() or len(words[-1]) == 1):
        words = words[:-1]
    spellings = [words]
    for key in ready_made.collection("monsters", "en"):
        entries = (ready_made.collection("monsters", language)[key] for language in LANGUAGES)
        for ours, theirs in permutations([key_words(e.sheet.name) for e in entries], 2):
            if set(ours) <= set(words):
                spellings.append([*theirs, *(word for word in words if word not in ours)])
    return spellings
