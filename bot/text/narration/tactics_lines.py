"""Awareness, guards, shoves, gifts, leaving the fight and triggers, one line each."""

from collections.abc import Iterable, Sequence

from bot.text.markup import Markup
from bot.text.narration.combo_lines import effect_name
from bot.text.words import Words
from rules.model import tactics_events as events
from rules.model.events import Event, Revealed, Rolled
from rules.model.triggers import Moment, Occasion
from rules.model.viewer import Who

_NAMES_SHOWN = 4


def line(event: Event, name: str, words: Words) -> Markup | None:
    match event:
        case events.Noticed():
            return noticed([event.who], event.by, words)
        case events.AlarmRaised():
            return words("told-alarm_raised", name=name, about=_several(event.about, words))
        case events.GuardTaken():
            return words("told-guard_taken", name=name, ally=someone(event.ally, words))
        case events.Pushed():
            return words("told-pushed", name=name, square=event.to)
        case events.HandedOver(count=count):
            item = words.join([event.item, f"×{count}" if count and count > 1 else ""], " ")
            return words("told-handed_over", name=name, item=item, ally=someone(event.to, words))
        case events.WentOut():
            return words(f"told-out-{event.reason}", name=name)
        case events.ShakeOffTried():
            return words("told-shake_off_tried", name=name, effect=effect_name(event.effect, words))
    return _of_trigger(event, name, words)


def someone(who: Who | None, words: Words) -> Markup:
    return words.bold(who.name) if who else words("someone-unseen")


def noticed(found: Sequence[Who], by: Sequence[Who], words: Words) -> Markup:
    return words("told-noticed", name=_several(found, words), by=_several(by, words), count=len(by))


def emergence(event: Revealed | events.Noticed, words: Words) -> Markup:
    """Of a fighter whose own action gives it away."""
    name = words.bold(event.who.name)
    if isinstance(event, Revealed):
        return words("told-revealed", name=name)
    return words("told-emerged", name=name, by=_several(event.by, words))


def recharge(rolled: Rolled, name: str, words: Words) -> Markup:
    told = words(f"told-recharge-{rolled.outcome}", name=name, ability=rolled.terms[0].name or "")
    return Markup(f"{told} ({rolled.roll} / {rolled.threshold}).")


def _of_trigger(event: Event, name: str, words: Words) -> Markup | None:
    match event:
        case events.Triggered():
            return words("told-triggered", name=name, when=when_it_fires(event.when, words))
        case events.Unlocked():
            return words("told-unlocked", name=name, ability=event.ability)
        case events.TriggersSet(owner=owner):
            whose = words.bold(owner.name) if owner else words("triggers-of-the-fight")
            return words("told-triggers_set", name=whose, count=event.count)
        case events.SummonsFailed():
            return words("told-summons_failed", name=event.name, count=event.count)
        case events.LineTold():
            return words("told-line_told", text=words.italic(event.text))
    return None


def when_it_fires(when: Occasion | Moment, words: Words) -> Markup:
    if isinstance(when, str):
        return words(f"trigger-when-{when}")
    ((kind, number),) = when.model_dump(exclude_none=True).items()
    return words(f"trigger-when-{kind}", count=number, number=str(number))


def _several(fighters: Iterable[Who], words: Words) -> Markup:
    return words.few([words.bold(who.name) for who in fighters], _NAMES_SHOWN)
