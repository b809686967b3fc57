"""Classic rounds: one action a turn, in initiative order."""

from typing import assert_never

from rules import abilities, blow, condition, legality, manoeuvres, turns
from rules.actions import (
    Action,
    Attack,
    Brace,
    ChangeWeapon,
    Concentrate,
    Dodge,
    Flee,
    Improvise,
    Pass,
    Search,
    Use,
)
from rules.copying import replace
from rules.events import Acted, Concentrated, Improvised, RoundStarted, Term, WeaponChanged
from rules.fighter import Concentration, Fighter
from rules.legality import Situation
from rules.refusal import Refusal
from rules.sheet import Ability, named
from rules.table import Table
from rules.thresholds import Blow


def start_round(table: Table) -> None:
    clock = table.clock
    order = tuple(sorted(turns.by_initiative(table), key=lambda name: name != clock.instigator))
    table.clock = replace(clock, round=clock.round + 1, order=order, waiting=order)
    table.tell(RoundStarted(table.clock.round))


def release(table: Table) -> None:
    """End the turn of a fighter who no longer stands."""
    called = table.find(table.clock.called)
    if called and not called.standing:
        _end_turn(table, called.name)


def advance(table: Table) -> bool:
    """Call the next fighter; False once the round is over."""
    if not table.clock.waiting:
        return False
    name, resumed = turns.next_up(table)
    if table[name].standing:
        turns.call(table, name)
        if not (turns.may_act if resumed else turns.open_turn)(table, name):
            _end_turn(table, name)
    return True


def check(situation: Situation, actor: Fighter, action: Action) -> None:
    """Refuse an action that this fighter could not take on its turn."""
    match action:
        case Attack():
            _blow(situation, actor, action)
        case Use():
            _use(situation, actor, action)
        case Dodge(skill=str(name)):
            skill = legality.owned_ability(actor, name)
            if not legality.suits_a_dodge(skill):
                raise Refusal("not-a-dodge-skill", name=name)
            legality.check_affordable(actor, skill, situation.house)
        case Concentrate():
            ability = legality.owned_ability(actor, action.ability)
            if not ability.concentration:
                raise Refusal("no-concentration-needed", name=ability.name)
            if action.targets:
                legality.checked_targets(situation, actor, ability, action.targets)
        case ChangeWeapon():
            actor.sheet.check_hands(action.wielding)


def play(table: Table, action: Action) -> None:
    name, actor = action.by, table[action.by]
    check(table, actor, action)
    held = actor.concentration
    if held and not (isinstance(action, Use | Concentrate) and action.ability == held.ability):
        condition.lose_concentration(table, name)
    match action:
        case Attack():
            blow.strike(table, name, action.target, _blow(table, actor, action))
        case Use():
            ability, targets = _use(table, actor, action)
            table.put(replace(table[name], concentration=None))
            abilities.use(table, name, ability, targets)
            if ability.free:
                return
        case Dodge():
            if skill := named(actor.sheet.abilities, action.skill):
                abilities.use(table, name, skill, (name,))
            manoeuvres.dodge(table, name)
        case Brace():
            manoeuvres.brace(table, name)
        case Flee():
            manoeuvres.flee(table, name)
        case Search():
            manoeuvres.search(table, name)
        case Concentrate():
            _concentrate(table, table[name], action)
        case ChangeWeapon():
            main_hand, off_hand, *_ = (*action.wielding, None, None)
            dropped = tuple(w for w in actor.dropped if w not in action.wielding)
            table.put(replace(table[name], main_hand=main_hand, off_hand=off_hand, dropped=dropped))
            table.tell(WeaponChanged(table.who(name), action.wielding))
        case Improvise():
            table.tell(Improvised(table.who(name), action.text))
        case Pass():
            table.tell(Acted(table.who(name), "pass"))
        case _:
            assert_never(action)
    _end_turn(table, name)


def _end_turn(table: Table, name: str) -> None:
    turns.close_turn(table, name)
    table.clock = replace(table.clock, called=None)


def _blow(situation: Situation, actor: Fighter, attack: Attack) -> Blow:
    legality.check_opponent(situation, actor, attack.target)
    weapon = legality.owned_weapon(actor, attack.weapon, situation.house)
    if not actor.has_at_hand(weapon):
        raise Refusal("weapon-not-at-hand", name=weapon.name)
    art = legality.checked_art(situation.scene, actor, weapon, attack.aim, attack.martial_art)
    return Blow(
        weapon=weapon,
        aim=attack.aim,
        martial_art=art,
        to_hit=(Term("gm", attack.modifier),),
        aim_penalty=attack.aim_penalty,
    )


def _use(situation: Situation, actor: Fighter, use: Use) -> tuple[Ability, tuple[str, ...]]:
    ability = legality.owned_ability(actor, use.ability)
    legality.check_ready(actor, ability, situation.house)
    targets = use.targets
    chosen = actor.concentration.targets if actor.concentration and actor.progress(ability) else ()
    if chosen and not targets:
        targets = legality.still_reachable(situation, actor, ability, chosen)
        if not targets:  # Falling back on the user would turn a curse against its caster.
            raise Refusal("needs-target", name=ability.name)
    return ability, legality.checked_targets(situation, actor, ability, targets)


def _concentrate(table: Table, actor: Fighter, action: Concentrate) -> None:
    ability = legality.owned_ability(actor, action.ability)
    done = actor.progress(ability) + 1
    targets = action.targets or (actor.concentration.targets if actor.concentration else ())
    table.put(replace(actor, concentration=Concentration(ability.name, done, targets)))
    table.tell(Concentrated(table.who(actor.name), ability.name, done, ability.concentration))
