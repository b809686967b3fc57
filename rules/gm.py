"""The GM's commands on who is in the fight, for whom, and in what kind of round."""

from collections import deque
from dataclasses import replace

from rules import condition, limits
from rules.combo.plan import NOBODY
from rules.events import Joined, ModeChanged, Removed, Renamed
from rules.fighter import Fighter
from rules.gm_commands import Entrant, Rename, SetAuto, SetHidden, SetSeat, SetSecret, SetSide
from rules.gm_events import AutoChanged, SeatChanged, SecrecyChanged, SideChanged
from rules.refusal import Refusal
from rules.table import Table
from rules.values import Mode


def existing(table: Table, name: str) -> Fighter:
    fighter = table.find(name)
    if fighter is None:
        raise Refusal("no-such-fighter", name=name)
    return fighter


def present(table: Table, name: str) -> Fighter:
    fighter = existing(table, name)
    if fighter.fled:
        raise Refusal("target-fled", name=name)
    return fighter


def standing(table: Table, name: str) -> Fighter:
    fighter = present(table, name)
    if not fighter.standing:
        raise Refusal("target-down", name=name)
    return fighter


def add(table: Table, entrant: Entrant) -> None:
    sheet = entrant.sheet
    if len(table.roster) >= limits.FIGHTERS:
        raise Refusal("too-many-fighters", limit=limits.FIGHTERS)
    if table.find(sheet.name):
        raise Refusal("duplicate-name", name=sheet.name)
    main_hand, off_hand, *_ = (*sheet.first_wielding, None, None)
    table.put(
        Fighter(
            sheet=sheet,
            side=entrant.side,
            hp=max(0, sheet.hp - entrant.wounds),
            mana=max(0, sheet.mana - entrant.mana_spent),
            spent=tuple(entrant.uses_spent.items()),
            main_hand=main_hand,
            off_hand=off_hand,
            hidden=entrant.hidden,
            secret=entrant.secret,
            auto=entrant.auto,
            seat=entrant.seat,
            character=entrant.character,
        )
    )
    if earlier := table.departed.pop(entrant.character, None):
        _come_back(table, sheet.name, earlier)
    table.tell(Joined(table.who(sheet.name)))


def _come_back(table: Table, name: str, earlier: Fighter) -> None:
    """Leaving and joining again is no rest."""
    table.put(
        replace(
            table[name],
            sheet=earlier.sheet.model_copy(update={"name": name}),
            hp=earlier.hp,
            mana=earlier.mana,
            spent=earlier.spent,
            xp=earlier.xp,
            main_hand=earlier.main_hand,
            off_hand=earlier.off_hand,
            dropped=earlier.dropped,
        )
    )


def remove(table: Table, name: str) -> None:
    fighter = existing(table, name)
    if fighter.character is not None and table.clock.round:
        table.departed[fighter.character] = fighter
    table.tell(Removed(table.who(name)))
    del table.roster[name]
    table.lose_combo(name)
    table.turn_counters_from(name)
    _redirect(table, name, None)


def rename(table: Table, command: Rename) -> None:
    fighter = existing(table, command.target)
    if table.find(command.name):
        raise Refusal("duplicate-name", name=command.name)
    table.tell(Renamed(table.who(fighter.name), command.name))
    renamed = replace(fighter, sheet=fighter.sheet.model_copy(update={"name": command.name}))
    fighters = [renamed if other is fighter else other for other in table.fighters]
    table.roster = {other.name: other for other in fighters}
    _redirect(table, fighter.name, command.name)


def set_hidden(table: Table, command: SetHidden) -> None:
    fighter = standing(table, command.target)
    if fighter.hidden == command.hidden:
        raise Refusal("already-hidden" if fighter.hidden else "not-hidden", name=fighter.name)
    (condition.hide if command.hidden else condition.reveal)(table, fighter.name)


def set_secret(table: Table, command: SetSecret) -> None:
    _change(table, replace(existing(table, command.target), secret=command.secret))
    table.tell(SecrecyChanged(table.who(command.target)))


def set_side(table: Table, command: SetSide) -> None:
    _change(table, replace(existing(table, command.target), side=command.side))
    table.tell(SideChanged(table.who(command.target)))


def set_seat(table: Table, command: SetSeat) -> None:
    fighter = existing(table, command.target)
    before = table.who(fighter.name)
    _change(table, replace(fighter, seat=command.seat))
    # A hidden fighter is known to the table only while it is a player's.
    known_as = before if command.seat is None else table.who(fighter.name)
    table.tell(SeatChanged(known_as, command.seat))


def set_auto(table: Table, command: SetAuto) -> None:
    _change(table, replace(existing(table, command.target), auto=command.auto))
    table.tell(AutoChanged(table.who(command.target), command.auto))


def _change(table: Table, changed: Fighter) -> None:
    if changed == table[changed.name]:
        raise Refusal("no-change", name=changed.name)
    table.put(changed)


def set_mode(table: Table, mode: Mode) -> None:
    if not table.clock.round:
        table.mode = mode
    table.next_mode = None if mode == table.mode else mode
    table.tell(ModeChanged(mode, pending=table.next_mode is not None))


def _redirect(table: Table, old: str, new: str | None) -> None:
    """Make every reference to a fighter follow its new name, or go with it."""

    def one(name: str | None) -> str | None:
        return new if name == old else name

    def each(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(kept for name in names if (kept := one(name)))

    def in_place(name: str) -> str:
        """A target that goes leaves a blank: with no target at all, an ability hits its user."""
        return one(name) or NOBODY

    clock = table.clock
    table.clock = replace(
        clock,
        order=each(clock.order),
        waiting=each(clock.waiting),
        called=one(clock.called),
        interrupted=each(clock.interrupted),
        instigator=one(clock.instigator),
    )
    plans = (plan.renamed(in_place) for plan in table.plans.values())
    table.plans = {plan.by: plan for plan in plans}
    table.agenda = deque(replace(step, by=by) for step in table.agenda if (by := one(step.by)))
    table.acting = one(table.acting)
    for fighter in list(table.fighters):
        held = fighter.concentration
        table.put(
            replace(
                fighter,
                effects=tuple(replace(a, source=one(a.source)) for a in fighter.effects),
                concentration=held and replace(held, targets=tuple(map(in_place, held.targets))),
            )
        )
