"""The few ways to use an ability that are worth playing out."""

from collections.abc import Iterator, Sequence
from itertools import islice

from rules.actions import options
from rules.cunning import estimates
from rules.cunning.appraisal import Appraisal
from rules.cunning.turns import Turns
from rules.field import bits
from rules.field.reach import extent_of, nearest_first, reaches
from rules.model.combo.parts import Move
from rules.model.commands import Use
from rules.model.fighter import Fighter
from rules.model.sheet import Ability, names_of

Way = tuple[Use, tuple[Move, ...]]

_MOST_LOOKED_AT = 12
_MOST_POINTS = 120


def ways(
    appraisal: Appraisal, turns: Turns, ability: Ability, foes: Sequence[Fighter]
) -> Iterator[Way]:
    """`foes` are those whom it may go for."""
    actor, fight = appraisal.actor, appraisal.fight
    hostile, stays = options.is_meant_for_foes(ability), ability.free or ability.concentration
    friends = (f for f in fight.fighters if appraisal.is_friend(f) and not f.gone)
    pool = (
        foes
        if hostile
        else nearest_first(actor, (f for f in friends if f.standing or ability.heal))
    )
    if not hostile and ability.kind == "skill" and ability.targets == 1 and not ability.area:
        pool = [actor]
    gains = {f.name: gain for f in pool if (gain := _gain(appraisal, ability, f)) > 0}
    wanted = sorted((f for f in pool if f.name in gains), key=lambda f: -gains[f.name])
    counts = ((f, turns.moves_to(f.at, ability)) for f in wanted[:_MOST_LOOKED_AT])
    near = [(f, count) for f, count in counts if count is not None and not (count and stays)]

    def use(*targets: str) -> Use:
        return Use(by=actor.name, ability=ability.name, targets=targets)

    if fight.map and ability.area:
        if ability.area.shape == "burst":
            for square in _points(appraisal, turns, ability, wanted):
                yield Use(by=actor.name, ability=ability.name, at=square), ()
            yield from ((use(f.name), (Move(),) * count) for f, count in near[:2])
        else:
            for other, count in islice((each for each in near if each[0] is not actor), 3):
                yield use(other.name), (Move(toward=other.name),) * count
        return
    at_once = [f for f in wanted if reaches(fight, actor.at, f.at, ability)]
    if ability.targets > 1 and len(at_once) > 1:
        yield use(*names_of(at_once[: ability.targets])), ()
    else:
        yield from ((use(f.name), (Move(),) * count) for f, count in near[:2])


def _gain(appraisal: Appraisal, ability: Ability, target: Fighter) -> float:
    """If it works, and roughly: only to put the targets in order."""
    gain = appraisal.cure(target, estimates.mean(ability.heal)) if ability.heal else 0.0
    if ability.damage:
        gain -= appraisal.loss(target, estimates.mean(ability.damage))
    if ability.effect and target.standing:
        gain += appraisal.effect(target, ability.effect)
        gain += appraisal.turn_of(target) * (ability.effect.hidden and not target.hidden)
    return appraisal.sign(target) * gain


def _points(
    appraisal: Appraisal, turns: Turns, ability: Ability, wanted: Sequence[Fighter]
) -> list[str]:
    """The square from which a burst catches the most of those wanted and the fewest others."""
    fight, mover = appraisal.fight, turns.mover
    assert fight.map
    assert mover
    assert ability.area
    grid, radius = mover.grid, fight.map.squares(ability.area.size)
    good = bits.of(grid.index(f.at) for f in wanted if f.at)
    friendly = not options.is_meant_for_foes(ability)
    bad = mover.foes if friendly else (mover.taken | 1 << mover.start) & ~mover.foes
    around = 0
    for index in (grid.index(f.at) for f in wanted[:4] if f.at):
        around |= grid.around(index, radius)
    around &= grid.footing & grid.around(mover.start, extent_of(fight, ability).normal)
    points = bits.of(islice(bits.members(around), _MOST_POINTS))

    def catch(point: int) -> tuple[int, int]:
        inside = grid.clear_from(point, grid.around(point, radius) & (good | bad))
        margin = grid.around(point, radius + 1) & bad
        return 2 * (inside & good).bit_count() - 3 * (inside & bad).bit_count(), -margin.bit_count()

    best = max(bits.members(grid.clear_from(mover.start, points)), key=catch, default=None)
    return [] if best is None else [grid.name(best)]
