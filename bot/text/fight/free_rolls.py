"""The result of `/roll` in words."""

from collections.abc import Sequence

from bot.text.markup import Markup
from bot.text.words import Words
from rules.dice.expression import Thrown
from rules.dice.free_roll import FreeRoll
from rules.model.house import HouseRules
from rules.resolution.mutable_fight import outcome_of_test


def told(
    player: str,
    roll: FreeRoll,
    throws: Sequence[tuple[Thrown, set[int]]],
    house: HouseRules,
    words: Words,
) -> Markup:
    """Each throw comes with the places of its dropped faces."""
    formula = roll.expression.text.replace("*", "×")
    goal = f"{roll.goal.symbol} {roll.goal.number}" if roll.goal else ""
    if goal and roll.adds_dice:  # Other bots count the dice that pass.
        goal = words("rolled-in-total", goal=goal)
    results = [
        (_faces(thrown, dropped), words.bold(str(thrown.total)), _verdict(roll, thrown, house))
        for thrown, dropped in throws
    ]
    if roll.times == 1:
        faces, total, verdict = results[0]
        return words(
            "rolled" if roll.expression.dice else "rolled-no-dice",
            player=player,
            dice=words.join([formula, faces], " "),
            total=words.join([total, goal, verdict and words(verdict)], " "),
        )
    dice = words.join([formula, goal], " ")
    lines = [
        words.join([faces, "→", total, verdict and words(verdict)], " ")
        for faces, total, verdict in results
    ]
    heading = words("rolled-times", player=player, dice=dice, times=roll.times)
    return words.join([heading, *lines], "\n")


def _faces(thrown: Thrown, dropped: set[int]) -> Markup:
    faces = [f"~~{n}~~" if place in dropped else str(n) for place, n in enumerate(thrown.faces)]
    return Markup(f"[{', '.join(faces)}]" if faces else "")


def _verdict(roll: FreeRoll, thrown: Thrown, house: HouseRules) -> str:
    """Its key in the catalogues."""
    if roll.goal is None:
        return ""
    if roll.is_test:
        threshold = roll.goal.number - (roll.goal.symbol == "<")
        return f"outcome-{outcome_of_test(thrown.total, threshold, house)}"
    return "outcome-success" if roll.goal.met_by(thrown.total) else "outcome-failure"
