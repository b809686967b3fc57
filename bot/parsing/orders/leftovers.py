"""The words of an action that its command does not account for.

A sentence is read past its flourishes, but a word that an order ignores may be a condition or a
limit. So a word counts only if it is of a kind that the command is made of, or if the command
would be different without it.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from bot.parsing.orders.tokens import typed
from bot.parsing.tagging.lexer import APOSTROPHES, split
from bot.parsing.tagging.lexicon import Meaning, lexicon
from bot.parsing.tagging.tokens import Token
from rules import actions
from rules.model.combo import plan
from rules.model.combo.parts import Combo
from rules.model.commands import Action
from rules.refusal import Refusal

_LONGEST_PHRASE = 6
_JOINERS = f"{APOSTROPHES}-"
_MOST_TRIALS = 8  # each reads the sentence again

# Roles in an order, and then in a sentence.
_OWN = {"chosen", "quoted", "manner", "combo", "comma", "then", "article", "some", "on"}
_SMALL = {"subject", "article", "on", "with", "self", "pronoun", "and", "weapon_word", "all"}
_BLOW = {"attack", "kind", "aim"}
_USE = {"use", "draw_or_spell", "concentrate", "ritual"}
_VERBS = {"attack": _BLOW, "use": _USE, "concentrate": _USE, "ritual": _USE, "pass": {"wait"}}
_VERBS |= {"hand_over": {"hand_over", "use", "wait", "times"}}
# A combo can be made of any other role.
_VAGUE = {"filler", "beside", "but", "not", "not_after", "undecided", "unknown", "other", "retract"}


def left_over(
    tokens: Sequence[Token],
    command: Action | Combo,
    read: Callable[[Sequence[Token]], Action | Combo],
) -> list[str]:
    """Each run of such words, as typed."""
    spans = [span for span, meaning in _phrases(tokens) if not _counts(span, meaning, command)]
    together = [token for span in spans for token in span]
    idle = {id(token) for token in together if token.role == "fighter"}
    for trial, span in enumerate([together, *spans] if len(spans) > 1 else spans):
        if trial >= _MOST_TRIALS or _reads_without(span, tokens, read) == command:
            idle.update(map(id, span))
    runs = groupby(tokens, lambda token: id(token) in idle)
    return [typed(list(run)) for is_idle, run in runs if is_idle]


def _reads_without(
    span: Sequence[Token],
    tokens: Sequence[Token],
    read: Callable[[Sequence[Token]], Action | Combo],
) -> Action | Combo | None:
    gone = set(map(id, span))
    try:
        return read([token for token in tokens if id(token) not in gone])
    except Refusal:
        return None


def _phrases(tokens: Sequence[Token]) -> Iterator[tuple[Sequence[Token], Meaning | None]]:
    """The tokens, grouped by the longest phrases that a sentence has a meaning for."""
    at = 0
    while at < len(tokens):
        span, meaning = tokens[at : at + 1], None
        for end in range(at + 1, min(at + _LONGEST_PHRASE, len(tokens)) + 1):
            if tokens[end - 1].role in ("fighter", "chosen"):
                break
            phrase = tuple(word.text for word in split(typed(tokens[at:end]).rstrip(_JOINERS)))
            if phrase in lexicon().meanings:
                span, meaning = tokens[at:end], lexicon().meanings[phrase]
        yield span, meaning
        at += len(span)


def _counts(span: Sequence[Token], meaning: Meaning | None, command: Action | Combo) -> bool:
    if span[0].role == "fighter":
        return not _names(command).isdisjoint(span[0].names)
    if span[0].role in ("gear", "ability") and not _parts(command).isdisjoint(span[0].names):
        return True
    if all(token.role in _OWN or token.value == "self" for token in span):
        return True
    if _says_where(span, command):
        return True
    if meaning is None:
        return False
    if meaning.role in _SMALL:
        return True
    if not isinstance(command, Combo):
        name = actions.name_of(command)
        return meaning.role in _VERBS.get(name, {name})
    if command != Combo(by=command.by, base=command.base):
        return meaning.role not in _VAGUE
    action = command.base.action
    return meaning.role in _VERBS.get(action, {action, getattr(command.base, "name", action)})


def _says_where(span: Sequence[Token], command: Action | Combo) -> bool:
    """The sentence has read a combo's goals to the letter."""
    placed = any(move.goal for move in plan.moves_in(command))
    where = placed or getattr(getattr(command, "base", None), "at", None)
    return bool(where) and span[0].role in ("other", "number", "filler", "compare")


def _names(command: Action | Combo) -> set[str | None]:
    names: set[str | None] = {command.by, *plan.everyone_named(command)}
    if isinstance(command, Combo):
        names |= {*(command.attention or ()), command.with_ally}
    return names


def _parts(command: Action | Combo) -> set[str | None]:
    """The weapons, abilities and martial arts that it names."""
    parts: tuple[object, ...] = (command,)
    if isinstance(command, Combo):
        parts = (command.base, *command.repeats, *command.complements)
    fields = ("weapon", "ability", "martial_art", "item")
    return {getattr(part, field, None) for part in parts for field in fields}
