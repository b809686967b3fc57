"""Which actions have the same odds, so that menus work them out once."""

from collections.abc import Hashable
from hashlib import blake2b

from pydantic import TypeAdapter

from rules.model.fighter import Fighter
from rules.resolution.targeting import is_slower
from rules.visibility.view import FighterView, FightView

_FIGHTER = TypeAdapter(Fighter)
# They are only counted, or decide whether an action may be taken.
_NOT_IN_ODDS = {"hp", "mana", "spent", "xp", "moved", "cooldowns", "recharging", "tiebreak", "seat"}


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


def premises(view: FightView, actor: Fighter) -> bytes | None:
    """A digest of all that a legal action's odds depend on, but for its one target.

    None where a third fighter, a place or an earlier blow may have a part. Otherwise the actor's
    hit points do not count: a riposte comes after all that a menu tells of.
    """
    if view.map or view.mode != "classic" or view.guards or view.turn != actor.name:
        return None
    if not _stands_alone(actor):
        return None
    setting = view.house.model_dump_json() + view.scene.model_dump_json()
    return _digest(setting.encode() + _FIGHTER.dump_json(actor, exclude=_NOT_IN_ODDS))


def target_premises(target: FighterView, *, harmed: bool) -> Hashable | None:
    """The rest of `premises`. Healing is not cut to the hit points of its target."""
    known = target.details
    if target.hidden or (known and not _stands_alone(known)):
        return None
    if known is None:
        return target.side, target.state, target.out, target.stance
    digest = _digest(_FIGHTER.dump_json(known, exclude=_NOT_IN_ODDS))
    return digest, target.state, known.hp if harmed else None


def _stands_alone(fighter: Fighter) -> bool:
    taunted = any(active.effect.taunt for active in fighter.effects)
    return not (fighter.hidden or taunted or fighter.sheet.triggers)


def _digest(text: bytes) -> bytes:
    return blake2b(text, digest_size=16).digest()
