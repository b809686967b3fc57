"""The three outcomes of a sentence: it plays, it proposes up to three readings, or it is refused.

Only a literal reading with no doubt plays. The others come from leaving words out, or from the
`gist` of a longer post, and are never more than a button.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain

from bot.parsing.proposals import gist, on_map, placing
from bot.parsing.sentences import handing, risks
from bot.parsing.sentences.commands import command_of
from bot.parsing.sentences.context import Doubt
from bot.parsing.sentences.deeds import intent_of
from bot.parsing.sentences.reader import Reading, Sentence
from bot.parsing.tagging.lexicon import lexicon
from bot.parsing.tagging.tokens import Token, at, beyond
from bot.text.names import fold
from rules import limits, rounds
from rules.actions.options import is_meant_for_foes
from rules.copying import replace
from rules.model.combo.parts import Combo, HandOverPart, UsePart
from rules.model.commands import (
    Action,
    Attack,
    ChangeWeapon,
    Dodge,
    HandOver,
    Improvise,
    Pass,
    Use,
    plain_command,
)
from rules.model.fighter import Fighter
from rules.model.sheet import named
from rules.orders import fallbacks
from rules.refusal import Refusal
from rules.visibility.view import FightView

MOST = 3
_FEW_WORDS = 3  # past so many unknown ones, a post is prose and its grammar is no guide
_DISPENSABLE = ("unknown", "question", "cost", "modifier", "aim_penalty", "dice", "fallen")
# The sentence may be about something that the rules leave to the GM.
_UNPLACED = ("not-understood", "sentence-leftover", "combo-in-classic")
_OF_A_CLEAR_DEED = ("handing", "how-many", "in-sight", "edge", "no-drop")

Move = Action | Combo


@dataclass(frozen=True)
class Interpretation:
    reading: Reading | None  # the literal one
    refusal: Refusal | None = None  # why there is none, or why the rules refuse it
    proposals: tuple[Move, ...] = ()  # all legal, the best first
    is_prose: bool = False

    @property
    def doubts(self) -> tuple[Doubt, ...]:
        return self.reading.doubts if self.reading else ()

    @property
    def plays(self) -> Reading | None:
        return None if self.refusal or self.doubts else self.reading

    @property
    def is_refusal(self) -> bool:
        """Whether nothing was read as an action to take, although buttons may offer some."""
        if self.refusal is None:
            return False
        reason = self.refusal.reason
        understood = bool(self.reading) and not self.doubts and reason != "combo-in-classic"
        no_action = reason in ("sentence-question", "sentence-negation") and not self.is_prose
        return understood or no_action or all(isinstance(p, Improvise) for p in self.proposals)

    def doubting(self, doubt: Doubt) -> "Interpretation":
        """What would have played is only proposed."""
        if not (reading := self.plays):
            return self
        return Interpretation(replace(reading, doubts=(doubt,)), proposals=(reading.command,))


def interpret(
    text: str, view: FightView, actor: Fighter, last: Move | None = None
) -> Interpretation:
    try:
        sentence = Sentence(text, view, actor, last)
    except Refusal as refusal:
        return Interpretation(None, refusal)
    reading = None
    try:
        reading = placing.placed(_aimed(sentence.read(), sentence), sentence)
        _checked(sentence, reading.command)
    except Refusal as refusal:
        proposals = _proposals(sentence, reading, refusal)
        return Interpretation(reading, refusal, proposals, _is_prose(sentence.tagged))
    return Interpretation(reading, None, _proposals(sentence, reading) if reading.doubts else ())


def _aimed(reading: Reading, sentence: Sentence) -> Reading:
    """At its second target, if the first is gone already."""
    command = fallbacks.redirected(sentence.view, sentence.actor, reading.command, reading.fallback)
    return (
        reading if command == reading.command else replace(reading, command=command, fallback=None)
    )


def _proposals(
    sentence: Sentence, reading: Reading | None, refusal: Refusal | None = None
) -> tuple[Move, ...]:
    reason = refusal.reason if refusal else ""
    if reason == "sentence-help":
        return ()
    if reason == "sentence-recovering":
        return tuple(_improvisation(sentence))
    if reading and not reading.doubts and reason != "combo-in-classic":
        # It is understood: only the rules object.
        return _legal(sentence, _either_way(reading.command, sentence))
    if reading and not refusal and all(doubt.kind in _OF_A_CLEAR_DEED for doubt in reading.doubts):
        return _legal(sentence, _either_way(reading.command, sentence))
    hints = gist.hints(sentence)
    found = _legal(sentence, _candidates(sentence, reading, hints))
    if reason == "move-needs-goal":
        return _legal(sentence, chain(on_map.usual_moves(sentence), found))
    unplaced = reason in _UNPLACED or _is_prose(sentence.tagged) or (reading and not found)
    improvised = _improvisation(sentence) if unplaced else ()
    if not (found or improvised) and (reading or _names_something(sentence)):
        by = sentence.actor.name
        found = _legal(sentence, iter([Dodge(by=by), Pass(by=by)]))
    # With no verb, weapon or ability to go on, leaving it to the GM is as likely as the rest.
    room = MOST - (bool(improvised) and not any(hint.is_stated for hint in hints))
    return (*found[:room], *improvised)[:MOST]


def _candidates(
    sentence: Sentence, reading: Reading | None, hints: list[gist.Hint]
) -> Iterator[Move]:
    """Harm to an ally is offered only where a verb or an ability says as much."""
    context = sentence.context()
    meant = risks.is_plain_blow(sentence.tagged) or "ability" in (t.role for t in sentence.tagged)
    if reading and (meant or not risks.friends_harmed(reading.command, context)):
        yield from _either_way(reading.command, sentence)
    if reading and sentence.view.map and any(token.role == "flee" for token in sentence.tagged):
        yield plain_command(sentence.actor.name, "flee")  # rather than only moving away
    sources = [_without_stray_words(sentence), _hinted(sentence, hints)]
    stray = any((fold(t.typed),) in lexicon().cues for t in sentence.tagged if t.role == "unknown")
    if stray or any(t.meant in lexicon().shielding and t.lead == "move" for t in sentence.tagged):
        sources.reverse()  # a stray word says more than the rest
    unmeant = _done_to_things(sentence.tagged) | _asked_of_others(sentence)
    for command in chain(*sources):
        part = command.base if isinstance(command, Combo) else command
        if getattr(part, "name", command.do) in unmeant:
            continue
        if not (risks.friends_harmed(command, context) or risks.foes_healed(command, context)):
            yield from _either_way(placing.placed(Reading(command), sentence).command, sentence)


def _either_way(command: Move, sentence: Sentence) -> Iterator[Move]:
    """An item that is given may be handed over, or used on whoever gets it."""
    yield command
    part = command.base if isinstance(command, Combo) else command
    given = any(map(handing.is_two_edged, sentence.tagged))
    if given and isinstance(part, Use | UsePart) and len(part.targets) == 1:
        yield HandOver(by=command.by, item=part.ability, target=part.targets[0])
    elif isinstance(part, HandOver | HandOverPart) and part.count == 1:
        item = named(sentence.actor.sheet.abilities, part.item)
        if item and not is_meant_for_foes(item):
            yield Use(by=command.by, ability=part.item, targets=(part.target,))


def _done_to_things(tokens: Sequence[Token]) -> set[str]:
    """As in "Je renverse la table sur eux", which trips nobody."""
    return {
        verb.role
        for index, verb in enumerate(tokens)
        if verb.role in ("trip", "shove")
        and [at(tokens, index + step).role for step in (1, 2)] == ["article", "unknown"]
        and beyond(tokens, index, "article", "unknown", "filler").role != "fighter"
    }


def _asked_of_others(sentence: Sentence) -> set[str]:
    """A slip of the thumb must not turn "I ask the orc to surrender" into one's own."""
    tokens, own = sentence.tagged_whole, False
    places = [index for index, token in enumerate(tokens) if token.role == "surrender"]
    for index in places:
        before = beyond(tokens, index, "filler", "sign", step=-1)
        own |= before.meant in lexicon().first_person or sentence.actor.name in before.names
        own |= before.role in ("and", "then")
    return {"surrender"} if places and not own else set()


