"""The moves of a sentence, joined to its action: a stride, a run, or the moves of a combo."""

from collections.abc import Sequence

from bot.parsing.sentences.blows import times
from bot.parsing.sentences.clauses import Clause
from bot.parsing.sentences.context import Context
from bot.parsing.sentences.deeds import Intent
from bot.parsing.sentences.on_map.goals import goal_of, way
from bot.parsing.tagging.on_map.places import PLACES
from bot.parsing.tagging.tokens import DEFENCES, MAIN_VERBS
from rules.field import reach
from rules.model.combo import parts, plan
from rules.model.combo.parts import Combo
from rules.model.commands import Action, Attack, Goal, Run, Stride, TurnCommand, Use
from rules.model.sheet import named
from rules.refusal import Refusal


def is_counted(deed: Clause) -> bool:
    """In the rules' own terms, which are taken to the letter: "2 additional moves"."""
    counts = [t for t in deed.of("count") if not deed.head.meant.startswith("step")]
    return bool(counts) or deed.flagged("additional")


def merge(intent: Intent) -> None:
    """Two verbs in a row may tell one move: "I run and take cover"."""
    kept: list[Clause] = []
    for deed in intent.deeds:
        last = kept[-1] if kept else None
        if not last or {last.verb, deed.verb} != {"move"} or is_counted(last) or is_counted(deed):
            kept.append(deed)
        elif not last.of(*PLACES) and not last.mentions and last.head.value != "away":
            last.head, last.slots = deed.head, last.slots + deed.slots
        else:
            kept.append(deed)
    intent.deeds = kept


def _is_after(deed: Clause, intent: Intent, context: Context) -> bool:
    acting = intent.doing(*MAIN_VERBS, *DEFENCES)
    if not context.rounds.takes_combos:
        acting = acting or [each for each in intent.deeds if each.verb != "move"]
    place = next(i for i, each in enumerate(intent.deeds) if each is deed)
    acted = any(each is other for each in intent.deeds[:place] for other in acting)
    if deed.of("after") or way(deed, "before"):
        return bool(deed.of("after"))
    if way(deed, "inverted"):
        return bool(acting) and not acted
    if is_counted(deed) or deed.head.value in ("named", "running"):
        return acted and deed.link == "then"
    return acted


def stride_of(
    deed: Clause, intent: Intent, action: Action | Combo | None, context: Context
) -> Stride:
    """`action` is what the rest of the sentence does."""
    goal, after = goal_of(deed, context), _is_after(deed, intent, context)
    target = next(iter(plan.targets_named(action)), None) if action else None
    if deed.link != "then" and not deed.of("after") and target and goal.toward == target:
        after = False  # "I hit the orc, running up to it"
    literal = is_counted(deed) or deed.head.value == "named" or way(deed, "approach")
    if not goal.goal and not literal:
        if action and target and not after and _is_ranged(action, context):
            goal = Goal(toward=target)  # an approach would stay put
        if goal.goal or after or not target:
            context.doubt("no-goal", deed.head.typed)
    return Stride(**goal.goal, after=after)


def _is_ranged(action: Action | Combo, context: Context) -> bool:
    part, house = action.base if isinstance(action, Combo) else action, context.view.house
    if isinstance(part, Attack | parts.AttackPart):
        return not (named(context.weapons, part.weapon) or context.actor.main_weapon(house)).melee
    used = part.ability if isinstance(part, Use | parts.UsePart) else None
    ability = named(context.actor.sheet.abilities, used)
    return ability is not None and reach.range_of(ability, house) is not None


def classic(
    moves: Sequence[Clause], intent: Intent, action: Action | Combo | None, context: Context
) -> Action | Combo:
    """A turn has one move: with two, each is proposed."""
    strides = list(dict.fromkeys(stride_of(deed, intent, action, context) for deed in moves))
    if len(strides) > 1 or any(times(deed) > 1 for deed in moves):
        context.doubt("one-move")
    stride = strides[min(context.pick or 0, len(strides) - 1)]
    if action is None:
        if not stride.goal:
            raise Refusal("move-needs-goal")
        return Run(by=context.actor.name, **stride.goal)
    if not isinstance(action, TurnCommand):
        return action  # a combo, which classic rounds refuse
    if not stride.goal and not plan.targets_named(action) and not getattr(action, "at", None):
        raise Refusal("move-needs-goal")
    if stride == Stride() and not any(way(deed, "approach") for deed in moves):
        return action  # it closes in by itself
    return action.model_copy(update={"move": stride})


def charging(action: Action | Combo, deed: Clause, context: Context) -> Action | Combo:
    """In classic rounds a charge is a blow that closes in, which a shot would not."""
    if not isinstance(action, Attack) or action.move or not _is_ranged(action, context):
        return action
    context.doubt("action", deed.head.typed)
    return action.model_copy(update={"move": Stride(toward=action.target)})
