"""The GM's commands on who is in the fight, for whom, and in what kind of round."""

from collections import deque
from collections.abc import Iterable

from rules import limits
from rules.copying import replace
from rules.field import places
from rules.field.scope import map_of
from rules.gm.commands import (
    Entrant,
    PutOut,
    Rename,
    Revise,
    SetAuto,
    SetHidden,
    SetSeat,
    SetSecret,
    SetSide,
)
from rules.model.combo.plan import NOBODY
from rules.model.events import ModeChanged, Removed, Renamed
from rules.model.fighter import Fighter
from rules.model.gm_events import (
    AutoChanged,
    SeatChanged,
    SecrecyChanged,
    SheetRevised,
    SideChanged,
)
from rules.model.sheet import named
from rules.model.values import Mode
from rules.refusal import Refusal
from rules.resolution import arrivals, health, hiding, targeting
from rules.resolution.mutable_fight import MutableFight
from rules.resolution.triggers import firing

_KEPT_ON_RETURN = (
    *("hp", "mana", "spent", "xp", "main_hand", "off_hand", "dropped"),
    *("cooldowns", "recharging", "unlocked", "fired"),
)


def existing(fight: MutableFight, name: str) -> Fighter:
    return fight[targeting.existing(fight, name).name]


def present(fight: MutableFight, name: str) -> Fighter:
    fighter = existing(fight, name)
    if fighter.gone:
        raise Refusal(f"target-{fighter.state}", name=name)
    return fighter


def standing(fight: MutableFight, name: str) -> Fighter:
    fighter = present(fight, name)
    if not fighter.standing:
        raise Refusal("target-down", name=name)
    return fighter


def add(fight: MutableFight, entrant: Entrant) -> None:
    sheet = entrant.sheet
    if len(fight.roster) >= limits.FIGHTERS:
        raise Refusal("too-many-fighters", limit=limits.FIGHTERS)
    if fight.find(sheet.name):
        raise Refusal("duplicate-name", name=sheet.name)
    if entrant.at:
        places.check_footing(map_of(fight), entrant.at)
    noticed_by = entrant.noticed_by or ()
    if noticed_by and not entrant.hidden:
        raise Refusal("not-hidden", name=sheet.name)
    if fight.clock.round:
        _check_foes(fight, noticed_by, entrant.side)
    fighter = replace(
        arrivals.fresh(sheet, entrant.side),
        hp=max(0, sheet.hp - entrant.wounds),
        mana=max(0, sheet.mana - entrant.mana_spent),
        spent=tuple(entrant.uses_spent.items()),
        hidden=entrant.hidden,
        noticed_by=noticed_by,
        secret=entrant.secret,
        auto=entrant.auto,
        seat=entrant.seat,
        character=entrant.character,
    )
    if earlier := fight.departed.pop(entrant.character, None):
        fighter = _as_it_left(fighter, earlier)
    arrivals.join(fight, fighter, entrant.at)
    firing.on_standing(fight, fighter.name)


def _as_it_left(fighter: Fighter, earlier: Fighter) -> Fighter:
    """Leaving and joining again is no rest."""
    return replace(
        fighter,
        sheet=earlier.sheet.model_copy(update={"name": fighter.name}),
        **{key: getattr(earlier, key) for key in _KEPT_ON_RETURN},
    )


def _check_foes(fight: MutableFight, names: tuple[str, ...], side: str) -> None:
    for name in names:
        if existing(fight, name).side == side:
            raise Refusal("not-a-foe", name=name)


def put_out(fight: MutableFight, command: PutOut) -> None:
    fighter = existing(fight, command.target)
    if fighter.fled:
        raise Refusal("target-fled", name=fighter.name)
    if command.reason == fighter.out:
        raise Refusal("target-out" if fighter.out else "not-out", name=fighter.name)
    if command.reason:
        health.put_out(fight, fighter.name, command.reason)
        return
    health.bring_back(fight, fighter.name)
    if fight.map:
        arrivals.put_down(fight, fighter.name, fighter.left_from)


def remove(fight: MutableFight, name: str) -> None:
    fighter = existing(fight, name)
    if fighter.character is not None and fight.clock.round:
        fight.departed[fighter.character] = fighter
    fight.tell(Removed(fight.who(name)))
    del fight.roster[name]
    fight.lose_combo(name)
    fight.turn_counters_from(name)
    _redirect(fight, name, None)


def rename(fight: MutableFight, command: Rename) -> None:
    fighter = existing(fight, command.target)
    if fight.find(command.name):
        raise Refusal("duplicate-name", name=command.name)
    fight.tell(Renamed(fight.who(fighter.name), command.name))
    renamed = replace(fighter, sheet=fighter.sheet.model_copy(update={"name": command.name}))
    fighters = [renamed if other is fighter else other for other in fight.fighters]
    fight.roster = {other.name: other for other in fighters}
    _redirect(fight, fighter.name, command.name)


