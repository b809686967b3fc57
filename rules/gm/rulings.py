"""The GM's rulings: flights, hit points, effects, modifiers and tests."""

from rules import limits
from rules.copying import replace
from rules.dice import expression
from rules.gm import commands, correction
from rules.gm.roster import existing, present, standing
from rules.model.events import Calculation, Rolled, Stayed, Term
from rules.model.fighter import GmModifiers
from rules.model.gm_events import GmModifiersSet, TestCalled, TestOpposed
from rules.model.sheet import named, names_of
from rules.model.values import Characteristic
from rules.refusal import Refusal
from rules.resolution import effects, health, thresholds
from rules.resolution.mutable_fight import SUCCESSES, MutableFight, outcome_of_test, threshold_of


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
    own = _test(fight, name, command.characteristic, command.modifier, secret=secret)
    if against:
        other = _test(fight, against.target, against.characteristic, 0, secret=secret)
        fight.tell(
            TestOpposed(
                fight.who(name),
                fight.who(against.target),
                "won" if own > other else "lost" if own < other else "drawn",
                secret,
            )
        )


def _test(
    fight: MutableFight, name: str, characteristic: Characteristic, modifier: int, *, secret: bool
) -> tuple[int, int]:
    """Returns how it ranks in an opposed test, where all failures are equal."""
    who = fight.who(name)
    fight.tell(TestCalled(who, characteristic, secret))
    # A secret test must change nothing, or the modifier that it used up would give it away.
    tested = replace(fight[name], edge=GmModifiers()) if secret else fight[name]
    terms = thresholds.plain(tested, characteristic, Term("gm", modifier))
    roll, threshold = fight.die("test", 100), threshold_of(terms)
    outcome = outcome_of_test(roll, threshold, fight.house)
    fight.tell(Rolled(who, "test", outcome, roll, threshold, terms, secret=secret))
    if not secret:
        fight.spend_gm_modifier(name, "modifier")
    return (1 + (outcome == "critical_success"), roll) if outcome in SUCCESSES else (0, 0)


def correct(fight: MutableFight, command: commands.Correct) -> None:
    for change in command.changes:
        present(fight, change.target)
        correction.amend(fight, change)
