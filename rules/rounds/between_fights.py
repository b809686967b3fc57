"""Using an ability outside a fight, by the same steps as within one."""

from collections.abc import Sequence

from rules.actions import legality, options
from rules.actions.use import checked_targets, use_ability
from rules.actions.waste import waste_in
from rules.copying import replace
from rules.dice import Dice
from rules.model.commands import Use
from rules.model.events import Event
from rules.model.fight import HEROES, Fight
from rules.model.fighter import Fighter
from rules.model.house import HouseRules
from rules.model.sheet import Ability
from rules.refusal import Refusal
from rules.resolution.mutable_fight import MutableFight


def use(
    present: Sequence[Fighter], command: Use, house: HouseRules, dice: Dice
) -> tuple[tuple[Fighter, ...], tuple[Event, ...]]:
    """Only hit points, mana and uses change. A `Refusal` is raised before any die is drawn."""
    fight = MutableFight(Fight(house=house, fighters=tuple(map(_at_peace, present))), dice)
    user = fight[command.by]
    ability = legality.owned_ability(user, command.ability)
    check_peaceful(ability)
    if not user.standing:
        raise Refusal("user-down", name=user.name)
    targets = checked_targets(fight, user, command)
    if waste_in(fight, user, command):
        raise Refusal("nothing-to-heal", names=targets, ability=ability.name)
    use_ability(fight, user.name, ability, targets)
    after = (
        replace(before, hp=now.hp, mana=now.mana, spent=now.spent)
        for before, now in zip(present, fight.fighters, strict=True)
    )
    return tuple(after), tuple(fight.events)


def check_peaceful(ability: Ability) -> None:
    if options.is_meant_for_foes(ability):
        raise Refusal("hostile-outside-fight", name=ability.name)


def _at_peace(fighter: Fighter) -> Fighter:
    """Nobody is a foe, no trigger fires, and there is time enough to concentrate."""
    abilities = tuple(a.model_copy(update={"concentration": 0}) for a in fighter.sheet.abilities)
    sheet = fighter.sheet.model_copy(update={"abilities": abilities, "triggers": ()})
    return replace(fighter, sheet=sheet, side=HEROES)
