"""What the GM means by the name of something to give."""

from collections.abc import Iterable, Iterator
from typing import Any

from bot.sheets import ready_made
from bot.text.names import fold
from bot.text.words import LANGUAGES, Language
from rules.gm.commands import GiveItem, GiveWeapon
from rules.gm.items import belongings
from rules.model.sheet import Ability, Sheet, Weapon
from rules.refusal import Refusal
from rules.visibility.view import FighterView, FightView


def known_things(view: FightView, language: Language) -> list[Ability | Weapon]:
    """Those in the fight, then those of the ready-made heroes and monsters."""
    sheets = (*(f.details.sheet for f in view.fighters if f.details), *_in_collection(language))
    return [thing for sheet in sheets for thing in belongings(sheet)]


def called(name: str, at_hand: Iterable[Sheet]) -> Ability | Weapon | None:
    """What has this name on those sheets, or else on a ready-made one in any language."""
    sheets = (*at_hand, *(sheet for language in LANGUAGES for sheet in _in_collection(language)))
    things = (thing for sheet in sheets for thing in belongings(sheet))
    return next((thing for thing in things if fold(thing.name) == fold(name)), None)


def gift(
    view: FightView, receiver: FighterView, typed: str, count: int, details: dict[str, Any]
) -> GiveItem | GiveWeapon:
    """Something described by its details, a copy of something known, or else plain loot."""
    given = {key: value for key, value in details.items() if value is not None}
    own = belongings(receiver.details.sheet) if receiver.details else []
    thing = called(typed, (f.details.sheet for f in (receiver, *view.fighters) if f.details))
    if given and thing in own:
        raise Refusal("already-owned", name=receiver.name, item=typed)
    if "kind" in given:
        if "heal" in given:
            raise Refusal("weapons-do-not-heal")
        thing = Weapon(name=typed, **given)
    elif given or thing is None:
        thing = Ability(name=typed, kind="item", uses=count, **given)
    if isinstance(thing, Weapon):
        return GiveWeapon(target=receiver.name, weapon=thing)
    uses = None if thing.uses is None else count
    item = Ability.model_validate(thing.model_dump() | {"uses": uses})
    return GiveItem(target=receiver.name, item=item)


def _in_collection(language: Language) -> Iterator[Sheet]:
    for which in ("heroes", "monsters"):
        yield from (entry.sheet for entry in ready_made.collection(which, language).values())
