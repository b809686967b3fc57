"""Effects: gaining them, their tick at the start of a turn, their countdown at its end."""

from rules import limits
from rules.copying import replace
from rules.model.events import Calculation, EffectEnded, EffectGained, Event
from rules.model.fighter import ActiveEffect, Fighter
from rules.model.gm_events import EffectLifted
from rules.model.sheet import Effect, named
from rules.model.viewer import PUBLIC
from rules.resolution import health, hiding
from rules.resolution.mutable_fight import MutableFight


def has_room(fighter: Fighter, effect: Effect) -> bool:
    return len(fighter.effects) < limits.LIST or bool(named(fighter.effects, effect.name))


def gain(fight: MutableFight, name: str, effect: Effect, *, source: str | None = None) -> None:
    fighter = fight[name]
    if not fighter.standing or not has_room(fighter, effect):
        return
    replaced = named(fighter.effects, effect.name)
    fresh = fight.is_turn_of(name, for_the_gm=source is None)
    gained = ActiveEffect(effect=effect, turns_left=effect.turns, source=source, fresh=fresh)
    others = (active for active in fighter.effects if active is not replaced)
    fight.put(replace(fighter, effects=(*others, gained)))
    if fight.tells:
        giver, by_trigger = fight.find(source), fight.trigger_depth > 0
        unexplained = giver is None or not PUBLIC.sees(giver)
        fight.tell(
            EffectGained(fight.who(name), effect.name, effect.turns, unexplained, by_trigger)
        )
    if effect.skip:
        fight.lose_combo(name)
    if effect.hidden:
        hiding.hide(fight, name)
    elif replaced and replaced.effect.hidden:
        hiding.reveal(fight, name)


def end(fight: MutableFight, name: str, effect_name: str) -> None:
    if ended := named(fight[name].effects, effect_name):
        _drop(fight, name, ended, EffectEnded(fight.who(name), effect_name))


def lift(fight: MutableFight, name: str, effect_name: str) -> None:
    """The GM ends it before its time."""
    if ended := named(fight[name].effects, effect_name):
        remainder = ended.effect.model_copy(update={"turns": ended.turns_left})
        _drop(fight, name, ended, EffectLifted(fight.who(name), effect_name, remainder))


def _drop(fight: MutableFight, name: str, ended: ActiveEffect, event: Event) -> None:
    fighter = fight[name]
    fight.put(replace(fighter, effects=tuple(a for a in fighter.effects if a is not ended)))
    fight.tell(event)
    if ended.effect.hidden:
        hiding.reveal(fight, name)


def tick(fight: MutableFight, name: str) -> None:
    for active in fight[name].effects:
        if not (active.effect.damage or active.effect.heal):
            continue
        for text, purpose in ((active.effect.damage, "damage"), (active.effect.heal, "heal")):
            if text is None or not fight[name].standing:
                continue
            harms = purpose == "damage"
            rolled = Calculation(fight.throw(text, "damage" if harms else "heal"))
            (health.wound if harms else health.heal)(
                fight,
                name,
                rolled.total,
                "effect",
                by=active.source,
                rolled=rolled,
                effect=active.name,
            )


def count_down(fight: MutableFight, name: str) -> None:
    fighter = fight[name]
    counted = tuple(map(_a_turn_older, fighter.effects))
    fight.put(replace(fighter, effects=counted))
    for active in counted:
        if active.turns_left == 0:
            end(fight, name, active.name)


def _a_turn_older(active: ActiveEffect) -> ActiveEffect:
    if active.fresh or active.turns_left is None:
        return replace(active, fresh=False)
    return replace(active, turns_left=active.turns_left - 1)
