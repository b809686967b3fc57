"""Who runs a fight: its GM, who comes first, and their co-GMs. Undo leaves all this alone."""

from bot.fights.desk import Desk
from bot.fights.service import Operation
from bot.text.notes import GmChange, GmsChanged
from rules.refusal import Refusal

MOST_CO_GMS = 10


def add_co_gm(user_id: int) -> Operation:
    async def operation(desk: Desk) -> None:
        gms = _as_lead(desk)
        if user_id in gms:
            raise Refusal("already-gm")
        if len(gms) > MOST_CO_GMS:
            raise Refusal("too-many-co-gms", limit=MOST_CO_GMS)
        await _reseat(desk, [*gms, user_id], "added")

    return operation


def remove_co_gm(user_id: int) -> Operation:
    """A co-GM can also step down."""

    async def operation(desk: Desk) -> None:
        desk.require_gm()
        gms = desk.row.gm_ids if user_id == desk.caller.user_id else _as_lead(desk)
        if user_id not in gms[1:]:
            raise Refusal("not-a-co-gm")
        await _reseat(desk, [gm for gm in gms if gm != user_id], "removed")

    return operation


def hand_over(user_id: int) -> Operation:
    async def operation(desk: Desk) -> None:
        _as_lead(desk)
        await _replace_lead(desk, user_id, "handed")

    return operation


async def take_over(desk: Desk) -> None:
    """Whether the fight is abandoned is the manager's call; the whole channel is told."""
    desk.caller.require_manager()
    if not desk.fight.scene.refereed:
        raise Refusal("duel-has-no-gm")
    await _replace_lead(desk, desk.caller.user_id, "taken")


def _as_lead(desk: Desk) -> tuple[int, ...]:
    desk.require_gm()
    if desk.row.gm_ids[0] != desk.caller.user_id:
        raise Refusal("lead-gm-only")
    return desk.row.gm_ids


async def _replace_lead(desk: Desk, user_id: int, change: GmChange) -> None:
    gms = desk.row.gm_ids
    if user_id in gms[:1]:
        raise Refusal("already-gm")
    await _reseat(desk, [user_id, *(gm for gm in gms[1:] if gm != user_id)], change)


async def _reseat(desk: Desk, gms: list[int], change: GmChange) -> None:
    desk.aside = True
    await desk.unseat_gms()
    for user_id in gms:
        await desk.seat(user_id, gm=True)
    desk.note(GmsChanged(change))
