"""The actions that a fighter is likely to choose, for a menu that has room for only so many."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from rules import rounds
from rules.actions import options
from rules.actions.on_map.aiming import area_of
from rules.actions.waste import waste_in
from rules.copying import replace
from rules.field.reach import nearest_first
from rules.model.combo.parts import Charge, Combo, Repeat
from rules.model.commands import Action, Attack, Concentrate, Use
from rules.model.fighter import Fighter
from rules.model.sheet import Ability
from rules.refusal import Refusal
from rules.rounds import closing_in, foresight
from rules.visibility.view import FightView

MOST_BLOWS = 6
_AREAS = 2  # ways to aim one that are offered
_MOST_CHECKS = 120  # of an ability on a target, for one fighter


def attack(
    view: FightView, actor: Fighter, target: str, blows: int, *, charging: bool = False
) -> Action | Combo:
    """With the main weapon, and the moves needed. In classic rounds there is only one blow."""
    command: Action | Combo = Attack(by=actor.name, target=target)
    played = rounds.of(view).as_played(actor, command, view.house)
    if isinstance(played, Combo) and (blows > 1 or charging):
        complements = (*played.complements, *[Charge()] * charging)
        command = played.model_copy(
            update={"repeats": (Repeat(),) * (blows - 1), "complements": complements}
        )
    return closing_in.with_approach(view, actor, command)


def most_blows(view: FightView, actor: Fighter, target: str) -> int:
    """How many the fighter can pay for and land: 0 if it cannot attack this target at all."""
    counts = range(MOST_BLOWS if rounds.of(view).takes_combos else 1, 0, -1)
    return next((n for n in counts if is_legal(view, actor, attack(view, actor, target, n))), 0)


def can_charge(view: FightView, actor: Fighter, target: str) -> bool:
    if not (view.map and rounds.of(view).takes_combos):
        return False
    charge = attack(view, actor, target, 1, charging=True)
    return is_legal(view, actor, charge) and foresight.of(view, actor, charge).charges


def uses(view: FightView, actor: Fighter, most: int) -> list[Use | Concentrate]:
    """The ability under way first. One with no target is to be asked about.

    Each ability is offered on each of its targets, unless that makes more than `most`.
    """
    useful = (a for a in options.affordable(actor, view.house) if a.damage or a.heal or a.effect)
    ordered = sorted(useful, key=lambda ability: not actor.progress(ability))
    tried = max(2, _MOST_CHECKS // max(1, len(ordered)))
    found = (list(_ways(view, actor, ability, tried)) for ability in ordered)
    ways = list(islice(filter(None, found), most))
    while sum(map(len, ways)) > most and len(longest := max(ways, key=len)) > 1:
        longest[:] = [longest[0].model_copy(update={"targets": ()})]
    return [way for each in ways for way in each][:most]


def is_legal(view: FightView, actor: Fighter, command: Action | Combo) -> bool:
    return playable(view, actor, command) is not None


def playable(view: FightView, actor: Fighter, command: Action | Combo) -> Action | Combo | None:
    """With the moves that it needs, if it is legal and within reach as things stand."""
    with suppress(Refusal):
        command = rounds.checked(view, actor, command, called=view.turn == actor.name)
        command = closing_in.with_approach(view, actor, command)
        if foresight.of(view, actor, command).reaches:
            return command
    return None


def caught_by(view: FightView, actor: Fighter, use: Use) -> tuple[str, ...]:
    """Its targets, or on a map those in its area."""
    command = rounds.of(view).as_meant(actor, use, view.house)
    area = foresight.of(view, actor, closing_in.with_approach(view, actor, command)).area
    return area.caught if area else use.targets


def _ways(
    view: FightView, actor: Fighter, ability: Ability, tried: int
) -> Iterator[Use | Concentrate]:
    """Of more than `tried` targets, the choice is left to a picker."""
    by, name = actor.name, ability.name
    if actor.progress(ability) < rounds.of(view).turns_before_use(ability):
        if is_legal(view, actor, waiting := Concentrate(by=by, ability=name)):
            yield waiting
        return
    hostile = options.is_meant_for_foes(ability)
    reachable = options.ability_targets(view, actor, ability)
    reachable = nearest_first(actor, reachable)
    names = [other.name for other in reachable if (other.side != actor.side) == hostile]
    each = [Use(by=by, ability=name, targets=(target,)) for target in names]
    if obvious := options.obvious_targets(view, actor, ability):
        each = [Use(by=by, ability=name, targets=obvious)]
    worthwhile = (use for use in each if not _heals_nobody(view, actor, use))
    legal = [use for use in islice(worthwhile, tried) if is_legal(view, actor, use)]
    everyone = tuple(use.targets[0] for use in legal)
    has_more = next(worthwhile, None) is not None
    if area_of(view, ability):
        by_caught = {caught_by(view, actor, use): use for use in reversed(legal)}
        meant = (use for caught, use in by_caught.items() if set(caught) & set(names))
        yield from sorted(meant, key=lambda use: -_worth(view, actor, use, hostile))[:_AREAS]
        yield from [Use(by=by, ability=name)] * bool(legal)
    elif legal and (has_more or 1 < ability.targets < len(legal)):
        yield Use(by=by, ability=name)
    elif ability.targets == 1:
        yield from legal
    elif legal:
        together = Use(by=by, ability=name, targets=everyone)
        yield together if is_legal(view, actor, together) else Use(by=by, ability=name)


def _worth(view: FightView, actor: Fighter, use: Use, hostile: bool) -> int:
    caught = filter(None, map(view.find, caught_by(view, actor, use)))
    return sum(1 if (other.side != actor.side) == hostile else -2 for other in caught)


def _heals_nobody(view: FightView, actor: Fighter, use: Use) -> bool:
    waste = waste_in(view, replace(actor, concentration=None), use)
    return waste is not None and waste.kind == "healing"
