"""How a fighter plays itself. The choice draws no die, and reads only what it could see."""

from rules import options
from rules.actions import Action, Attack, ChangeWeapon, Concentrate, Search, Use
from rules.combo import tactics as combo_tactics
from rules.combo.parts import Combo
from rules.fighter import Fighter
from rules.legality import Presence, Situation
from rules.sheet import Ability, named, names_of

_IN_DANGER = ("down", "near_death", "badly_wounded")


def choose(situation: Situation, actor: Fighter, round_number: int) -> Action | Combo:
    """A legal action: finish a spell, save a life, use a good ability, or else attack."""
    foes = _taking_turns(options.foes(situation, actor), actor, round_number)
    wishes = (
        (ability, targets)
        for ability in _by_priority(situation, actor, round_number)
        if (targets := _targets(situation, actor, ability, foes))
    )
    target = foes[0].name if foes else None
    if situation.mode == "combo":
        return combo_tactics.choose(actor, wishes, target, situation.house)
    for ability, targets in wishes:
        if actor.progress(ability) < ability.concentration:
            return Concentrate(by=actor.name, ability=ability.name)
        return Use(by=actor.name, ability=ability.name, targets=targets)
    return _attack(situation, actor, target) if target else Search(by=actor.name)


def _taking_turns(foes: list[Presence], actor: Fighter, round_number: int) -> list[Presence]:
    """Spread a pack's blows over its foes, so that no player is picked on."""
    first = (round_number + sum(map(ord, actor.name))) % len(foes) if foes else 0
    return foes[first:] + foes[:first]


def _by_priority(situation: Situation, actor: Fighter, round_number: int) -> list[Ability]:
    """Abilities worth a thought. Those that cost the action and heal nobody wait for odd rounds."""
    worthwhile = [
        ability
        for ability in options.affordable(actor, situation.house)
        if actor.progress(ability) or ability.free or ability.heal or round_number % 2
    ]
    worthwhile.sort(
        key=lambda a: (not actor.progress(a), not a.free, not a.heal, -options.power(a.damage))
    )
    return worthwhile


def _targets(
    situation: Situation, actor: Fighter, ability: Ability, foes: list[Presence]
) -> tuple[str, ...]:
    if options.is_meant_for_foes(ability):
        return names_of(foes[: ability.targets])
    if ability.heal:
        reachable = options.ability_targets(situation, actor, ability)
        hurt = [f for f in reachable if f.side == actor.side and f.health.word in _IN_DANGER]
        return names_of(hurt[: ability.targets])
    if ability.effect and not named(actor.effects, ability.effect.name):
        return (actor.name,)
    return ()


def _attack(situation: Situation, actor: Fighter, target: str) -> Action:
    at_hand = options.weapons_at_hand(actor, situation.house)
    weapon = max(at_hand, key=lambda weapon: options.power(weapon.damage))
    if weapon == situation.house.fists and actor.main_hand is None:
        best = max(actor.sheet.weapons, key=lambda w: options.power(w.damage), default=weapon)
        if options.power(best.damage) > options.power(weapon.damage):
            return ChangeWeapon(by=actor.name, wielding=(best.name,))
    art = options.best_art(actor)
    return Attack(by=actor.name, target=target, weapon=weapon.name, martial_art=art)
