"""The GM's rulings: flights, hit points, effects, modifiers and tests."""

from rules import limits
from rules.copying import replace
from rules.dice import expression
from rules.gm import commands, correction, skill_tests
from rules.gm.roster import existing, present, standing
from rules.gm.skill_tests import SkillRoll
from rules.model.events import Calculation, Rolled, Stayed, Term
from rules.model.fighter import GmModifiers
from rules.model.gm_events import GmModifiersSet, TestCalled, TestOpposed
from rules.model.sheet import named, names_of
from rules.refusal import Refusal
from rules.resolution import effects, health
from rules.resolution.mutable_fight import MutableFight
from rules.resolution.thresholds import Terms


def rule_on_flight(fight: MutableFight, ruling: commands.Ruling) -> None:
    fighter = existing(fight, ruling.target)
    if not fighter.awaits_ruling:
        raise Refusal("no-ruling-awaited", name=fighter.name)
    if ruling.escapes:
        health.escape(fight, fighter.name, by_ruling=True)
    else:
        fight.put(replace(fighter, awaits_ruling=False))
        fight.tell(Stayed(fight.who(fighter.name), by_ruling=True))


def change_hp(fight: MutableFight, command: commands.ChangeHp) -> None:
    name = present(fight, command.target).name
    if command.change < 0:
        health.wound(fight, name, -command.change, "gm")
    else:
        health.heal(fight, name, command.change, "gm")


def roll_hp(fight: MutableFight, command: commands.RollHp) -> None:
    name = present(fight, command.target).name
    if expression.parse(command.amount).highest < 1:
        raise Refusal("amount-not-positive")
    rolled = Calculation(fight.throw(command.amount, command.do))
    change = health.wound if command.do == "damage" else health.heal
    change(fight, name, rolled.total, "gm", rolled=rolled)


def give_effect(fight: MutableFight, command: commands.GiveEffect) -> None:
    fighter = standing(fight, command.target)
    if not effects.has_room(fighter, command.effect):
        raise Refusal("too-many-effects", name=fighter.name, limit=limits.LIST)
    source = None if command.source is None else existing(fight, command.source).name
    effects.gain(fight, fighter.name, command.effect, source=source)


def end_effect(fight: MutableFight, command: commands.EndEffect) -> None:
    fighter = existing(fight, command.target)
    if not named(fighter.effects, command.effect):
        borne = names_of(fighter.effects)
        raise Refusal("no-such-effect", name=fighter.name, effect=command.effect, known=borne)
    effects.lift(fight, fighter.name, command.effect)


def set_gm_modifiers(fight: MutableFight, command: commands.SetGmModifiers) -> None:
    fighter = standing(fight, command.target)
    given = command.model_dump(exclude={"do", "target"}, exclude_none=True)
    edge = replace(fighter.edge, **given)
    fight.put(replace(fighter, edge=edge))
    fight.tell(GmModifiersSet(fight.who(fighter.name), edge))


def call_test(fight: MutableFight, command: commands.CallTest) -> None:
    name, against, secret = present(fight, command.target).name, command.against, command.secret
    if against and present(fight, against.target).name == name:
        raise Refusal("opposes-itself", name=name)
    own_terms = _terms(fight, name, command.on, command.modifier, secret=secret)
    other_terms = _terms(fight, against.target, against.on, 0, secret=secret) if against else ()
    own = _test(fight, name, command.on, own_terms, secret=secret)
    if against:
        other = _test(fight, against.target, against.on, other_terms, secret=secret)
        result = skill_tests.opposition(own, other)
        fight.tell(TestOpposed(fight.who(name), fight.who(against.target), result, secret))


def _terms(fight: MutableFight, name: str, on: str, modifier: int, *, secret: bool) -> Terms:
    # A secret test must change nothing, or the modifier that it used up would give it away.
    tested = replace(fight[name], edge=GmModifiers()) if secret else fight[name]
    return skill_tests.terms_of(tested, on, Term("gm", modifier))


def _test(fight: MutableFight, name: str, on: str, terms: Terms, *, secret: bool) -> SkillRoll:
    who = fight.who(name)
    fight.tell(TestCalled(who, on, secret))
    roll = skill_tests.judged(terms, fight.die("test", 100), fight.house)
    fight.tell(Rolled(who, "test", roll.outcome, roll.face, roll.threshold, terms, secret=secret))
    if not secret:
        fight.spend_gm_modifier(name, "modifier")
    return roll


def correct(fight: MutableFight, command: commands.Correct) -> None:
    for change in command.changes:
        present(fight, change.target)
        correction.amend(fight, change)