def revise(fight: MutableFight, command: Revise) -> None:
    fighter = existing(fight, command.target)
    if fight.clock.round:
        raise Refusal("already-begun")
    old, sheet = fighter.sheet, command.sheet.model_copy(update={"name": fighter.name})
    dropped = tuple(name for name in fighter.dropped if named(sheet.weapons, name))
    main_hand, off_hand, *_ = (*(n for n in sheet.first_wielding if n not in dropped), None, None)
    fight.put(
        replace(
            fighter,
            sheet=sheet,
            hp=max(0, fighter.hp + sheet.hp - old.hp),
            mana=max(0, fighter.mana + sheet.mana - old.mana),
            spent=tuple(command.uses_spent.items()),
            main_hand=main_hand,
            off_hand=off_hand,
            dropped=dropped,
        )
    )
    fight.tell(SheetRevised(fight.who(fighter.name)))


def set_hidden(fight: MutableFight, command: SetHidden) -> None:
    fighter = standing(fight, command.target)
    name, noticed_by = fighter.name, command.noticed_by or ()
    _check_foes(fight, noticed_by, fighter.side)
    if not command.hidden:
        if not fighter.hidden:
            raise Refusal("not-hidden", name=name)
        hiding.reveal(fight, name)
        return
    if fighter.hidden and set(noticed_by) == set(fighter.noticed_by):
        raise Refusal("already-hidden", name=name)
    if noticed_by and fight.house.alarm == "at_once":
        raise Refusal("noticed-at-once", name=name)
    foes = {f.name for f in fight.fighters if f.standing and f.side != fighter.side}
    if noticed_by and foes <= set(noticed_by):
        raise Refusal("noticed-by-all", name=name)
    if not (fighter.hidden and set(fighter.noticed_by) < set(noticed_by)):
        hiding.hide(fight, name)
    hiding.notice(fight, name, noticed_by)


def set_secret(fight: MutableFight, command: SetSecret) -> None:
    _change(fight, replace(existing(fight, command.target), secret=command.secret))
    fight.tell(SecrecyChanged(fight.who(command.target)))


def set_side(fight: MutableFight, command: SetSide) -> None:
    _change(fight, replace(existing(fight, command.target), side=command.side))
    fight.tell(SideChanged(fight.who(command.target)))


def set_seat(fight: MutableFight, command: SetSeat) -> None:
    fighter = existing(fight, command.target)
    before = fight.who(fighter.name)
    _change(fight, replace(fighter, seat=command.seat))
    # A hidden fighter is known to the table only while it is a player's.
    known_as = before if command.seat is None else fight.who(fighter.name)
    fight.tell(SeatChanged(known_as, command.seat))


def set_auto(fight: MutableFight, command: SetAuto) -> None:
    _change(fight, replace(existing(fight, command.target), auto=command.auto))
    fight.tell(AutoChanged(fight.who(command.target), command.auto))


def _change(fight: MutableFight, changed: Fighter) -> None:
    if changed == fight[changed.name]:
        raise Refusal("no-change", name=changed.name)
    fight.put(changed)


def set_mode(fight: MutableFight, mode: Mode) -> None:
    if not fight.clock.round:
        fight.mode = mode
    fight.next_mode = None if mode == fight.mode else mode
    fight.tell(ModeChanged(mode, pending=fight.next_mode is not None))


def _redirect(fight: MutableFight, old: str, new: str | None) -> None:
    """Make every reference to a fighter follow its new name, or go with it."""

    def one(name: str | None) -> str | None:
        return new if name == old else name

    def each(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(kept for name in names if (kept := one(name)))

    def pairs(listed: Iterable[tuple[str, str]]) -> tuple[tuple[str, str], ...]:
        return tuple((pair[0], pair[1]) for pair in map(each, listed) if len(pair) == 2)

    def in_place(name: str) -> str:
        """A target that goes leaves a blank: with no target at all, an ability hits its user."""
        return one(name) or NOBODY

    clock = fight.clock
    fight.clock = replace(
        clock,
        order=each(clock.order),
        waiting=each(clock.waiting),
        called=one(clock.called),
        interrupted=each(clock.interrupted),
        instigator=one(clock.instigator),
    )
    plans = (plan.renamed(in_place) for plan in fight.plans.values())
    fight.plans = {plan.by: plan for plan in plans}
    fight.agenda = deque(replace(step, by=by) for step in fight.agenda if (by := one(step.by)))
    fight.acting = one(fight.acting)
    fight.attacks, fight.guards = pairs(fight.attacks), pairs(fight.guards)
    fight.hurt_by = dict(pairs(fight.hurt_by.items()))
    for fighter in list(fight.fighters):
        held = fighter.concentration
        fight.put(
            replace(
                fighter,
                noticed_by=each(fighter.noticed_by),
                effects=tuple(replace(a, source=one(a.source)) for a in fighter.effects),
                concentration=held and replace(held, targets=tuple(map(in_place, held.targets))),
            )
        )
