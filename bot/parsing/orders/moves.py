"""The move that goes with an order: "take cover and shoot", "go to D4"."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import dropwhile

from bot.parsing.orders.sentence import CHOSEN, STAND_INS, goal_in
from bot.parsing.orders.targets import TargetChoice, choices_in
from bot.parsing.orders.tokens import roles, trimmed, typed
from bot.parsing.tagging.lexicon import Meaning, lexicon
from bot.parsing.tagging.tokens import Token
from bot.text.names import words_of
from rules.model.commands import Goal
from rules.model.fighter import Fighter
from rules.orders.parts import ANY_FOE, Called, OrderedMove, Whom
from rules.visibility.view import FightView

_LINKS = ("and", "comma", "then", "next")
_LONGEST = 12  # tokens


@dataclass(frozen=True)
class SaidMove:
    tokens: Sequence[Token]
    rest: Sequence[Token]  # the action, if there is one
    after: bool
    goal: Goal  # with none it closes in
    choice: TargetChoice | None  # whom it goes by, unless that is a pronoun
    unsure: bool
    stays: bool = False

    def ordered(self, friends: set[str], implied: Whom | None) -> OrderedMove:
        goal = self.goal
        if self.stays:
            return OrderedMove(goal="stay")
        if goal.to or goal.cover:
            return OrderedMove(goal="to" if goal.to else "cover", square=goal.to)
        name, whom = goal.toward or goal.away, None
        if self.choice:
            whom = self.choice.whom(hostile=True, friends=friends)
        elif isinstance(name, str):
            whom = implied if name in STAND_INS else Called(names=(name,))
        if goal.away:
            return OrderedMove(goal="away", whom=None if whom == ANY_FOE else whom)
        return OrderedMove(goal="toward", whom=whom)


def move_in(tokens: Sequence[Token], view: FightView, actor: Fighter) -> SaidMove | None:
    """The whole of the action, or its first or its last clause, if that is a move and no more."""
    if staying := [token for token in tokens if token.role == "stay"]:
        rest = trimmed([token for token in tokens if token.role != "stay"])
        return SaidMove(staying, rest, False, Goal(), None, unsure=False, stays=True)
    links = [at for at, token in enumerate(tokens) if token.role in _LINKS]
    cuts = [(tokens, tokens[:0], False)]
    if links:
        cuts = [
            (tokens[: links[0]], tokens[links[0] :], False),
            (tokens[links[-1] + 1 :], tokens[: links[-1]], True),
        ]
    for step, others, after in cuts:
        rest = trimmed(list(dropwhile(lambda token: token.role in _LINKS, others)))
        if step and len(step) <= _LONGEST and (move := _move(step, rest, after, view, actor)):
            return move
    return None


def _move(
    step: Sequence[Token], rest: Sequence[Token], after: bool, view: FightView, actor: Fighter
) -> SaidMove | None:
    found = choices_in(step)
    choices = [each for each in found if isinstance(each, TargetChoice)]
    said = (
        f" {CHOSEN} " if isinstance(each, TargetChoice) or _is_pronoun(each) else each.typed
        for each in found
    )
    read = goal_in("".join(said), view, actor) if len(choices) < 2 else None
    if read is None:
        return None
    goal, unsure = read
    unsure |= not goal.goal and not _closes_in(step)
    return SaidMove(step, rest, after, goal, next(iter(choices), None), unsure)


def _is_pronoun(token: Token) -> bool:
    return token.role == "pronoun" and lexicon().role(token.typed.strip().lower()) == "pronoun"


def _closes_in(step: Sequence[Token]) -> bool:
    words, closer = words_of(typed(step)), Meaning("move", "closer")
    phrases = (tuple(words[start:]) for start in range(len(words)))
    return any(lexicon().on_map.get(phrase) == closer for phrase in phrases)


def says_charge(tokens: Sequence[Token]) -> bool:
    words = (word for token in tokens if token.role == "other" for word in words_of(token.typed))
    return "combo" not in roles(tokens) and any(lexicon().role(word) == "charge" for word in words)
