"""What a fighter could do now: the choices that buttons, autocomplete and automatic play offer."""

from collections.abc import Callable

from rules.actions import legality
from rules.dice import expression
from rules.model.fighter import Fighter
from rules.model.house import HouseRules
from rules.model.sheet import Ability, MartialArt, Weapon
from rules.refusal import Refusal
from rules.resolution import targeting
from rules.resolution.targeting import Situation
from rules.visibility.view import Presence


def foes(situation: Situation, actor: Fighter) -> list[Presence]:
    return [other for other in opponents(situation, actor) if other.side != actor.side]


def allies(situation: Situation, actor: Fighter) -> list[Presence]:
    """The others of its side who stand."""
    return [other for other in opponents(situation, actor) if other.side == actor.side]


def opponents(situation: Situation, actor: Fighter) -> list[Presence]:
    """Everyone that this fighter may attack, foes first."""
    reachable = targeting.candidates(situation, actor, actor.main_weapon(situation.house))
    return sorted(reachable, key=lambda other: other.side == actor.side)


def is_meant_for_foes(ability: Ability) -> bool:
    effect = ability.effect
    if ability.damage or ability.heal or effect is None:
        return bool(ability.damage)
    # A lower combo cost is the one negative number that helps.
    gain = sum(-n if key == "combo_cost" else n for key, n in effect.modifiers.items())
    return not effect.hidden and (effect.skip or effect.taunt or bool(effect.damage) or gain < 0)


def ability_targets(situation: Situation, actor: Fighter, ability: Ability) -> list[Presence]:
    """Everyone that an ability may reach, the likeliest first."""
    hostile = is_meant_for_foes(ability)
    return sorted(
        targeting.candidates(situation, actor, ability),
        key=lambda f: ((f.side == actor.side) == hostile, (f.name == actor.name) == hostile),
    )


def obvious_targets(situation: Situation, actor: Fighter, ability: Ability) -> tuple[str, ...]:
    """Empty if there is a real choice."""
    hostile = is_meant_for_foes(ability)
    if not hostile and ability.kind == "skill" and ability.targets == 1:
        return (actor.name,)
    reachable = ability_targets(situation, actor, ability)
    likely = tuple(other.name for other in reachable if (other.side != actor.side) == hostile)
    return likely if len(likely) == 1 else ()


def weapons_at_hand(actor: Fighter, house: HouseRules) -> list[Weapon]:
    """The main one first."""
    main = actor.main_weapon(house)
    at_hand = (weapon for weapon in actor.weapons(house) if actor.has_at_hand(weapon))
    return sorted(at_hand, key=lambda weapon: weapon.name != main.name)


def active_arts(actor: Fighter) -> list[MartialArt]:
    return [art for art in actor.sheet.martial_arts if art.active]


def best_art(actor: Fighter) -> str | None:
    art = max(active_arts(actor), key=lambda art: art.attack + 5 * art.damage, default=None)
    return art.name if art else None


def power(damage: str | None) -> int:
    """Twice the middle of an expression's range."""
    if damage is None:
        return 0
    parsed = expression.parse(damage)
    return parsed.lowest + parsed.highest


def offered(actor: Fighter) -> list[Ability]:
    """All but its inert items, which are used only by naming them."""
    return [ability for ability in actor.sheet.abilities if not ability.inert]


def affordable(actor: Fighter, house: HouseRules) -> list[Ability]:
    return _passing(legality.check_affordable, actor, house)


def usable(actor: Fighter, house: HouseRules) -> list[Ability]:
    """Affordable, with any concentration done."""
    return _passing(legality.check_ready, actor, house)


def to_concentrate_on(actor: Fighter, house: HouseRules) -> list[Ability]:
    return [ability for ability in affordable(actor, house) if ability.concentration]


def dodge_skills(actor: Fighter, house: HouseRules) -> list[Ability]:
    return [ability for ability in affordable(actor, house) if legality.suits_a_dodge(ability)]


def _passing(
    check: Callable[[Fighter, Ability, HouseRules], None], actor: Fighter, house: HouseRules
) -> list[Ability]:
    passed = []
    for ability in offered(actor):
        try:
            check(actor, ability, house)
        except Refusal:
            continue
        passed.append(ability)
    return passed
