"""The events of the bot rather than of the rules, one line each."""

from bot import events
from bot.events.loot import Loot
from bot.text.durations import duration_in_words
from bot.text.markup import Markup
from bot.text.words import Words


def called_off(event: events.CalledOff, words: Words) -> Markup:
    return words("told-declined" if event.declined else "told-withdrawn")


def proposed(event: events.Proposed, words: Words) -> Markup:
    return words(f"told-proposed-{event.what}")


def corrected(event: events.Corrected, words: Words) -> Markup:
    return words("told-corrected", number=str(event.entry))


def ruled(event: events.Ruled, words: Words) -> Markup:
    outcome = words(f"ruled-{event.verdict}") if event.verdict else ""
    ruling = words.join([outcome, words.italic(event.text) if event.text else ""], " ")
    return words("told-ruled", name=words.bold(event.who.name), ruling=ruling)


def gms_changed(event: events.GmsChanged, words: Words) -> Markup:
    return words(f"told-gm-{event.change}")


def opened(event: events.Opened, words: Words) -> Markup:
    return words("told-opened", name=words.bold(event.name or words("a-fight")))


def spoke(event: events.Spoke, words: Words) -> Markup:
    return words("told-spoke", text=words.italic(event.text))


def unprompted(event: events.Unprompted, words: Words) -> Markup:
    return words(f"told-unprompted-{event.why}", name=words.bold(event.who.name))


def attendance(event: events.Attendance, words: Words) -> Markup:
    who = words.some_of([words.bold(name) for name in event.names]) or words("the-gm")
    return words("told-away" if event.away else "told-back", who=who)


def pace_set(event: events.PaceSet, words: Words) -> Markup:
    if event.seconds is None:
        return words("told-no-pace")
    return words("told-pace", time=duration_in_words(event.seconds, words))


def extended(event: events.Extended, words: Words) -> Markup:
    if event.seconds is None:
        return words("told-outage")
    return words("told-extended", time=duration_in_words(event.seconds, words))


def erased(event: events.Erased, words: Words) -> Markup:
    return words("told-erased-gm" if event.leaderless else "told-erased")


def looted(event: events.Looted, words: Words) -> Markup:
    loot = words.join(typed_loot(event.loot))
    return words("told-looted", name=words.bold(event.who.name), loot=loot)


def kept_xp(event: events.KeptXp, words: Words) -> Markup:
    return words("told-kept_xp", name=words.bold(event.who.name), xp=event.xp)


def typed_loot(loot: tuple[Loot, ...]) -> list[str]:
    return [f"{item.name} ×{item.uses}" for item in loot]
