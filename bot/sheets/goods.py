"""What a kept character owns and how it changes hands, alike for loot, rewards and gifts.

`loot.read_loot` reads a typed list, `meant` says what an entry of it is, and `add` and `take`
change a character. Whether it may change now, as in a fight, is for the caller to check.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from bot.events import Loot
from bot.sheets.importing import vocabulary
from bot.sheets.importing.one_thing import described
from bot.sheets.ready_things import armour_called, called, workings, works
from bot.storage.sheets.sheets import CharacterState
from bot.text import labels, lookup, sheet_card
from bot.text.baggage.coins import COINS, is_coins
from bot.text.baggage.inventory import line_for, with_more
from bot.text.baggage.quantities import looks_plural
from bot.text.markup import Markup
from bot.text.names import fold
from bot.text.words import Language, Words
from rules import limits
from rules.actions.items.belongings import belongings
from rules.copying import replace
from rules.model.sheet import Ability, Armour, Sheet, Weapon, named, names_of
from rules.model.triggers import unlocking_only
from rules.refusal import Refusal


@dataclass(frozen=True)
class Good:
    """So many of one thing. With no `thing` it is coins, or else a line of the inventory."""

    name: str
    count: int = 1
    thing: Ability | Weapon | Armour | None = None
    spent: int = 0  # charges of a magic item, which a rest gives back

    @property
    def is_coins(self) -> bool:
        return (self.thing is None or _is_inert(self.thing)) and is_coins(self.name)

    def label(self, words: Words) -> Markup:
        """`50 gold`, `Potion ×2`, `Rope`, and `Torches ×1`, which must not read as all of them."""
        if self.is_coins:
            return words("card-coins", value=self.count)
        stacks = self.thing is None or is_counted(self.thing)
        if self.count == 1 and stacks and looks_plural(self.name):
            return words.join([self.name, "×1"], " ")
        return sheet_card.carried(self.name, self.count, words)


def coins(count: int) -> Good:
    return Good(COINS, count)


def meant(item: Loot, own: Sheet | None = None, at_hand: Iterable[Sheet] = ()) -> Good:
    return replace(single(item.name, own, at_hand), count=item.uses)


def single(typed: str, own: Sheet | None, at_hand: Iterable[Sheet]) -> Good:
    """Coins, something known by its name, something described, or else a thing only carried."""
    if is_coins(typed):
        return coins(1)
    at_hand = tuple(at_hand)
    known = called(typed, own, at_hand)
    if known and works(known):
        return Good(known.name, thing=known)
    thing = armour_called(typed, own, at_hand) or described(typed) or known
    if thing is None or (thing is not known and isinstance(thing, Ability) and not works(thing)):
        return Good(typed)
    if _is_inert(thing):
        return Good(thing.name)
    namesake = named(belongings(own), thing.name) if own else None
    if namesake and not work_alike(namesake, thing) and len(typed) <= limits.NAME:
        # The description stays in the name, to tell it from the one already owned.
        thing = thing.model_copy(update={"name": typed})
    return Good(thing.name, thing=thing)


def held(state: CharacterState) -> list[Good]:
    """All that it could part with. A spare is listed apart from the one in use."""
    sheet = state.sheet
    goods = [coins(sheet.coins)]
    goods += [_carried(name, count, sheet) for name, count in sheet.inventory.items()]
    for thing in (*belongings(sheet), *sheet.armour):
        count, spent = 1, 0
        if isinstance(thing, Ability) and thing.uses is not None:
            spent = min(thing.uses, state.uses_spent.get(thing.name, 0))
            count = thing.uses - spent
        goods.append(Good(thing.name, count, thing, spent))
    return [good for good in goods if good.count]


def totals(state: CharacterState) -> list[Good]:
    """One entry a name, spares included."""
    found: dict[str, Good] = {}
    for good in held(state):
        had = found.get(good.name)
        found[good.name] = replace(had, count=had.count + good.count) if had else good
    return list(found.values())


def find(state: CharacterState, typed: str) -> Good:
    """All that it has of what this name means, spares included."""
    if is_coins(typed):
        return coins(state.sheet.coins)
    goods = [good for good in held(state) if not good.is_coins]
    names = tuple(dict.fromkeys(names_of(goods)))
    known = described(typed) or called(typed, state.sheet)
    name = line_for(typed, names) or (known and line_for(known.name, names))
    name = name or lookup.one_of(typed, names)
    if name is None:
        raise Refusal("not-owned", name=state.sheet.name, item=typed, known=names)
    first, *others = (good for good in goods if good.name == name)
    same = (good.count for good in others if work_alike(good.thing, first.thing))
    return replace(first, count=first.count + sum(same))


def take(state: CharacterState, typed: str, count: int | None = 1) -> tuple[CharacterState, Good]:
    """The character without them, and what was taken, to `add` to another. None takes all."""
    good = find(state, typed)
    count = good.count if count is None else count
    if good.is_coins and not 0 < count <= good.count:
        raise Refusal("not-that-much", name=state.sheet.name, left=good.count)
    if count > good.count:
        raise Refusal("not-that-many", name=state.sheet.name, item=good.name, left=good.count)
    whole = count == good.count and getattr(good.thing, "kind", "") == "magic_item"
    taken = replace(good, count=count, spent=good.spent if whole else 0)
    return without(state, taken), taken


def add(state: CharacterState, goods: Iterable[Good], language: Language) -> CharacterState:
    """Refuses what there is no room for. Spare armour is described in this language."""
    for good in goods:
        thing = good.thing
        if good.is_coins:
            if state.sheet.coins + good.count > limits.COINS:
                raise Refusal("purse-full", name=state.sheet.name, limit=limits.COINS)
            state = with_fields(state, coins=state.sheet.coins + good.count)
        elif thing is None or _is_inert(thing):
            state = packing(state, good.name, good.count)
        elif isinstance(thing, Armour):
            state = _wearing(state, thing, good.count, language)
        else:
            state = owning(state, thing, good.count, good.spent)
    sheet = state.sheet
    if max(len(sheet.abilities), len(sheet.weapons), len(sheet.armour)) > limits.LIST:
        raise Refusal("cannot-carry", name=sheet.name, limit=limits.LIST)
    return state


def rival(sheet: Sheet, piece: Armour) -> Armour | None:
    """The best piece that is already worn where this one goes."""
    rivals = (worn for worn in sheet.armour if _place(worn) == _place(piece))
    return max(rivals, key=lambda worn: worn.ac, default=None)


def _place(piece: Armour) -> str:
    """With no zone, a breastplate and a robe are both body armour, and a ring is not."""
    if piece.shield:
        return "shield"
    return piece.zone or ("torso" if vocabulary.ARMOUR.within(piece.name) else fold(piece.name))


def work_alike(
    one: Ability | Weapon | Armour | None, other: Ability | Weapon | Armour | None
) -> bool:
    if isinstance(one, Ability) and isinstance(other, Ability):
        return workings(one) == workings(other) and (one.uses is None) == (other.uses is None)
    if isinstance(one, Weapon) and isinstance(other, Weapon):
        return workings(one) == workings(other)
    return one == other


def _is_inert(thing: object) -> bool:
    return isinstance(thing, Ability) and thing.inert


def is_counted(thing: object) -> bool:
    return isinstance(thing, Ability) and thing.uses is not None


def _carried(name: str, count: int, sheet: Sheet) -> Good:
    """A spare of what is in use, armour that is packed, or a thing with no effect."""
    single = [thing for thing in belongings(sheet) if not is_counted(thing)]
    if in_use := named(single, line_for(name, names_of(single))):
        return Good(in_use.name, count, in_use)
    if "(" in name and isinstance(piece := described(name), Armour):
        return Good(piece.name, count, piece)
    return Good(name, count)


def with_fields(state: CharacterState, **fields: Any) -> CharacterState:
    return state.model_copy(update={"sheet": state.sheet.model_copy(update=fields)})


def packing(state: CharacterState, name: str, count: int) -> CharacterState:
    sheet = state.sheet
    inventory = with_more(sheet.inventory, name, count)
    if len(inventory) > limits.INVENTORY:
        raise Refusal("inventory-full", name=sheet.name, limit=limits.INVENTORY)
    _check_count(sheet, name, max(inventory.values(), default=0))
    return with_fields(state, inventory=inventory)


def _check_count(sheet: Sheet, item: str, count: int) -> None:
    if count > limits.AMOUNT:
        raise Refusal("too-many-of", name=sheet.name, item=item, limit=limits.AMOUNT)


def _wearing(
    state: CharacterState, piece: Armour, count: int, language: Language
) -> CharacterState:
    """One piece a place, or armour would add up without end: the better one is worn."""
    armour, worn = list(state.sheet.armour), rival(state.sheet, piece)
    if worn is None:
        armour.append(piece)
        count -= 1
    elif piece.ac > worn.ac:
        armour[armour.index(worn)] = piece
        state = packing(state, description(worn, language), 1)
        count -= 1
    state = with_fields(state, armour=tuple(armour))
    return packing(state, description(piece, language), count)


def description(piece: Armour, language: Language) -> str:
    """As a line of the inventory, from which `described` reads it back."""
    words = Words(language).plain
    details = [words("card-ac", value=piece.ac), piece.zone and words(f"zone-{piece.zone}").lower()]
    if piece.shield != vocabulary.is_shield(piece.name):
        details.append(words("card-is-shield" if piece.shield else "card-no-shield"))
    return f"{piece.name} ({', '.join(filter(None, details))})"


def owning(
    state: CharacterState, thing: Ability | Weapon, count: int, spent: int = 0
) -> CharacterState:
    """A namesake that works otherwise stays apart, under a number."""
    field = "weapons" if isinstance(thing, Weapon) else "abilities"
    things = list(getattr(state.sheet, field))
    twins = [own for own in things if work_alike(own, thing)]
    name = line_for(thing.name, names_of(twins))
    name = name or next((t.name for t in twins if labels.has_label(thing.name, [t.name])), None)
    had = named(twins, name)
    if had is None:
        name = labels.unused(thing.name, set(map(fold, names_of(things))))
        things.append(thing.model_copy(update={"name": name}))
    assert name is not None
    if not is_counted(thing):
        return packing(with_fields(state, **{field: tuple(things)}), name, count - (had is None))
    left = (max(0, had.uses - state.uses_spent.get(name, 0)) if had else 0) + count
    # Used potions make room for new ones. A wand's spent charges come back with a rest.
    rests = getattr(thing, "kind", "") == "magic_item"
    uses = max(left, (had.uses if had else 0) + (count + spent if rests else 0))
    _check_count(state.sheet, name, uses)
    stocked = (t.model_copy(update={"uses": uses}) if t.name == name else t for t in things)
    return spending(with_fields(state, abilities=tuple(stocked)), name, uses - left)


def spending(state: CharacterState, name: str, spent: int) -> CharacterState:
    counts = state.uses_spent | {name: spent}
    return state.model_copy(update={"uses_spent": {key: n for key, n in counts.items() if n}})


def without(state: CharacterState, good: Good) -> CharacterState:
    """Spares go first."""
    sheet, count = state.sheet, good.count
    if good.is_coins:
        return with_fields(state, coins=sheet.coins - count)
    inventory: dict[str, int] = {}
    for line, had in sheet.inventory.items():
        spare = _carried(line, had, sheet)
        gone = min(had, count) if spare.name == good.name and spare.thing == good.thing else 0
        count -= gone
        inventory |= {line: had - gone} if had > gone else {}
    state = with_fields(state, inventory=inventory)
    if not count:
        return state
    if isinstance(good.thing, Armour):
        return with_fields(state, armour=tuple(_all_but(sheet.armour, good.thing, count)))
    if isinstance(good.thing, Weapon):
        held = sheet.wielding and tuple(name for name in sheet.wielding if name != good.name)
        return with_fields(
            state, weapons=tuple(_all_but(sheet.weapons, good.thing, 1)), wielding=held
        )
    item = named(sheet.abilities, good.name)
    assert item is not None
    if item.uses is not None and count < item.uses - state.uses_spent.get(item.name, 0):
        fewer = item.model_copy(update={"uses": item.uses - count})
        return with_fields(
            state, abilities=tuple(fewer if a is item else a for a in sheet.abilities)
        )
    abilities = tuple(_all_but(sheet.abilities, item, 1))
    triggers = (unlocking_only(trigger, names_of(abilities)) for trigger in sheet.triggers)
    state = with_fields(state, abilities=abilities, triggers=tuple(filter(None, triggers)))
    return spending(state, item.name, 0)


def _all_but(things: Iterable[Any], unwanted: object, count: int) -> Iterator[Any]:
    for thing in things:
        if count and thing == unwanted:
            count -= 1
        else:
            yield thing
