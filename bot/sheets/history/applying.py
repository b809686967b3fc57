"""A stored change made on the characters as they are now, or taken back from them."""

from collections import Counter
from collections.abc import Sequence

from bot.sheets.history.merging import carried_over, conflict, differences
from bot.sheets.library import LIMITS, Library
from bot.storage.sheets import changes
from bot.storage.sheets.changes import ChangedSheet, SheetChange
from bot.storage.sheets.sheets import CharacterState, Record
from bot.text.markup import channel_mention
from bot.text.names import fold
from rules.copying import replace
from rules.refusal import Refusal

_CONDITION = {"wounds", "mana_spent"}
_GEAR = {"abilities", "weapons", "armour"}


async def apply(
    library: Library, change: SheetChange, *, backwards: bool = False
) -> tuple[ChangedSheet, ...]:
    """All of it or nothing: every refusal comes before the first write. Returns what it did.

    It checks no right and leaves this change's status alone. The recorder sees what it writes.
    """
    parts = await planned(library, change, backwards=backwards)
    # A companion's row names its master's, so masters come first and deletions last.
    for part in sorted(parts, key=lambda p: (not p.after, bool(p.after and p.after.master_id))):
        await library.of_owner(part.owner_id).put(part.sheet_id, part.after)
    for part in reversed(parts):
        if part.after and not (part.before or part.after.master_id):
            own = library.of_owner(part.owner_id)
            if not (backwards and any(record.active for record in await own.characters())):
                await own.activate(part.sheet_id)
    if change.reverts and not backwards:  # a revert that has waited for a GM
        await changes.mark_reverted(library.connection, change.reverts)
    return parts


async def planned(
    library: Library, change: SheetChange, *, backwards: bool = False
) -> tuple[ChangedSheet, ...]:
    """What `apply` would do to each character from its present state, or its refusal."""
    if len(change.parts) < 2 and await _is_a_transfer(library, change):
        # The other side was erased with its player.
        raise Refusal("one-sided-transfer")
    if change.reverts and not backwards:
        column = changes.sheet_changes.c
        done = column.id == change.reverts, column.status == "reverted"
        if await changes.count(library.connection, change.guild_id, *done):
            raise Refusal("already-reverted")
    wanted = [
        replace(part, before=part.after, after=part.before) if backwards else part
        for part in change.parts
    ]
    plan: list[ChangedSheet] = []
    for owner_id in dict.fromkeys(part.owner_id for part in wanted):
        own = {record.id: record for record in await library.of_owner(owner_id).characters()}
        steps = [_from_now(p, own.get(p.sheet_id)) for p in wanted if p.owner_id == owner_id]
        for step in _among_the_others([step for step in steps if step], own):
            if step.sheet_id in own:
                await _require_free(library, own[step.sheet_id], step, change)
            plan.append(step)
    return tuple(plan)


async def _is_a_transfer(library: Library, change: SheetChange) -> bool:
    """The revert of one is one too."""
    while change.reverts:
        first = changes.sheet_changes.c.id == change.reverts
        if not (found := await changes.latest(library.connection, change.guild_id, first, most=1)):
            break
        (change,) = found
    return change.cause == "transfer"


def _from_now(part: ChangedSheet, record: Record | None) -> ChangedSheet | None:
    """None if there is nothing left to do."""
    if record is None:
        if part.before is None:
            return part
        if part.after is None or _fields(part.before, part.after) <= {"master_id"}:
            return None
        raise Refusal("deleted-since", name=part.name)
    if part.before is None:
        raise Refusal("exists-already", name=record.name)
    if part.after is None:
        # Deleting it would also take what it has gained since.
        for each in differences(part.before, record.state):
            raise conflict(record.state, each.fact)
        return replace(part, before=record.state)
    after = carried_over(record.state, part.before, part.after)
    return replace(part, before=record.state, after=after) if after != record.state else None


def _fields(before: CharacterState, after: CharacterState) -> set[str]:
    return {each.fact.field for each in differences(before, after)}


def _among_the_others(steps: Sequence[ChangedSheet], own: dict[int, Record]) -> list[ChangedSheet]:
    """Checked against one player's other characters: their number, names and masters."""
    states = {key: record.state for key, record in own.items()}
    every = states | {step.sheet_id: step.after for step in steps}
    left = {key: state for key, state in every.items() if state}
    if len(left) > max(len(own), limit := LIMITS["characters"]):
        raise Refusal("no-room-for-character", limit=limit)
    names = Counter(fold(state.sheet.name) for state in left.values())
    checked = []
    for step in steps:
        before, after = step.before, step.after
        if after and names[fold(step.name)] > 1 and not (before and before.sheet.name == step.name):
            raise Refusal("name-taken-since", name=step.name)
        if after and after.master_id and not (before and before.master_id == after.master_id):
            master = left.get(after.master_id)
            followed = any(state.master_id == step.sheet_id for state in left.values())
            if master is None or master.master_id or followed:
                if before:
                    raise Refusal("companion-chain" if master else "master-gone", name=step.name)
                after = after.model_copy(update={"master_id": None})
        checked.append(replace(step, after=after))
    return checked


async def _require_free(
    library: Library, record: Record, step: ChangedSheet, change: SheetChange
) -> None:
    """An open fight has its own count of these, which it will write over the sheet's."""
    if not (row := await library.fighting_in(record)):
        return
    if step.after:
        # Until it begins, a fight takes in what is edited on a sheet.
        taken_in = not row.fight.begun and step.after.uses_spent == record.state.uses_spent
        held = _CONDITION if taken_in and change.cause != "transfer" else _CONDITION | _GEAR
        if not held & _fields(record.state, step.after):
            return
    raise Refusal("held-by-fight", name=record.name, channel=channel_mention(row.channel_id))
