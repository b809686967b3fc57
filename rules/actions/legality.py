"""Whether a fighter may do something. Nothing here changes anything or draws a die.

The checks read a `Situation`, which a player's view also is, so that buttons and the referee
cannot disagree.
"""

from collections.abc import Collection, Sequence
from typing import Protocol

from rules.model.fight import Scene
from rules.model.fighter import Fighter, Health, State
from rules.model.house import HouseRules
from rules.model.sheet import Ability, MartialArt, Named, Weapon, named, names_of
from rules.model.values import Mode, Zone
from rules.refusal import Refusal


class Presence(Protocol):
    """What anyone can tell of a fighter by looking at it."""

    @property
    def name(self) -> str: ...
    @property
    def side(self) -> str: ...
    @property
    def state(self) -> State: ...
    @property
    def hidden(self) -> bool: ...
    @property
    def health(self) -> Health: ...
    @property
    def effects(self) -> Collection[Named]: ...
    @property
    def concentration(self) -> object: ...  # true while it concentrates


class Situation(Protocol):
    @property
    def mode(self) -> Mode: ...
    @property
    def order(self) -> Sequence[str]: ...
    @property
    def house(self) -> HouseRules: ...
    @property
    def scene(self) -> Scene: ...
    @property
    def fighters(self) -> Collection[Presence]: ...
    def find(self, name: str | None) -> Presence | None: ...


def is_slower(situation: Situation, name: str, than: str) -> bool:
    """Later in this round's order. A newcomer has no place in it yet."""
    order = situation.order
    return name in order and than in order and order.index(name) > order.index(than)


def obstacle(actor: Fighter, target: Presence, *, healing: bool = False) -> str | None:
    """The reason why this fighter cannot be targeted, if there is one."""
    if target.state == "fled":
        return "target-fled"
    if target.state == "down" and not healing:
        return "target-down"
    return "target-hidden" if target.hidden and target.side != actor.side else None


def can_reach(situation: Situation, actor: Fighter, name: str, *, healing: bool = False) -> bool:
    target = situation.find(name)
    return target is not None and not obstacle(actor, target, healing=healing)


def check_target(situation: Situation, actor: Fighter, name: str, *, healing: bool = False) -> None:
    target = situation.find(name)
    if target is None:
        raise Refusal("no-such-fighter", name=name)
    if reason := obstacle(actor, target, healing=healing):
        raise Refusal(reason, name=name)


def check_opponent(situation: Situation, actor: Fighter, name: str) -> None:
    if name == actor.name:
        raise Refusal("target-self")
    check_target(situation, actor, name)


def owned_weapon(actor: Fighter, name: str | None, house: HouseRules) -> Weapon:
    if name is None:
        return actor.main_weapon(house)
    weapon = named(actor.weapons(house), name)
    if weapon is None:
        raise Refusal("unknown-weapon", name=name, known=names_of(actor.weapons(house)))
    return weapon


def checked_art(
    scene: Scene, actor: Fighter, weapon: Weapon, aim: Zone | None, name: str | None
) -> MartialArt | None:
    """Check how a blow is delivered, and return the active martial art named."""
    if aim and not weapon.melee and not scene.clear_shot:
        raise Refusal("no-clear-shot")
    if name is None:
        return None
    art = named(actor.sheet.martial_arts, name)
    if art is None:
        known = names_of(art for art in actor.sheet.martial_arts if art.active)
        raise Refusal("unknown-martial-art", name=name, known=known)
    if not art.active:
        raise Refusal("passive-martial-art", name=name)
    if aim:
        raise Refusal("aim-with-martial-art", name=name)
    return art


def owned_ability(actor: Fighter, name: str) -> Ability:
    ability = named(actor.sheet.abilities, name)
    if ability is None:
        raise Refusal("unknown-ability", name=name, known=names_of(actor.sheet.abilities))
    return ability


def check_affordable(actor: Fighter, ability: Ability, house: HouseRules) -> None:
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
    if not names:
        if ability.damage:
            raise Refusal("needs-target", name=ability.name)
        return (actor.name,)
    if len(names) > ability.targets:
        raise Refusal("too-many-targets", name=ability.name, limit=ability.targets)
    for index, name in enumerate(names):
        if name in names[:index]:
            raise Refusal("target-twice", name=name)
        check_target(situation, actor, name, healing=bool(ability.heal))
    return tuple(names)


def still_reachable(
    situation: Situation, actor: Fighter, ability: Ability, names: Sequence[str]
) -> tuple[str, ...]:
    """Of targets chosen earlier, those that the ability can reach now."""
    healing = bool(ability.heal)
    return tuple(name for name in names if can_reach(situation, actor, name, healing=healing))


def suits_a_dodge(ability: Ability) -> bool:
    return ability.kind == "skill" and not ability.damage and not ability.concentration
