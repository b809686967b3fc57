"""Going into hiding, being noticed by one foe or another, and coming out of it."""

from collections.abc import Collection, Iterable

from rules.copying import replace
from rules.field import geometry, reach
from rules.field.scope import map_of, square_of
from rules.model.events import EffectEnded, Hid, Revealed
from rules.model.fighter import Fighter
from rules.model.tactics_events import AlarmRaised, Noticed
from rules.model.viewer import PUBLIC
from rules.resolution.mutable_fight import MutableFight
from rules.visibility.perception import perceives


def hide(fight: MutableFight, name: str) -> None:
    """From every foe, even those who had noticed it."""
    if not fight[name].hidden or fight[name].noticed_by:
        fight.tell(Hid(fight.who(name)))
        fight.put(replace(fight[name], hidden=True, noticed_by=(), spotted=False))


def reveal(fight: MutableFight, name: str, *, implied: bool = False) -> None:
    """End hiding, and with it every effect that hides."""
    fighter = fight[name]
    if not fighter.hidden:
        return
    for active in fighter.effects:
        if active.effect.hidden:
            fight.tell(EffectEnded(fight.who(name), active.name))
    kept = tuple(active for active in fighter.effects if not active.effect.hidden)
    fight.put(replace(fighter, hidden=False, noticed_by=(), spotted=False, effects=kept))
    fight.tell(Revealed(fight.who(name), implied))


def notice(fight: MutableFight, name: str, by: Iterable[str]) -> None:
    """Those of them who were unaware of it no longer are."""
    fighter, named = fight[name], set(by)
    new = [f.name for f in fight.fighters if f.name in named and not perceives(f, fighter)]
    if not new:
        return
    if fight.house.alarm == "at_once":
        reveal(fight, name)
        return
    _mark(fight, name, {*fighter.noticed_by, *new})
    known, in_view = _is_known_to_all(fight, name), PUBLIC.sees(fighter)
    if in_view or not known:
        fight.tell(Noticed(fight.who(name), tuple(map(fight.who, new))))
    if known:
        reveal(fight, name, implied=in_view)


def give_away(fight: MutableFight, name: str, targets: Iterable[str]) -> None:
    """By an action against these targets."""
    if not fight[name].hidden:
        return
    if fight.house.alarm == "at_once":
        reveal(fight, name)
        return
    near = _unaware_nearby(fight, name)
    seeing = (f.name for f in near if reach.is_clear(fight, square_of(f), square_of(fight[name])))
    notice(fight, name, (*targets, *seeing))


def notice_in_the_open(fight: MutableFight, name: str) -> None:
    """At the end of its turn."""
    fighter = fight[name]
    if fighter.hidden and not any(active.effect.hidden for active in fighter.effects):
        near = _unaware_nearby(fight, name)
        notice(
            fight, name, [f.name for f in near if reach.is_exposed(fight, square_of(fighter), f)]
        )


def raise_alarm(fight: MutableFight, name: str) -> None:
    """It tells its standing allies of everyone that it has noticed."""
    for fighter in fight.fighters:
        if name in fighter.noticed_by:
            _tell_allies(fight, name)
            return


def _tell_allies(fight: MutableFight, name: str) -> None:
    noticed = [f for f in fight.fighters if name in f.noticed_by]
    side = fight[name].side
    allies = [f for f in fight.fighters if f.side == side and f.standing]
    news = [f.name for f in noticed if not all(perceives(ally, f) for ally in allies)]
    if not news:
        return
    told = any(ally.seat is not None for ally in allies)
    about = (replace(who, spotted=who.spotted or told) for who in map(fight.who, news))
    in_view = filter(PUBLIC.sees, allies)
    unseen_only = all(perceives(ally, fight[other]) for ally in in_view for other in news)
    fight.tell(AlarmRaised(fight.who(name), tuple(about), unseen_only))
    for other in news:
        notice(fight, other, (ally.name for ally in allies))


def settle(fight: MutableFight) -> None:
    """After a change in who stands, on which side or for which player."""
    for name in [f.name for f in fight.fighters if f.noticed_by]:
        if not fight.clock.round:  # some of those who have noticed it may have yet to join
            noticers = filter(None, map(fight.find, fight[name].noticed_by))
            fight.put(replace(fight[name], spotted=any(f.seat is not None for f in noticers)))
            continue
        _mark(fight, name, fight[name].noticed_by)
        if _is_known_to_all(fight, name):
            reveal(fight, name, implied=PUBLIC.sees(fight[name]))


def _mark(fight: MutableFight, name: str, noticers: Collection[str]) -> None:
    fighter = fight[name]
    foes = [f for f in fight.fighters if f.name in noticers and f.side != fighter.side]
    spotted = fighter.spotted or any(foe.seat is not None for foe in foes)
    fight.put(replace(fighter, noticed_by=tuple(foe.name for foe in foes), spotted=spotted))


def _is_known_to_all(fight: MutableFight, name: str) -> bool:
    fighter = fight[name]
    return bool(fighter.noticed_by) and (
        fight.house.alarm == "at_once"
        or all(perceives(other, fighter) for other in fight.fighters if other.standing)
    )


def _unaware_nearby(fight: MutableFight, name: str) -> list[Fighter]:
    fighter = fight[name]
    if fighter.at is None:
        return []
    most = map_of(fight).squares(fight.house.notice_range)
    unaware = (f for f in fight.fighters if f.standing and not perceives(f, fighter))
    return [f for f in unaware if geometry.distance(fighter.at, square_of(f)) <= most]
