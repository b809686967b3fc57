"""What a post that the grammar cannot read seems to be about: its verbs, names and weapons."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from bot.parsing.sentences.clauses import Clause
from bot.parsing.sentences.reader import Sentence, refined
from bot.parsing.tagging.lexicon import lexicon
from bot.parsing.tagging.tokens import HAND_VERBS, LINKS, VERBS, Fit, Token, at, beyond
from rules.actions import options
from rules.copying import replace
from rules.model.combo.parts import Combo
from rules.model.commands import Action, Dodge, Pass
from rules.model.sheet import Ability, named
from rules.refusal import Refusal

NEXT_CHOICE = 0.6  # what a hint loses by taking its second target

# How strongly each kind of word says what the turn is for.
_WEIGHTS = {
    **dict.fromkeys(("attack", "two_weapons", "grapple", "disarm", "trip"), 4.0),
    **dict.fromkeys(("dodge", "parry", "counter", "brace", "flee", "concentrate"), 3.8),
    **dict.fromkeys(HAND_VERBS, 2.8),
    "ability": 5.0,
    "art": 4.5,
    "charge": 3.6,
    "use": 3.0,
    "weapon": 3.0,
    "kind": 3.0,
    "search": 2.6,
    "again": 2.2,
    "wait": 2.1,
    "move": 2.1,
    "fighter": 2.0,
}
_STATED = 2.5
_FAR_BEHIND = 1.8  # than the strongest hint, past which one is noise
_MOST_HINTS = 12
_STOPS = frozenset(".!?\n;…")
_BLOWS = ("attack", "art", "charge", "weapon", "kind", "fighter")


@dataclass(frozen=True)
class Hint:
    weight: float
    head: Token
    slots: tuple[Token, ...] = ()

    @property
    def is_stated(self) -> bool:
        return self.weight >= _STATED

    def clauses(self) -> list[Clause]:
        return [Clause(head=self.head, slots=list(self.slots))]


@dataclass(frozen=True)
class _Word:
    token: Token
    line: int  # which sentence of the post
    clause: int  # within it
    theirs: bool  # it tells of what someone else does or holds
    denied: bool


def hints(sentence: Sentence) -> list[Hint]:
    """The strongest first. What is in brackets comes before the narration around it."""
    words = _words(sentence, sentence.tagged, sentence.text)
    found = list(_Post(sentence, words).hints())
    if sentence.whole != sentence.text:
        around = _Post(sentence, _words(sentence, sentence.tagged_whole, sentence.whole)).hints()
        loss = 2 * any(hint.is_stated for hint in found)
        found += [replace(hint, weight=hint.weight - loss) for hint in around]
    ranked = sorted(found, key=lambda hint: -hint.weight)[:_MOST_HINTS]
    return [hint for hint in ranked if hint.weight > ranked[0].weight - _FAR_BEHIND]


def names_something(sentence: Sentence) -> bool:
    named = (token for token in sentence.tagged_whole if token.fit < Fit.GUESS)
    return any(token.role in ("fighter", "ability") for token in named)


def last_resorts(sentence: Sentence) -> Iterator[Action | Combo]:
    yield Dodge(by=sentence.actor.name)
    yield Pass(by=sentence.actor.name)


def _words(sentence: Sentence, tagged: Sequence[Token], text: str) -> list[_Word]:
    lines: list[list[Token]] = [[]]
    for token in tagged:
        lines[-1].append(token)
        if token.typed in _STOPS:
            lines.append([])
    speaks = any(t.role == "subject" and t.meant in lexicon().first_person for t in tagged)
    words: list[_Word] = []
    for number, line in enumerate(lines):
        with suppress(Refusal):  # a figure that fits nobody
            line = refined(line, text, sentence.view)
        tokens = [token for token in line if not (token.fit == Fit.GUESS and token.misspelt)]
        words += _in_line(tokens, number, sentence.actor.name, speaks)
    return words


def _in_line(tokens: Sequence[Token], line: int, actor: str, speaks: bool) -> Iterator[_Word]:
    """Follow who acts. In a post that says "I", "he" is someone else."""
    theirs = denied = False
    clause = 0
    for index, token in enumerate(tokens):
        before = beyond(tokens, index, "article", step=-1)
        if token.role == "subject":
            theirs = speaks and token.meant not in lexicon().first_person
        elif token.role == "fighter" and before.role in LINKS | {"end"}:
            listed = before.role == "and" and before.lead == "fighter"
            opens = not listed and at(tokens, index + 1).role not in LINKS | {"end"}
            theirs = actor not in token.names if opens else theirs
        denied = token.role in ("not", "without") or (denied and token.role not in LINKS)
        denied &= token.role != "subject"
        denied |= token.role in VERBS and at(tokens, index + 1).role == "not_after"
        # "The orc's blade", "le coup de l'orc"
        owner = at(tokens, index - 1)
        if at(tokens, index + 1).meant in ("de", "d", "du") and owner.role == "article":
            owner = beyond(tokens, index + 1, "article")
        owned = owner.role == "fighter" and actor not in owner.names
        clause += token.role in LINKS
        yield _Word(token, line, clause, (theirs or owned) and token.role != "fighter", denied)


class _Post:
    def __init__(self, sentence: Sentence, words: list[_Word]) -> None:
        self._words, self._actor = words, sentence.actor
        self._context = sentence.context()
        self._ruled_out = {name for word in words if word.denied for name in word.token.names}
        self._retracted = max(
            (i for i, w in enumerate(words) if w.token.role == "retract"), default=0
        )

    def hints(self) -> Iterator[Hint]:
        seen: dict[tuple[str, tuple[str, ...], bool], int] = {}
        for index, word in enumerate(self._words):
            if word.token.role in _WEIGHTS and not word.denied:
                seen[word.token.role, word.token.names or (word.token.value,), word.theirs] = index
        for index in seen.values():  # the last of each kind: a post ends on its action
            weight = self._weight(index) - (index < self._retracted) + index / len(self._words) / 2
            for rank, (head, slots) in enumerate(self._deeds(index)):
                yield Hint(weight - rank * NEXT_CHOICE, head, tuple(slots))

    def _weight(self, index: int) -> float:
        word = self._words[index]
        token, before = word.token, self._words[index - 1].token
        noun = token.role in VERBS and before.role == "article" and not before.value
        weight = _WEIGHTS[token.role] - 0.5 * (token.fit > Fit.PART) - 0.9 * noun
        if token.role == "ability" and token.fit > Fit.EXACT:
            weight -= 1.2  # one word of its name
        if token.role in ("flee", "wait", "search") and self._has_object(index):
            weight -= 1  # "je passe au gobelin"
        return min(weight, 1.5) if word.theirs else weight

    def _deeds(self, index: int) -> Iterator[tuple[Token, list[Token]]]:
        token = replace(self._words[index].token, fit=Fit.EXACT)
        role = token.role
        if role == "ability":
            yield from self._uses(index, named(self._actor.sheet.abilities, token.names[0]))
        elif role == "use" and token.value in ("heal", "drink"):
            for target in [*self._targets(index, hostile=False)[:1], None]:
                yield token, [target] if target and token.value != "drink" else []
        elif role in _BLOWS or (role == "use" and token.value == "throw"):
            yield from self._blows(index)
        elif role in ("two_weapons", "grapple", "disarm", "trip"):
            yield from ((token, [foe]) for foe in self._targets(index, hostile=True)[:2])
        elif role in HAND_VERBS:
            if weapon := self._near(index, "weapon", after=True):
                yield token, [weapon]
        elif role == "parry":
            yield replace(token, role="dodge"), []
        elif role != "use":
            yield token, []

    def _uses(self, index: int, ability: Ability | None) -> Iterator[tuple[Token, list[Token]]]:
        assert ability is not None
        use, name = Token("use"), replace(self._words[index].token, fit=Fit.EXACT)
        hostile = options.is_meant_for_foes(ability)
        targets = self._targets(index, hostile=hostile)
        line = self._words[index].line
        together = [w.token for w in self._words[index:] if w.line == line and w.token in targets]
        several = len(together) > 1 or any(target.plural for target in targets[:1])
        if ability.targets > 1 and several:
            yield use, [name, *(together or targets[:1])[: ability.targets]]
        own = not hostile and not together and self._near(index, "use", value="drink")
        if own or not (hostile or targets):
            yield use, [name]
        yield from ((use, [name, replace(t, plural=False, number=None)]) for t in targets[:2])
        if not hostile and self._near(index, "pronoun"):
            yield use, [name, Token("pronoun")]
        yield use, [name]

    def _blows(self, index: int) -> Iterator[tuple[Token, list[Token]]]:
        token = self._words[index].token
        if token.role == "fighter":
            if set(token.names) & set(self._context.foes) - self._ruled_out:
                yield Token("attack"), [replace(token, plural=False, number=None)]
            return
        verb = token if token.role == "attack" else Token("attack")
        verb = replace(verb, fit=Fit.EXACT, meant="")
        means = token if token.role in ("weapon", "kind") else self._near(index, "weapon", "kind")
        zone = self._near(index, "zone", after=True)
        count = (
            self._near(index, "count", value="times") if self._context.rounds.takes_combos else None
        )
        art = token if token.role == "art" else None
        details = [each for each in (means, art or zone, count) if each]
        foes = [replace(t, plural=False, number=None) for t in self._targets(index, hostile=True)]
        if not foes and self._has_object(index):
            return  # "je tire Séléné en arrière"
        for foe in foes[:2] or [Token("pronoun")]:
            yield verb, [foe, *details]
        if details or verb.value:
            yield Token("attack"), foes[:1] or [Token("pronoun")]

    def _targets(self, index: int, *, hostile: bool) -> list[Token]:
        """The word's own object, then whoever was named before it, then after it."""
        side = set(self._context.foes if hostile else self._context.allies) - self._ruled_out
        side -= {self._actor.name}

        def rank(place: int) -> tuple[bool, bool, int, int]:
            aside = self._words[place].token.lead == "beside"
            order = 0 if self._is_object(place, index) else 1 + (place > index)
            return place < self._retracted, aside and not order, order, abs(place - index)

        found: dict[tuple[str, ...], Token] = {}
        places = [i for i, word in enumerate(self._words) if word.token.role == "fighter"]
        for token in (self._words[place].token for place in sorted(places, key=rank)):
            if side & set(token.names):
                found.setdefault(token.names, token)
        return list(found.values())

    def _has_object(self, index: int) -> bool:
        places = (i for i, word in enumerate(self._words) if word.token.role == "fighter")
        return any(self._is_object(place, index) for place in places)

    def _is_object(self, place: int, index: int) -> bool:
        word, verb = self._words[place], self._words[index]
        return place > index and (word.line, word.clause) == (verb.line, verb.clause)

    def _near(
        self, index: int, *roles: str, after: bool = False, value: str | None = None
    ) -> Token | None:
        """In the same sentence, and the speaker's own."""
        line = self._words[index].line
        near = (
            (abs(place - index), word.token)
            for place, word in enumerate(self._words)
            if word.line == line and word.token.role in roles and not word.denied
            if (place > index or not after) and value in (None, word.token.value)
            if not word.theirs or word.token.role == "zone"
        )
        return min(near, key=lambda pair: pair[0], default=(0, None))[1]
