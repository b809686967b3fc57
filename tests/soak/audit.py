"""Compares what the players did, what the database holds and what the channel was told."""

from collections import Counter
from dataclasses import dataclass, field

from bot.events import CarriedOn, Extended, Reminded, Spoke, Unprompted
from bot.fights.seen_fight import SeenFight
from bot.storage.fights.fight_rows import FightRow
from bot.text.verdicts import story_cards
from bot.text.words import Words
from bot.ui import rendering
from bot.ui.card import Attachment, Card, Embed
from bot.ui.tracker import tracker
from rules.dice import ScriptedDice, ScriptError
from rules.engine import apply
from rules.model.combo.events import Moved
from rules.model.events import seen
from rules.model.fight import Fight
from rules.model.sheet import named
from rules.model.viewer import PUBLIC
from rules.refusal import Refusal
from tests.soak.players import HEROES, MARK, PACE, POTIONS
from tests.support.messages.reading import is_refusal, markup, said

_BOARD_IN_WORDS = "▰"  # a health bar


@dataclass(frozen=True)
class Audited:
    """Where the last audit of a fight stopped, so that the next reads only what is new."""

    fight: Fight | None = None
    last_entry: int = 0
    prompt: int = -1  # the one that the last entry answered
    prompted_at: int = 0
    marks: frozenset = frozenset()
    pressed: frozenset = frozenset()  # messages of which a button has acted


