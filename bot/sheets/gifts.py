"""What the GM means by the name of something to give, in a fight or as loot."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from bot.sheets import goods
from bot.sheets.goods import Good
from bot.sheets.importing.one_thing import described
from bot.sheets.ready_things import Thing, called, workings, works
from bot.storage.sheets.sheets import CharacterState
from bot.text import sheet_card
from bot.text.baggage.coins import is_coins
from bot.text.markup import Markup
from bot.text.names import fold
from bot.text.refusals import check_typed_dice
from bot.text.words import Language, Words
from rules import limits
from rules.actions.items.belongings import belongings
from rules.gm.commands import GiveItem, GiveWeapon
from rules.model.sheet import Ability, Armour, Sheet, Weapon, named
from rules.refusal import Refusal
from rules.visibility.view import FighterView, FightView


def thing_in(order: GiveItem | GiveWeapon) -> Thing:
    return order.item if isinstance(order, GiveItem) else order.weapon


def gift(
    view: FightView,
    receiver: FighterView,
    typed: str,
    count: int,
    details: dict[str, Any],
    language: Language,
) -> GiveItem | GiveWeapon:
    assert receiver.details is not None  # a GM sees every sheet
    own, at_hand = receiver.details.sheet, [f.details.sheet for f in view.fighters if f.details]
    if not (details or _meant(typed, own, at_hand)):
        typed = _carried(typed, own, at_hand, language)
    thing = thing_for(own, at_hand, typed, count, details)
    if isinstance(thing, Weapon):
        return GiveWeapon(target=receiver.name, weapon=thing)
    return GiveItem(target=receiver.name, item=thing)


def thing_for(
    own: Sheet, at_hand: Iterable[Sheet], typed: str, count: int, details: dict[str, Any]
) -> Thing:
    """Something described by its details, a copy of something known, or else plain loot."""
    for key in ("damage", "heal"):
        check_typed_dice(details.get(key), key)
    thing = _meant(typed, own, at_hand)
    if details and any(fold(owned.name) == fold(typed) for owned in belongings(own)):
        raise Refusal("already-owned", name=own.name, item=typed)
    if "kind" in details and "heal" in details:
        raise Refusal("weapons-do-not-heal")
    if (details or thing is None) and len(typed) > limits.NAME:
        raise Refusal("gift-name-too-long", name=typed, limit=limits.NAME)
    if details and isinstance(thing, Weapon) and "heal" not in details:
        thing = Weapon.model_validate(thing.model_dump() | details | {"name": typed})
    elif "kind" in details:
        thing = Weapon(name=typed, **details)
    elif details or thing is None:
        thing = Ability(name=typed, kind="item", uses=count, **details)
    if isinstance(thing, Weapon):
        return thing
    uses = None if thing.uses is None else count
    return Ability.model_validate(thing.model_dump() | {"uses": uses})


def applied(thing: Thing, count: int, words: Words) -> Markup:
    """What was just given, in numbers, or a warning that it does nothing."""
    name = words.bold(thing.name)
    if not works(thing):
        if is_coins(thing.name):
            return words("named-coins")
        if isinstance(described(thing.name), Armour):
            return words("named-armour", name=name)
        return words("named-item-inert", name=name)
    if isinstance(thing, Weapon):
        single = words("named-one-weapon") if count > 1 else ""
        return words.join([sheet_card.weapon(thing, words), single], " · ")
    return words(
        "labelled", label=name, text=sheet_card.ability(thing, thing.uses and count, words)
    )


def loot_lines(
    state: CharacterState, loot: Iterable[Good], language: Language, words: Words
) -> list[Markup]:
    """What will become of each thing: a line for each that works, and one for all the others."""
    lines, packed = [], []
    for good in loot:
        thing, before = good.thing, state.sheet
        with suppress(Refusal):  # closing says what does not fit
            state = goods.add(state, [good], language)
        if isinstance(thing, Armour):
            lines.append(_armour_line(thing, goods.rival(before, thing), good.count, words))
        elif isinstance(thing, Weapon):
            spares = good.count - (len(state.sheet.weapons) - len(before.weapons))
            more = words("loot-spares", count=spares) if spares else ""
            lines.append(words.join([sheet_card.weapon(thing, words), more], " · "))
        elif thing and works(thing):
            lines.append(applied(thing, good.count, words))
        elif not good.is_coins:
            packed.append(good.name)
    return lines + ([words("named-loot-inert", names=words.some_of(packed))] if packed else [])


def _armour_line(piece: Armour, worn: Armour | None, count: int, words: Words) -> Markup:
    name = sheet_card.armour(piece, words, hands_full=False)
    if worn and worn.ac >= piece.ac:
        return words("loot-armour-packed", name=name, worn=worn.name)
    put_on = words("loot-armour-swapped", name=name, worn=worn.name) if worn else None
    spares = words("loot-spares", count=count - 1) if count > 1 else ""
    return words.join([put_on or words("loot-armour-worn", name=name), spares], " · ")


def _carried(typed: str, own: Sheet, at_hand: Iterable[Sheet], language: Language) -> str:
    """The name of what a fight only carries. That of armour describes it, to be worn later."""
    if is_coins(typed):
        return Words(language).plain("coins-item")
    piece = goods.single(typed, own, at_hand).thing
    if not isinstance(piece, Armour):
        return typed
    name = goods.description(piece, language)
    if len(name) > limits.NAME:
        raise Refusal("armour-as-loot", name=piece.name)
    return name


def _meant(typed: str, own: Sheet, at_hand: Iterable[Sheet]) -> Thing | None:
    """By its name, or as a sheet would describe it: `Potion (heals 2d8)`."""
    thing = goods.single(typed, own, at_hand).thing
    if thing is None or isinstance(thing, Armour):
        return called(typed, own, at_hand)
    owned = named(belongings(own), thing.name)
    if owned and workings(owned) != workings(thing):  # too long a description to be its name
        raise Refusal("already-owned", name=own.name, item=owned.name)
    return owned or thing
