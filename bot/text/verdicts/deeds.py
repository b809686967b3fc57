"""What came of a deed other than a blow, and what else follows from any deed."""

from collections.abc import Iterator

from bot.text.markup import Markup
from bot.text.narration.combo_lines import effect_name
from bot.text.narration.event_lines import dealt_by, line
from bot.text.narration.tactics_lines import someone
from bot.text.verdicts.blows import is_weak_spot, protection
from bot.text.verdicts.turns import DeedStory
from bot.text.words import Words
from rules.copying import replace
from rules.model import events as ev
from rules.model import tactics_events as tactics
from rules.model.combo.events import Countered, CounterTried, Disarmed, Wrestled
from rules.model.map_events import AimSpoilt, Placed

_FAILURES = ("failure", "critical_failure")
_AS_TOLD = (
    *(ev.StanceTaken, ev.ConcentrationLost, ev.NobodyFound, ev.Revealed),
    *(ev.Fled, ev.RulingAwaited, Disarmed, AimSpoilt, Placed),
    *(tactics.Noticed, tactics.Unlocked, tactics.LineTold),
    *(tactics.SummonsFailed, ev.Joined),
)
_NAMES_SHOWN = 4


def verdict(deed: DeedStory, words: Words) -> Markup:
    event = deed.event
    if isinstance(event, CounterTried):
        countered = next(iter(deed.all(Countered)), None)
        key = "failed" if countered is None else "broken" if countered.broken else "cancelled"
        return words(f"verdict-counter-{key}", name=event.who.name, foe=event.against.name)
    if isinstance(event, ev.HealthChanged) and event.cause == "trigger":
        return consequence(event, words)
    if isinstance(event, ev.HealthChanged):  # an effect's tick
        key = "verdict-tick-damage" if isinstance(event, ev.Damaged) else "verdict-tick-healing"
        effect = effect_name(event.effect or "", words)
        return words(key, name=event.who.name, amount=event.amount or 0, effect=effect)
    if isinstance(event, ev.AbilityUsed):
        return _ability(event, deed, words)
    if told := _of_manoeuvre(deed, words):
        return told
    outcome = words("verdict-avoided") if deed.all(ev.Dodged) else _tested(deed, words)
    return _with_outcome(_opening(event, deed, words), outcome, words)


def consequences(deed: DeedStory) -> Iterator[ev.Event]:
    """Those that its verdict leaves out."""
    for event in deed.results:
        match event:
            case ev.HealthChanged():
                left_out = event.cause in ("riposte", "trigger")
            case ev.EffectGained():
                left_out = event.by_trigger or not _is_target(event, deed)
            case ev.XpWon(who=who):
                left_out = who.seat is not None and who.name != deed.event.who.name
            case ev.Hid():
                left_out = not isinstance(deed.event, tactics.HideTried)
            case tactics.WentOut():
                left_out = not deed.all(tactics.Pushed)
            case _:
                left_out = isinstance(event, _AS_TOLD)
        if left_out:
            yield event


def consequence(event: ev.Event, words: Words) -> Markup:
    if not isinstance(event, ev.HealthChanged):
        return line(event, words)
    if event.cause == "trigger":
        told = words(
            f"verdict-trigger-{'damage' if isinstance(event, ev.Damaged) else 'healing'}",
            name=event.who.name,
            amount=event.amount or 0,
            damage=_amount(event, words),
        )
        return words.join([told, dealt_by(event, words)], " ")
    name = event.by.name if event.by else words("someone-unseen")
    return words("verdict-riposte", name=name, damage=_amount(event, words))


def took_effect(deed: DeedStory) -> bool:
    if any(isinstance(event, ev.HealthChanged | ev.EffectGained) for event in deed.results):
        return True
    failed = deed.test and deed.test.outcome in _FAILURES
    return not (failed or deed.all(ev.Dodged) or protection(deed.all(ev.Rolled)))


