"""The events of the bot rather than of the rules, one line each."""

from bot import events
from bot.events import Loot
from bot.text.baggage.coins import is_coins
from bot.text.durations import duration_in_words
from bot.text.markup import Markup
from bot.text.words import Words
from rules.model.events import Event
from rules.model.viewer import Who


def line(event: Event, name: str, words: Words) -> Markup | None:
    match event:
        case events.Opened():
            return words("told-opened", name=words.bold(event.name or words("a-fight")))
        case events.Spoke():
            return words("told-spoke", text=words.italic(event.text))
        case events.Narrated(speaker=None):
            return words("told-narrated", text=words.italic(event.text))
        case events.Narrated(speaker=Who(name=speaker)):
            return words("told-said", name=words.bold(speaker), text=words.italic(event.text))
        case events.Corrected():
            return words("told-corrected", number=str(event.entry))
        case events.Ruled():
            outcome = words(f"ruled-{event.verdict}") if event.verdict else ""
            ruling = words.join([outcome, words.italic(event.text) if event.text else ""], " ")
            return words("told-ruled", name=name, ruling=ruling)
        case events.GmsChanged():
            return words(f"told-gm-{event.change}")
        case events.CalledOff():
            return words("told-declined" if event.declined else "told-withdrawn")
        case events.Proposed():
            return words(f"told-proposed-{event.what}")
        case events.Unprompted():
            return words(f"told-unprompted-{event.why}", name=name)
        case events.Attendance():
            who = words.some_of([words.bold(each) for each in event.names]) or words("the-gm")
            return words("told-away" if event.away else "told-back", who=who)
        case events.LeftServer():
            who = words.some_of([words.bold(each) for each in event.names])
            return words(f"told-left-{event.role}", who=who)
        case events.PaceSet(seconds=int(seconds)):
            return words("told-pace", time=duration_in_words(seconds, words))
        case events.PaceSet():
            return words("told-no-pace")
        case events.Extended(seconds=int(seconds)):
            return words("told-extended", time=duration_in_words(seconds, words))
        case events.Extended():
            return words("told-outage")
        case events.RulingsAwaited():
            return words("told-rulings-awaited" if event.waits else "told-rulings-not-awaited")
        case events.Erased():
            return words("told-erased-gm" if event.leaderless else "told-erased")
        case events.Looted():
            return words("told-looted", name=name, loot=words.join(typed_loot(event.loot, words)))
        case events.KeptXp():
            return words("told-kept_xp", name=name, xp=event.xp)
    return None


def typed_loot(loot: tuple[Loot, ...], words: Words) -> list[str]:
    """As a form reads it back. A plain number, since a thousands separator may be a comma."""
    return [
        str(words.plain("card-coins", value=str(item.uses)))
        if is_coins(item.name)
        else f"{item.name} ×{item.uses}"
        for item in loot
    ]
