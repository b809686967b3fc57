"""The GM's rulings: flights, hit points, effects, modifiers and tests."""

from rules import condition, correction, effects, expression, limits, thresholds
from rules.copying import replace
from rules.events import Rolled, Stayed, Term, Working
from rules.fighter import Edge
from rules.gm import existing, present, standing
from rules.gm_commands import (
    CallTest,
    ChangeHp,
    Correct,
    EndEffect,
    GiveEffect,
    RollHp,
    Ruling,
    SetEdge,
)
from rules.gm_events import EdgeSet, TestCalled
from rules.refusal import Refusal
from rules.sheet import named, names_of
from rules.table import Table, outcome_of_test, threshold_of


def rule_on_flight(table: Table, ruling: Ruling) -> None:
    fighter = existing(table, ruling.target)
    if not fighter.awaits_ruling:
        raise Refusal("no-ruling-awaited", name=fighter.name)
    if ruling.escapes:
        condition.escape(table, fighter.name, by_ruling=True)
    else:
        table.put(replace(fighter, awaits_ruling=False))
        table.tell(Stayed(table.who(fighter.name), by_ruling=True))


def change_hp(table: Table, command: ChangeHp) -> None:
    name = present(table, command.target).name
    if command.change < 0:
        condition.wound(table, name, -command.change, "gm")
    else:
        condition.heal(table, name, command.change, "gm")


def roll_hp(table: Table, command: RollHp) -> None:
    name = present(table, command.target).name
    if expression.parse(command.amount).highest < 1:
        raise Refusal("amount-not-positive")
    working = Working(table.throw(command.amount, command.do))
    change = condition.wound if command.do == "damage" else condition.heal
    change(table, name, working.total, "gm", working=working)


def give_effect(table: Table, command: GiveEffect) -> None:
    fighter = standing(table, command.target)
    if not effects.has_room(fighter, command.effect):
        raise Refusal("too-many-effects", name=fighter.name, limit=limits.LIST)
    effects.gain(table, fighter.name, command.effect)


def end_effect(table: Table, command: EndEffect) -> None:
    fighter = existing(table, command.target)
    if not named(fighter.effects, command.effect):
        borne = names_of(fighter.effects)
        raise Refusal("no-such-effect", name=fighter.name, effect=command.effect, known=borne)
    effects.lift(table, fighter.name, command.effect)


def set_edge(table: Table, command: SetEdge) -> None:
    fighter = standing(table, command.target)
    given = command.model_dump(exclude={"do", "target"}, exclude_none=True)
    edge = replace(fighter.edge, **given)
    table.put(replace(fighter, edge=edge))
    table.tell(EdgeSet(table.who(fighter.name), edge))


def call_test(table: Table, command: CallTest) -> None:
    fighter, who = present(table, command.target), table.who(command.target)
    table.tell(TestCalled(who, command.characteristic, command.secret))
    # A secret test must change nothing, or the modifier that it used up would give it away.
    tested = replace(fighter, edge=Edge()) if command.secret else fighter
    terms = thresholds.plain(tested, command.characteristic, Term("gm", command.modifier))
    if not command.secret:
        table.test(fighter.name, "test", terms)
        return
    roll, threshold = table.die("test", 100), threshold_of(terms)
    outcome = outcome_of_test(roll, threshold, table.house)
    table.tell(Rolled(who, "test", outcome, roll, threshold, terms, secret=True))


def correct(table: Table, command: Correct) -> None:
    for change in command.changes:
        present(table, change.target)
        correction.amend(table, change)
