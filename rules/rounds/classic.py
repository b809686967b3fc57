"""Classic rounds: one action a turn, in initiative order."""

from typing import assert_never

from rules.actions import legality, manoeuvres
from rules.actions.legality import Situation
from rules.copying import replace
from rules.model.commands import (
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
from rules.model.events import Acted, Concentrated, Improvised, RoundStarted, Term, WeaponChanged
from rules.model.fighter import Concentration, Fighter
from rules.model.sheet import Ability, named
from rules.refusal import Refusal
from rules.resolution import abilities, blow, health
from rules.resolution.mutable_fight import MutableFight
from rules.resolution.thresholds import Blow
from rules.rounds import turns


def start_round(fight: MutableFight) -> None:
    clock = fight.clock
    order = tuple(sorted(turns.by_initiative(fight), key=lambda name: name != clock.instigator))
    fight.clock = replace(clock, round=clock.round + 1, order=order, waiting=order)
    fight.tell(RoundStarted(fight.clock.round))


def release(fight: MutableFight) -> None:
    """End the turn of a fighter who no longer stands."""
    called = fight.find(fight.clock.called)
    if called and not called.standing:
        _end_turn(fight, called.name)


def advance(fight: MutableFight) -> bool:
    """Call the next fighter; False once the round is over."""
    if not fight.clock.waiting:
        return False
    name, resumed = turns.next_up(fight)
    if fight[name].standing:
        turns.call(fight, name)
        if not (turns.may_act if resumed else turns.open_turn)(fight, name):
            _end_turn(fight, name)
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


def play(fight: MutableFight, action: Action) -> None:
    name, actor = action.by, fight[action.by]
    check(fight, actor, action)
    held = actor.concentration
    if held and not (isinstance(action, Use | Concentrate) and action.ability == held.ability):
        health.lose_concentration(fight, name)
    match action:
        case Attack():
            blow.strike(fight, name, action.target, _blow(fight, actor, action))
        case Use():
            ability, targets = _use(fight, actor, action)
            fight.put(replace(fight[name], concentration=None))
            abilities.use(fight, name, ability, targets)
            if ability.free:
                return
        case Dodge():
            if skill := named(actor.sheet.abilities, action.skill):
                abilities.use(fight, name, skill, (name,))
            manoeuvres.dodge(fight, name)
        case Brace():
            manoeuvres.brace(fight, name)
        case Flee():
            manoeuvres.flee(fight, name)
        case Search():
            manoeuvres.search(fight, name)
        case Concentrate():
            _concentrate(fight, fight[name], action)
        case ChangeWeapon():
            main_hand, off_hand, *_ = (*action.wielding, None, None)
            dropped = tuple(w for w in actor.dropped if w not in action.wielding)
            fight.put(replace(fight[name], main_hand=main_hand, off_hand=off_hand, dropped=dropped))
            fight.tell(WeaponChanged(fight.who(name), action.wielding))
        case Improvise():
            fight.tell(Improvised(fight.who(name), action.text))
        case Pass():
            fight.tell(Acted(fight.who(name), "pass"))
        case _:
            assert_never(action)
    _end_turn(fight, name)


def _end_turn(fight: MutableFight, name: str) -> None:
    turns.close_turn(fight, name)
    fight.clock = replace(fight.clock, called=None)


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


def _concentrate(fight: MutableFight, actor: Fighter, action: Concentrate) -> None:
    ability = legality.owned_ability(actor, action.ability)
    done = actor.progress(ability) + 1
    targets = action.targets or (actor.concentration.targets if actor.concentration else ())
    fight.put(replace(actor, concentration=Concentration(ability.name, done, targets)))
    fight.tell(Concentrated(fight.who(actor.name), ability.name, done, ability.concentration))
