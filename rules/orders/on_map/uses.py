"""An order to use an ability, on a map: on those within reach, or after closing in."""

from collections.abc import Iterator

from rules.actions import options
from rules.model.combo.parts import Combo, Move
from rules.model.commands import Action
from rules.model.sheet import Ability, names_of
from rules.orders import powers
from rules.orders.commands import first, next_step
from rules.orders.on_map import aims, closing
from rules.orders.on_map.bearings import Bearings, Moves, keeps_to_a_place
from rules.orders.parts import UseBest, UseNamed
from rules.visibility.view import Presence


def now(deed: UseNamed | UseBest, ability: Ability, bearings: Bearings) -> Action | Combo | None:
    if not (wanted := _wanted(deed, ability, bearings)):
        return None
    return first(
        bearings.moving(next_step(bearings.view, bearings.actor, ability, targets), moves)
        for targets, moves in _choices(deed, ability, bearings, wanted)
    )


def closing_in(deed: UseNamed | UseBest, bearings: Bearings) -> Action | Combo | None:
    """Left to its own choice, a fighter gives chase to do harm, and helps only those at hand."""
    if deed.move and keeps_to_a_place(deed.move):
        return closing.as_ordered(bearings, deed.move)
    for ability in powers.meant(deed, bearings.actor.sheet):
        worth_it = options.is_meant_for_foes(ability) or (ability.heal and deed.target)
        if (worth_it or isinstance(deed, UseNamed)) and (
            wanted := _wanted(deed, ability, bearings)
        ):
            squares = bearings.reach(ability).normal
            route = closing.route_to(bearings, wanted, squares)
            if command := closing.follow(bearings, route, wanted, squares):
                return command
    return None


def _wanted(deed: UseNamed | UseBest, ability: Ability, bearings: Bearings) -> list[Presence]:
    if not powers.can_use(bearings.actor, ability, bearings.view.house):
        return []
    found = powers.wanted(deed, ability, bearings.outlook)
    return [f for f in found if f.state == "standing"] if ability.area else found


def _choices(
    deed: UseNamed | UseBest, ability: Ability, bearings: Bearings, wanted: list[Presence]
) -> Iterator[tuple[tuple[str, ...], Moves]]:
    """What to aim at, each with the moves that it takes."""
    worth_a_blow = isinstance(deed, UseNamed) or bool(ability.heal)
    ways = bearings.ways(wanted, [ability], deed.move, any_will_do=False, at_any_price=worth_a_blow)
    squares, tried = bearings.reach(ability).normal, set[object]()
    for way in ways:
        if not ability.area:
            others = (f for f in wanted if bearings.reaches(way.origin, f, squares))
            yield (
                tuple(dict.fromkeys(names_of([way.target, *others])))[: ability.targets],
                way.moves,
            )
        elif (way.origin, way.moves) not in tried:
            tried.add((way.origin, way.moves))
            if point := aims.best(bearings, ability, way.origin, names_of(wanted)):
                # An approach would head for the point, and a cone or a line takes none.
                yield (point,), tuple(Move(to=way.origin) if m == Move() else m for m in way.moves)
