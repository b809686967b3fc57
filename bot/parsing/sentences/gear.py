"""Drawing, swapping and putting away weapons."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.parsing.sentences.blows import weapon_of_kind
from bot.parsing.sentences.clauses import Clause
from bot.parsing.sentences.context import Context
from rules.model.combo import hands
from rules.model.combo.parts import Ready
from rules.model.fighter import Fighter
from rules.model.sheet import FISTS
from rules.refusal import Refusal


class Hands(NamedTuple):
    readies: tuple[Ready, ...]  # in a combo
    armed: Fighter  # the actor once they are made
    wielding: tuple[str, ...]  # after a classic change of weapon


def gear_of(deeds: Sequence[Clause], context: Context) -> Hands:
    armed = actor = context.actor
    readies: list[Ready] = []
    stowed: list[str] = []
    hand: dict[bool, str] = {}  # by whether it is the off hand
    for deed in deeds:
        away, drawn = _named(deed, context)
        stowed += away
        for index, name in enumerate(drawn):
            second = (index or deed.head.value == "implied") and not deed.flagged("main_hand")
            ready = Ready(weapon=name, off_hand=bool(second) or deed.flagged("off_hand"))
            hand[ready.off_hand] = name
            # Drawing what is already in hand is colour, not a point to pay.
            if (after := hands.readied(armed, ready)) != armed or deed.head.value == "paid":
                readies.append(ready)
            armed = after
    if armed == actor and all(deed.verb == "ready" for deed in deeds):
        return Hands(tuple(readies), armed, actor.wielding)  # the other hand keeps its weapon
    kept = [name for name in actor.wielding if name not in stowed]
    if True in hand and False not in hand and actor.main_hand in kept:
        hand[False] = actor.main_hand
    elif False in hand and stowed and armed.off_hand in kept[1:]:
        hand.setdefault(True, armed.off_hand)
    for off_hand, still_held in ((False, armed.main_hand), (True, armed.off_hand)):
        if still_held in stowed and still_held not in hand.values():
            readies.append(Ready(weapon=FISTS, off_hand=off_hand))
            armed = hands.readied(armed, readies[-1])
    held = dict.fromkeys(hand[key] for key in sorted(hand)) if hand else kept
    return Hands(tuple(readies), armed, tuple(name for name in held if name != FISTS))


def _named(deed: Clause, context: Context) -> tuple[list[str], list[str]]:
    """The weapons put away, and those drawn."""
    actor = context.actor
    spare = tuple(w.name for w in actor.sheet.weapons if not actor.has_at_hand(w))
    likeliest = actor.wielding if deed.verb == "stow" else spare
    names = [context.one(token, likeliest) for token in deed.of("weapon")]
    names = names or [weapon_of_kind(token, actor, context) for token in deed.of("kind")]
    if deed.verb != "ready" and len(names) > 1:
        # "Je troque l'arc contre la dague", "I switch to the dagger from the bow"
        away = [name for name in names if name in actor.wielding][:1] or names[:1]
        return away, [name for name in names if name not in away]
    if deed.verb == "stow":
        if not (names or deed.of("weapon_word")):  # "I drop"
            context.doubt("action", deed.head.typed)
        return names or list(actor.wielding), []
    if names:
        return [], names
    if deed.verb == "ready" and not deed.of("weapon_word") and deed.head.value != "draw":
        raise Refusal("not-understood")
    choices = actor.dropped or spare
    if deed.verb == "ready" and not actor.dropped and actor.main_hand and not deed.of("other"):
        return [], [actor.main_hand]
    if len(choices) != 1:
        return [], [context.choose(choices, Refusal("sentence-needs-weapon", candidates=choices))]
    return [], list(choices)
