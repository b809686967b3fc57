"""Whether a command holds something that the channel will not be told."""

from typing import Literal

from bot.fights.transaction import sets_modifiers
from rules.model.combo import parts, plan
from rules.model.combo.parts import Combo
from rules.model.commands import Action, Concentrate
from rules.model.viewer import PUBLIC
from rules.visibility.view import FighterView, FightView

# What is secret: nothing, some of the command's options, or the fighter and all that it does.
Secrecy = Literal["none", "options", "fighter"]

_UNANNOUNCED = ("aim", "martial_art", "after", "watch", "flexible", "goal")


def secrecy_of(view: FightView, command: Action | Combo) -> Secrecy:
    """`view` is that of someone who runs the fighter."""
    actor = view.find(command.by)
    if actor is None or actor.details is None or is_unseen(actor):
        return "fighter"
    if isinstance(command, Combo) and (actor.hidden or not _is_announced_in_full(command)):
        return "options"
    if actor.details.secret and (isinstance(command, Concentrate) or sets_modifiers(command)):
        return "options"
    targets = map(view.find, plan.everyone_named(command))
    return "options" if any(map(is_unseen, targets)) else "none"


def is_unseen(fighter: FighterView | None) -> bool:
    """Whether the channel is unaware of a fighter that the reader can see."""
    return bool(fighter and fighter.details and not PUBLIC.sees(fighter.details))


def _is_announced_in_full(combo: Combo) -> bool:
    """Whether the combo holds nothing more than foes hear of it."""
    every_part = (combo.base, *combo.repeats, *combo.complements)
    return not (
        isinstance(combo.base, parts.UsePart | parts.Ritual | parts.Manoeuvre | parts.HandOverPart)
        or combo.with_ally
        or combo.fallback
        or any(getattr(part, detail, None) for part in every_part for detail in _UNANNOUNCED)
    )
