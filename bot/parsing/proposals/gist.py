"""What a post that the grammar cannot read seems to be about. Each word is weighed as evidence."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from bot.parsing.proposals.prose import PlacedWord, placed
from bot.parsing.sentences.clauses import Clause
from bot.parsing.sentences.reader import Sentence
from bot.parsing.tagging.lexicon import lexicon
from bot.parsing.tagging.on_map.places import PLACES
from bot.parsing.tagging.tokens import HAND_VERBS, VERBS, Fit, Token
from bot.text.names import words_of
from rules.actions import options
from rules.copying import replace
from rules.model.sheet import Ability, named, names_of

_NEXT_CHOICE = 0.9  # what a hint loses by taking its second target
_NEXT_OF_A_KIND = 0.4  # or the second of the goblins, when it says only "the goblin"

# How strongly one word of each kind says what the turn is for.
_WEIGHTS = {
    **dict.fromkeys(("attack", "two_weapons"), 4.0),
    **dict.fromkeys(("dodge", "parry", "counter", "brace", "flee", "concentrate"), 4.0),
    **dict.fromkeys(("grapple", "disarm", "trip", "shove", "charge"), 3.4),
    **dict.fromkeys(("hide", "guard", "surrender"), 4.0),
    "hand_over": 5.2,  # above the item that it names
    **dict.fromkeys((*HAND_VERBS, "draw_or_spell", "grab"), 3.0),
    **dict.fromkeys(("weapon", "kind", "search"), 3.0),
    **dict.fromkeys(("again", "wait", "move"), 2.2),
    "door": 4.0,
    "ability": 5.0,
    "art": 4.5,
    "use": 3.0,
}
_CUE, _VAGUE_CUE, _ONLY_NAMED, _ANOTHERS = 2.6, 1.9, 2.3, 1.2
_SUPPORT = 0.6  # from each further word for the same deed, up to three
_STATED = 2.8
_FAR_BEHIND = 2.4  # the strongest hint: past this, one is noise
_MOST_HINTS = 12
_SAME_AS = {
    **dict.fromkeys(("art", "charge", "weapon", "kind"), "attack"),
    **dict.fromkeys((*HAND_VERBS, "draw_or_spell", "grab"), "swap"),
    "parry": "dodge",
}
_THEMES = {"": "spell", "heal": "healing", "drink": "healing"}  # of the verbs of using

Deed = tuple[Token, list[Token]]


@dataclass(frozen=True)
class Hint:
    weight: float
    head: Token
    slots: tuple[Token, ...] = ()

    @property
    def is_stated(self) -> bool:
        return self.weight >= _STATED

    @property
    def next_choice(self) -> float:
        alike = any(token.role == "fighter" and len(token.names) > 1 for token in self.slots)
        return _NEXT_OF_A_KIND if alike else _NEXT_CHOICE

    def clauses(self) -> list[Clause]:
        return [Clause(head=self.head, slots=list(self.slots))]


def hints(sentence: Sentence) -> list[Hint]:
    """The strongest first. What is in brackets comes before the narration around it."""
    found = list(_Evidence(sentence, placed(sentence, sentence.tagged, sentence.text)).hints())
    if sentence.whole != sentence.text:
        around = _Evidence(sentence, placed(sentence, sentence.tagged_whole, sentence.whole))
        loss = 1.0 * any(hint.is_stated for hint in found)
        found = [replace(hint, weight=hint.weight + loss / 2) for hint in found]
        found += [replace(hint, weight=hint.weight - loss) for hint in around.hints()]
    ranked = sorted(found, key=lambda hint: -hint.weight)[:_MOST_HINTS]
    return [hint for hint in ranked if hint.weight > ranked[0].weight - _FAR_BEHIND]


class _Evidence:
    def __init__(self, sentence: Sentence, words: list[PlacedWord]) -> None:
        self._words, self._actor = words, sentence.actor
        self._context = sentence.context()
        self._fighters = [i for i, word in enumerate(words) if word.token.role == "fighter"]
        denied = (words[i].token.names for i in self._fighters if words[i].denied)
        self._ruled_out = {name for names in denied for name in names}
        retractions = (i for i, word in enumerate(words) if word.token.role == "retract")
        self._retracted = max(retractions, default=0)

    def hints(self) -> Iterator[Hint]:
        by_name: dict[str, Ability] = {a.name: a for a in self._actor.sheet.abilities}
        votes: dict[tuple[str, str], dict[int, float]] = defaultdict(dict)
        for index, word in enumerate(self._words):
            for deed, weight in () if word.denied else self._votes(index):
                late = index / len(self._words) / 2  # a post ends on its action
                weight = min(weight, _ANOTHERS) if word.theirs else weight
                votes[deed][index] = weight + late - (index < self._retracted)
        for (role, name), weights in votes.items():
            best = max(weights, key=weights.__getitem__)
            others = {self._words[i].token.start for i in weights if weights[i] > _VAGUE_CUE - 0.1}
            weight = weights[best] + _SUPPORT * min(
                3, len(others - {self._words[best].token.start})
            )
            deeds = self._uses(best, by_name[name]) if name else self._deeds(role, best)
            for rank, (head, slots) in enumerate(deeds):
                yield Hint(weight - rank * _NEXT_CHOICE, head, tuple(slots))
        for rank, foe in enumerate(self._targets(len(self._words), hostile=True)[:2]):
            yield Hint(_ONLY_NAMED - rank * _NEXT_CHOICE, Token("attack"), (_alone(foe),))

    def _votes(self, index: int) -> Iterator[tuple[tuple[str, str], float]]:
        """For a deed, and the ability that it uses if it is a use."""
        word = self._words[index]
        token, role = word.token, word.token.role
        if role not in _WEIGHTS:
            return
        weight = self._weight(index)
        if role in ("ability", "use"):
            theme = token.value if word.is_cue else _THEMES.get(token.value, "")
            abilities = (a for a in self._actor.sheet.abilities if _is_of_theme(a, theme))
            yield from ((("use", name), weight) for name in token.names or names_of(abilities))
        elif role == "weapon" and not self._is_at_hand(token):
            yield ("swap", ""), weight + 0.2
        if role not in ("ability", "use") or token.value == "throw":
            yield (_SAME_AS.get(role, role).replace("use", "attack"), ""), weight

    def _weight(self, index: int) -> float:
        word = self._words[index]
        token, before = word.token, self._words[index - 1].token
        if word.is_cue:
            return _VAGUE_CUE if token.value == "spell" or token.role == "swap" else _CUE
        noun = token.role in VERBS and before.role == "article" and before.lead != "subject"
        weight = _WEIGHTS[token.role] - 0.9 * noun - 1.2 * (token.fit > Fit.PART)
        if token.role == "ability" and token.fit > Fit.EXACT:
            weight -= 1.8  # one word of its name
        if token.role in ("flee", "wait", "search") and self._has_object(index):
            weight -= 1  # "je passe au gobelin"
        if token.role == "move" and self._goal(index):
            weight += 1
        return weight - 0.8 * (token.value == "throw")

    def _deeds(self, role: str, index: int) -> Iterator[Deed]:
        if role == "attack":
            yield from self._blows(index)
        elif role in ("two_weapons", "grapple", "disarm", "trip", "shove"):
            foes = list(map(_alone, self._targets(index, hostile=True)[:2]))
            anyone = [] if self._has_object(index) else [Token("pronoun")]
            yield from ((Token(role), [foe]) for foe in foes or anyone)
        elif role in ("guard", "hand_over"):
            things = (self._near(index, kind) for kind in ("ability", "weapon"))
            given = [t for t in things if t and t.names and role == "hand_over"][:1]
            for ally in self._targets(index, hostile=False)[:2] or [Token("pronoun")]:
                yield Token(role), [_alone(ally), *given]
        elif role == "swap":
            own = (w.token for w in self._words if w.token.role == "weapon" and not w.denied)
            yield from ((Token("swap"), [t]) for t in own if not self._is_at_hand(t))
        else:
            goal = self._goal(index) if role == "move" else []
            yield Token(role, self._words[index].token.value), goal

    def _goal(self, index: int) -> list[Token]:
        """On a map, what the clause of a verb of moving says of where."""
        verb = self._words[index]
        after = (w for w in self._words[index:] if (w.line, w.clause) == (verb.line, verb.clause))
        said = [w.token for w in after if w.token.role in PLACES | {"way", "fighter"}]
        return said if self._context.view.map else []

    def _uses(self, index: int, ability: Ability) -> Iterator[Deed]:
        use, name = Token("use"), Token("ability", names=(ability.name,))
        hostile, line = options.is_meant_for_foes(ability), self._words[index].line
        targets = self._targets(index, hostile=hostile)
        near = [t for t in targets if any(w.token is t and w.line == line for w in self._words)]
        later = [t for t in near if t.start > self._words[index].token.start]
        if ability.area and (square := self._near(index, "square", after=True)):
            yield use, [name, square]
        if hostile and ability.targets > 1:
            group = later or near or targets
            if (self._near(index, "all") and not later) or not group:
                yield use, [name, Token("all")]
            elif len(group) > 1 or group[0].plural:
                yield use, [name, *group[: ability.targets]]
            yield from ((use, [name, family]) for family in targets if family.plural)
        verb = self._near(index, "use")
        if not hostile and (
            not targets or self._near(index, "self") or (verb and verb.value == "drink")
        ):
            yield use, [name]
        yield from ((use, [name, _alone(target)]) for target in targets[: 1 + hostile])
        if hostile and ability.targets > 1:
            yield use, [name, Token("all")]
        yield use, [name]
        if not hostile:
            yield use, [name, Token("pronoun")]

    def _blows(self, index: int) -> Iterator[Deed]:
        foes = list(map(_alone, self._targets(index, hostile=True)))
        if not foes and self._has_object(index):
            return  # "je tire Séléné en arrière"
        line = self._words[index].line
        own = (w.token for w in self._words if w.line == line and not (w.theirs or w.denied))
        kind = next((t for t in own if t.role == "attack" and t.value not in ("", "guess")), None)
        means = self._near(index, "weapon") or self._near(index, "kind")
        delivery = self._near(index, "art") or self._near(index, "zone", after=True)
        count = self._near(index, "count", after=True)
        repeated = count and count.value == "times" and self._context.rounds.takes_combos
        details = [each for each in (means, delivery, count if repeated else None) if each]
        verb = Token("attack", kind.value if kind and not means else "")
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
        for token in (self._words[place].token for place in sorted(self._fighters, key=rank)):
            if side & set(token.names) and token.fit < Fit.GUESS:
                found.setdefault(token.names, token)
        return list(found.values())

    def _has_object(self, index: int) -> bool:
        return any(self._is_object(place, index) for place in self._fighters)

    def _is_object(self, place: int, index: int) -> bool:
        if place <= index:
            return False
        word, verb = self._words[place], self._words[index]
        return (word.line, word.clause) == (verb.line, verb.clause)

    def _is_at_hand(self, token: Token) -> bool:
        weapon = named(self._context.weapons, token.names[0])
        return weapon is None or self._actor.has_at_hand(weapon)

    def _near(self, index: int, role: str, *, after: bool = False) -> Token | None:
        """In the same sentence, and not someone else's."""
        line = self._words[index].line
        near = {
            abs(place - index): word.token
            for place, word in enumerate(self._words)
            if word.line == line and word.token.role == role and (place > index or not after)
            if not (word.denied or word.theirs)
        }
        return near[min(near)] if near else None


def _alone(fighter: Token) -> Token:
    """One of them, where it names several."""
    return replace(fighter, plural=False, number=None)


def _is_of_theme(ability: Ability, theme: str) -> bool:
    """By what it does, or by a word of its name, its element or its effect."""
    if theme in ("spell", "healing"):
        return ability.magical if theme == "spell" else bool(ability.heal)
    said = f"{ability.name} {ability.element} {ability.effect and ability.effect.name}"
    return any(lexicon().cues.get((word,)) == ("ability", theme) for word in words_of(said))
