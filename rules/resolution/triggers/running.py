"""Carrying out the triggers that have fired."""

from itertools import count

from rules import limits
from rules.copying import replace
from rules.field import places
from rules.model.events import Calculation
from rules.model.fight import FOES
from rules.model.fighter import Fighter
from rules.model.sheet import Sheet, named
from rules.model.tactics_events import LineTold, SummonsFailed, Triggered, Unlocked
from rules.model.triggers import Consequence, consequences_in
from rules.resolution import arrivals, effects, health
from rules.resolution.mutable_fight import Firing, MutableFight


def run(fight: MutableFight) -> None:
    """Call it once a hit, a tick of effects or a GM's step is complete."""
    while fight.firings:
        fired = fight.firings.popleft()
        trigger, owner = fired.trigger, fight.find(fired.owner)
        if owner and not (owner.standing or trigger.hp_below or trigger.when == "down"):
            continue
        if owner:
            fight.tell(Triggered(fight.who(owner.name), trigger.when))
        fight.trigger_depth = fired.depth
        for consequence in trigger.do:
            _carry_out(fight, fired, consequence)
        fight.trigger_depth = 0


def _unlock(fight: MutableFight, name: str, ability_name: str) -> None:
    fighter = fight[name]
    ability = named(fighter.sheet.abilities, ability_name)
    if ability and fighter.is_locked(ability):
        fight.put(replace(fighter, unlocked=(*fighter.unlocked, ability.name)))
        fight.tell(Unlocked(fight.who(name), ability.name))


def _carry_out(fight: MutableFight, fired: Firing, what: Consequence) -> None:
    if what.say:
        fight.tell(LineTold(what.say))
    elif what.summon:
        _summon(fight, fight.find(fired.owner), what.summon, what)
    elif (subject := fight.find(fired.other if what.on else fired.owner)) and not subject.gone:
        _change(fight, subject, what, by=fired.owner)


def _change(fight: MutableFight, subject: Fighter, what: Consequence, by: str | None) -> None:
    name = subject.name
    if what.effect:
        effects.gain(fight, name, what.effect, source=by)
    elif what.damage and subject.standing:
        rolled = Calculation(fight.throw(what.damage, "damage"))
        health.wound(fight, name, rolled.total, "trigger", by=by, rolled=rolled)
    elif what.heal:
        rolled = Calculation(fight.throw(what.heal, "heal"))
        health.heal(fight, name, rolled.total, "trigger", by=by, rolled=rolled)
    elif what.unlock:
        _unlock(fight, name, what.unlock)
    elif what.out == "fled":
        health.escape(fight, name)
    elif what.out:
        health.put_out(fight, name, what.out)


def _summon(fight: MutableFight, owner: Fighter | None, sheet: Sheet, what: Consequence) -> None:
    side = what.side or (owner.side if owner else FOES)
    # They are run as their summoner is, or else as the GM's others on their side.
    gms = (f for f in reversed(list(fight.fighters)) if f.side == side and f.seat is None)
    like = owner if owner and owner.side == side else next(gms, None)
    squares = (what.at, owner and (owner.at or owner.left_from))
    near = next((s for s in squares if s and fight.map and fight.map.holds(s)), None)
    for done in range(what.count):
        if not _has_room(fight, sheet):
            fight.tell(SummonsFailed(sheet.name, what.count - done))
            return
        copy = sheet.model_copy(update={"name": _numbered(fight, sheet.name)})
        fighter = replace(arrivals.fresh(copy, side), summoned=True)
        if like:
            fighter = replace(fighter, seat=like.seat, secret=like.secret, auto=like.auto)
        else:  # a duel has no GM to play it
            fighter = replace(fighter, secret=True, auto=not fight.scene.refereed)
        arrivals.join(fight, fighter, near)


def _has_room(fight: MutableFight, sheet: Sheet) -> bool:
    if len(fight.roster) >= limits.FIGHTERS or (fight.map and not places.room(fight)):
        return False
    # Copies would multiply what one player's sheet has each command run and store.
    sheets = (sheet, *(fighter.sheet for fighter in fight.fighters)) if sheet.triggers else ()
    return sum(consequences_in(each.triggers) for each in sheets) <= limits.CONSEQUENCES


def _numbered(fight: MutableFight, name: str) -> str:
    names = (f"{name[: limits.NAME - len(f' {n}')].rstrip()} {n}" for n in count(1))
    taken = {other.casefold() for other in fight.roster}  # as a name is typed in any case
    return next(numbered for numbered in names if numbered.casefold() not in taken)
