"""What the one who played is told: the whole combo, or what a sentence was taken to mean."""

from collections.abc import Sequence

from bot.parsing import sentences
from bot.text.fight import combo_words
from bot.text.words import Words
from bot.ui.card import Card
from rules import rounds
from rules.model.combo.parts import Combo, Complement
from rules.model.commands import Action, ChangeWeapon
from rules.model.fighter import Fighter
from rules.rounds.combo import cost
from rules.visibility.view import FightView


def combo_receipt(
    view: FightView,
    actor: Fighter,
    command: Action | Combo,
    words: Words,
    added: Sequence[Complement],
) -> Card | None:
    """None unless the command is a declaration."""
    combo = rounds.of(view).as_played(actor, command, view.house)
    if not isinstance(combo, Combo):
        return None
    if combo is not command:
        added = () if isinstance(command, ChangeWeapon) else combo.complements
    price = cost.price(actor, combo, view.house)
    declared = words(
        "declared-in-full",
        name=words.bold(actor.name),
        gauge=combo_words.gauge(price.total, price.cap),
        combo=combo_words.describe(combo, actor, words),
    )
    fallback = words("early-fallback", name=words.bold(combo.fallback)) if combo.fallback else ""
    return Card(words.join([declared, fallback, sentences.added_in_words(added, words)], "\n"))


def understood(command: Action | Combo, actor: Fighter, words: Words) -> Card:
    return Card("✅ " + words("understood", what=sentences.understood(command, actor, words)))


def added_to(stated: Action | Combo, command: Action | Combo) -> Sequence[Complement]:
    """The complements that the rules require, and that the player left out."""
    if isinstance(command, Combo):
        return command.complements[len(stated.complements) if isinstance(stated, Combo) else 0 :]
    return ()
