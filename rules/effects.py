"""Effects: gaining them, their tick at the start of a turn, their countdown at its end."""

from rules import condition, limits
from rules.copying import replace
from rules.events import EffectEnded, EffectGained, Event, Working
from rules.fighter import ActiveEffect, Fighter
from rules.gm_events import EffectLifted
from rules.sheet import Effect, named
from rules.table import Table


def has_room(fighter: Fighter, effect: Effect) -> bool:
    return len(fighter.effects) < limits.LIST or bool(named(fighter.effects, effect.name))


def gain(table: Table, name: str, effect: Effect, *, source: str | None = None) -> None:
    fighter = table[name]
    if not fighter.standing or not has_room(fighter, effect):
        return
    replaced = named(fighter.effects, effect.name)
    # The GM, who has no `source`, never acts within a combo's turn.
    fresh = table.is_turn_of(name) and (source is not None or table.mode == "classic")
    gained = ActiveEffect(effect=effect, turns_left=effect.turns, source=source, fresh=fresh)
    others = (active for active in fighter.effects if active is not replaced)
    table.put(replace(fighter, effects=(*others, gained)))
    table.tell(EffectGained(table.who(name), effect.name, effect.turns))
    if effect.skip:
        table.lose_combo(name)
    if effect.hidden:
        condition.hide(table, name)
    elif replaced and replaced.effect.hidden:
        condition.reveal(table, name)


def end(table: Table, name: str, effect_name: str) -> None:
    if ended := named(table[name].effects, effect_name):
        _drop(table, name, ended, EffectEnded(table.who(name), effect_name))


def lift(table: Table, name: str, effect_name: str) -> None:
    """The GM ends it before its time."""
    if ended := named(table[name].effects, effect_name):
        remainder = ended.effect.model_copy(update={"turns": ended.turns_left})
        _drop(table, name, ended, EffectLifted(table.who(name), effect_name, remainder))


def _drop(table: Table, name: str, ended: ActiveEffect, event: Event) -> None:
    fighter = table[name]
    table.put(replace(fighter, effects=tuple(a for a in fighter.effects if a is not ended)))
    table.tell(event)
    if ended.effect.hidden:
        condition.reveal(table, name)


def tick(table: Table, name: str) -> None:
    for active in table[name].effects:
        for text, purpose in ((active.effect.damage, "damage"), (active.effect.heal, "heal")):
            if text is None or not table[name].standing:
                continue
            harms = purpose == "damage"
            working = Working(table.throw(text, "damage" if harms else "heal"))
            (condition.wound if harms else condition.heal)(
                table,
                name,
                working.total,
                "effect",
                by=active.source,
                working=working,
                effect=active.name,
            )


def count_down(table: Table, name: str) -> None:
    fighter = table[name]
    if not fighter.effects:
        return
    counted = tuple(_a_turn_older(active) for active in fighter.effects)
    table.put(replace(fighter, effects=counted))
    for active in counted:
        if active.turns_left == 0:
            end(table, name, active.name)


def _a_turn_older(active: ActiveEffect) -> ActiveEffect:
    if active.fresh or active.turns_left is None:
        return replace(active, fresh=False)
    return replace(active, turns_left=active.turns_left - 1)
