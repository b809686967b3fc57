"""What a fight did to a character's items and weapons, on a sheet that has changed meanwhile.

Stocks move by as much as they did in the fight, so that what came or went outside it still counts.
"""

from contextlib import suppress

from bot.sheets import goods
from bot.sheets.goods import Good
from bot.storage.sheets.sheets import CharacterState
from rules import limits
from rules.model.sheet import FISTS, Ability, Weapon, named, names_of
from rules.model.triggers import unlocking_only
from rules.refusal import Refusal


def with_changes(
    kept: CharacterState, before: CharacterState, after: CharacterState
) -> CharacterState:
    """`before` is what the fight's copy stems from, and `after` that copy now.

    A copy comes with no inventory, so whatever is there is a spare that it has gained.
    """
    state = kept
    for name, count in after.sheet.inventory.items():
        state = goods.packing(state, name, count)
    for field in ("weapons", "abilities"):
        was, now = getattr(before.sheet, field), getattr(after.sheet, field)
        for old in was:
            new = named(now, old.name)
            same = goods.work_alike(old, new)
            if goods.is_counted(old):
                uses, left = _stock(after, new) if same else (0, 0)
                had_uses, had_left = _stock(before, old)
                state = _restocked(state, old, uses - had_uses, left - had_left)
            elif not same:
                state = _without(state, old)
        for new in now:
            if not goods.work_alike(new, named(was, new.name)):
                state = _gaining(state, new, after)
    return _consistent(state)


def _stock(state: CharacterState, item: Ability | None) -> tuple[int, int]:
    """Its uses, and those that are left."""
    if item is None or item.uses is None:
        return 0, 0
    return item.uses, max(0, item.uses - state.uses_spent.get(item.name, 0))


def _restocked(state: CharacterState, old: Ability, uses: int, left: int) -> CharacterState:
    """By so many more uses, and so many more left."""
    own = named(state.sheet.abilities, old.name)
    if not (uses or left) or (own and own.uses is None):
        return state
    had_uses, had_left = _stock(state, own)
    left = min(limits.AMOUNT, max(0, had_left + left))
    uses = min(limits.AMOUNT, max(left, had_uses + uses))
    abilities = {ability.name: ability for ability in state.sheet.abilities}
    abilities[old.name] = (own or old).model_copy(update={"uses": uses})
    if not uses:
        del abilities[old.name]
    state = goods.with_fields(state, abilities=tuple(abilities.values()))
    return goods.spending(state, old.name, uses - left)


def _without(state: CharacterState, old: Ability | Weapon) -> CharacterState:
    """A spare takes its place."""
    things = state.sheet.weapons if isinstance(old, Weapon) else state.sheet.abilities
    own: Ability | Weapon | None = next((each for each in things if each.name == old.name), None)
    return goods.without(state, Good(own.name, 1, own)) if own else state


def _gaining(state: CharacterState, new: Ability | Weapon, after: CharacterState) -> CharacterState:
    if isinstance(new, Weapon) or new.uses is None:
        return goods.owning(state, new, 1)
    uses, left = _stock(after, new)
    if not named(state.sheet.abilities, new.name):
        return _restocked(state, new, uses, left)
    worth_keeping = left or new.kind == "magic_item"
    return goods.owning(state, new, left, uses - left) if worth_keeping else state


def _consistent(state: CharacterState) -> CharacterState:
    """Hands and triggers name only what is still there."""
    sheet = state.sheet
    owned = (FISTS, *names_of(sheet.weapons))
    held = sheet.wielding and tuple(name for name in sheet.wielding if name in owned)
    state = goods.with_fields(state, wielding=held and held[:1])
    with suppress(Refusal):
        sheet.check_hands(held or ())
        state = goods.with_fields(state, wielding=held)
    triggers = (unlocking_only(trigger, names_of(sheet.abilities)) for trigger in sheet.triggers)
    return goods.with_fields(state, triggers=tuple(filter(None, triggers)))