@dataclass
class Record:
    """One fight's evidence since its last audit. Each check yields what it finds wrong."""

    row: FightRow
    entries: list
    messages: list  # public, oldest first
    sent: list
    upsets: list  # spans of time in which the bot could not know whether a message went out
    repeated: set  # the interactions that Discord sent twice
    before: Audited = field(default_factory=Audited)
    returns: list = field(default_factory=list)  # when the bot came back from a long outage
    told_twice: int = 0

    def faults(self):
        checks = self._whole, self._applied_once, self._told, self._on_time, self._potions_kept
        return [f"fight {self.row.id}: {fault}" for check in checks for fault in check()]

    def audited(self):
        before = self.before
        last = self.entries[-1] if self.entries else None
        return Audited(
            self.row.fight,
            self.row.last_entry,
            last.prompt if last else before.prompt,
            self._prompts()[self.row.prompt],
            before.marks | set(self._marks()),
            before.pressed | set(self._buttons()),
        )

    def happenings(self):
        """What the run has covered."""
        events = [event for entry in self.entries for event in entry.events]
        kinds = Counter(event.kind for event in events)
        return {
            "log entries": len(self.entries),
            "turns played by the clock": sum(map(is_late, events)),
            "reminders": kinds["reminded"],
            "deadlines renewed after an outage": kinds["extended"],
            "moves on a map": sum(isinstance(e, Moved) and bool(e.to) for e in events),
            "triggers fired": kinds["triggered"],
            "items handed over in a fight": kinds["handed_over"],
            "actions sent": len(self.sent),
            "public messages": len(self.messages),
            "messages told twice": self.told_twice,
        }

    def _whole(self):
        """The log, played again with its own dice, gives the stored state."""
        numbers = range(self.before.last_entry + 1, self.row.last_entry + 1)
        if [entry.number for entry in self.entries] != list(numbers):
            yield "half applied: the log has a gap"
        stored = self.row.fight
        fight = self.before.fight or Fight(mode=stored.mode, house=stored.house, scene=stored.scene)
        for entry in self.entries:
            try:
                if entry.command:
                    fight, _ = apply(fight, entry.command, ScriptedDice(entry.dice))
            except (Refusal, ScriptError):
                yield f"half applied: entry {entry.number} does not follow from those before"
                return
        if fight != stored:
            yield "half applied: the state is not what the log leads to"

    def _marks(self):
        events = (event for entry in self.entries for event in entry.events)
        return Counter(event.text for event in events if isinstance(event, Spoke))

    def _played(self):
        return {entry.request_id for entry in self.entries if entry.command}

    def _buttons(self):
        played = self._played()
        return Counter(i.pressed.id for i, _ in self.sent if i.pressed and i.id in played)

    def _applied_once(self):
        marks, played, before = self._marks(), self._played(), self.before
        yield from (f"applied twice: {m}" for m in marks if marks[m] > 1 or m in before.marks)
        announced = {mark for message in self.messages for mark in MARK.findall(markup(message))}
        yield from (f"announced but not stored: {mark}" for mark in announced - set(marks))
        yield from (f"stored but not announced: {mark}" for mark in set(marks) - announced)
        for message, times in self._buttons().items():
            if times > 1 or message in before.pressed:
                yield f"applied twice: a button of {message}"
        for interaction, mark in self.sent:
            refused = is_refusal(interaction)  # "busy" is one too
            applied = interaction.id in played or mark in marks
            if refused and applied and interaction.id not in self.repeated:
                yield f"refused but applied: {said(interaction)}"

    def _prompts(self):
        """When each prompt was given, which is when the one before it was last answered."""
        given = {self.before.prompt + 1: self.before.prompted_at}
        given |= {entry.prompt + 1: entry.created_at for entry in self.entries}
        return Counter(given)

    def _on_time(self):
        """The clock plays a turn only once its player has had the whole pace, with the bot up."""
        given = self._prompts()
        for entry in self.entries:
            starts = [given[entry.prompt], *(at for at in self.returns if at <= entry.created_at)]
            if any(map(is_late, entry.events)) and entry.created_at < max(starts) + PACE:
                yield f"played by the clock too early: entry {entry.number}"

    def _potions_kept(self):
        """Nobody drinks them."""
        heroes = [self.row.fight.find(name) for name in HEROES]
        stocks = ((hero, named(hero.sheet.abilities, "Potion")) for hero in heroes if hero)
        total = sum(hero.uses_left(potion) for hero, potion in stocks if potion)
        if total != len(HEROES) * POTIONS:
            yield f"not conserved: {total} potions"

    def _told(self):
        """The channel reads as the log does, in order. Only an upset may repeat the last page."""
        due, last, self.told_twice = self._pages()[::-1], None, 0
        for message in self.messages:
            if due and _story_in(message) == due[-1]:
                last = due.pop(), message.sent_at
            elif last and _story_in(message) == last[0]:
                self.told_twice += 1
                if not any(
                    last[1] <= end and start <= message.sent_at for start, end in self.upsets
                ):
                    yield f"announced twice for no reason: {last[0]!r}"
            elif _story_in(message):
                yield f"announced {markup(message)!r} where the log has {due[-1:]}"
                return
        if due:
            yield f"stored but not announced: {due[-1]!r}"

    def _pages(self):
        changes = [[]]
        for entry in self.entries:
            if entry.request_id or any(map(_starts_with_the_clock, entry.events)):
                changes.append([])
            changes[-1] += entry.events
        stories = (story_cards(seen(each, PUBLIC), Words(self.row.language)) for each in changes)
        cards = (
            Card(embeds=[Embed(card.lines, 0) for card in story]) for story in stories if story
        )
        omitted = Words(self.row.language)("verdict-omitted")
        pages = (page for card in cards for page in rendering.split(card, omitted))
        return [_texts(e.to_dict() for e in rendering.message(page)["embeds"]) for page in pages]


def is_late(event):
    return isinstance(event, Unprompted) and event.why == "late"


def _starts_with_the_clock(event):
    return is_late(event) or isinstance(event, Reminded | Extended | CarriedOn)


def is_current(shown, row):
    """Whether a tracker reads as a new one would, with its board or without."""
    for board in (Attachment("board.png", b"", ""), None):
        fresh = rendering.message(tracker(SeenFight.of(row), board))
        embeds = [embed.to_dict() for embed in fresh["embeds"]]
        if _wording(fresh.get("content"), embeds) == _wording(shown.content, shown.embeds):
            return True
    return False


def _wording(content, embeds):
    return content or "", [(embed.get("description"), embed.get("footer")) for embed in embeds]


def _story_in(message):
    return _texts(message.embeds)


def _texts(embeds):
    texts = ((embed.get("description"), embed.get("footer")) for embed in embeds)
    return [(text, footer) for text, footer in texts if text and _BOARD_IN_WORDS not in text]
