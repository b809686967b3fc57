"""A fighter whose sheet is a secret, guessed from what anyone can see of it."""

from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from typing import get_args

from rules.field.reach import in_contact
from rules.model.combo.announcement import Declaration
from rules.model.fighter import PERCENT_BY_WORD, ActiveEffect, Concentration, Fighter
from rules.model.sheet import HELD, PRONE, Armour, Effect, Sheet, Weapon, WeaponKind
from rules.visibility.view import EffectView, FighterView, FightView

_SCORE = 50
_ARMOUR = (Armour(name="Armour", ac=10),)
_WEAPON = "Weapon"
_KINDS: dict[str, WeaponKind] = {kind: kind for kind in get_args(WeaponKind)}
_KINDS["two_weapons"] = "one_handed"


class Guesser:
    """It expects an even fight: the fewer its foes, the stronger each of them."""

    def __init__(
        self,
        view: FightView,
        actor: Fighter,
        noticed: Sequence[FighterView],
        known: Mapping[str, Fighter],
        heard: Mapping[str, Declaration],
    ) -> None:
        self._view, self._actor, self._noticed, self._heard = view, actor, noticed, heard
        self._friends = [fighter for fighter in known.values() if fighter.side == actor.side]

    def __call__(self, seen: FighterView) -> Fighter:
        said = self._heard.get(seen.name)
        announced = _KINDS.get(said.action) if said and said.weapons else None
        kind = announced or ("fast_missile" if self._has_shot(seen) else "one_handed")
        # Claws cannot be knocked away, and only an announcement tells that these are not claws.
        sheet = _sheet(seen.name, self._hp, kind, built_in=not (announced or seen.disarmed))
        percent = PERCENT_BY_WORD[seen.health.word]
        return Fighter(
            sheet=sheet,
            side=seen.side,
            hp=percent and max(1, sheet.hp * percent // 100),
            mana=0,
            main_hand=None if seen.disarmed else _WEAPON,
            fled=seen.state == "fled",
            out=seen.out,
            hidden=seen.hidden,
            noticed_by=seen.noticed_by,
            spotted=seen.spotted,
            stance=seen.stance,
            concentration=Concentration("", seen.concentration) if seen.concentration else None,
            effects=tuple(map(self._effect, seen.effects)),
            seat=seen.seat,
            at=seen.at,
            trail=seen.trail,
        )

    @cached_property
    def _hp(self) -> int:
        ours = sum(seen.side == self._actor.side for seen in self._noticed)
        ratio = ours / max(1, len(self._noticed) - ours)
        usual = sum(friend.sheet.hp for friend in self._friends) / len(self._friends)
        return max(1, min(round(usual * min(4, max(0.5, ratio))), 100_000))

    def _has_shot(self, seen: FighterView) -> bool:
        """It has attacked, without moving, someone who is not beside it and has not moved away."""
        victim = self._victims.get(seen.name)
        if not (victim and victim.at and seen.at) or seen.trail.moves or victim.trail.moves:
            return False
        return not in_contact(self._view, seen, victim)

    @cached_property
    def _victims(self) -> dict[str, FighterView]:
        by_name = {seen.name: seen for seen in self._noticed}
        return {by: by_name[on] for by, on in self._view.attacks if on in by_name}

    def _effect(self, seen: EffectView) -> ActiveEffect:
        effect = self._familiar.get(seen.name) or Effect(name=seen.name, taunt=bool(seen.taunter))
        return ActiveEffect(effect=effect, turns_left=seen.turns_left, source=seen.taunter)

    @cached_property
    def _familiar(self) -> dict[str, Effect]:
        """The effects of the rules, and those that its own side can give."""
        house = self._view.house
        given = [weapon.effect for friend in self._friends for weapon in friend.sheet.weapons]
        given += [ability.effect for friend in self._friends for ability in friend.sheet.abilities]
        effects = (
            Effect(name=PRONE, modifiers={"tests": -house.prone_penalty}),
            Effect(name=HELD, modifiers={"tests": -house.held_penalty}),
            *house.zone_effects.values(),
            *filter(None, given),
        )
        return {effect.name: effect for effect in effects}


@lru_cache(maxsize=1024)
def _sheet(name: str, hp: int, kind: WeaponKind, *, built_in: bool) -> Sheet:
    sides = min(max(4, hp // 4), 100)
    return Sheet(
        name=name,
        hp=hp,
        strength=_SCORE,
        dexterity=_SCORE,
        magic=_SCORE,
        armour=_ARMOUR,
        weapons=(Weapon(name=_WEAPON, kind=kind, damage=f"1d{sides}", built_in=built_in),),
    )
