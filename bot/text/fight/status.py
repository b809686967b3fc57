"""What a standing fighter is doing or undergoing, for the board's text and its picture alike."""

from bot.text.markup import Markup
from bot.text.narration.combo_lines import effect_name
from bot.text.words import Words
from rules.visibility.perception import perceives
from rules.visibility.view import EffectView, FighterView, FightView

_NAMES_SHOWN = 2


def hides(view: FightView, fighter: FighterView) -> bool:
    """Not if every foe in view has noticed it, which would tell of one that is not in view."""
    if not (fighter.noticed_by and view.round):
        return fighter.hidden
    return not all(
        perceives(other, fighter) for other in view.fighters if other.state == "standing"
    )


def hiding(view: FightView, fighter: FighterView, words: Words) -> Markup:
    if not hides(view, fighter):
        return Markup()
    if fighter.noticed_by:
        return words("status-noticed", names=words.few(fighter.noticed_by, _NAMES_SHOWN))
    return words("status-hidden")


def ward(view: FightView, fighter: FighterView) -> FighterView | None:
    """The ally whom it guards, while that one stands."""
    ally = view.find(dict(view.guards).get(fighter.name))
    return ally if ally and ally.state == "standing" else None


def taunter(view: FightView, effect: EffectView) -> str | None:
    """A taunt counts only while its author stands."""
    author = view.find(effect.taunter) if effect.taunter else None
    return author.name if author and author.state == "standing" else None


def effect(view: FightView, borne: EffectView, words: Words) -> Markup:
    """`Poison (2)`, or `Taunted (2) → Borin`."""
    turns = f"({borne.turns_left})" if borne.turns_left else ""
    named = words.join([effect_name(borne.name, words), turns], " ")
    return words.join([named, taunter(view, borne) or ""], " → ")
