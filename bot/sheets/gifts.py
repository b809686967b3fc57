"""What the GM means by the name of something to give, in a fight or as loot."""

from collections.abc import Iterable, Sequence
from typing import Any

from bot.events import Loot
from bot.sheets.importing.one_thing import described
from bot.sheets.ready_things import Thing, called, workings, works
from bot.text import sheet_card
from bot.text.markup import Markup
from bot.text.names import fold
from bot.text.refusals import check_typed_dice
from bot.text.words import Words
from rules.actions.items.belongings import belongings
from rules.gm.commands import GiveItem, GiveWeapon
from rules.model.sheet import Ability, Armour, Sheet, Weapon, named
from rules.refusal import Refusal
from rules.visibility.view import FighterView, FightView


def gift(
    view: FightView, receiver: FighterView, typed: str, count: int, details: dict[str, Any]
) -> GiveItem | GiveWeapon:
    assert receiver.details is not None  # a GM sees every sheet
    at_hand = (f.details.sheet for f in view.fighters if f.details)
    thing = thing_for(receiver.details.sheet, at_hand, typed, count, details)
    if isinstance(thing, Weapon):
        return GiveWeapon(target=receiver.name, weapon=thing)
    return GiveItem(target=receiver.name, item=thing)


def thing_for(
    own: Sheet, at_hand: Iterable[Sheet], typed: str, count: int, details: dict[str, Any]
) -> Thing:
    """Something described by its details, a copy of something known, or else plain loot."""
    given = {key: value for key, value in details.items() if value is not None}
    for key in ("damage", "heal"):
        check_typed_dice(given.get(key), key)
    thing = _meant(typed, own, at_hand)
    if given and any(fold(owned.name) == fold(typed) for owned in belongings(own)):
        raise Refusal("already-owned", name=own.name, item=typed)
    if "kind" in given and "heal" in given:
        raise Refusal("weapons-do-not-heal")
    if given and isinstance(thing, Weapon) and "heal" not in given:
        thing = Weapon.model_validate(thing.model_dump() | given | {"name": typed})
    elif "kind" in given:
        thing = Weapon(name=typed, **given)
    elif given or thing is None:
        thing = Ability(name=typed, kind="item", uses=count, **given)
    if isinstance(thing, Weapon):
        return thing
    uses = None if thing.uses is None else count
    return Ability.model_validate(thing.model_dump() | {"uses": uses})


def looted(item: Loot, own: Sheet, at_hand: Iterable[Sheet]) -> Thing:
    """A weapon that the receiver already has is a spare, which is only carried."""
    known = _meant(item.name, own, at_hand)
    if known is None or known in own.weapons:
        return Ability(name=item.name, kind="item", uses=item.uses)
    return known


def applied(thing: Thing, count: int, words: Words) -> Markup:
    """What was just given, in numbers, or a warning that it does nothing."""
    name = words.bold(thing.name)
    if not works(thing):
        return words("named-item-inert", name=name)
    if isinstance(thing, Weapon):
        single = words("named-one-weapon") if count > 1 else ""
        return words.join([sheet_card.weapon(thing, words), single], " · ")
    return words(
        "labelled", label=name, text=sheet_card.ability(thing, thing.uses and count, words)
    )


def loot_lines(
    loot: Iterable[Loot], own: Sheet, at_hand: Sequence[Sheet], words: Words
) -> list[Markup]:
    """A line for each thing that works, and one for all the others."""
    things = [(looted(item, own, at_hand), item.uses) for item in loot]
    lines = [applied(thing, count, words) for thing, count in things if works(thing)]
    if inert := [thing.name for thing, _ in things if not works(thing)]:
        lines.append(words("named-loot-inert", names=words.some_of(inert)))
    return lines


def _meant(typed: str, own: Sheet, at_hand: Iterable[Sheet]) -> Thing | None:
    """By its name, or as a sheet would describe it: `Potion (heals 2d8)`."""
    known = called(typed, own, at_hand)
    if known and works(known):
        return known
    thing = described(typed)
    if thing is None or isinstance(thing, Armour) or not works(thing):
        return known
    namesake = named(belongings(own), thing.name)
    if namesake is None or workings(namesake) == workings(thing):
        return namesake or thing
    # The description stays in the name, to tell it from the one already owned.
    return type(thing).model_validate(thing.model_dump() | {"name": typed})
