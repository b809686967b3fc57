"""Whether blows landed, as one line however many they were."""

from collections.abc import Sequence

from bot.text.fight.arithmetic import PROTECTIONS
from bot.text.markup import Markup
from bot.text.verdicts.turns import DeedStory
from bot.text.words import Words
from rules.model import events as ev
from rules.model.map_events import AimSpoilt

_ICONS = {"hit": "⚔️", "missed": "❌", "dodged": "💨", "stopped": "🛡️"}
_NAMES_SHOWN = 2


def is_blow(deed: DeedStory) -> bool:
    """One at an unseen target has no outcome that could be told."""
    return isinstance(deed.event, ev.Attacked) and deed.event.target is not None


def by_target(blows: Sequence[DeedStory]) -> dict[str, list[DeedStory]]:
    sorted_out: dict[str, list[DeedStory]] = {}
    for blow in blows:
        if isinstance(blow.event, ev.Attacked) and blow.event.target:
            sorted_out.setdefault(blow.event.target.name, []).append(blow)
    return sorted_out


def of_fighter(blows: Sequence[DeedStory], words: Words) -> Markup:
    name: str = blows[0].event.who.name
    clauses = []
    for target, at_it in by_target(blows).items():
        clauses.append(_clause(name, target, at_it, words))
        name = words("verdict-then")
    *first, last = clauses
    told = words.join([*(Markup(clause.removesuffix("!").rstrip()) for clause in first), last])
    return words.join([_icon(blows), told], " ")


def is_at_a_player(blow: DeedStory) -> bool:
    target = blow.event.target if isinstance(blow.event, ev.Attacked) else None
    return target is not None and target.seat is not None


def of_group(blows: Sequence[DeedStory], words: Words) -> Markup:
    """Of several fighters."""
    names = list(dict.fromkeys(blow.event.who.name for blow in blows))
    if len(names) == 1:
        return of_fighter(blows, words)
    landed = _wounds(blows)
    targets = [_target(name, at_it, words) for name, at_it in by_target(blows).items()]
    told = words(
        "verdict-group",
        names=words.few(names, _NAMES_SHOWN),
        target=words.few(targets, _NAMES_SHOWN),
        hits=len(landed),
        blows=len(blows),
        damage=_damage(landed, words),
    )
    return words.join([_icon(blows), told], " ")


def is_weak_spot(wound: ev.HealthChanged) -> bool:
    factors = wound.working.multipliers if wound.working else ()
    return any(factor.source == "weakness" for factor in factors)


def _guarded(blows: Sequence[DeedStory]) -> list[str]:
    """For each of these that a guard took, whom it was meant for."""
    attacks = (blow.event for blow in blows if isinstance(blow.event, ev.Attacked))
    return [attack.guarded.name for attack in attacks if attack.guarded]


def _target(name: str, blows: Sequence[DeedStory], words: Words) -> str:
    guarded = _guarded(blows)
    return words("guarding", name=name, ally=guarded[0]) if guarded else name


def protection(rolls: Sequence[ev.Rolled]) -> ev.Rolled | None:
    """The one that held."""
    return next((r for r in rolls if r.purpose in PROTECTIONS and r.outcome == "success"), None)


def _clause(name: str, target: str, blows: Sequence[DeedStory], words: Words) -> Markup:
    landed, outcomes = _wounds(blows), set(map(_outcome, blows))
    guarded = _guarded(blows)
    if landed:
        key = "verdict-guarded" if len(guarded) == len(blows) else "verdict-hit"
    elif outcomes == {"missed"} or len(blows) == 1:
        key = f"verdict-{outcomes.pop()}"
    else:
        key = "verdict-no-blow"
    held = protection(blows[0].all(ev.Rolled))
    told = words(
        key,
        name=name,
        target=target if key == "verdict-guarded" else _target(target, blows, words),
        ally=words.all_of(dict.fromkeys(guarded)),
        hits=len(landed),
        blows=len(blows),
        damage=_damage(landed, words),
        protection=Markup(held.purpose if held else ""),
    )
    return words.join([told, *_remarks(blows, words)])


def _remarks(blows: Sequence[DeedStory], words: Words) -> list[Markup]:
    hits = [blow for blow in blows if _wounds([blow])]
    sneaked = any(isinstance(hit.event, ev.Attacked) and hit.event.sneak for hit in hits)
    remarks = {
        "term-parting": any(isinstance(b.event, ev.Attacked) and b.event.parting for b in blows),
        "term-sneak": sneaked,
        "verdict-aim-missed": any(map(_missed_its_aim, hits)),
        "term-braced": any(map(_was_braced, hits)),
        "term-weakness": any(map(is_weak_spot, _wounds(hits))),
        "verdict-critical": _any_test(hits, "critical_success"),
        "verdict-fumble": len(blows) == 1 and _any_test(blows, "critical_failure"),
    }
    return [words(key) for key, applies in remarks.items() if applies]


def _missed_its_aim(hit: DeedStory) -> bool:
    aim = hit.event.aim if isinstance(hit.event, ev.Attacked) else None
    return aim is not None and not hit.all(AimSpoilt) and _wounds([hit])[0].zone != aim


def _was_braced(hit: DeedStory) -> bool:
    """Where the attacker's numbers are a secret, the riposte shows it."""
    divided = any(wound.working and wound.working.divisor > 1 for wound in _wounds([hit]))
    return divided or any(roll.purpose == "riposte" for roll in hit.all(ev.Rolled))


def _damage(wounds: Sequence[ev.Damaged], words: Words) -> Markup:
    zones = {wound.zone for wound in wounds}
    where = words(f"on-{zones.pop()}") if len(zones) == 1 and zones != {"torso"} else ""
    return words.join([words("damage", amount=sum(w.amount or 0 for w in wounds)), where], " ")


def _icon(blows: Sequence[DeedStory]) -> str:
    hits = [blow for blow in blows if _wounds([blow])]
    return "💥" if _any_test(hits, "critical_success") else _ICONS[_outcome((hits or blows)[0])]


def _outcome(blow: DeedStory) -> str:
    if _wounds([blow]):
        return "hit"
    if blow.all(ev.Dodged):
        return "dodged"
    return "stopped" if protection(blow.all(ev.Rolled)) else "missed"


def _wounds(blows: Sequence[DeedStory]) -> list[ev.Damaged]:
    return [wound for blow in blows for wound in blow.all(ev.Damaged) if wound.cause == "blow"]


def _any_test(blows: Sequence[DeedStory], outcome: ev.Outcome) -> bool:
    return any(blow.test and blow.test.outcome == outcome for blow in blows)
