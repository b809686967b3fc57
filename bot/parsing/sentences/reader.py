"""Reading a sentence, step by step."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

from bot.parsing.sentences import risks, voice
from bot.parsing.sentences.belongings import with_belongings
from bot.parsing.sentences.clauses import Splitter
from bot.parsing.sentences.commands import command_of
from bot.parsing.sentences.context import Context, Doubt
from bot.parsing.sentences.deeds import intent_of
from bot.parsing.sentences.on_map.targets import with_nearest
from bot.parsing.sentences.screening import affirmed, screened
from bot.parsing.tagging.fallback import split_fallback
from bot.parsing.tagging.figures import Figures
from bot.parsing.tagging.idioms import with_descriptions, with_idioms
from bot.parsing.tagging.landmarks import with_landmarks
from bot.parsing.tagging.lexicon import lexicon
from bot.parsing.tagging.manoeuvres import with_manoeuvres
from bot.parsing.tagging.on_map.places import with_places
from bot.parsing.tagging.post import Parts, parts_of, unescaped
from bot.parsing.tagging.ranges import with_ends, with_ranges
from bot.parsing.tagging.roster import Roster
from bot.parsing.tagging.tagger import Tagger
from bot.parsing.tagging.tokens import NAMES, VERBS, Fit, Token, at, beyond
from bot.text.names import words_of
from rules import rounds
from rules.model.combo import plan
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
    fallback: str | None = None  # the target to take if the first is gone


class Sentence:
    """A post as one fighter's words, tagged once however many ways it is then read."""

    def __init__(
        self, post: str, view: FightView, actor: Fighter, last: Action | Combo | None = None
    ) -> None:
        """`last` is the actor's previous command."""
        self.view, self.actor, self.last = view, actor, last
        self._roster, parts = _roster_and_parts(post, view, actor)
        self.text, self.whole = map(unescaped, parts)
        self.tagged = _tagged(self.text, self._roster, view)

    @cached_property
    def tagged_whole(self) -> list[Token]:
        alone = self.whole == self.text
        return self.tagged if alone else _tagged(self.whole, self._roster, self.view)

    @cached_property
    def _narrated(self) -> list[str]:
        start = self.whole.find(self.text.partition(" ; ")[0])
        around = () if self.whole == self.text else self.tagged_whole
        named = (token for token in around if token.role == "fighter" and token.fit < Fit.GUESS)
        nearest = sorted(named, key=lambda token: (token.start >= start, abs(token.start - start)))
        return [name for token in nearest for name in token.names]

    def context(self, pick: int | None = None) -> Context:
        named = (name for t in self.tagged if t.role == "fighter" for name in t.names)
        nearby = self._narrated if pick is None else [*named, *self._narrated]
        return Context(self.view, self.actor, self.last, nearby, pick)

    def tokens(self) -> list[Token]:
        return refined(self.tagged, self.text, self.view)

    def read(self) -> Reading:
        """Refuses unless every word has a place, and `not-understood` if no action is named."""
        if tuple(words_of(self.text)) in lexicon().recovering:
            raise Refusal("sentence-recovering")
        tokens = self.tokens()
        try:
            return self.read_as(tokens)
        except Refusal as refusal:
            if refusal.reason == "not-understood" and asks_for_help(self.text):
                raise Refusal("sentence-help") from None
            if _is_all_guesswork(tokens) and refusal.reason != "sentence-question":
                raise Refusal("not-understood") from None
            raise

    def read_as(self, tokens: Sequence[Token], pick: int | None = None) -> Reading:
        context, text, actor = self.context(pick), self.text, self.actor
        tokens, second = split_fallback(with_nearest(tokens, context))
        tokens = with_landmarks(tokens, text, context.allies, actor.name if self.view.map else None)
        tokens = screened(with_belongings(tokens, text, context))
        for token in tokens:
            if token.fit == Fit.GUESS and token.role not in NAMES:
                context.doubt("word" if token.misspelt else "action", token.typed, token.meant)
        allies = set(context.allies) - {actor.name}
        clauses = Splitter(_without_subject(tokens, context), actor.name, allies).clauses()
        command, added = command_of(intent_of(affirmed(clauses, context), context), context)
        risks.check(command, tokens, text, context)
        voice.check(command, tokens, text, context)
        if self.whole != text and (start := self.whole.find(text)) >= 0:
            voice.check_frame(self.tagged_whole, start, start + len(text), context)
        fallback = _second_target(second, command, context) if second else None
        return Reading(command, tuple(context.doubts), added, fallback)


def read(text: str, view: FightView, actor: Fighter, last: Action | Combo | None = None) -> Reading:
    """The one literal reading. For a player's post, `proposals.interpret` goes further."""
    return Sentence(text, view, actor, last).read()


def refined(tagged: list[Token], text: str, view: FightView) -> list[Token]:
    tokens = with_manoeuvres(with_descriptions(tagged, text), text)
    tokens = with_idioms(with_places(tokens) if view.map else tokens)
    tokens = Figures(with_ends(tokens, view.fighters), view.fighters).tokens()
    return with_ranges(tokens, text, view.fighters)


def _second_target(token: Token, command: Action | Combo, context: Context) -> str:
    first = plan.targets_named(command)
    if len(set(first)) != 1:
        raise Refusal("sentence-leftover", words=(token.typed,))
    name = context.one(token, set(token.names) - set(first), context.foes)
    if (name in context.allies) != (first[0] in context.allies):
        context.doubt("ally" if name in context.allies else "target", meant=name)
    return name


def asks_for_help(text: str) -> bool:
    words = tuple(word for word in words_of(text) if lexicon().role(word) != "filler")
    return words in lexicon().help


def _is_all_guesswork(tokens: Sequence[Token]) -> bool:
    """A refusal that rests on a guessed verb alone would name the wrong cause."""
    telling = [token for token in tokens if token.role in VERBS | NAMES]
    return bool(telling) and all(
        token.role in VERBS and token.fit == Fit.GUESS and token.misspelt for token in telling
    )


def subject(text: str, view: FightView, candidates: Collection[str]) -> str | None:
    """Which of these fighters the sentence starts by naming, as in "Gobelin 2 attaque Aria"."""
    try:
        roster, parts = _roster_and_parts(text, view, None)
        action = unescaped(parts.action)
        tokens = refined(_tagged(action, roster, view), action, view)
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


def _roster_and_parts(post: str, view: FightView, actor: Fighter | None) -> tuple[Roster, Parts]:
    if len(post) > LONGEST:
        raise Refusal("too-long", limit=LONGEST)
    names = {"fighter": names_of(view.fighters)}
    if actor:
        names["weapon"] = names_of(actor.weapons(view.house))
        names["ability"] = names_of(actor.sheet.abilities)
        names["art"] = names_of(actor.sheet.martial_arts)
    return Roster(names), parts_of(post, (name for listed in names.values() for name in listed))


def _tagged(text: str, roster: Roster, view: FightView) -> list[Token]:
    takes_combos, on_map = rounds.of(view).takes_combos, view.map is not None
    return Tagger(text, roster, takes_combos=takes_combos, on_map=on_map).tokens()


def _subject_index(tokens: Sequence[Token]) -> int | None:
    """In "Gobelin 2, je l'attaque" and in "g1 x2" the name that comes first is a target."""
    index = next((i for i, t in enumerate(tokens) if t.role not in ("article", "break")), 0)
    following = beyond(tokens, index, "break", "article")
    speaker = following.role == "subject" and following.meant in lexicon().speaker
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
