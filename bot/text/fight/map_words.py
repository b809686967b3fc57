"""Distances, goals as they are typed, and what a player is told before moving."""

from collections.abc import Iterator

from bot.text import lookup
from bot.text.markup import Markup
from bot.text.names import fold
from bot.text.words import LANGUAGES, Words
from rules import rounds
from rules.actions.on_map.aiming import point_of
from rules.field import reach
from rules.field.scope import known_to, map_of
from rules.model.commands import Goal, Stride
from rules.model.fighter import Fighter
from rules.model.squares import is_square
from rules.refusal import Refusal
from rules.rounds.cautions import Cautions
from rules.visibility.view import FightView, Presence


def distance(view: FightView, fighter: Presence, other: Presence, words: Words) -> Markup:
    """Empty with no map."""
    if not (view.map and fighter.at and other.at) or fighter.name == other.name:
        return Markup()
    if reach.in_contact(view, fighter, other):
        return words("distance-contact")
    return words("distance-metres", metres=reach.metres_between(view, fighter.at, other.at))


def typed_goals(view: FightView, actor: Fighter, words: Words) -> dict[str, Stride]:
    """The ways to write a goal in a command's option, but for a square."""
    others = reach.nearest_first(actor, known_to(view, actor))
    goals = {
        str(words("typed-cover")): Stride(cover=True),
        str(words("typed-away")): Stride(away=True),
        **{other.name: Stride(toward=other.name) for other in others},
    }
    foes = (other.name for other in others if other.side != actor.side)
    return goals | {words("typed-away-from", name=name): Stride(away=name) for name in foes}


def read_goal(view: FightView, actor: Fighter, typed: str) -> Stride:
    """With `then` before it, the move comes after the action."""
    map_of(view)
    first, _, rest = typed.strip().partition(" ")
    thens = {Words(language)("typed-then") for language in LANGUAGES}
    if fold(first) in thens and rest and not view.find(typed.strip()):
        return read_goal(view, actor, rest).model_copy(update={"after": True})
    for language in LANGUAGES:
        for text, goal in typed_goals(view, actor, Words(language).plain).items():
            if fold(text) == fold(typed):
                return goal
    if is_square(square := typed.strip().upper()):
        return Stride(to=square)
    try:
        return Stride(toward=lookup.fighter(view, typed, known_to(view, actor)).name)
    except Refusal as refusal:
        raise (
            refusal if refusal.reason == "ambiguous" else Refusal("unknown-goal", text=typed)
        ) from None


def read_point(view: FightView, actor: Fighter, typed: str) -> str:
    """A square or a fighter. A name that is also a square's is the fighter's."""
    named = any(fold(fighter.name) == fold(typed) for fighter in view.fighters)
    if not named and is_square(square := typed.strip().upper()):
        return square
    return lookup.opponent(view, actor, typed)


def cautions(found: Cautions, view: FightView, actor: Fighter, words: Words) -> Iterator[Markup]:
    if found.parting:
        yield words("caution-parting", names=words.all_of(found.parting), count=len(found.parting))
    if found.friends:
        yield words("caution-friends", names=words.all_of(found.friends))
        yield words("caution-caught", names=words.some_of(found.caught))
    if found.in_sight:
        yield words("caution-in-sight", names=words.some_of(found.in_sight))
    if found.empty_area:
        yield words("caution-empty-area")
    if found.out_of_reach and actor.at:
        metres = reach.metres_between(view, actor.at, point_of(view, found.out_of_reach))
        cause = "points" if rounds.of(view).takes_combos else "distance"
        cause = "line" if found.no_line else cause
        yield words("caution-out-of-reach", name=found.out_of_reach, metres=metres, cause=cause)
    if found.no_way:
        key = "caution-closed-door" if found.door else "caution-no-way"
        yield words(key, name=found.no_way, square=found.door or "")
    elif found.no_run_up:
        yield words("caution-no-run-up")
    if found.stays_put and not found.no_way:
        yield words("caution-stays-put", square=actor.at or "")


def goal(move: Goal, words: Words) -> Markup:
    """Such as `toward the orc`. Empty if it has none."""
    if move.to:
        return words("goal-to", square=move.to)
    if move.cover or move.away is True:
        return words("goal-cover" if move.cover else "goal-away-all")
    for key, name in (("goal-toward", move.toward), ("goal-away", move.away)):
        if name is not None:
            return words(key, name=name or words("someone-unseen"))
    return Markup()
