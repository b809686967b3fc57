"""The items, weapons and spells that go by a name, in either language."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any, get_args

from bot.sheets import ready_effects, ready_made
from bot.text import synonyms
from bot.text.names import fold
from bot.text.words import LANGUAGES, Language, Words
from rules.actions.items.belongings import belongings
from rules.model.sheet import Ability, Armour, Sheet, Weapon, named
from rules.visibility.view import FightView

Thing = Ability | Weapon

# Messages that name a ready-made item, with its other names in the attribute `.also`.
WITH_SYNONYMS = (
    "item-potion",
    "item-smoke-bomb",
    "item-frost-wand",
    "item-longsword",
    "item-dagger",
    "item-greataxe",
    "item-shortbow",
    "item-staff",
    "item-club",
    "item-mace",
)
_BUILT_IN = get_args(ready_made.SheetCollection)
_CARRIED = ("item", "magic_item")


def known_things(view: FightView, language: Language) -> list[Thing]:
    """Those in the fight, then those of the ready-made heroes and monsters."""
    sheets = (*(f.details.sheet for f in view.fighters if f.details), *_in_collection(language))
    return _things(sheets)


def built_in(language: Language) -> list[Thing]:
    return _things(_in_collection(language))


def called(name: str, own: Sheet | None = None, at_hand: Iterable[Sheet] = ()) -> Thing | None:
    """What goes by this name: the receiver's, else someone's at hand, else a ready-made one."""
    owned, ready = belongings(own) if own else (), _ready()
    things = [*owned, *filter(works, _things(at_hand)), *ready]
    if alike := [thing for thing in things if synonyms.alike(name, thing.name)]:
        return next((thing for thing in alike if fold(thing.name) == fold(name)), alike[0])
    if not (meant := synonyms.meant(name, WITH_SYNONYMS)):
        return None
    message, spelling = meant
    model = named(ready, Words("en").plain(message))
    assert model is not None
    names = synonyms.spellings(message)
    twins = (t for t in owned if t.name in names and workings(t) == workings(model))
    return next(twins, None) or model.model_copy(update={"name": spelling})


def armour_called(name: str, own: Sheet | None, at_hand: Iterable[Sheet]) -> Armour | None:
    """As `called`. Of the ready-made, only a hero's: a dragon's scales are loot to be sold."""
    worn = (piece for sheet in (own, *at_hand, *_heroes()) if sheet for piece in sheet.armour)
    return next((piece for piece in worn if synonyms.alike(piece.name, name)), None)


@lru_cache(maxsize=1024)
def ability_called(name: str, kind: str) -> Ability | None:
    """A ready-made item for an item. For a spell or the like, one such or else an effect."""
    if kind in _CARRIED:
        return known if isinstance(known := called(name), Ability) else None
    if synonyms.meant(name, ["spell-healing"]):
        name = Words("en").plain("spell-healing")
    if power := next((each for each in _powers() if synonyms.alike(name, each.name)), None):
        return power
    if not (effect := ready_effects.called(name)):
        return None
    return Ability.model_validate({"name": effect.name, "kind": kind, "effect": effect})


def works(thing: Thing) -> bool:
    return isinstance(thing, Weapon) or bool(thing.damage or thing.heal or thing.effect)


def workings(thing: Thing) -> dict[str, Any]:
    return thing.model_dump(
        exclude={"name": True, "uses": True, "flavour": True, "effect": {"name"}}
    )


@cache
def _ready() -> list[Thing]:
    return _things(sheet for language in LANGUAGES for sheet in _in_collection(language))


@cache
def _heroes() -> list[Sheet]:
    return [e.sheet for each in LANGUAGES for e in ready_made.collection("heroes", each).values()]


@cache
def _powers() -> list[Ability]:
    sheets = (sheet for language in LANGUAGES for sheet in _in_collection(language))
    return [each for sheet in sheets for each in sheet.abilities if each.kind not in _CARRIED]


def _things(sheets: Iterable[Sheet]) -> list[Thing]:
    return [thing for sheet in sheets for thing in belongings(sheet)]


@cache
def _in_collection(language: Language) -> tuple[Sheet, ...]:
    """Without their flavour: that is their owners', and not every longsword's."""
    bare = {key: {"__all__": {"flavour"}} for key in ("weapons", "abilities")}
    entries = (e for which in _BUILT_IN for e in ready_made.collection(which, language).values())
    return tuple(Sheet.model_validate(entry.sheet.model_dump(exclude=bare)) for entry in entries)
