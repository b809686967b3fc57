"""Checks that several actions share. Nothing here changes anything or draws a die."""

from collections.abc import Sequence

from rules.actions.on_map.aiming import area_of, can_aim, check_point
from rules.model.fight import Scene
from rules.model.fighter import Fighter
from rules.model.house import HouseRules
from rules.model.sheet import Ability, Weapon, named, names_of
from rules.model.values import Zone
from rules.refusal import Refusal
from rules.resolution import targeting
from rules.resolution.targeting import Situation


def owned_weapon(actor: Fighter, name: str | None, house: HouseRules) -> Weapon:
    if name is None:
        return actor.main_weapon(house)
    weapon = named(actor.sheet.weapons, name) or named((house.fists,), name)
    if weapon is None:
        raise Refusal("unknown-weapon", name=name, known=names_of(actor.weapons(house)))
    return weapon


def check_delivery(
    scene: Scene, actor: Fighter, weapon: Weapon, aim: Zone | None, name: str | None
) -> None:
    """The aim of a blow, and the martial art that it names."""
    if aim and not weapon.melee and not scene.clear_shot:
        raise Refusal("no-clear-shot")
    if name is None:
        return
    art = named(actor.sheet.martial_arts, name)
    if art is None:
        known = names_of(art for art in actor.sheet.martial_arts if art.active)
        raise Refusal("unknown-martial-art", name=name, known=known)
    if not art.active:
        raise Refusal("passive-martial-art", name=name)
    if aim:
        raise Refusal("aim-with-martial-art", name=name)


def owned_ability(actor: Fighter, name: str) -> Ability:
    ability = named(actor.sheet.abilities, name)
    if ability is None:
        raise Refusal("unknown-ability", name=name, known=names_of(actor.sheet.abilities))
    return ability


def check_unlocked(actor: Fighter, ability: Ability) -> None:
    if actor.is_locked(ability):
        raise Refusal("ability-locked", name=ability.name)


def check_affordable(actor: Fighter, ability: Ability, house: HouseRules) -> None:
    if ability.locked:
        check_unlocked(actor, ability)
    if actor.cooldowns and (turns := actor.cooldown_left(ability)):
        raise Refusal("ability-cooling-down", name=ability.name, turns=turns)
    if ability.name in actor.recharging:
        raise Refusal("ability-recharging", name=ability.name, chance=ability.recharge or 0)
    if actor.uses_left(ability) == 0:
        raise Refusal("no-uses-left", name=ability.name)
    if actor.mana < ability.mana:
        raise Refusal("not-enough-mana", name=ability.name, cost=ability.mana, mana=actor.mana)
    if ability.free and actor.free_used.count(ability.name) >= house.free_uses_per_turn:
        raise Refusal("free-already-used", name=ability.name)


def check_ready(actor: Fighter, ability: Ability, house: HouseRules) -> None:
    """Refuse an ability that cannot be used this very turn."""
    check_affordable(actor, ability, house)
    if (done := actor.progress(ability)) < ability.concentration:
        raise Refusal(
            "needs-concentration", name=ability.name, done=done, needed=ability.concentration
        )


def checked_targets(
    situation: Situation, actor: Fighter, ability: Ability, names: Sequence[str]
) -> tuple[str, ...]:
    """For an area on a map, the one fighter or square that it is aimed at."""
    if area_of(situation, ability):
        if len(names) > 1:
            raise Refusal("area-takes-one-point", name=ability.name)
        if names or not ability.damage:
            check_point(situation, actor, names[0] if names else actor.name, ability)
            return tuple(names) or (actor.name,)
    if not names:
        if ability.damage:
            raise Refusal("needs-target", name=ability.name)
        return (actor.name,)
    if len(names) > ability.targets:
        raise Refusal("too-many-targets", name=ability.name, limit=ability.targets)
    for index, name in enumerate(names):
        if name in names[:index]:
            raise Refusal("target-twice", name=name)
        targeting.check(situation, actor, name, ability)
    return tuple(names)


def check_at(situation: Situation, ability: Ability, at: str | None) -> None:
    if at is not None and not area_of(situation, ability):
        raise Refusal("no-map") if ability.area else Refusal("no-area", name=ability.name)


def still_reachable(
    situation: Situation, actor: Fighter, ability: Ability, names: Sequence[str]
) -> tuple[str, ...]:
    """Of targets chosen earlier, those that the ability can still be aimed at."""
    return tuple(name for name in names if can_aim(situation, actor, name, ability))


def suits_a_dodge(ability: Ability) -> bool:
    return ability.kind == "skill" and not ability.damage and not ability.concentration
