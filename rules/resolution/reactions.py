"""What a hit sets off: effects, a riposte, a test of concentration."""

from rules.resolution import effects, health, thresholds
from rules.resolution.hit import HIT_ENDED, IMPACT, Hit, Impact
from rules.resolution.mutable_fight import SUCCESSES, MutableFight


@IMPACT.reaction
def give_effects(fight: MutableFight, impact: Impact) -> None:
    hit = impact.hit
    for effect in (hit.means.effect, hit.zone and fight.house.zone_effects.get(hit.zone)):
        if effect and impact.target not in hit.saved:
            effects.gain(fight, impact.target, effect, source=hit.by)


@IMPACT.reaction
def riposte(fight: MutableFight, impact: Impact) -> None:
    if not impact.braced:
        return
    name, bracer = impact.target, fight[impact.target]
    if not (impact.hit.means.melee and bracer.standing):
        return
    if fight.test(name, "riposte", thresholds.riposte(bracer)) in SUCCESSES:
        health.wound(fight, impact.hit.by, bracer.score("constitution") // 10, "riposte", by=name)


@HIT_ENDED.reaction
def test_concentration(fight: MutableFight, hit: Hit) -> None:
    """A spell disturbs even those who resist it, and anything else those whom it harms."""
    spell = hit.means.kind == "spell"
    for name in hit.exposed if spell else hit.targets:
        if fight[name].concentration and (spell or hit.harms(name)):
            terms = thresholds.plain(fight[name], "constitution")
            if fight.test(name, "concentration", terms) not in SUCCESSES:
                health.lose_concentration(fight, name)
