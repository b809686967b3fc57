"""An order to attack, on a map: whom, with what, and from where."""

from collections.abc import Iterator, Sequence

from rules.actions import options
from rules.copying import replace
from rules.field import reach, walking
from rules.field.scope import square_of
from rules.model.combo.parts import Charge, Combo, Move
from rules.model.commands import Action, Attack, ChangeWeapon
from rules.model.sheet import Weapon, named
from rules.orders import combo_attacks
from rules.orders.commands import first
from rules.orders.on_map import closing
from rules.orders.on_map.bearings import Bearings, Moves, Way, keeps_to_a_place
from rules.orders.parts import ANY_FOE, Among, Strike
from rules.resolution.movement import RUN
from rules.visibility.view import Presence

_LONG_WALK = 3  # runs: farther than this, it is worth drawing a bow


class Assault:
    def __init__(self, strike: Strike, bearings: Bearings) -> None:
        self._strike, self._bearings = strike, bearings
        self._actor, self._house = bearings.actor, bearings.view.house
        found = bearings.outlook.victims(strike.target, "contact")
        self._foes = [f for f in found if f.name != self._actor.name]
        self._arms = self._chosen_arms() if self._foes else []

    def now(self) -> Action | Combo | None:
        """A blow this turn, or in classic rounds the drawing of the weapon for it."""
        if not self._arms:
            return None
        if not (self._bearings.in_combos or self._actor.has_at_hand(self._arms[0])):
            return self._draw(self._arms[0])
        return first(self._with(self._arms))

    def closing_in(self) -> Action | Combo | None:
        bearings, foes, ordered = self._bearings, self._foes, self._strike.move
        if not self._arms:
            return None
        if ordered and keeps_to_a_place(ordered):
            return closing.as_ordered(bearings, ordered)
        # Those who are named are wanted in that order, and of others the nearest.
        groups = [foes] if isinstance(self._strike.target, Among) else [[foe] for foe in foes]
        return first(map(self._toward, groups))

    def _toward(self, foes: Sequence[Presence]) -> Action | Combo | None:
        bearings = self._bearings
        held = max((bearings.reach(arm) for arm in self._arms), key=lambda each: each.normal)
        for squares in dict.fromkeys((held.normal, held.long)):
            if route := closing.route_to(bearings, foes, squares):
                break
        far = walking.budget(_LONG_WALK * RUN * bearings.mover.squares)
        if route is None or route.cost > far or not bearings.speed:
            spare = [arm for arm in self._spare() if bearings.reach(arm).long > held.long]
            if spare and (shot := first(self._with(spare))):
                return shot
            for arm in () if route else spare:
                if closing.route_to(bearings, foes, bearings.reach(arm).long):
                    return self._draw(arm)
        return closing.follow(bearings, route, foes, squares)

    def _chosen_arms(self) -> list[Weapon]:
        """The best first: those in hand, unless the order or a foe's nearness calls for another."""
        actor, strike, bearings = self._actor, self._strike, self._bearings
        owned = actor.weapons(self._house)
        if strike.weapon:
            return list(filter(None, [named(owned, strike.weapon)]))
        held = combo_attacks.usual_weapons(actor, self._house)
        if not bearings.in_combos:
            held = _best_first(options.weapons_at_hand(actor, self._house))
            if held[0] == self._house.fists and actor.main_hand is None:
                held = _best_first([*held, *actor.sheet.weapons])[:1]
        blades = [] if held[0].melee else _best_first([arm for arm in owned if arm.melee])
        if blades and strike.charge:
            return blades[:1]
        stronger = blades and options.power(blades[0].damage) > options.power(held[0].damage)
        if stronger and any(bearings.reaches(bearings.here, foe, 1) for foe in self._foes):
            return [blades[0], *held]
        return held

    def _spare(self) -> list[Weapon]:
        free_to_choose = not (self._strike.weapon or self._strike.charge)
        return _best_first(self._actor.sheet.weapons if free_to_choose else ())

    def _with(self, arms: Sequence[Weapon]) -> Iterator[Action | Combo | None]:
        strike, bearings = self._strike, self._bearings
        anyone = strike.target == ANY_FOE
        for way in bearings.ways(
            self._foes, arms, strike.move, any_will_do=anyone, at_any_price=True
        ):
            arm = way.means
            assert isinstance(arm, Weapon)
            for moves in (*self._better_moves(way, arm), way.moves):
                yield from self._blows(way.target.name, arm, moves)

    def _blows(self, foe: str, arm: Weapon, moves: Moves) -> Iterator[Action | Combo | None]:
        actor, strike, bearings = self._actor, self._strike, self._bearings
        art = combo_attacks.art_of(actor, strike)
        if bearings.in_combos:
            combos = combo_attacks.with_weapon(actor, strike, foe, self._house, arm, moves)
            yield from (bearings.moving(combo, ()) for combo in combos)
        elif actor.has_at_hand(arm):
            blow = Attack(
                by=actor.name, target=foe, weapon=arm.name, aim=strike.aim, martial_art=art
            )
            yield bearings.moving(blow, moves)
        else:
            yield self._draw(arm)

    def _draw(self, arm: Weapon) -> Action | Combo | None:
        return self._bearings.moving(ChangeWeapon(by=self._actor.name, wielding=(arm.name,)), ())

    def _better_moves(self, way: Way, arm: Weapon) -> Iterator[Moves]:
        """A charge in place of plain moves, or a step into cover before a shot."""
        bearings, strike = self._bearings, self._strike
        if not (bearings.in_combos and way.moves if arm.melee else bearings.grid.cover):
            return
        if not bearings.speed or (bearings.is_engaged and not strike.charge):
            return
        if arm.melee:
            if not keeps_to_a_place(strike.move) and bearings.runner.charge(way.target):
                yield (Charge(),)
        elif not (way.moves or strike.move or strike.aim) and (spot := self._shelter(way)):
            yield (Move(to=spot),)

    def _shelter(self, way: Way) -> str | None:
        """The nearest square that has cover from the target, and as good a shot at it."""
        view, actor, mover = self._bearings.view, self._actor, self._bearings.mover
        grid, target = mover.grid, way.target
        point = grid.index(square_of(target))
        if not reach.has_open_shot(grid, point, mover.start):
            return None
        spots = (grid.cover | grid.beside(grid.cover)) & mover.free & ~grid.beside(mover.foes)
        spots = grid.clear_from(
            point, spots & grid.around(point, self._bearings.reach(way.means).normal)
        )
        while (spot := mover.cheapest(spots)) is not None:
            if not reach.has_open_shot(grid, point, spot):
                there = replace(actor, at=grid.name(spot))
                if reach.has_cover(view, there, target) <= reach.has_cover(view, actor, target):
                    return there.at
            spots ^= 1 << spot
        return None


def _best_first(weapons: Sequence[Weapon]) -> list[Weapon]:
    return sorted(weapons, key=lambda weapon: -options.power(weapon.damage))
