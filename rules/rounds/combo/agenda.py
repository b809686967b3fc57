"""The steps of a resolution, laid out once the last combo is declared."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from rules.model.combo.parts import Ritual
from rules.model.combo.plan import Plan, Step
from rules.resolution.mutable_fight import MutableFight
from rules.resolution.targeting import is_slower


def lay_out(fight: MutableFight) -> tuple[Step, ...]:
    plans = [fight.plans[name] for name in fight.order if name in fight.plans]
    countering = (plan for plan in plans if plan.counters)
    awaited = {plan.by: foe for plan in countering if (foe := _awaited_foe(fight, plan))}
    steps: list[Step] = []
    for name in _turn_order(fight, plans):
        waiting = [by for by, foe in awaited.items() if foe == name] if awaited else ()
        if waiting:
            steps += (Step("moves", by) for by in waiting)
        steps += _own_turn(name, fight.plans.get(name), name not in awaited)
        if waiting:
            steps += (Step("moves_after", by) for by in waiting)
    steps += [Step("ritual", plan.by) for plan in plans if isinstance(plan.combo.base, Ritual)]
    return tuple(steps)


def _awaited_foe(fight: MutableFight, plan: Plan) -> str | None:
    """The slower foe whose turn this fighter's additional moves wait for."""
    targets = (counter.target for counter in plan.counters if counter.target)
    return next((foe for foe in targets if is_slower(fight, foe, plan.by)), None)


def _turn_order(fight: MutableFight, plans: list[Plan]) -> Iterable[str]:
    """Whoever acts in concert follows the ally, even an ally who follows another in turn."""
    followers: dict[str | None, list[str]] = defaultdict(list)
    allies = {plan.by: ally for plan in plans if (ally := plan.combo.with_ally) is not None}
    if not allies:
        return fight.order
    for name in fight.order:
        followers[allies.get(name)].append(name)

    def after(leader: str | None) -> Iterator[str]:
        for name in followers[leader]:
            yield name
            yield from after(name)

    return after(None)


def _own_turn(name: str, plan: Plan | None, with_moves: bool) -> tuple[Step, ...]:
    planned = _planned(plan, with_moves=with_moves) if plan else ()
    return (Step("open", name), *planned, Step("close", name))


def _planned(plan: Plan, *, with_moves: bool) -> Iterator[Step]:
    with_moves = with_moves and bool(plan.moves)
    if with_moves:
        yield Step("moves", plan.by)
    if plan.charges:
        yield Step("charge", plan.by)
    for rank in range(1 + len(plan.combo.repeats)):
        yield Step("action", plan.by, rank)
    if with_moves:
        yield Step("moves_after", plan.by)
