"""What readying weapons does to a fighter's hands."""

from collections.abc import Sequence

from rules.copying import replace
from rules.model.combo.parts import Combo, Ready
from rules.model.fighter import Fighter
from rules.model.sheet import FISTS, Weapon, named


def is_one_handed(actor: Fighter, name: str | None) -> bool:
    weapon = named(actor.sheet.weapons, name)
    return weapon is not None and weapon.kind == "one_handed"


def frees_off_hand(ready: Ready) -> bool:
    return ready.off_hand and ready.weapon == FISTS


def readied(actor: Fighter, ready: Ready) -> Fighter:
    """Readying `Fists` empties the hand; readying the other hand's weapon swaps the two."""
    main, off = actor.main_hand, actor.off_hand
    weapon = ready.weapon if named(actor.sheet.weapons, ready.weapon) else None
    if frees_off_hand(ready):
        off = None
    elif ready.off_hand:
        main, off = off if main == weapon else main, weapon
    else:
        main, off = weapon, main if off == weapon else off
        if not (is_one_handed(actor, main) and is_one_handed(actor, off)):
            off = None
    dropped = tuple(name for name in actor.dropped if name != weapon)
    return replace(actor, main_hand=main, off_hand=off, dropped=dropped)


def once_ready(actor: Fighter, combo: Combo) -> Fighter:
    for part in combo.complements:
        if isinstance(part, Ready):
            actor = readied(actor, part)
    return actor


def can_strike_with(actor: Fighter, weapon: Weapon) -> bool:
    return weapon.natural or weapon.name == actor.main_hand


def readies(actor: Fighter, wielding: Sequence[str]) -> tuple[Ready, ...]:
    """The fewest that leave exactly these weapons in hand."""
    main, off, *_ = (*wielding, FISTS, FISTS)
    readies: tuple[Ready, ...] = ()
    if main != (actor.main_hand or FISTS):
        readies = (Ready(weapon=main),)
        actor = readied(actor, readies[0])
    if off != (actor.off_hand or FISTS):
        readies += (Ready(weapon=off, off_hand=True),)
    return readies