def _of_manoeuvre(deed: DeedStory, words: Words) -> Markup | None:
    """Where "success" or "failure" would not say what happened."""
    event, name = deed.event, deed.event.who.name
    match event:
        case tactics.GuardTaken():  # it guards whatever the test gives
            told = line(event, words)
            return told if deed.all(ev.StanceTaken) else words("verdict-guard-unbraced", told=told)
        case tactics.HideTried() if hid := deed.all(ev.Hid):
            return line(hid[0], words)
        case tactics.ShakeOffTried():
            key = "verdict-shaken-off" if _saved(deed) else "verdict-not-shaken-off"
            return words(key, name=name, effect=effect_name(event.effect, words))
        case Wrestled(action="shove") if any(r.purpose == "save" for r in deed.all(ev.Rolled)):
            square = next((pushed.to for pushed in deed.all(tactics.Pushed)), "")
            if square:
                outcome = "fallen" if deed.all(tactics.WentOut) else "pushed"
            else:
                outcome = "resisted" if _saved(deed) else "prone"
            target = someone(event.target, words)
            return words(f"verdict-shove-{outcome}", name=name, target=target, square=square)
    return None


def _saved(deed: DeedStory) -> bool:
    return any(r.purpose == "save" and r.outcome not in _FAILURES for r in deed.all(ev.Rolled))


def _is_target(event: ev.FighterEvent, deed: DeedStory) -> bool:
    targets = deed.event.targets if isinstance(deed.event, ev.AbilityUsed) else ()
    return any(target.name == event.who.name for target in targets)


def _ability(used: ev.AbilityUsed, deed: DeedStory, words: Words) -> Markup:
    if deed.test and deed.test.outcome in _FAILURES:
        return _with_outcome(_opening(used, deed, words), _tested(deed, words), words)
    fates: dict[tuple[Markup, Markup], list[str]] = {}
    for name in (target.name for target in used.targets):
        own = DeedStory(used, [e for e in deed.all(ev.FighterEvent) if e.who.name == name])
        fates.setdefault((_fate(own, words), _why(own, words)), []).append(name)
    if len(fates) > 1:
        used = replace(used, targets=())
        outcomes = [
            words(
                "verdict-for",
                fate=fate,
                names=words.join([words.some_of(names, _NAMES_SHOWN), why]),
            )
            for (fate, why), names in fates.items()
            if fate
        ]
    else:
        each = len(used.targets) > 1 and _changes(deed)
        alike = (
            words.join([words("verdict-each", fate=fate) if each else fate, why])
            for fate, why in fates
            if fate
        )
        empty = words("verdict-nobody-caught") if used.at and not used.targets else Markup()
        outcomes = [*alike] or [_tested(deed, words) or empty]
    critical = deed.test and deed.test.outcome == "critical_success" and deed.all(ev.Damaged)
    remark = words("verdict-critical") if critical else ""
    return _with_outcome(line(used, words), words.join([*outcomes, remark]), words)


def _fate(own: DeedStory, words: Words) -> Markup:
    """Of one target."""
    if own.all(ev.Dodged):
        return words("verdict-avoided")
    if held := protection(own.all(ev.Rolled)):
        return words("verdict-resisted", protection=Markup(held.purpose))
    used = own.event.ability if isinstance(own.event, ev.AbilityUsed) else ""
    effects = (
        words("verdict-lasting", turns=gained.turns or 0)
        if gained.effect == used  # its name need not be said twice
        else words(
            "verdict-effect", effect=effect_name(gained.effect, words), turns=gained.turns or 0
        )
        for gained in own.all(ev.EffectGained)
        if not gained.by_trigger
    )
    told = words.join([*(_amount(change, words) for change in _changes(own)), *effects])
    return words("verdict-saved") if _saved(own) and not told else told


def _why(own: DeedStory, words: Words) -> Markup:
    """What made one target's damage differ from the dice."""
    wounds = [change for change in _changes(own) if isinstance(change, ev.Damaged)]
    remarks = {
        "term-weakness": any(map(is_weak_spot, wounds)),
        "verdict-halved": bool(wounds) and _saved(own),
    }
    return words.join(words(key) for key, applies in remarks.items() if applies)


def _changes(deed: DeedStory) -> list[ev.HealthChanged]:
    return [change for change in deed.all(ev.HealthChanged) if change.cause == "ability"]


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
