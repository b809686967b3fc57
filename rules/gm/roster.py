"""The GM's commands on who is in the fight, for whom, and in what kind of round."""

from collections import deque

from rules import limits
from rules.copying import replace
from rules.gm import mapping
from rules.gm.commands import (
    Entrant,
    Rename,
    Revise,
    SetAuto,
    SetHidden,
    SetSeat,
    SetSecret,
    SetSide,
)
from rules.model.combo.plan import NOBODY
from rules.model.events import Joined, ModeChanged, Removed, Renamed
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
from rules.resolution import hiding, targeting
from rules.resolution.mutable_fight import MutableFight


def existing(fight: MutableFight, name: str) -> Fighter:
    return fight[targeting.existing(fight, name).name]


def present(fight: MutableFight, name: str) -> Fighter:
    fighter = existing(fight, name)
    if fighter.fled:
        raise Refusal("target-fled", name=name)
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
    main_hand, off_hand, *_ = (*sheet.first_wielding, None, None)
    fight.put(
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
    if earlier := fight.departed.pop(entrant.character, None):
        _come_back(fight, sheet.name, earlier)
    if fight.map or entrant.at:
        mapping.put_down(fight, sheet.name, entrant.at)
    fight.tell(Joined(fight.who(sheet.name)))


def _come_back(fight: MutableFight, name: str, earlier: Fighter) -> None:
    """Leaving and joining again is no rest."""
    fight.put(
        replace(
            fight[name],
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
    if fighter.hidden == command.hidden:
        raise Refusal("already-hidden" if fighter.hidden else "not-hidden", name=fighter.name)
    (hiding.hide if command.hidden else hiding.reveal)(fight, fighter.name)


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
    fight.attacks = tuple((pair[0], pair[1]) for pair in map(each, fight.attacks) if len(pair) == 2)
    for fighter in list(fight.fighters):
        held = fighter.concentration
        fight.put(
            replace(
                fighter,
                effects=tuple(replace(a, source=one(a.source)) for a in fighter.effects),
                concentration=held and replace(held, targets=tuple(map(in_place, held.targets))),
            )
        )
