"""What a kept character owns and how it changes hands, alike for loot, rewards and gifts.

`loot.read_loot` reads a typed list, `meant` says what an entry of it is, and `add` and `take`
change a character. Whether it may change now, as in a fight (S4), is for the caller to check.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from bot.events import Loot
from bot.sheets import loot
from bot.sheets.importing import vocabulary
from bot.sheets.importing.one_thing import described
from bot.sheets.ready_things import called, workings, works
from bot.storage.sheets.sheets import CharacterState
from bot.text import labels, lookup, sheet_card, synonyms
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
        return self.thing is None and loot.is_coins(self.name)

    def label(self, words: Words) -> Markup:
        """`50 gold`, `Potion ×2`, `Rope`."""
        if self.is_coins:
            return words("card-coins", value=self.count)
        return sheet_card.carried(self.name, self.count, words)


def coins(count: int) -> Good:
    return Good(loot.COINS, count)


def read(text: str, own: Sheet | None = None) -> list[Good]:
    """A typed list, as new things for the owner of this sheet."""
    return [meant(item, own) for item in loot.read_loot(text)]


def meant(item: Loot, own: Sheet | None = None, at_hand: Iterable[Sheet] = ()) -> Good:
    """Coins, something known by its name, something described, or else a thing only carried."""
    if loot.is_coins(item.name):
        return coins(item.uses)
    at_hand = tuple(at_hand)
    known = called(item.name, own, at_hand)
    if known and works(known):
        return Good(known.name, item.uses, known)
    worn = (piece for sheet in (own, *at_hand) if sheet for piece in sheet.armour)
    piece = next((each for each in worn if synonyms.alike(each.name, item.name)), None)
    thing = piece or described(item.name) or known
    if thing is None or (thing is not known and isinstance(thing, Ability) and not works(thing)):
        return Good(item.name, item.uses)
    return Good(thing.name, item.uses, thing)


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
    if loot.is_coins(typed):
        return coins(state.sheet.coins)
    goods = [good for good in held(state) if not good.is_coins]
    names = tuple(dict.fromkeys(names_of(goods)))
    known = described(typed) or called(typed, state.sheet)
    name = _line(typed, names) or (known and _line(known.name, names))
    name = name or lookup.one_of(typed, names)
    if name is None:
        raise Refusal("not-owned", name=state.sheet.name, item=typed, known=names)
    first, *others = (good for good in goods if good.name == name)
    same = (good.count for good in others if _same(good.thing, first.thing))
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
    return _without(state, taken), taken


def add(state: CharacterState, goods: Iterable[Good], language: Language) -> CharacterState:
    """Refuses what there is no room for. Spare armour is described in this language."""
    for good in goods:
        thing = good.thing
        if good.is_coins:
            if state.sheet.coins + good.count > limits.COINS:
                raise Refusal("purse-full", name=state.sheet.name, limit=limits.COINS)
            state = _with(state, coins=state.sheet.coins + good.count)
        elif thing is None:
            state = _packed(state, good.name, good.count)
        elif isinstance(thing, Armour):
            state = _wearing(state, thing, good.count, language)
        else:
            state = _owning(state, thing, good)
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


def _line(typed: str, names: Iterable[str]) -> str | None:
    alike = [name for name in names if synonyms.alike(typed, name)]
    return min(alike, key=lambda name: (name != typed, fold(name) != fold(typed)), default=None)


def _same(one: Ability | Weapon | Armour | None, other: Ability | Weapon | Armour | None) -> bool:
    if isinstance(one, Ability) and isinstance(other, Ability):
        return workings(one) == workings(other) and (one.uses is None) == (other.uses is None)
    if isinstance(one, Weapon) and isinstance(other, Weapon):
        return workings(one) == workings(other)
    return one == other


def _is_counted(thing: object) -> bool:
    return isinstance(thing, Ability) and thing.uses is not None


def _carried(name: str, count: int, sheet: Sheet) -> Good:
    """A spare of what is in use, armour that is packed, or a thing with no effect."""
    in_use = named(belongings(sheet), name)
    if in_use and not _is_counted(in_use):
        return Good(name, count, in_use)
    if "(" in name and isinstance(piece := described(name), Armour):
        return Good(piece.name, count, piece)
    return Good(name, count)


def _with(state: CharacterState, **fields: Any) -> CharacterState:
    return state.model_copy(update={"sheet": state.sheet.model_copy(update=fields)})


def _packed(state: CharacterState, name: str, count: int) -> CharacterState:
    sheet = state.sheet
    if not count:
        return state
    line = _line(name, sheet.inventory) or name
    inventory = sheet.inventory | {line: sheet.inventory.get(line, 0) + count}
    if len(inventory) > limits.INVENTORY:
        raise Refusal("inventory-full", name=sheet.name, limit=limits.INVENTORY)
    _check_count(sheet, line, inventory[line])
    return _with(state, inventory=inventory)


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
        state = _packed(state, _description(worn, language), 1)
        count -= 1
    state = _with(state, armour=tuple(armour))
    return _packed(state, _description(piece, language), count)


def _description(piece: Armour, language: Language) -> str:
    """As a line of the inventory, from which `described` reads it back."""
    words = Words(language).plain
    details = [words("card-ac", value=piece.ac), piece.zone and words(f"zone-{piece.zone}").lower()]
    if piece.shield != vocabulary.is_shield(piece.name):
        details.append(words("card-is-shield" if piece.shield else "card-no-shield"))
    return f"{piece.name} ({', '.join(filter(None, details))})"


def _owning(state: CharacterState, thing: Ability | Weapon, good: Good) -> CharacterState:
    """A namesake that works otherwise stays apart, under a number."""
    field = "weapons" if isinstance(thing, Weapon) else "abilities"
    things = list(getattr(state.sheet, field))
    twins = [own for own in things if _same(own, thing)]
    name = _line(thing.name, names_of(twins))
    name = name or next((t.name for t in twins if labels.has_label(thing.name, [t.name])), None)
    had = named(twins, name)
    if had is None:
        taken = names_of((*state.sheet.weapons, *state.sheet.abilities))
        name = labels.unused(thing.name, set(map(fold, taken)))
        things.append(thing.model_copy(update={"name": name}))
    assert name is not None
    if not _is_counted(thing):
        return _packed(_with(state, **{field: tuple(things)}), name, good.count - (had is None))
    spent = state.uses_spent.get(name, 0) if had else 0
    left = (max(0, had.uses - spent) if had else 0) + good.count
    # Used potions make room for new ones. A wand's spent charges come back with a rest.
    rests = getattr(thing, "kind", "") == "magic_item"
    uses = max(left, (had.uses if had else 0) + (good.count + good.spent if rests else 0))
    _check_count(state.sheet, name, uses)
    stocked = (t.model_copy(update={"uses": uses}) if t.name == name else t for t in things)
    return _spending(_with(state, abilities=tuple(stocked)), name, uses - left)


def _spending(state: CharacterState, name: str, spent: int) -> CharacterState:
    counts = state.uses_spent | {name: spent}
    return state.model_copy(update={"uses_spent": {key: n for key, n in counts.items() if n}})


def _without(state: CharacterState, good: Good) -> CharacterState:
    """Spares go first."""
    sheet, count = state.sheet, good.count
    if good.is_coins:
        return _with(state, coins=sheet.coins - count)
    inventory = {}
    for line, had in sheet.inventory.items():
        spare = _carried(line, had, sheet)
        gone = min(had, count) if spare.name == good.name and spare.thing == good.thing else 0
        count -= gone
        inventory |= {line: had - gone} if had > gone else {}
    state = _with(state, inventory=inventory)
    if not count:
        return state
    if isinstance(good.thing, Armour):
        return _with(state, armour=tuple(_all_but(sheet.armour, good.thing, count)))
    if isinstance(good.thing, Weapon):
        held = sheet.wielding and tuple(name for name in sheet.wielding if name != good.name)
        return _with(state, weapons=tuple(_all_but(sheet.weapons, good.thing, 1)), wielding=held)
    item = named(sheet.abilities, good.name)
    assert item is not None
    if item.uses is not None and count < item.uses - state.uses_spent.get(item.name, 0):
        fewer = item.model_copy(update={"uses": item.uses - count})
        return _with(state, abilities=tuple(fewer if a is item else a for a in sheet.abilities))
    abilities = tuple(_all_but(sheet.abilities, item, 1))
    triggers = (unlocking_only(trigger, names_of(abilities)) for trigger in sheet.triggers)
    state = _with(state, abilities=abilities, triggers=tuple(filter(None, triggers)))
    return _spending(state, item.name, 0)


def _all_but(things: Iterable[Any], unwanted: object, count: int) -> Iterator[Any]:
    for thing in things:
        if count and thing == unwanted:
            count -= 1
        else:
            yield thing
