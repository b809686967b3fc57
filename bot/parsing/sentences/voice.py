"""Whether a sentence tells of the speaker's own deed, and of this turn's."""

from collections.abc import Sequence

from bot.parsing.sentences.context import Context
from bot.parsing.tagging.lexicon import lexicon
from bot.parsing.tagging.tokens import LINKS, VERBS, Token, at, beyond
from rules.model.combo import plan
from rules.model.combo.parts import Combo
from rules.model.commands import Action, Surrender

_SPEECH = tuple('"«“—–')


def check(command: Action | Combo, tokens: Sequence[Token], text: str, context: Context) -> None:
    verbs = [index for index, token in enumerate(tokens) if token.role in VERBS]
    for token in (tokens[index] for index in verbs):
        if lexicon().other_time.search(token.typed.split()[0]):
            context.doubt("time", token.typed)
    subject = _anothers_subject(tokens, verbs[0], context) if verbs else None
    # "She attacks the orc" can hardly be said of a foe, unless one has just been named.
    targets = plan.targets_named(command)
    named = bool(targets) and any(token.role == "fighter" for token in tokens)
    on_foes = named and set(targets) <= set(context.foes)
    if subject and not (on_foes and set(context.narrated) <= set(targets)):
        context.doubt("speaker", subject.typed, context.actor.name)
    # "Heal me" is said to a friend.
    shouted = text.startswith(_SPEECH) and "!" in text and all(t.role != "subject" for t in tokens)
    asks = len(tokens) > 1 and tokens[1].meant in ("me", "moi") and tokens[0].role != "subject"
    if shouted or asks or text.startswith("> "):
        context.doubt("speech")
    _check_interjection(tokens, text, context)
    if isinstance(command, Surrender) and not _gives_up(tokens, text, context):
        context.doubt("surrender")


def _gives_up(tokens: Sequence[Token], text: str, context: Context) -> bool:
    """Beyond all doubt: "Surrender!" is said to a foe, and words in quotes may be a ruse."""
    verb = next((token for token in tokens if token.role == "surrender"), None)
    if verb is None or verb.misspelt or text.startswith(_SPEECH):
        return False
    earlier = tokens[: tokens.index(verb)]
    speaks = any(token.role == "subject" and token.meant in lexicon().speaker for token in earlier)
    # "Aria, surrender!" is advice.
    is_named = context.actor.name in at(earlier, len(earlier) - 1).names and "!" not in text
    bare = text == verb.typed and not lexicon().rules_words.isdisjoint(verb.meant.split())
    return speaks or is_named or bare


def _anothers_subject(tokens: Sequence[Token], verb: int, context: Context) -> Token | None:
    """As in "he flees", "it dodges", "let's flee" and "fuyons", with the actor not named first."""
    earlier = tokens[:verb]
    if context.is_named or any(context.actor.name in token.names for token in earlier):
        return None
    subjects = [token for token in earlier if token.role == "subject"]
    if subjects:
        return None if subjects[-1].meant in lexicon().speaker else subjects[-1]
    before = at(tokens, verb - 1)
    if before.meant in ("it", "on") and before.lead in LINKS | {"end"}:
        return before
    first = tokens[0]
    we = verb == 0 and first.meant.partition(" ")[0].endswith("ons")
    return first if we else None


def _check_interjection(tokens: Sequence[Token], text: str, context: Context) -> None:
    """The rules' own word for an action, typed bare, is that action."""
    said = {token.meant for token in tokens if token.role != "break"}
    known = lexicon()
    if len(said) == 1 and said <= known.interjections and text.lower() not in known.rules_words:
        context.doubt("action", text)


def check_frame(whole: Sequence[Token], start: int, end: int, context: Context) -> None:
    """Words around the brackets, in the same sentence, may deny the action or put it off."""
    stops = [token.start for token in whole if token.role == "break" and token.typed in ".!\n"]
    first = max((stop for stop in stops if stop < start), default=-1)
    last = min((stop for stop in stops if stop >= end - 1), default=float("inf"))
    line = [token for token in whole if first < token.start < last and token.role != "sign"]
    for index, token in enumerate(line):
        if start <= token.start < end:
            continue
        touches = beyond(line, index, "filler").start == start
        opens = index == 0 or at(line, index - 1).role in LINKS or at(line, index - 1).end == end
        denies = token.role in ("not", "not_after") and touches
        if denies or token.value == "time" or (token.value == "if" and opens):
            context.doubt("frame", token.typed)
