"""A hostile action on one's own side is asked about, unless it could not be plainer."""

import re
from collections.abc import Sequence

from bot.parsing.sentences.context import Context
from bot.parsing.sentences.wording import understood
from bot.parsing.tagging.tokens import VERBS, Fit, Token, beyond
from bot.text.names import words_of
from bot.text.words import LANGUAGES, Words
from rules.action_names import KNOWN_MANOEUVRES
from rules.actions.options import is_meant_for_foes
from rules.model.combo import parts, plan
from rules.model.combo.parts import Combo
from rules.model.commands import Action
from rules.model.sheet import named, names_of

_DIRECT = VERBS | {"on", "aim", "zone", "ability"}


def check(command: Action | Combo, tokens: Sequence[Token], text: str, context: Context) -> None:
    victims = _victims(command, context)
    friends = [name for name in victims if name in context.allies]
    if not friends or _is_spelt_out(command, text, context):
        return
    naming = [i for i, token in enumerate(tokens) if token.role in ("fighter", "self")]
    if len(victims) == 1 and any(_is_direct(tokens, i, friends[0], context) for i in naming):
        return
    for name in friends:
        context.doubt("ally", meant=name)


def _victims(command: Action | Combo, context: Context) -> list[str]:
    part = command.base if isinstance(command, Combo) else command
    ability = named(context.actor.sheet.abilities, getattr(part, "ability", None))
    if ability:
        return list(plan.targets_of(part)) if is_meant_for_foes(ability) else []
    if isinstance(part, parts.Manoeuvre) and part.name not in KNOWN_MANOEUVRES:
        return []  # it may well be a helping hand
    blows = (part, *(command.repeats if isinstance(command, Combo) else ()))
    return list(dict.fromkeys(filter(None, (getattr(blow, "target", None) for blow in blows))))


def _is_direct(tokens: Sequence[Token], index: int, name: str, context: Context) -> bool:
    token, before = tokens[index], beyond(tokens, index, "article", step=-1)
    names = token.names or (context.actor.name,)
    direct = (
        before.role in _DIRECT
        and before.value != "for"
        and "move" not in (before.role, before.lead)
    )
    return names == (name,) and token.fit == Fit.EXACT and direct


def _is_spelt_out(command: Action | Combo, text: str, context: Context) -> bool:
    """The bot's own line for a command, sent back to it, means that command."""
    return any(
        _gist(text, words, context)
        == _gist(understood(command, context.actor, words), words, context)
        for words in (Words(language).plain for language in LANGUAGES)
    )


def _gist(line: str, words: Words, context: Context) -> list[str]:
    """Its words, less what a reading may reword: the repeats, and the order of complements."""
    names = sorted(names_of(context.view.fighters), key=len, reverse=True)
    left = " ".join(("", *words_of(line), ""))
    for repeat in (*(words("combo-then", target=name) for name in names), words("combo-again")):
        left = re.sub(rf" {re.escape(' '.join(words_of(repeat)))}(?= )", "", left)
    return sorted(left.split())
