"""Why an ability must wait, and what a fighter should know before it chooses."""

from collections.abc import Iterator

from bot.text.fight import combo_words
from bot.text.markup import Markup
from bot.text.words import Words
from rules.field.reach import in_contact
from rules.model.fighter import Fighter
from rules.model.sheet import Ability
from rules.rounds.combo import within_pool
from rules.visibility.perception import perceives
from rules.visibility.view import FighterView, FightView

_NAMES = 3


def wait_of(actor: Fighter, ability: Ability, words: Words) -> Markup:
    """Empty unless it is locked, cooling down or recharging."""
    if actor.is_locked(ability):
        return words("waiting-locked")
    if turns := actor.cooldown_left(ability):
        return words("waiting-cooldown", turns=turns)
    if ability.name in actor.recharging:
        return words("waiting-recharge", chance=ability.recharge or 0)
    return Markup()


def waiting(actor: Fighter, words: Words) -> dict[str, Markup]:
    """By name, its abilities that must wait, and why. One that is used up waits for nothing."""
    left = (ability for ability in actor.sheet.abilities if actor.uses_left(ability) != 0)
    return {ability.name: why for ability in left if (why := wait_of(actor, ability, words))}


def notes(view: FightView, fighter: FighterView, words: Words) -> Iterator[Markup]:
    standing = [other for other in view.fighters if other.state == "standing"]
    foes = [other for other in standing if other.side != fighter.side]
    taunting = {effect.taunter for effect in fighter.effects}
    beside = {other.name for other in standing if in_contact(view, fighter, other)}
    guards = [pair for pair in view.guards if not beside.isdisjoint(set(pair) - {fighter.name})]
    listed = {
        "taunted": [other.name for other in standing if other.name in taunting],
        "guarding": [ally for guard, ally in guards if guard == fighter.name],
        "guarded": [guard for guard, ally in guards if ally == fighter.name],
        "hidden": [foe.name for foe in foes if not perceives(foe, fighter)],
        "unaware": [foe.name for foe in foes if not perceives(fighter, foe)],
    }
    for key, names in listed.items():
        if names:
            some = words.some_of(names, _NAMES)
            yield words(f"note-{key}", names=some, penalty=view.house.taunt_penalty)
    if low := _low_pool(view, fighter, words):
        yield low


def _low_pool(view: FightView, fighter: FighterView, words: Words) -> Markup | None:
    actor, house = fighter.details, view.house
    # An empty pool is rolled again before its next call, and a ritual under way may overdraw.
    if (
        not (actor and fighter.pool and actor.pool > 0)
        or fighter.declaration
        or actor.concentration
    ):
        return None
    if (cost := within_pool.weapon_cost(actor, house)) <= actor.pool:
        return None
    weapon = words.weapon(actor.main_weapon(house).name)
    instead = combo_words.within_the_pool(actor, house, words)
    return words("note-low-pool", weapon=weapon, cost=cost, instead=instead)
