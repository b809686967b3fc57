"""Compares what the players did, what the database holds and what the channel was told."""

from collections import Counter
from dataclasses import dataclass

from bot.events import Spoke
from bot.storage.fights import fight_rows, log
from bot.storage.fights.fight_rows import FightRow
from bot.text.verdicts import story_cards
from bot.text.words import Words
from bot.ui import rendering
from bot.ui.card import Card, Embed
from rules.dice import ScriptedDice, ScriptError
from rules.engine import apply
from rules.model.events import seen
from rules.model.fight import Fight
from rules.model.viewer import PUBLIC
from rules.refusal import Refusal
from tests.soak.players import MARK
from tests.support.messages.reading import is_refusal, markup, said

_BOARD_IN_WORDS = "▰"  # a health bar


@dataclass
class Record:
    """One fight's evidence. Each check yields what it finds wrong."""

    row: FightRow
    entries: list
    messages: list  # public, oldest first
    sent: list
    upsets: list  # spans of time in which the bot could not know whether a message went out
    repeated: set  # the interactions that Discord sent twice
    told_twice: int = 0

    @classmethod
    async def of(cls, database, players, upsets, repeated):
        async with database.read() as connection:
            row = await fight_rows.open_in(connection, players.channel.id)
            entries = await log.between(connection, row.id, 1, 1 << 30)
        return cls(row, entries, players.story, players.sent, upsets, repeated)

    def faults(self):
        found = (*self._whole(), *self._applied_once(), *self._told())
        return [f"fight {self.row.id}: {fault}" for fault in found]

    def _whole(self):
        """The log, played again with its own dice, gives the stored state."""
        if [entry.number for entry in self.entries] != list(range(1, self.row.last_entry + 1)):
            yield "half applied: the log has a gap"
        stored = self.row.fight
        fight = Fight(mode=stored.mode, house=stored.house, scene=stored.scene)
        for entry in self.entries:
            try:
                if entry.command:
                    fight, _ = apply(fight, entry.command, ScriptedDice(entry.dice))
            except (Refusal, ScriptError):
                yield f"half applied: entry {entry.number} does not follow from those before"
                return
        if fight != stored:
            yield "half applied: the state is not what the log leads to"

    def _applied_once(self):
        events = (event for entry in self.entries for event in entry.events)
        marks = Counter(event.text for event in events if isinstance(event, Spoke))
        yield from (f"applied twice: {mark}" for mark, times in marks.items() if times > 1)
        announced = {mark for message in self.messages for mark in MARK.findall(markup(message))}
        yield from (f"announced but not stored: {mark}" for mark in announced - set(marks))
        yield from (f"stored but not announced: {mark}" for mark in set(marks) - announced)
        played = {entry.request_id for entry in self.entries if entry.command}
        buttons = Counter(i.pressed.id for i, _ in self.sent if i.pressed and i.id in played)
        yield from (f"applied twice: a button of {m}" for m, times in buttons.items() if times > 1)
        for interaction, mark in self.sent:
            refused = is_refusal(interaction)
            applied = interaction.id in played or mark in marks
            if refused and applied and interaction.id not in self.repeated:
                yield f"refused but applied: {said(interaction)}"

    def _told(self):
        """The channel reads as the log does, in order. Only an upset may repeat the last page."""
        due, last = self._pages()[::-1], None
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
        changes = []
        for entry in self.entries:
            if entry.request_id:
                changes.append([])
            changes[-1] += entry.events
        stories = (story_cards(seen(each, PUBLIC), Words(self.row.language)) for each in changes)
        cards = (
            Card(embeds=[Embed(card.lines, 0) for card in story]) for story in stories if story
        )
        return [_texts(e.to_dict() for e in rendering.message(card)["embeds"]) for card in cards]


def _story_in(message):
    return _texts(message.embeds)


def _texts(embeds):
    texts = ((embed.get("description"), embed.get("footer")) for embed in embeds)
    return [(text, footer) for text, footer in texts if text and _BOARD_IN_WORDS not in text]
