"""What came of a deed other than a blow, and what else follows from any deed."""

from collections.abc import Iterator

from bot.text.markup import Markup
from bot.text.narration.combo_lines import effect_name
from bot.text.narration.event_lines import line
from bot.text.verdicts.blows import protection
from bot.text.verdicts.turns import DeedStory
from bot.text.words import Words
from rules.copying import replace
from rules.model import events as ev
from rules.model.combo.events import Countered, CounterTried, Disarmed
from rules.model.map_events import AimSpoilt, Placed

_FAILURES = ("failure", "critical_failure")
_AS_TOLD = (
    *(ev.StanceTaken, ev.ConcentrationLost, ev.NobodyFound, ev.Hid, ev.Revealed),
    *(ev.Fled, ev.RulingAwaited, Disarmed, AimSpoilt, Placed),
)
_NAMES_SHOWN = 4


def verdict(deed: DeedStory, words: Words) -> Markup:
    event = deed.event
    if isinstance(event, CounterTried):
        countered = next(iter(deed.all(Countered)), None)
        key = "failed" if countered is None else "broken" if countered.broken else "cancelled"
        return words(f"verdict-counter-{key}", name=event.who.name, foe=event.against.name)
    if isinstance(event, ev.HealthChanged):  # an effect's tick
        key = "verdict-tick-damage" if isinstance(event, ev.Damaged) else "verdict-tick-healing"
        return words(key, name=event.who.name, amount=event.amount or 0, effect=event.effect or "")
    if isinstance(event, ev.AbilityUsed):
        return _ability(event, deed, words)
    outcome = words("verdict-avoided") if deed.all(ev.Dodged) else _tested(deed, words)
    return _with_outcome(_opening(event, deed, words), outcome, words)


def consequences(deed: DeedStory) -> Iterator[ev.FighterEvent]:
    """Those that its verdict leaves out."""
    for event in deed.all(ev.FighterEvent):
        riposte = isinstance(event, ev.Damaged) and event.cause == "riposte"
        side_effect = isinstance(event, ev.EffectGained) and not _is_target(event, deed)
        if riposte or side_effect or isinstance(event, _AS_TOLD):
            yield event


def consequence(event: ev.FighterEvent, words: Words) -> Markup:
    if not isinstance(event, ev.Damaged):
        return line(event, words)
    name = event.by.name if event.by else words("someone-unseen")
    return words("verdict-riposte", name=name, damage=_amount(event, words))


def took_effect(deed: DeedStory) -> bool:
    if any(isinstance(event, ev.HealthChanged | ev.EffectGained) for event in deed.results):
        return True
    failed = deed.test and deed.test.outcome in _FAILURES
    return not (failed or deed.all(ev.Dodged) or protection(deed.all(ev.Rolled)))


def _is_target(event: ev.FighterEvent, deed: DeedStory) -> bool:
    targets = deed.event.targets if isinstance(deed.event, ev.AbilityUsed) else ()
    return any(target.name == event.who.name for target in targets)


def _ability(used: ev.AbilityUsed, deed: DeedStory, words: Words) -> Markup:
    if deed.test and deed.test.outcome in _FAILURES:
        return _with_outcome(_opening(used, deed, words), _tested(deed, words), words)
    fates: dict[Markup, list[str]] = {}
    for target in used.targets:
        fates.setdefault(_fate(target.name, deed, words), []).append(target.name)
    if len(fates) > 1:
        used = replace(used, targets=())
        outcomes = [
            words("verdict-for", fate=fate, names=words.some_of(names, _NAMES_SHOWN))
            for fate, names in fates.items()
            if fate
        ]
    else:
        each = len(used.targets) > 1 and deed.all(ev.HealthChanged)
        alike = (
            words("verdict-each", fate=fate) if each else Markup(fate) for fate in fates if fate
        )
        outcomes = [*alike] or [_tested(deed, words)]
    critical = deed.test and deed.test.outcome == "critical_success" and deed.all(ev.Damaged)
    remark = words("verdict-critical") if critical else ""
    return _with_outcome(line(used, words), words.join([*outcomes, remark]), words)


def _fate(name: str, deed: DeedStory, words: Words) -> Markup:
    own = DeedStory(deed.event, [e for e in deed.all(ev.FighterEvent) if e.who.name == name])
    if own.all(ev.Dodged):
        return words("verdict-avoided")
    if held := protection(own.all(ev.Rolled)):
        return words("verdict-resisted", protection=Markup(held.purpose))
    changes = [change for change in own.all(ev.HealthChanged) if change.cause == "ability"]
    used = deed.event.ability if isinstance(deed.event, ev.AbilityUsed) else ""
    effects = (
        words("verdict-lasting", turns=gained.turns or 0)
        if gained.effect == used  # its name need not be said twice
        else words(
            "verdict-effect", effect=effect_name(gained.effect, words), turns=gained.turns or 0
        )
        for gained in own.all(ev.EffectGained)
    )
    return words.join([*(_amount(change, words) for change in changes), *effects])


def _amount(change: ev.HealthChanged, words: Words) -> Markup:
    key = "damage" if isinstance(change, ev.Damaged) else "healing"
    return (
        words(f"verdict-some-{key}") if change.amount is None else words(key, amount=change.amount)
    )


def _opening(event: ev.Event, deed: DeedStory, words: Words) -> Markup:
    """Every failure has the same icon, so that it is seen at a glance."""
    told = line(event, words)
    failed = deed.test and deed.test.outcome in _FAILURES
    return Markup(f"❌ {told.partition(' ')[2]}") if failed else told


def _tested(deed: DeedStory, words: Words) -> Markup:
    return words(f"verdict-{deed.test.outcome}") if deed.test else Markup()


def _with_outcome(told: Markup, outcome: Markup, words: Words) -> Markup:
    return words("labelled", label=told, text=outcome) if outcome else told
