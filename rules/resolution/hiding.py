"""Going into hiding, and coming out of it."""

from rules.copying import replace
from rules.model.events import EffectEnded, Hid, Revealed
from rules.resolution.mutable_fight import MutableFight


def hide(fight: MutableFight, name: str) -> None:
    if not fight[name].hidden:
        fight.tell(Hid(fight.who(name)))
        fight.put(replace(fight[name], hidden=True))


def reveal(fight: MutableFight, name: str) -> None:
    """End hiding, and with it every effect that hides."""
    fighter = fight[name]
    if not fighter.hidden:
        return
    for active in fighter.effects:
        if active.effect.hidden:
            fight.tell(EffectEnded(fight.who(name), active.name))
    kept = tuple(active for active in fighter.effects if not active.effect.hidden)
    fight.put(replace(fighter, hidden=False, effects=kept))
    fight.tell(Revealed(fight.who(name)))
