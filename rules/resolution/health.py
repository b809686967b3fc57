"""Wounds, healing, lost concentration and leaving the fight, whatever causes them."""

from rules.copying import replace
from rules.model.events import Calculation, Cause, ConcentrationLost, Damaged, Fled, Healed, XpWon
from rules.model.gm_events import Yielded
from rules.model.tactics_events import CameBack, WentOut
from rules.model.values import OutReason, Zone
from rules.resolution import hiding, standing_room
from rules.resolution.mutable_fight import MutableFight
from rules.resolution.triggers import firing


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
    if fight.tells:
        author = fight.who(by) if by else None
        health, excess = fight[name].health, max(0, amount - before.hp)
        fight.tell(
            Damaged(fight.who(name), cause, amount, health, author, rolled, effect, zone, excess)
        )
    if by and amount and fight[by].side != before.side:
        fight.hurt_by[name] = by
    if falls:
        _award_knock_out(fight, by, name)
        hiding.settle(fight)
    if cause != "correction":
        firing.on_wound(fight, name, by, falls=falls, blow=cause == "blow")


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
    gained, raised = after.hp - before.hp, after.standing and not before.standing
    if fight.tells:
        who, author = fight.who(name), fight.who(by) if by else None
        fight.tell(Healed(who, cause, gained, after.health, author, rolled, effect, raised))
    if raised and fight.map:
        standing_room.make(fight, name)
    if raised and cause != "correction":
        firing.on_standing(fight, name)


def escape(fight: MutableFight, name: str, *, by_ruling: bool = False) -> None:
    _take_out(fight, name)
    fight.put(replace(fight[name], fled=True, xp=0, at=None))
    fight.tell(Fled(fight.who(name), by_ruling))
    hiding.settle(fight)


def concede(fight: MutableFight, name: str) -> None:
    """Unlike a flight, it keeps the XP earned."""
    _take_out(fight, name)
    fight.put(replace(fight[name], fled=True, yielded=True, at=None))
    fight.tell(Yielded(fight.who(name)))
    hiding.settle(fight)


def put_out(fight: MutableFight, name: str, reason: OutReason, *, by: str | None = None) -> None:
    """The XP for it goes to `by`, or else to the foe who last damaged it."""
    _take_out(fight, name)
    fighter = fight[name]
    fight.put(replace(fighter, out=reason, at=None, left_from=fighter.at or fighter.left_from))
    fight.tell(WentOut(fight.who(name), reason))
    _award_knock_out(fight, by or fight.hurt_by.get(name), name)
    hiding.settle(fight)


def bring_back(fight: MutableFight, name: str) -> None:
    """On a map, it has yet to be put down."""
    fight.put(replace(fight[name], out=None, left_from=None))
    fight.tell(CameBack(fight.who(name)))
    firing.on_standing(fight, name)


def lose_concentration(fight: MutableFight, name: str) -> None:
    if fight[name].concentration:
        fight.put(replace(fight[name], concentration=None))
        fight.tell(ConcentrationLost(fight.who(name)))
        if plan := fight.plans.get(name):
            fight.plans[name] = replace(plan, ritual_lost=True)


def _take_out(fight: MutableFight, name: str) -> None:
    hiding.reveal(fight, name)
    fight.end_guard(name)
    fight.lose_combo(name)
    fight.turn_counters_from(name)
    fight.put(
        replace(fight[name], stance=None, concentration=None, effects=(), awaits_ruling=False)
    )


def _award_knock_out(fight: MutableFight, by: str | None, name: str) -> None:
    if not fight.counts_xp:
        return
    victor, fallen = fight.find(by), fight[name]
    if not victor or victor.side == fallen.side or victor.fled or fallen.xp_claimed:
        return
    fight.put(replace(fallen, xp_claimed=True))
    if fallen.sheet.xp_value:
        fight.put(replace(victor, xp=victor.xp + fallen.sheet.xp_value))
        fight.tell(XpWon(fight.who(victor.name), fallen.sheet.xp_value))
