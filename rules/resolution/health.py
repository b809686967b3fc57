"""Wounds, healing, lost concentration and leaving the fight, whatever causes them."""

from rules.copying import replace
from rules.model.events import Calculation, Cause, ConcentrationLost, Damaged, Fled, Healed, XpWon
from rules.model.gm_events import Yielded
from rules.model.values import Zone
from rules.resolution import hiding, standing_room
from rules.resolution.mutable_fight import MutableFight


def wound(
    fight: MutableFight,
    name: str,
    amount: int,
    cause: Cause,
    *,
    by: str | None = None,
    rolled: Calculation | None = None,
    zone: Zone | None = None,
    effect: str | None = None,
) -> None:
    before = fight[name]
    fight.shift_hp(name, amount, rolled, harms=True)
    falls = before.standing and not fight[name].standing
    if falls:
        _take_out(fight, name)
    author = fight.who(by) if by else None
    health, excess = fight[name].health, max(0, amount - before.hp)
    fight.tell(
        Damaged(fight.who(name), cause, amount, health, author, rolled, effect, zone, excess)
    )
    if falls and by:
        _award_knock_out(fight, by, name)


def heal(
    fight: MutableFight,
    name: str,
    amount: int,
    cause: Cause,
    *,
    by: str | None = None,
    rolled: Calculation | None = None,
    effect: str | None = None,
) -> None:
    before = fight[name]
    fight.shift_hp(name, amount, rolled, harms=False)
    after = fight[name]
    author = fight.who(by) if by else None
    gained, raised = after.hp - before.hp, after.standing and not before.standing
    fight.tell(Healed(fight.who(name), cause, gained, after.health, author, rolled, effect, raised))
    if raised and fight.map:
        standing_room.make(fight, name)


def escape(fight: MutableFight, name: str, *, by_ruling: bool = False) -> None:
    _take_out(fight, name)
    fight.put(replace(fight[name], fled=True, xp=0, at=None))
    fight.tell(Fled(fight.who(name), by_ruling))


def concede(fight: MutableFight, name: str) -> None:
    """Unlike a flight, it keeps the XP earned."""
    _take_out(fight, name)
    fight.put(replace(fight[name], fled=True, yielded=True, at=None))
    fight.tell(Yielded(fight.who(name)))


def lose_concentration(fight: MutableFight, name: str) -> None:
    if fight[name].concentration:
        fight.put(replace(fight[name], concentration=None))
        fight.tell(ConcentrationLost(fight.who(name)))
        if plan := fight.plans.get(name):
            fight.plans[name] = replace(plan, ritual_lost=True)


def _take_out(fight: MutableFight, name: str) -> None:
    hiding.reveal(fight, name)
    fight.lose_combo(name)
    fight.turn_counters_from(name)
    fight.put(
        replace(fight[name], stance=None, concentration=None, effects=(), awaits_ruling=False)
    )


def _award_knock_out(fight: MutableFight, by: str, name: str) -> None:
    victor, fallen = fight[by], fight[name]
    if victor.side == fallen.side or victor.fled or fallen.xp_claimed:
        return
    fight.put(replace(fallen, xp_claimed=True))
    if fallen.sheet.xp_value:
        fight.put(replace(victor, xp=victor.xp + fallen.sheet.xp_value))
        fight.tell(XpWon(fight.who(by), fallen.sheet.xp_value))
