"""Taking back the last command, or the consequences of an older one."""

from dataclasses import dataclass, replace
from hashlib import blake2s

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.fights.desk import Desk
from bot.fights.service import Operation
from bot.storage import codec, log, snapshots, standing_orders
from bot.storage.fight_rows import FightRow
from bot.storage.log import Entry
from bot.storage.snapshots import Snapshot
from bot.storage.tempo import Early
from bot.text.notes import Corrected, Spoke, Undone
from bot.text.pace_notes import Unprompted
from rules import correction
from rules.actions import Action, Use
from rules.combo import completion
from rules.combo.parts import Combo
from rules.events import Event, Seen, seen
from rules.gm_commands import Correct
from rules.refusal import Refusal
from rules.sheet import names_of
from rules.viewer import GM


async def last_step(desk: Desk) -> Snapshot:
    snapshot = await snapshots.latest(desk.connection, desk.row.id)
    if snapshot is None:
        raise Refusal("nothing-to-undo", limit=snapshots.KEPT)
    return snapshot


async def go_back(desk: Desk) -> None:
    """Revert one command and the automatic play that it caused. The caller has been authorised."""
    step, connection, fight_id = await last_step(desk), desk.connection, desk.row.id
    undone = await log.between(connection, fight_id, step.first_entry, step.last_entry)
    desk.aside = True
    desk.row = replace(desk.row, fight=step.fight, held=True)
    _restore_early_actions(desk, undone)
    desk.note(Undone(tuple(event for entry in undone for event in entry.events)))
    await log.mark_undone(
        connection, fight_id, step.first_entry, step.last_entry, by=desk.row.last_entry
    )
    await snapshots.discard(connection, fight_id, step.first_entry)
    await standing_orders.rewind(connection, fight_id, undone)


def _restore_early_actions(desk: Desk, undone: list[Entry]) -> None:
    """Other players' early actions were no part of the mistake. Every older button is void."""
    fight, prompt = desk.fight, desk.row.prompt
    answered = dict.fromkeys(names_of(fight.fighters), prompt)
    tempo = replace(desk.tempo, answered=answered).after(fight, fight, prompt)
    restored: dict[str, Early] = {}
    for entry in undone:
        command, was_early = entry.command, any(map(_heads_early_action, entry.events[:1]))
        if was_early and isinstance(command, Action | Combo) and (actor := fight.find(command.by)):
            kept = restored.get(actor.name, Early(seat=actor.seat))
            if isinstance(command, Use) and completion.is_free(actor, command):
                restored[actor.name] = replace(kept, free=(*kept.free, command))
            else:
                rp = next((event.text for event in entry.events if isinstance(event, Spoke)), None)
                restored[actor.name] = replace(kept, command=command, rp=rp)
    unfoiled = {name: replace(kept, foiled=False) for name, kept in tempo.early.items()}
    desk.tempo = replace(tempo, early=unfoiled | restored)


def _heads_early_action(event: Event) -> bool:
    return isinstance(event, Unprompted) and event.why == "early"


async def undo(desk: Desk) -> None:
    desk.require_gm()
    await go_back(desk)


@dataclass(frozen=True)
class Preview:
    """For the GM's eyes only."""

    number: int
    mistake: Seen
    command: Correct

    @property
    def digest(self) -> str:
        return blake2s(codec.dump_command(self.command).encode(), digest_size=5).hexdigest()


async def preview(connection: AsyncConnection, row: FightRow, number: int) -> Preview:
    if not 1 <= number <= row.last_entry:
        raise Refusal("no-such-entry", last=row.last_entry)
    (entry,) = await log.between(connection, row.id, number, number)
    if entry.undone_by:
        raise Refusal("entry-undone", number=number)
    later = await log.holding(connection, row.id, (Corrected, *correction.SEQUELS), after=number)
    since = [event for each in later for event in each.events]
    if Corrected(number) in since:
        raise Refusal("already-corrected", number=number)
    command = correction.reversal(row.fight, entry.events, since)
    if command is None:
        raise Refusal("nothing-to-correct", number=number)
    return Preview(number, seen(entry.events, GM), command)


def correct(number: int, digest: str) -> Operation:
    """It does exactly what the preview with this digest showed, or nothing."""

    async def operation(desk: Desk) -> None:
        desk.require_gm()
        planned = await preview(desk.connection, desk.row, number)
        if planned.digest != digest:
            raise Refusal("preview-outdated", number=number)
        desk.record(planned.command, heading=Corrected(number))

    return operation
