"""The steps of a hit, the same for weapons and abilities and in both round structures."""

from rules.copying import replace
from rules.model.events import AbilityUsed, Attacked, Calculation, Described, Term
from rules.model.fighter import Fighter
from rules.model.map_events import AimSpoilt
from rules.model.sheet import Ability, Weapon
from rules.model.values import Zone
from rules.resolution import health, hiding, modifiers, stances, thresholds
from rules.resolution.hit import HIT_ENDED, IMPACT, Hit, Impact
from rules.resolution.mutable_fight import SUCCESSES, MutableFight, threshold_of
from rules.resolution.thresholds import Terms
from rules.resolution.triggers import running

CRITICAL = Term("critical", 3)


def resolve(fight: MutableFight, hit: Hit) -> None:
    """The hit has been checked. Once no target is left, no more dice are rolled."""
    if fight.guards and hit.weapon:
        _guard(fight, hit)
    _announce(fight, hit)
    _dodge(fight, hit)
    if hit.targets:
        _test(fight, hit)
    if hit.targets and hit.aim:
        _aim(fight, hit, hit.aim)
    _protect(fight, hit)
    if hit.targets and not hit.weapon:
        _save(fight, hit)
    if hit.targets:
        _roll_amounts(fight, hit)
        _land(fight, hit)
    HIT_ENDED.fire(fight, hit)
    running.run(fight)


def _guard(fight: MutableFight, hit: Hit) -> None:
    (name,) = hit.targets
    if guard := stances.guard_of(fight, name, hit.attacker):
        hit.guarded, hit.targets = fight[name], (guard,)
        hiding.notice(fight, guard, (hit.by,))


def _announce(fight: MutableFight, hit: Hit) -> None:
    means = hit.means
    hit.hostile_to = hit.targets
    if not means.damage:
        hit.hostile_to = _foes_among(fight, hit)
    meant = (hit.guarded.name,) if hit.guarded else ()
    if hit.hostile_to:  # before it is told, or its target's player would not be shown the hit
        hiding.give_away(fight, hit.by, hit.hostile_to + meant)
    for name in reversed(hit.hostile_to):  # the first named counts as its target
        fight.note_attack(hit.by, name)
    if fight.tells:
        _tell(fight, hit, meant)


def _foes_among(fight: MutableFight, hit: Hit) -> tuple[str, ...]:
    return tuple([name for name in hit.targets if fight[name].side != hit.attacker.side])


def _tell(fight: MutableFight, hit: Hit, meant: tuple[str, ...]) -> None:
    means = hit.means
    who, targets = fight.who(hit.by), tuple(map(fight.who, hit.targets))
    if isinstance(means, Ability):
        fight.tell(AbilityUsed(who, means.name, means.kind, targets, means.free, hit.at))
    else:
        art = hit.martial_art.name if hit.martial_art else None
        sneak = modifiers.is_sneak(hit, fight[hit.targets[0]], fight)
        guarded = next(map(fight.who, meant), None)
        fight.tell(Attacked(who, targets[0], means.name, hit.aim, art, sneak, hit.parting, guarded))
    if means.flavour:
        fight.tell(Described(who, means.flavour))


def _dodge(fight: MutableFight, hit: Hit) -> None:
    if hit.hostile_to and not fight.spend_undodgeable(hit.by):
        for name in hit.hostile_to:
            if stances.dodges(fight, name):
                _spare(hit, name)


def _spare(hit: Hit, name: str) -> None:
    hit.targets = tuple([other for other in hit.targets if other != name])


def _test(fight: MutableFight, hit: Hit) -> None:
    """One for all the targets, so the hardest to hit counts."""
    means = hit.means
    if characteristic := means.characteristic if isinstance(means, Weapon) else means.tested_on:
        against = _against(fight, hit, hit.targets[0])
        for name in hit.targets[1:]:
            against = min(against, _against(fight, hit, name), key=threshold_of)
        arts = [Term("martial_art", art.attack, art.name) for art in hit.arts] if hit.arts else ()
        terms = thresholds.plain(hit.attacker, characteristic, *arts, *against, *hit.to_hit)
        hit.outcome = fight.test(hit.by, "attack" if hit.weapon else "ability", terms)
    hit.targets = hit.exposed = hit.targets if hit.outcome in SUCCESSES else ()


