"""Which targets have the same odds, so that a menu works them out once."""

from collections.abc import Hashable

from rules.model.fighter import Fighter
from rules.resolution.targeting import is_slower
from rules.visibility.view import FighterView, FightView


def likenesses(view: FightView, actor: Fighter) -> dict[str, Hashable]:
    """By name. Aimed at either of two equal ones, an action has the same odds, names aside.

    The odds put the same blank sheet in place of every secret one (`stage._stand_in`). So two
    secret foes differ only in what can be seen of them, unless something names one of them.
    """
    alike: dict[str, Hashable] = {seen.name: seen.name for seen in view.fighters}
    named = {name for pair in view.guards for name in pair}
    if view.map or any(_may_single_out(seen, actor) for seen in view.fighters):
        return alike
    if view.mode == "combo" and any(weapon.effect for weapon in actor.sheet.weapons):
        return alike  # it may hide its target, and the next blow then goes to another
    for seen in view.fighters:
        named.update(seen.noticed_by, filter(None, (effect.taunter for effect in seen.effects)))
    named.update(filter(None, (active.source for active in actor.effects)))
    named.update(actor.concentration.targets if actor.concentration else ())
    for seen in view.fighters:
        if not (seen.details or seen.hidden or seen.name in named):
            slower = is_slower(view, seen.name, actor.name)
            alike[seen.name] = seen.side, seen.state, seen.out, seen.stance, slower
    return alike


def _may_single_out(seen: FighterView, actor: Fighter) -> bool:
    """A trigger, or a foe's counter whose numbers are known."""
    if seen.details is None:
        return False
    return bool(seen.details.sheet.triggers or (seen.declaration and seen.side != actor.side))
