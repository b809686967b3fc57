"""Declaring a combo, which is paid for at once."""

from rules import actions, memo
from rules.actions import legality
from rules.copying import replace
from rules.model.combo import announcement
from rules.model.combo.events import Declared
from rules.model.combo.parts import Combo, Counter, Ritual, UsePart
from rules.model.combo.plan import Armed, Plan, everyone_named, targets_named
from rules.model.fighter import Fighter
from rules.model.house import HouseRules
from rules.model.sheet import names_of
from rules.model.viewer import Who
from rules.resolution import health
from rules.resolution.mutable_fight import MutableFight
from rules.rounds.combo import cost
from rules.rounds.combo.legality import check as check_combo


def declare(fight: MutableFight, combo: Combo, *, legal: bool = False) -> None:
    actor = fight[combo.by]
    if not legal:
        check_combo(fight, actor, combo)
    name, base, plan = actor.name, combo.base, plan_of(fight, actor, combo)
    fight.put(replace(actor, pool=actor.pool - plan.cost))
    if fight.tells:
        fallback = [combo.fallback] if combo.fallback else []
        named = dict.fromkeys([*everyone_named(combo), combo.with_ally or name, *fallback])
        hidden = tuple(Who.of(other) for other in map(fight.find, named) if other and other.hidden)
        fight.tell(Declared(fight.who(name), announcement.of(plan), hidden))
    held = actor.concentration
    if held and not (isinstance(base, Ritual | UsePart) and base.ability == held.ability):
        health.lose_concentration(fight, name)
    fight.plans[name] = plan


def plan_of(fight: MutableFight, actor: Fighter, combo: Combo) -> Plan:
    named = map(fight.find, targets_named(combo))
    foes = [other.name for other in named if other and other.side != actor.side]
    return _plan(actor, combo, fight.house, foes[0] if foes else None)


@memo.by(lambda actor, combo, house, foe: (actor.kit, id(combo), id(house), foe))
def _plan(actor: Fighter, combo: Combo, house: HouseRules, foe: str | None) -> Plan:
    base = combo.base
    used = legality.owned_ability(actor, base.ability) if isinstance(base, UsePart) else None
    return Plan(
        combo=combo,
        cost=cost.price(actor, combo, house).total,
        row=cost.of_base(actor, combo, house).row,
        spell=used is not None and used.kind == "spell",
        weapons=names_of(actions.weapons_of(actor, combo, house)),
        attention=_attention(actor, combo, house, foe),
        counters=tuple(
            Armed(target=part.target, watch=part.watch, flexible=part.flexible, base=index == 0)
            for index, part in enumerate((base, *combo.complements))
            if isinstance(part, Counter)
        ),
    )


def _attention(
    actor: Fighter, combo: Combo, house: HouseRules, foe: str | None
) -> tuple[tuple[str, int], ...]:
    if combo.attention:
        return tuple(combo.attention.items())
    return ((foe, cost.attention_left(actor, combo, house)),) if foe else ()
