"""Whom a `/gm` command is for: fighters by name, everyone, the players, a side or a family."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import permutations

from bot.sheets import ready_made
from bot.text import lookup, synonyms
from bot.text.names import fold, matches, words_of
from bot.text.synonyms import key_words, singulars
from bot.text.words import FOES, HEROES, LANGUAGES
from rules.model.sheet import names_of
from rules.refusal import Refusal
from rules.visibility.view import FighterView, FightView

_RANK = re.compile(r"\d+|\w")  # the 2 of Goblin 2, the A of Wolf A


@dataclass(frozen=True)
class GmTargets:
    fighters: tuple[FighterView, ...]
    grouped: frozenset[str]  # those who were not named themselves


def read(view: FightView, typed: str) -> GmTargets:
    """Names and groups, less those after a `but`. A fighter's whole name wins over a group's."""
    wanted, *unwanted = _lists(view, typed)
    if len(unwanted) > 1 or not all([wanted, *unwanted]):
        raise Refusal("targets-unreadable", typed=typed)
    chosen = _members(view, wanted)
    spared = _members(view, unwanted[0]) if unwanted else {}
    left = [name for name in chosen if name not in spared]
    if not left:
        raise Refusal("group-empty", name=typed)
    fighters = tuple(filter(None, map(view.find, left)))
    return GmTargets(fighters, frozenset(name for name in left if not chosen[name]))


def read_one(view: FightView, typed: str) -> FighterView:
    if matches(typed, names_of(view.fighters)):
        return lookup.fighter(view, typed)
    chosen = read(view, typed)
    if chosen.grouped or len(chosen.fighters) > 1:
        raise Refusal("one-fighter-only", typed=typed, names=names_of(chosen.fighters))
    return chosen.fighters[0]


def _lists(view: FightView, typed: str) -> list[list[str]]:
    """What is listed, starting again after each `but`."""
    if matches(typed, names_of(view.fighters)):
        return [[typed]]
    lists: list[list[str]] = [[]]
    for part, separator in _parts(view, typed):
        if part:
            lists[-1].append(_completed(view, part, lists[-1]))
        if _says(key_words(separator), "group-but"):
            lists.append([])
    return lists


def _parts(view: FightView, typed: str) -> Iterator[tuple[str, str]]:
    """Each with the separator after it. A name or a side that holds one itself stays whole."""
    split = _separators().split
    whole = {tuple(map(fold, split(n))) for f in view.fighters for n in (f.name, f.side)}
    pieces, start = [*split(typed), ""], 0
    folded = tuple(map(fold, pieces))
    while start < len(pieces):
        size = max((len(n) for n in whole if folded[start : start + len(n)] == n), default=1)
        yield "".join(pieces[start : start + size]).strip(), pieces[start + size]
        start += size + 1


@cache
def _separators() -> re.Pattern[str]:
    words = [*synonyms.spellings("group-and"), *synonyms.spellings("group-but")]
    longest_first = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
    return re.compile(rf"(,|(?<![^\s,])(?:{longest_first})(?!\S))", re.IGNORECASE)


def _completed(view: FightView, part: str, before: Sequence[str]) -> str:
    """The 2 of `goblin 1 and 2` is a goblin's, whoever else has that number."""
    family, _, rank = (before[-1] if before else "").rpartition(" ")
    ranks = _RANK.fullmatch(rank) and _RANK.fullmatch(part) and rank.isdigit() == part.isdigit()
    return f"{family} {part}" if family and ranks and not _is_a_name(view, part) else part


def _members(view: FightView, parts: Iterable[str]) -> dict[str, bool]:
    """By name, whether the fighter was named itself."""
    groups = {part: _group(view, part) for part in dict.fromkeys(parts)}
    named = {_named(view, part): True for part, group in groups.items() if not group}
    return named | {f.name: f.name in named for group in groups.values() for f in group}


def _named(view: FightView, typed: str) -> str:
    """Failing that name, the one that it is the translation or the plural of."""
    names = names_of(view.fighters)
    if not matches(typed, names):
        spellings = ((n, " ".join(words)) for n in names for words in _translations(key_words(n)))
        meant = {name for name, spelling in spellings if synonyms.alike(typed, spelling)}
        if len(meant) == 1:
            return meant.pop()
    return lookup.fighter(view, typed).name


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
        "group-npcs": [f for f in view.fighters if f.seat is None],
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
    """Its words without its number or letter."""
    words = key_words(name)
    return _translations(words[:-1] if len(words) > 1 and _RANK.fullmatch(words[-1]) else words)


def _translations(words: list[str]) -> list[list[str]]:
    """As they are, then with a ready-made monster's translated."""
    fitting = ((ours, theirs) for ours, theirs in _monster_names() if set(ours) <= set(words))
    return [words, *([*theirs, *(w for w in words if w not in ours)] for ours, theirs in fitting)]


@cache
def _monster_names() -> list[tuple[list[str], list[str]]]:
    """Each ready-made monster's name in one language and in another."""
    collections = [ready_made.collection("monsters", language) for language in LANGUAGES]
    return [
        (key_words(ours[key].sheet.name), key_words(theirs[key].sheet.name))
        for ours, theirs in permutations(collections, 2)
        for key in ours
    ]
