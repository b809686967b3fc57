"""From what a player means to a whole combo."""

from collections.abc import Sequence
from typing import assert_never

from rules.actions import legality
from rules.model import commands
from rules.model.combo.parts import (
    KNOWN_MANOEUVRES,
    AttackPart,
    Base,
    Combo,
    Complement,
    Components,
    Counter,
    Manoeuvre,
    Ready,
    Ritual,
    Targeting,
    TwoWeapons,
    UsePart,
    Wait,
)
from rules.model.commands import Action
from rules.model.fighter import Fighter
from rules.model.house import HouseRules
from rules.model.sheet import FISTS, named
from rules.refusal import Refusal
from rules.rounds.combo import hands


def is_free(actor: Fighter, action: Action | Combo) -> bool:
    """Whether this is a free ability, used at once and before the combo."""
    if not isinstance(action, commands.Use):
        return False
    ability = named(actor.sheet.abilities, action.ability)
    return ability is not None and ability.free


def smallest(actor: Fighter, action: Action, house: HouseRules) -> Combo:
    """The smallest combo that does what a classic action does."""
    complements: tuple[Complement, ...] = ()
    if isinstance(action, commands.ChangeWeapon):
        actor.sheet.check_hands(action.wielding)
        complements = _readies(actor, action.wielding)
    combo = Combo(by=action.by, base=_base(actor, action), complements=complements)
    return with_required(actor, combo, house)


def with_required(actor: Fighter, combo: Combo, house: HouseRules) -> Combo:
    """The combo with the complements that its base action cannot do without."""
    combo = _adding(combo, _missing_readies(actor, combo, house))
    return _adding(combo, missing_preparations(actor, combo, house))


def missing_preparations(
    actor: Fighter, combo: Combo, house: HouseRules
) -> list[Components | Targeting]:
    needed: list[Components | Targeting] = []
    if isinstance(combo.base, UsePart):
        ability = legality.owned_ability(actor, combo.base.ability)
        needed += [Components()] if ability.components else []
        needed += [Targeting()] if ability.targeting else []
    elif any(weapon.kind == "magic" for weapon in hands.weapons_of(actor, combo, house)):
        needed.append(Targeting())
    return [part for part in needed if part not in combo.complements]


def _adding(combo: Combo, parts: Sequence[Complement]) -> Combo:
    if not parts:
        return combo
    return combo.model_copy(update={"complements": (*combo.complements, *parts)})


def _missing_readies(actor: Fighter, combo: Combo, house: HouseRules) -> tuple[Ready, ...]:
    armed = hands.once_ready(actor, combo)
    if isinstance(combo.base, AttackPart):
        weapon = legality.owned_weapon(armed, combo.base.weapon, house)
        return () if hands.can_strike_with(armed, weapon) else (Ready(weapon=weapon.name),)
    if isinstance(combo.base, TwoWeapons) and len(armed.wielding) < 2:
        light = [weapon.name for weapon in actor.sheet.weapons if weapon.kind == "one_handed"]
        light.sort(key=lambda n: (n != armed.main_hand, n == armed.off_hand, n in armed.dropped))
        if len(light) > 1:
            return _readies(armed, (light[0], armed.off_hand or light[1]))
    return ()


def _readies(actor: Fighter, wielding: Sequence[str]) -> tuple[Ready, ...]:
    """The fewest that leave exactly these weapons in hand."""
    main, off, *_ = (*wielding, FISTS, FISTS)
    readies: tuple[Ready, ...] = ()
    if main != (actor.main_hand or FISTS):
        readies = (Ready(weapon=main),)
        actor = hands.readied(actor, readies[0])
    if off != (actor.off_hand or FISTS):
        readies += (Ready(weapon=off, off_hand=True),)
    return readies


def _base(actor: Fighter, action: Action) -> Base:
    match action:
        case commands.Attack():
            return AttackPart(**action.model_dump(exclude={"by", "do"}))
        case commands.Dodge():
            if action.skill is not None:
                raise Refusal("dodge-skill-in-combo", name=action.skill)
            return Counter()
        case commands.Brace() | commands.Flee() | commands.Search():
            return Manoeuvre(name=action.do)
        case commands.Improvise():
            # A player's own words never name a manoeuvre of the rules.
            known = action.text in KNOWN_MANOEUVRES
            return Manoeuvre(name=action.text.capitalize() if known else action.text)
        case commands.Concentrate():
            return Ritual(ability=action.ability, targets=_targets(actor, action))
        case commands.Use():
            return UsePart(ability=action.ability, targets=_targets(actor, action))
        case commands.Pass() | commands.ChangeWeapon():
            return Wait()
        case _:
            assert_never(action)


def _targets(actor: Fighter, action: commands.Concentrate | commands.Use) -> tuple[str, ...]:
    held = actor.concentration
    if action.targets or not (held and held.targets and held.ability == action.ability):
        return action.targets
    if left := tuple(filter(None, held.targets)):
        return left
    raise Refusal("needs-target", name=action.ability)