def _names_something(sentence: Sentence) -> bool:
    return any(token.role in ("fighter", "ability") for token in sentence.tagged_whole)


def _is_prose(tokens: Sequence[Token]) -> bool:
    return sum(token.role == "unknown" for token in tokens) > _FEW_WORDS


def _without_stray_words(sentence: Sentence) -> Iterator[Move]:
    with suppress(Refusal):
        tokens = sentence.tokens()
        if not _is_prose(tokens):
            kept = [token for token in tokens if token.role not in _DISPENSABLE]
            if sheltered := on_map.from_cover(kept, sentence.view):
                yield sentence.read_as(sheltered, 0).command
                return
            for pick in range(MOST):
                yield sentence.read_as(kept, pick).command


def _hinted(sentence: Sentence, hints: list[gist.Hint]) -> Iterator[Move]:
    ranked = sorted(
        (
            (hint.weight - pick * hint.next_choice, hint, pick)
            for hint in hints
            for pick in range(MOST)
        ),
        key=lambda each: -each[0],
    )
    for _, hint, pick in ranked:
        with suppress(Refusal):
            context = sentence.context(pick)
            yield command_of(intent_of(hint.clauses(), context), context)[0]


def _improvisation(sentence: Sentence) -> tuple[Move, ...]:
    deed = " ".join(sentence.text.strip("*_ \n").split())
    if not 0 < len(deed) <= limits.FREE_TEXT:
        return ()
    with suppress(ValueError):
        return _legal(sentence, iter([Improvise(by=sentence.actor.name, text=deed)]))
    return ()


