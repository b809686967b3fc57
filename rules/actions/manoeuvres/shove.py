"""Pushing a fighter one square back, and perhaps over an edge."""

from rules.actions.manoeuvres.kinds import TargetedManoeuvreAction
from rules.actions.manoeuvres.trip import knock_over
from rules.copying import replace
from rules.field import places, reach
from rules.field.scope import Positions, map_of, square_of
from rules.model.squares import square_at, xy
from rules.model.tactics_events import Pushed
from rules.resolution import health, thresholds
from rules.resolution.mutable_fight import SUCCESSES, MutableFight
from rules.visibility.view import Presence


class ShoveAction(TargetedManoeuvreAction):
    do = "shove"
    tested_on = "strength"

    def succeed(self, fight: MutableFight, name: str, target: str) -> None:
        if fight.test(target, "save", thresholds.plain(fight[target], "strength")) in SUCCESSES:
            return
        square = landing(fight, square_of(fight[name]), fight[target]) if fight.map else None
        if square is None:
            knock_over(fight, name, target)
            return
        fight.put(replace(fight[target], at=square))
        fight.tell(Pushed(fight.who(target), square))
        if map_of(fight).ground(square) == "drop":
            health.put_out(fight, target, "fallen", by=name)
        else:
            health.lose_concentration(fight, target)


def landing(situation: Positions, origin: str, target: Presence) -> str | None:
    """Where a shove from this square sends it. None if something is in the way."""
    (x0, y0), (x1, y1) = xy(origin), xy(square_of(target))
    x, y = 2 * x1 - x0, 2 * y1 - y0
    if min(x, y) < 0 or not map_of(situation).holds(square := square_at(x, y)):
        return None
    free = square not in places.taken_squares(situation, but=target.name)
    return square if free and reach.is_clear(situation, square_of(target), square) else None
