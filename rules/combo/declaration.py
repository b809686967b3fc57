"""A fighter's moment to declare: free abilities, then a combo, paid for at once."""

from rules import classic, condition, legality
from rules.actions import Action
from rules.combo import announcement, completion, cost, hands
from rules.combo.events import Declared
from rules.combo.legality import check as check_combo
from rules.combo.parts import Combo, Counter, Ritual, UsePart
from rules.combo.plan import Armed, Plan, targets_named
from rules.copying import replace
from rules.fighter import Fighter
from rules.legality import Situation
from rules.sheet import names_of
from rules.table import Table


def check(situation: Situation, actor: Fighter, action: Action | Combo) -> None:
    """Refuse what this fighter could not do at its moment to declare."""
    if isinstance(action, Combo):
        check_combo(situation, actor, action)
    elif completion.is_free(actor, action):
        classic.check(situation, actor, action)
    else:
        check_combo(situation, actor, completion.smallest(actor, action, situation.house))


def play(table: Table, action: Action | Combo) -> None:
    actor = table[action.by]
    if isinstance(action, Combo):
        _declare(table, actor, action)
    elif completion.is_free(actor, action):
        classic.play(table, action)
    else:
        _declare(table, actor, completion.smallest(actor, action, table.house))


def _declare(table: Table, actor: Fighter, combo: Combo) -> None:
    check_combo(table, actor, combo)
    name, base, plan = actor.name, combo.base, plan_of(table, actor, combo)
    table.put(replace(actor, pool=actor.pool - plan.cost))
    named = dict.fromkeys([*targets_named(combo), combo.with_ally or name])
    hidden = tuple(table.who(other) for other in named if table[other].hidden)
    table.tell(Declared(table.who(name), announcement.of(plan), hidden))
    held = actor.concentration
    if held and not (isinstance(base, Ritual | UsePart) and base.ability == held.ability):
        condition.lose_concentration(table, name)
    table.plans[name] = plan
    table.clock = replace(table.clock, called=None)


def plan_of(table: Table, actor: Fighter, combo: Combo) -> Plan:
    house, base = table.house, combo.base
    used = legality.owned_ability(actor, base.ability) if isinstance(base, UsePart) else None
    return Plan(
        combo=combo,
        cost=cost.price(actor, combo, house).total,
        row=cost.row_name(actor, combo, house),
        spell=used is not None and used.kind == "spell",
        weapons=names_of(hands.weapons_of(actor, combo, house)),
        attention=_attention(table, actor, combo),
        counters=tuple(
            Armed(target=part.target, watch=part.watch, flexible=part.flexible, base=index == 0)
            for index, part in enumerate((base, *combo.complements))
            if isinstance(part, Counter)
        ),
    )


def _attention(table: Table, actor: Fighter, combo: Combo) -> tuple[tuple[str, int], ...]:
    if combo.attention:
        return tuple(combo.attention.items())
    foe = next((name for name in targets_named(combo) if table[name].side != actor.side), None)
    return ((foe, cost.attention_left(actor, combo, table.house)),) if foe else ()
