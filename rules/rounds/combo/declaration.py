"""A fighter's moment to declare: free abilities, then a combo, paid for at once."""

from rules.actions import legality
from rules.actions.legality import Situation
from rules.copying import replace
from rules.model.combo import announcement
from rules.model.combo.events import Declared
from rules.model.combo.parts import Combo, Counter, Ritual, UsePart
from rules.model.combo.plan import Armed, Plan, targets_named
from rules.model.commands import Action
from rules.model.fighter import Fighter
from rules.model.sheet import names_of
from rules.resolution import health
from rules.resolution.mutable_fight import MutableFight
from rules.rounds import classic
from rules.rounds.combo import completion, cost, hands
from rules.rounds.combo.legality import check as check_combo


def check(situation: Situation, actor: Fighter, action: Action | Combo) -> None:
    """Refuse what this fighter could not do at its moment to declare."""
    if isinstance(action, Combo):
        check_combo(situation, actor, action)
    elif completion.is_free(actor, action):
        classic.check(situation, actor, action)
    else:
        check_combo(situation, actor, completion.smallest(actor, action, situation.house))


def play(fight: MutableFight, action: Action | Combo) -> None:
    actor = fight[action.by]
    if isinstance(action, Combo):
        _declare(fight, actor, action)
    elif completion.is_free(actor, action):
        classic.play(fight, action)
    else:
        _declare(fight, actor, completion.smallest(actor, action, fight.house))


def _declare(fight: MutableFight, actor: Fighter, combo: Combo) -> None:
    check_combo(fight, actor, combo)
    name, base, plan = actor.name, combo.base, plan_of(fight, actor, combo)
    fight.put(replace(actor, pool=actor.pool - plan.cost))
    named = dict.fromkeys([*targets_named(combo), combo.with_ally or name])
    hidden = tuple(fight.who(other) for other in named if fight[other].hidden)
    fight.tell(Declared(fight.who(name), announcement.of(plan), hidden))
    held = actor.concentration
    if held and not (isinstance(base, Ritual | UsePart) and base.ability == held.ability):
        health.lose_concentration(fight, name)
    fight.plans[name] = plan
    fight.clock = replace(fight.clock, called=None)


def plan_of(fight: MutableFight, actor: Fighter, combo: Combo) -> Plan:
    house, base = fight.house, combo.base
    used = legality.owned_ability(actor, base.ability) if isinstance(base, UsePart) else None
    return Plan(
        combo=combo,
        cost=cost.price(actor, combo, house).total,
        row=cost.row_name(actor, combo, house),
        spell=used is not None and used.kind == "spell",
        weapons=names_of(hands.weapons_of(actor, combo, house)),
        attention=_attention(fight, actor, combo),
        counters=tuple(
            Armed(target=part.target, watch=part.watch, flexible=part.flexible, base=index == 0)
            for index, part in enumerate((base, *combo.complements))
            if isinstance(part, Counter)
        ),
    )


def _attention(fight: MutableFight, actor: Fighter, combo: Combo) -> tuple[tuple[str, int], ...]:
    if combo.attention:
        return tuple(combo.attention.items())
    foe = next((name for name in targets_named(combo) if fight[name].side != actor.side), None)
    return ((foe, cost.attention_left(actor, combo, fight.house)),) if foe else ()
