"""From what a player means to a whole combo."""

from collections.abc import Sequence

from rules import actions
from rules.actions import legality
from rules.actions.definition import Stated
from rules.model.combo.parts import Combo, Complement, Components, Move, Targeting, UsePart
from rules.model.commands import Action, TurnCommand
from rules.model.fighter import Fighter
from rules.model.house import HouseRules


def smallest(actor: Fighter, action: Action, house: HouseRules) -> Combo:
    """The smallest combo that does what a classic action does."""
    combo = with_required(actor, actions.of_command(action).as_combo(actor, action), house)
    move = action.move if isinstance(action, TurnCommand) else None
    return _adding(combo, [Move(**move.goal, after=move.after)] if move else ())


def with_required(actor: Fighter, combo: Combo, house: HouseRules) -> Combo:
    """The combo with the complements that its base action cannot do without."""
    stated = Stated(actor, combo, combo.base, house)
    combo = _adding(combo, actions.of_base(combo.base).missing_readies(stated))
    return _adding(combo, missing_preparations(actor, combo, house))


def missing_preparations(
    actor: Fighter, combo: Combo, house: HouseRules
) -> tuple[Components | Targeting, ...]:
    needed: list[Components | Targeting] = []
    if isinstance(combo.base, UsePart):
        ability = legality.owned_ability(actor, combo.base.ability)
        needed += [Components()] if ability.components else []
        needed += [Targeting()] if ability.targeting else []
    elif any(weapon.kind == "magic" for weapon in actions.weapons_of(actor, combo, house)):
        needed.append(Targeting())
    return tuple(part for part in needed if part not in combo.complements)


def _adding(combo: Combo, parts: Sequence[Complement]) -> Combo:
    if not parts:
        return combo
    return combo.model_copy(update={"complements": (*combo.complements, *parts)})
