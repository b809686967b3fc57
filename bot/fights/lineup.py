"""Operations on who is in a fight."""

from bot.fights.desk import Desk
from bot.fights.service import Operation
from bot.storage import standing_orders
from bot.text import labels
from bot.text.names import fold
from rules import limits
from rules.gm_commands import Add, Entrant, Remove, Rename
from rules.refusal import Refusal
from rules.sheet import names_of
from rules.tactics import TACTICS, Tactic
from rules.viewer import PUBLIC


def add(
    entrant: Entrant, count: int, player_id: int | None = None, tactic: Tactic | None = None
) -> Operation:
    """The GM brings in fighters: their own, or ones for a player to run, such as a companion."""

    async def operation(desk: Desk) -> None:
        desk.require_gm()
        seat = None if player_id is None else await desk.seat(player_id)
        enlist(desk, entrant.model_copy(update={"seat": seat}), count)
        if tactic:
            for fighter in desk.fight.fighters[-count:]:
                await standing_orders.save(
                    desk.connection, desk.row, desk.caller.user_id, fighter, TACTICS[tactic]
                )

    return operation


def remove(name: str) -> Operation:
    """The GM removes anyone; a player can withdraw their own fighter before the fight begins."""

    async def operation(desk: Desk) -> None:
        fighter = desk.fight.find(name)
        if desk.fight.begun or fighter is None or not desk.viewer.runs(fighter):
            desk.require_gm()
        desk.record(Remove(target=name))

    return operation


def enlist(desk: Desk, entrant: Entrant, count: int = 1) -> None:
    """Add fighters under labels that are unique, and that no hidden fighter has a bearing on."""
    if count < 1:
        raise Refusal("too-low", limit=1, place="count")
    if len(desk.fight.fighters) + count > limits.FIGHTERS:
        raise Refusal("too-many-fighters", limit=limits.FIGHTERS)
    name = entrant.sheet.name
    if entrant.hidden and entrant.seat is None:
        chosen = labels.lettered(name, count, names_of(desk.fight.fighters))
    else:
        in_sight = [fighter.name for fighter in desk.fight.fighters if PUBLIC.sees(fighter)]
        chosen = labels.numbered(name, count, in_sight)
        _free_from_hidden(desk, name, chosen)
    for label in chosen:
        sheet = entrant.sheet.model_copy(update={"name": label})
        desk.record(Add(fighter=entrant.model_copy(update={"sheet": sheet})))


def _free_from_hidden(desk: Desk, name: str, wanted: list[str]) -> None:
    clashes = set(map(fold, wanted))
    for holder in [f.name for f in desk.fight.fighters if fold(f.name) in clashes]:
        (label,) = labels.lettered(name, 1, [name, *wanted, *names_of(desk.fight.fighters)])
        desk.record(Rename(target=holder, name=label))
