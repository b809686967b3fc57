"""A fighter as a button of a picker."""

from bot.text.fight import arithmetic, map_words
from bot.text.words import Words
from bot.ui.card import Button, ButtonStyle, Controls
from bot.ui.routes import ref
from rules.model.fighter import Fighter
from rules.visibility.view import FightView, Presence


def target_button(
    view: FightView,
    controls: Controls,
    actor: Fighter,
    target: Presence,
    words: Words,
    verb: str,
    *arguments: object,
) -> Button:
    """Red for a foe, grey for a friend. The target is the last argument."""
    style: ButtonStyle = "secondary" if target.side == actor.side else "danger"
    plain = words.plain
    notes = (
        map_words.distance(view, actor, target, plain),
        arithmetic.health(target.health, plain),
    )
    label = plain.join([target.name, *notes], " · ")
    return controls.button(label, verb, *arguments, ref(target.name), style=style)
