"""Changes to a fighter's condition, whatever causes them: wounds, hiding, leaving the fight."""

from rules.copying import replace
from rules.events import (
    Cause,
    ConcentrationLost,
    Damaged,
    EffectEnded,
    Fled,
    Healed,
    Hid,
    Revealed,
    Working,
    XpWon,
)
from rules.gm_events import Yielded
from rules.table import Table
from rules.values import Zone


def wound(
    table: Table,
    name: str,
    amount: int,
    cause: Cause,
    *,
    by: str | None = None,
    working: Working | None = None,
    zone: Zone | None = None,
    effect: str | None = None,
) -> None:
    before = table[name]
    table.shift_hp(name, amount, working, harms=True)
    falls = before.standing and not table[name].standing
    if falls:
        _take_out(table, name)
    author = table.who(by) if by else None
    health, excess = table[name].health, max(0, amount - before.hp)
    table.tell(
        Damaged(table.who(name), cause, amount, health, author, working, effect, zone, excess)
    )
    if falls and by:
        _award_knock_out(table, by, name)


def heal(
    table: Table,
    name: str,
    amount: int,
    cause: Cause,
    *,
    by: str | None = None,
    working: Working | None = None,
    effect: str | None = None,
) -> None:
    before = table[name]
    table.shift_hp(name, amount, working, harms=False)
    after = table[name]
    author = table.who(by) if by else None
    gained, raised = after.hp - before.hp, after.standing and not before.standing
    table.tell(
        Healed(table.who(name), cause, gained, after.health, author, working, effect, raised)
    )


def escape(table: Table, name: str, *, by_ruling: bool = False) -> None:
    _take_out(table, name)
    table.put(replace(table[name], fled=True, xp=0))
    table.tell(Fled(table.who(name), by_ruling))


def concede(table: Table, name: str) -> None:
    """Unlike a flight, it keeps the XP earned."""
    _take_out(table, name)
    table.put(replace(table[name], fled=True, yielded=True))
    table.tell(Yielded(table.who(name)))


def hide(table: Table, name: str) -> None:
    if not table[name].hidden:
        table.tell(Hid(table.who(name)))
        table.put(replace(table[name], hidden=True))


def reveal(table: Table, name: str) -> None:
    """End hiding, and with it every effect that hides."""
    fighter = table[name]
    if not fighter.hidden:
        return
    for active in fighter.effects:
        if active.effect.hidden:
            table.tell(EffectEnded(table.who(name), active.name))
    kept = tuple(active for active in fighter.effects if not active.effect.hidden)
    table.put(replace(fighter, hidden=False, effects=kept))
    table.tell(Revealed(table.who(name)))


def lose_concentration(table: Table, name: str) -> None:
    if table[name].concentration:
        table.put(replace(table[name], concentration=None))
        table.tell(ConcentrationLost(table.who(name)))
        if plan := table.plans.get(name):
            table.plans[name] = replace(plan, ritual_lost=True)


def _take_out(table: Table, name: str) -> None:
    reveal(table, name)
    table.lose_combo(name)
    table.turn_counters_from(name)
    table.put(
        replace(table[name], stance=None, concentration=None, effects=(), awaits_ruling=False)
    )


def _award_knock_out(table: Table, by: str, name: str) -> None:
    victor, fallen = table[by], table[name]
    if victor.side == fallen.side or victor.fled or fallen.xp_claimed:
        return
    table.put(replace(fallen, xp_claimed=True))
    if fallen.sheet.xp_value:
        table.put(replace(victor, xp=victor.xp + fallen.sheet.xp_value))
        table.tell(XpWon(table.who(by), fallen.sheet.xp_value))
