"""A trigger in words. `bot.sheets.triggers` reads these words back to the same trigger."""

from collections.abc import Iterable
from itertools import chain

from bot.text.fight import effect_words
from bot.text.markup import Markup, capitalised
from bot.text.narration.combo_lines import effect_name
from bot.text.narration.tactics_lines import when_it_fires
from bot.text.words import Words
from rules.model.sheet import Effect
from rules.model.triggers import Consequence, Trigger, When

_QUOTES = {"en": ("“{}”", "«{}»", '"{}"'), "fr": ("«\u00a0{}\u00a0»", "“{}”", '"{}"')}


def lines(triggers: Iterable[Trigger], words: Words) -> list[Markup]:
    return [Markup(f"⚡ {sentence(trigger, words)}") for trigger in triggers]


def sentence(trigger: Trigger, words: Words) -> Markup:
    label = words.bold(when(trigger.when, words))
    return words("labelled", label=label, text=consequences(trigger, words))


def consequences(trigger: Trigger, words: Words) -> Markup:
    return words.join(consequence(each, trigger.when, words) for each in trigger.do)


def when(moment: When, words: Words) -> Markup:
    return capitalised(when_it_fires(moment, words))


def consequence(what: Consequence, moment: When, words: Words) -> Markup:
    if what.say:
        return words("trigger-do-say", text=_quoted(what.say, words))
    if what.unlock:
        return words("trigger-do-unlock", name=_name(what.unlock, words))
    if what.out:
        return words(f"trigger-do-{what.out}")
    if what.summon:
        name = _name(what.summon.name, words)
        parts = [
            words("trigger-do-summon", count=what.count, name=name),
            words("trigger-do-at", square=what.at) if what.at else "",
            words("trigger-do-side", side=_name(words.side(what.side), words)) if what.side else "",
        ]
        return words.join(parts, " ")
    party = moment if isinstance(moment, str) else "hp_below"
    if what.effect:
        # Where there is another party, an effect says whose it is.
        on = party if what.on else "self" if isinstance(moment, str) else "nobody"
        return words("trigger-do-effect", effect=_effect(what.effect, words), on=Markup(on))
    dice = what.damage or what.heal or ""
    return words(f"trigger-do-{what.kind}", dice=dice, on=Markup(party if what.on else "self"))


def _effect(effect: Effect, words: Words) -> Markup:
    does = Markup(effect_words.effect(effect.model_copy(update={"name": ""}), words)[1:-1])
    details = words.join([does, "" if effect.turns else words("trigger-endless")])
    return Markup(f"{_name(effect_name(effect.name, words.plain), words)} ({details})")


def _name(name: str, words: Words) -> Markup:
    """Quotation marks keep a name of several words from being read as anything else."""
    typed = "".join(name)  # no longer `Markup`, if it came from a catalogue
    plain = typed.isalpha() and typed.istitle() and len(typed) > 2
    return words.text(typed) if plain else _quoted(typed, words)


def _quoted(text: str, words: Words) -> Markup:
    pairs = _QUOTES[words.language]
    unused = (pair for pair in pairs if pair[0] not in text and pair[-1] not in text)
    nested = (pair for pair in pairs if text.count(pair[0]) == text.count(pair[-1]))
    return Markup(next(chain(unused, nested, pairs)).format(words.text(text)))
