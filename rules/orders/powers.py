"""Which ability an order means, and whom it would do some good to use it on."""

from collections.abc import Callable

from rules.actions import options
from rules.model.fighter import Fighter
from rules.model.house import HouseRules
from rules.model.sheet import Ability, Sheet, named, names_of
from rules.orders.commands import can_pay
from rules.orders.outlook import Outlook, percent_left
from rules.orders.parts import ANY_FOE, SELF, Among, Role, UseBest, UseNamed
from rules.visibility.view import Presence

IN_DANGER = 50  # percent of hit points
_WORST_OFF = Among(group="team", pick="most_wounded")

_SUITS: dict[Role, Callable[[Ability], object]] = {
    "damage": lambda a: a.damage,
    "healing": lambda a: a.heal and not a.damage,
    "hindrance": lambda a: not a.damage and options.is_meant_for_foes(a),
    "boost": lambda a: a.effect and not a.heal and not options.is_meant_for_foes(a),
    "free": lambda a: a.free and (a.damage or a.heal or a.effect),
    "recharged": lambda a: (
        (a.cooldown or a.recharge or a.locked) and (a.damage or a.heal or a.effect)
    ),
}


def meant(deed: UseNamed | UseBest, sheet: Sheet) -> tuple[Ability, ...]:
    """The best first, whether or not it can be paid for."""
    if isinstance(deed, UseNamed):
        return tuple(ability for ability in sheet.abilities if ability.name == deed.ability)
    suited = filter(_SUITS[deed.role], sheet.abilities)
    return tuple(sorted(suited, key=lambda a: (not a.heal, -options.power(a.damage or a.heal))))


def can_use(actor: Fighter, ability: Ability, house: HouseRules) -> bool:
    """A free one is used once a turn, however many times the house allows."""
    return ability.name not in actor.free_used and can_pay(actor, ability, house)


def targets(deed: UseNamed | UseBest, ability: Ability, outlook: Outlook) -> tuple[str, ...]:
    found = wanted(deed, ability, outlook)
    return tuple(dict.fromkeys(names_of(found)))[: ability.targets] if found else ()


def wanted(deed: UseNamed | UseBest, ability: Ability, outlook: Outlook) -> list[Presence]:
    """The most wanted first."""
    if options.is_meant_for_foes(ability):
        found = outlook.victims(deed.target or ANY_FOE, ability, standing=not deed.target)
    elif deed.target:
        found = outlook.targets(deed.target, ability)
    elif ability.heal:
        if not _has_anyone_in_danger(outlook):
            return []
        team = outlook.targets(_WORST_OFF, ability)
        found = [f for f in team if percent_left(f) <= IN_DANGER]
    else:
        found = outlook.targets(SELF, ability)
    return found if ability.damage else [f for f in found if not _is_wasted(ability, f)]


def _has_anyone_in_danger(outlook: Outlook) -> bool:
    side = outlook.actor.side
    for fighter in outlook.fighters:
        if fighter.side == side and percent_left(fighter) <= IN_DANGER:
            return True
    return False


def _is_wasted(ability: Ability, target: Presence) -> bool:
    """Healing the unhurt, or giving an effect to someone who has it."""
    if not (ability.heal or ability.effect):
        return False
    heals = ability.heal and target.health.word != "unhurt"
    affects = ability.effect and not named(target.effects, ability.effect.name)
    return not (heals or affects)
