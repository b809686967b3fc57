"""Taking back the consequences of an older entry, and keeping what has happened since."""

from dataclasses import dataclass
from hashlib import blake2s

from bot.events import Corrected
from bot.fights.loaded_fight import LoadedFight
from bot.fights.transaction import FightTransaction
from bot.storage import codec
from bot.storage.fights import log
from rules.gm import correction
from rules.gm.commands import Correct
from rules.model.events import Seen, seen
from rules.model.viewer import GM
from rules.refusal import Refusal


@dataclass(frozen=True)
class Preview:
    """For the GM's eyes only."""

    number: int
    mistake: Seen
    command: Correct

    @property
    def digest(self) -> str:
        return blake2s(codec.COMMAND.dump(self.command).encode(), digest_size=5).hexdigest()


async def preview(loaded: LoadedFight, number: int) -> Preview:
    loaded.require_gm()
    connection, row = loaded.connection, loaded.row
    if not 1 <= number <= row.last_entry:
        raise Refusal("no-such-entry", last=row.last_entry)
    entry = await loaded.entry(number)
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


async def correct(transaction: FightTransaction, number: int, digest: str) -> None:
    """It does exactly what the preview with this digest showed, or nothing."""
    planned = await preview(transaction, number)
    if planned.digest != digest:
        raise Refusal("preview-outdated", number=number)
    transaction.record(planned.command, heading=Corrected(number))
