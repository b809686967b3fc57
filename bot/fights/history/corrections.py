"""Taking back the consequences of an older action, and keeping what has happened since."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2s

from bot.events import Corrected
from bot.fights.loaded_fight import LoadedFight
from bot.fights.transaction import FightTransaction
from bot.storage import codec
from bot.storage.fights import log
from bot.storage.fights.log import Entry
from rules.gm import correction
from rules.gm.commands import Correct
from rules.model.combo.events import Declared, ResolutionStarted
from rules.model.events import Event, Seen, seen
from rules.model.viewer import GM
from rules.refusal import Refusal

# The GM has another way to put these right, which the refusal names.
_BY_HAND = ("out", "push", "hand-over", "taunt")


@dataclass(frozen=True)
class Preview:
    """For the GM's eyes only."""

    number: int
    action: int  # the place of its first event in the entry
    mistake: Seen
    command: Correct
    losses: tuple[tuple[str, correction.Loss], ...]

    @property
    def digest(self) -> str:
        return blake2s(codec.COMMAND.dump(self.command).encode(), digest_size=5).hexdigest()


async def previews(loaded: LoadedFight, number: int, only: int | None = None) -> list[Preview]:
    """One at least: of each action of the entry that has something left to reverse."""
    entry, since = await _mistaken(loaded, number)
    done = {e.action for e in since if isinstance(e, Corrected) and e.entry == entry.number}
    found, beyond_reach = [], []
    for action, events in correction.actions(entry.events).items():
        if action in done or None in done or only not in (None, action):
            continue
        following = entry.events[action + len(events) :]
        later = [*following, *since]
        lost = correction.losses(loaded.fight, events, later)
        losses = tuple(dict.fromkeys((*lost, *correction.triggers_fired(following))))
        if command := correction.reversal(loaded.fight, events, later):
            found.append(Preview(entry.number, action, seen(events, GM), command, losses))
        beyond_reach += [(name, loss) for name, loss in losses if loss in _BY_HAND]
    if beyond_reach and not (found or done):
        name, loss = beyond_reach[0]
        raise Refusal(f"cannot-correct-{loss}", name=name)
    if not found:
        corrected = done if only is None else done & {only, None}
        reason = "already-corrected" if corrected else "nothing-to-correct"
        raise Refusal(reason, number=entry.number)
    return found


async def correct(transaction: FightTransaction, number: int, digest: str, action: int) -> None:
    """It does exactly what the preview with this digest showed, or nothing."""
    (planned,) = await previews(transaction, number, action)
    if planned.digest != digest:
        raise Refusal("preview-outdated", number=number)
    transaction.record(planned.command, heading=Corrected(planned.number, action))


async def _mistaken(loaded: LoadedFight, number: int) -> tuple[Entry, Sequence[Event]]:
    """The entry and its sequels. A declaration stands for the entry that resolved its round."""
    loaded.require_gm()
    connection, row = loaded.connection, loaded.row
    if not 1 <= number <= row.last_entry:
        raise Refusal("no-such-entry", last=row.last_entry)
    entry = await loaded.entry(number)
    if entry.undone_by:
        raise Refusal("entry-undone", number=number)
    kinds = set(map(type, entry.events))
    if Declared in kinds and ResolutionStarted not in kinds:
        resolved = await log.holding(connection, row.id, [ResolutionStarted], after=number)
        entry = next(iter(resolved), entry)
    sequels = (Corrected, *correction.SEQUELS)
    later = await log.holding(connection, row.id, sequels, after=entry.number)
    return entry, [event for each in later for event in each.events]