def _legal(sentence: Sentence, commands: Iterator[Move]) -> tuple[Move, ...]:
    """Each once."""
    found: dict[str, Move] = {}
    wishes = on_map.Wishes(sentence)
    for command in commands:
        for legal in _or_instead(sentence, command):
            if wishes.allow(legal, found.values()):
                found.setdefault(_in_effect(sentence, legal), legal)
        if len(found) >= MOST:
            break
    return tuple(found.values())[:MOST]


def _or_instead(sentence: Sentence, command: Move) -> Iterator[Move]:
    """A blow with a weapon that is put away becomes drawing it, and one from too far a run."""
    try:
        _checked(sentence, command)
    except Refusal as refusal:
        others = list(on_map.instead(command, refusal, sentence.view))
        if refusal.reason == "weapon-not-at-hand" and isinstance(command, Attack):
            move = command.move if command.move and command.move.away else None
            others.append(ChangeWeapon(by=command.by, wielding=(command.weapon or "",), move=move))
        for other in others:
            yield from _or_instead(sentence, other)
    else:
        yield command


def _checked(sentence: Sentence, command: Move) -> None:
    view, actor = sentence.view, sentence.actor
    rounds.checked(view, actor, command, called=view.turn == actor.name)


def _in_effect(sentence: Sentence, command: Move) -> str:
    """The same for two commands that differ only by naming a default."""
    view, actor = sentence.view, sentence.actor
    held = actor.main_weapon(view.house).name
    command = rounds.of(view).as_played(actor, command, view.house)
    fields = command.model_dump()
    for part in (fields, fields.get("base", {})):
        if part.get("weapon") == held:
            part["weapon"] = None
        if part.get("targets") == (command.by,):
            part["targets"] = ()
    return repr(fields)
