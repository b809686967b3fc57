"""The harm that a dodge, a brace, a guard or a counter spares its side."""

from collections.abc import Sequence
from math import prod

from rules.cunning import estimates
from rules.cunning.appraisal import Appraisal, exposed
from rules.cunning.reply import Menace, Reply
from rules.field.reach import reaches
from rules.model.combo.plan import Plan
from rules.model.fighter import Fighter
from rules.resolution import thresholds
from rules.resolution.modifiers import BRACE_DIVISOR
from rules.resolution.mutable_fight import threshold_of
from rules.resolution.targeting import is_slower


def dodge(menaces: Sequence[Menace]) -> float:
    """Once it has succeeded."""
    return _first_of([(menace.chance, menace.harm) for menace in menaces])


def brace(appraisal: Appraisal, reply: Reply, menaces: Sequence[Menace]) -> float:
    """Once it has succeeded. It lasts until a blow lands, and may earn a riposte."""
    actor, house = appraisal.actor, appraisal.house
    riposte = estimates.chance(threshold_of(thresholds.riposte(actor)), house)
    savings = []
    for menace in menaces:
        foe = menace.foe
        blows = appraisal.threat(foe) * exposed(actor) / max(1, reply.blow(foe))
        saved = menace.harm / max(blows, 0.05) * (1 - 1 / BRACE_DIVISOR)
        if foe.main_weapon(house).melee:
            saved += riposte * appraisal.loss(foe, actor.score("constitution") // 10)
        savings.append((menace.chance * min(blows, 0.9), saved))
    return _first_of(savings)


def guard(appraisal: Appraisal, reply: Reply, ally: str) -> tuple[float, list[Menace]]:
    """What is gained by taking the blows meant for an ally, and those blows."""
    meant = reply.on_ally(ally)
    taken = [Menace(m.foe, m.chance, reply.harm_to(m.foe, appraisal.actor)) for m in meant]
    if any(
        guarded == ally and by != appraisal.actor.name for by, guarded in appraisal.fight.guards
    ):
        return 0.0, []
    return sum(m.chance * (m.harm - t.harm) for m, t in zip(meant, taken, strict=True)), taken


def counters(appraisal: Appraisal, reply: Reply, plan: Plan, after: Fighter) -> float:
    fight, actor, house = appraisal.fight, appraisal.actor, appraisal.house
    menaces, total = reply.on_actor(after.at), 0.0
    for rank, armed in enumerate(plan.counters):
        drawn = [m for m in menaces if armed.target in (None, m.foe.name)]
        foe = appraisal.roster.get(armed.target or "")
        said = appraisal.heard.get(armed.target or "")
        slower = foe and is_slower(fight, foe.name, actor.name)
        if foe and said and slower and reaches(fight, after.at, foe.at, "contact"):
            # It then fires on whatever that foe does.
            harm = reply.harm_to(foe, appraisal.roster.get(next(iter(said.targets), ""), actor))
            drawn = [Menace(foe, said.action not in ("counter", "wait", "move"), harm)]
        savings = []
        for menace in drawn:
            foe = menace.foe
            terms = thresholds.counter(actor, plan, armed, foe.name, house)
            stopped = estimates.chance(threshold_of(terms), house) * menace.harm
            savings.append((menace.chance, stopped * _share(appraisal, foe, base=armed.base)))
        total += _first_of(savings) / (1 + rank)
    return total


def _share(appraisal: Appraisal, foe: Fighter, *, base: bool) -> float:
    """Of a foe's turn, the part that a counter cancels. A short combo is only part of a turn."""
    said = appraisal.heard.get(foe.name)
    usual = max(1, estimates.blows(appraisal.fight, foe, foe.main_weapon(appraisal.house)))
    if not base or "relentless" in foe.sheet.talents:
        return 1 / usual
    return (1 + len(said.repeats)) / usual if said and said.weapons else 1.0


def _first_of(savings: Sequence[tuple[float, float]]) -> float:
    """Each has a chance to come, and only the first that does counts."""
    expected = sum(chance for chance, _ in savings)
    if not expected:
        return 0.0
    comes = 1 - prod(1 - min(1, chance) for chance, _ in savings)
    return comes * sum(chance * saved for chance, saved in savings) / expected