def _against(fight: MutableFight, hit: Hit, name: str) -> Terms:
    target = fight[name]
    terms: Terms = ()
    for modifier in modifiers.ON_TEST:
        if term := modifier(hit, target, fight):
            terms += (term,)
    return terms


def _aim(fight: MutableFight, hit: Hit, zone: Zone) -> None:
    attacker, target = hit.attacker, fight[hit.targets[0]]
    if (from_afar := modifiers.aim_penalty_from_afar(hit, target, fight)) is None:
        fight.tell(AimSpoilt(fight.who(hit.by)))
        return
    terms = thresholds.sum_of(
        Term("dexterity", attacker.score("dexterity")),
        Term("sneak", modifiers.sneak_bonus(hit, target, "dexterity", fight)),
        Term("zone", -fight.house.aim_penalty(zone)),
        Term("armour", -sum(piece.ac for piece in target.armour if piece.zone == zone)),
        Term("distance", -(hit.aim_penalty + attacker.edge.aim_penalty or from_afar)),
    )
    fight.spend_gm_modifier(hit.by, "aim_penalty")
    if fight.check(hit.by, "aim", terms, fight.who(target.name)):
        hit.zone = zone


def _protect(fight: MutableFight, hit: Hit) -> None:
    for name in hit.targets:
        checks = thresholds.protections(fight[name], hit.means) if name in hit.hostile_to else ()
        for purpose, threshold in checks:
            if fight.check(name, purpose, (Term(purpose, threshold),)):
                _spare(hit, name)
                break


def _save(fight: MutableFight, hit: Hit) -> None:
    means = hit.means
    if not (isinstance(means, Ability) and means.save):
        return
    for name in hit.targets:
        terms = thresholds.plain(fight[name], means.save.test)
        if fight[name].standing and fight.test(name, "save", terms) in SUCCESSES:
            hit.saved += (name,)
    hit.targets = tuple(n for n in hit.targets if n not in hit.saved or hit.harms(n) or means.heal)


def _roll_amounts(fight: MutableFight, hit: Hit) -> None:
    means = hit.means
    if means.damage and (not hit.saved or any(map(hit.harms, hit.targets))):
        terms = _damage_terms(fight, hit, means) if isinstance(means, Weapon) else ()
        critical = (CRITICAL,) * (hit.outcome == "critical_success")
        hit.damage = Calculation(fight.throw(means.damage, "damage"), terms, critical)
    if isinstance(means, Ability) and means.heal:
        hit.healing = Calculation(fight.throw(means.heal, "heal"))


def _damage_terms(fight: MutableFight, hit: Hit, weapon: Weapon) -> Terms:
    house, target, characteristic = fight.house, fight[hit.targets[0]], weapon.characteristic
    sneak = 0 if target.bracing else modifiers.sneak_bonus(hit, target, characteristic, fight)
    bonus = (hit.attacker.score(characteristic) + sneak) // house.bonus_divisor
    terms = [Term(characteristic, bonus)]
    if hit.charging:
        terms.append(Term("charge", bonus * house.charge_bonuses))
    for art in hit.arts:
        terms.append(Term("martial_art", art.damage, art.name))
    return thresholds.counted((*terms, *hit.to_damage))


def _land(fight: MutableFight, hit: Hit) -> None:
    for name in hit.targets:
        target, braced = fight[name], False
        if hit.damage and target.standing and hit.harms(name):
            braced = target.bracing
            _wound(fight, hit, target, hit.damage)
        if hit.healing:
            health.heal(fight, name, hit.healing.total, "ability", by=hit.by, rolled=hit.healing)
        IMPACT.fire(fight, Impact(hit, name, braced))


def _wound(fight: MutableFight, hit: Hit, target: Fighter, damage: Calculation) -> None:
    for modifier in modifiers.ON_DAMAGE:
        damage = modifier(hit, target, fight, damage)
    if target.stance == "brace":
        fight.put(replace(target, stance=None))
    health.wound(
        fight,
        target.name,
        damage.total,
        "blow" if hit.weapon else "ability",
        by=hit.by,
        rolled=damage,
        zone=hit.zone or "torso",
    )
