"""Reading a sentence, step by step."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from bot.parsing.sentences import friendly_fire
from bot.parsing.sentences.belongings import with_belongings
from bot.parsing.sentences.clauses import Splitter
from bot.parsing.sentences.commands import command_of
from bot.parsing.sentences.context import Context, Doubt
from bot.parsing.sentences.deeds import intent_of
from bot.parsing.sentences.screening import affirmed, screened
from bot.parsing.tagging.figures import Figures
from bot.parsing.tagging.idioms import with_descriptions, with_idioms
from bot.parsing.tagging.landmarks import with_landmarks
from bot.parsing.tagging.lexicon import lexicon
from bot.parsing.tagging.post import action_part, unescaped
from bot.parsing.tagging.ranges import with_ends, with_ranges
from bot.parsing.tagging.roster import Roster
from bot.parsing.tagging.tagger import Tagger
from bot.parsing.tagging.tokens import NAMES, VERBS, Fit, Token, at, beyond
from bot.text.names import words_of
from bot.text.refusals import refusing_invalid
from rules import rounds
from rules.model.combo.parts import Combo, Complement
from rules.model.commands import Action
from rules.model.fighter import Fighter
from rules.model.sheet import names_of
from rules.refusal import Refusal
from rules.visibility.view import FightView

LONGEST = 4000  # Discord's longest message


@dataclass(frozen=True)
class Reading:
    """What a sentence asks for. Whether the rules allow it is for them to say."""

    command: Action | Combo
    doubts: tuple[Doubt, ...] = ()  # with any, ask before playing
    added: tuple[Complement, ...] = ()  # required, though the sentence left them out


def read(text: str, view: FightView, actor: Fighter, last: Action | Combo | None = None) -> Reading:
    """`last` is the actor's previous command. Refuses `not-understood` if no action is named."""
    context = Context(view, actor, last)
    action, tokens = _tokens(text, view, actor)
    try:
        return _read(action, tokens, context)
    except Refusal as refusal:
        if refusal.reason == "not-understood" and asks_for_help(action):
            raise Refusal("sentence-help") from None
        if _is_all_guesswork(tokens) and refusal.reason != "sentence-question":
            raise Refusal("not-understood") from None
        raise


def asks_for_help(text: str) -> bool:
    words = tuple(word for word in words_of(text) if lexicon().role(word) != "filler")
    return words in lexicon().help


def _is_all_guesswork(tokens: Sequence[Token]) -> bool:
    """A refusal that rests on a guessed verb alone would name the wrong cause."""
    telling = [token for token in tokens if token.role in VERBS | NAMES]
    return bool(telling) and all(
        token.role in VERBS and token.fit == Fit.GUESS and token.misspelt for token in telling
    )


def _read(text: str, tokens: list[Token], context: Context) -> Reading:
    actor = context.actor
    tokens = screened(with_belongings(with_landmarks(tokens, text, context.allies), text, context))
    for token in tokens:
        if token.fit == Fit.GUESS and token.role not in NAMES:
            context.doubt("word" if token.misspelt else "action", token.typed, token.meant)
    allies = set(context.allies) - {actor.name}
    clauses = Splitter(_without_subject(tokens, context), actor.name, allies).clauses()
    with refusing_invalid():
        command, added = command_of(intent_of(affirmed(clauses, context), context), context)
    friendly_fire.check(command, tokens, text, context)
    return Reading(command, tuple(context.doubts), added)


def subject(text: str, view: FightView, candidates: Collection[str]) -> str | None:
    """Which of these fighters the sentence starts by naming, as in "Gobelin 2 attaque Aria"."""
    try:
        _, tokens = _tokens(text, view, None)
    except Refusal:
        return None  # `read` will say why
    index = _subject_index(tokens)
    if index is None:
        return None
    names = tuple(name for name in tokens[index].names if name in candidates)
    standing = {fighter.name for fighter in view.fighters if fighter.state == "standing"}
    names = tuple(name for name in names if name in standing) or names
    if view.turn in names:
        return view.turn
    if len(names) > 1:
        raise Refusal("sentence-ambiguous", name=tokens[index].typed, candidates=names)
    return next(iter(names), None)


def _tokens(post: str, view: FightView, actor: Fighter | None) -> tuple[str, list[Token]]:
    """The action in a post, and its tokens."""
    if len(post) > LONGEST:
        raise Refusal("too-long", limit=LONGEST)
    names = {"fighter": names_of(view.fighters)}
    if actor:
        names["weapon"] = names_of(actor.weapons(view.house))
        names["ability"] = names_of(actor.sheet.abilities)
        names["art"] = names_of(actor.sheet.martial_arts)
    text = unescaped(action_part(post, (name for listed in names.values() for name in listed)))
    tagger = Tagger(text, Roster(names), takes_combos=rounds.of(view).takes_combos)
    tokens = with_descriptions(tagger.tokens(), text)
    tokens = Figures(with_ends(with_idioms(tokens), view.fighters), view.fighters).tokens()
    return text, with_ranges(tokens, text, view.fighters)


def _subject_index(tokens: Sequence[Token]) -> int | None:
    """In "Gobelin 2, je l'attaque" and in "g1 x2" the name that comes first is a target."""
    index = next((i for i, t in enumerate(tokens) if t.role not in ("article", "break")), 0)
    following = beyond(tokens, index, "break", "article")
    speaker = following.role == "subject" and following.meant in ("je", "j", "i")
    if at(tokens, index).role != "fighter" or speaker or following.value == "times":
        return None
    return None if following.role == "end" else index


def _without_subject(tokens: list[Token], context: Context) -> list[Token]:
    index = _subject_index(tokens)
    if index is None:
        return tokens
    named, rest = tokens[index], tokens[index + 1 :]
    if context.actor.name in named.names:
        return [Token("subject"), *rest]
    acts = beyond(tokens, index, "not", "pronoun", "article").role in VERBS | {"combo"}
    if (
        acts
        or not set(named.names) & set(context.foes)
        or any(t.role == "fighter" for t in rest if context.actor.name in t.names)
    ):
        raise Refusal("sentence-other-subject", name=named.typed, actor=context.actor.name)
    return tokens
