"""From the deeds of a sentence to the command that this fight's rounds call for."""

from bot.parsing.sentences.assembly import check_slots, combo_of
from bot.parsing.sentences.blows import times
from bot.parsing.sentences.context import Context
from bot.parsing.sentences.deeds import Intent
from bot.parsing.sentences.gear import Hands, gear_of
from bot.parsing.sentences.on_map import arrival, moves, targets
from bot.parsing.sentences.on_map.doors import door_of
from bot.parsing.sentences.powers import ability_of
from bot.parsing.tagging.tokens import HAND_VERBS, MAIN_VERBS
from bot.text.refusals import refusing_invalid
from rules.action_names import NAMED_MANOEUVRES, PLAIN_MANOEUVRES
from rules.actions import legality
from rules.actions.use import is_free
from rules.model import commands
from rules.model.combo import hands, parts
from rules.model.combo.parts import Combo, Complement
from rules.model.commands import Action
from rules.refusal import Refusal
from rules.rounds.combo import completion, cost

_ON_SOMEONE = ("attack", "use", "grapple", "disarm", "trip", "shove", "guard", "hand_over")


@refusing_invalid()
def command_of(intent: Intent, context: Context) -> tuple[Action | Combo, tuple[Complement, ...]]:
    """Also gives the required complements that the sentence left out."""
    if not intent.deeds and not intent.general.of("mode"):
        raise Refusal("not-understood")
    stated = _on_map(intent, context) if context.view.map else _unmapped(intent, context)
    actor, house = context.actor, context.view.house
    if isinstance(stated, Combo):
        command = arrival.with_enough_moves(completion.with_required(actor, stated, house), context)
        added = command.complements[len(stated.complements) :]
    elif isinstance(played := context.rounds.as_played(actor, stated, house), Combo):
        command = played
        added = () if isinstance(stated, commands.ChangeWeapon) else command.complements
    else:
        arrival.check(stated, context)
        return stated, ()
    arrival.check(command, context)
    stated_costs = [token.number or 0 for token in intent.general.of("cost")]
    _check_cost(stated_costs, cost.price(actor, command, house))
    return command, added


def _unmapped(intent: Intent, context: Context) -> Action | Combo:
    check_slots(intent, context)
    return _again(intent, context) or _in_one_deed(intent, context) or _stated(intent, context)


def _on_map(intent: Intent, context: Context) -> Action | Combo:
    if doors := intent.doing("door"):
        if len(intent.deeds) > 1 or intent.general.slots:
            context.doubt("door")
        if intent.deeds[0] is doors[0]:
            return door_of(doors[0], context)
        intent.deeds = intent.deeds[: intent.deeds.index(doors[0])]
    moves.merge(intent)
    steps, charges = intent.doing("move"), intent.doing("charge")
    others = [deed for deed in intent.deeds if deed.verb != "move"]
    for deed in others:
        targets.locate(deed, context)
    context.mentioned = [token for deed in intent.deeds for token in deed.of("fighter")]
    if context.rounds.takes_combos or intent.doing("surrender"):
        return _unmapped(intent, context)
    check_slots(Intent(steps), context)
    acts = others or intent.general.slots
    action = _unmapped(Intent(others, intent.general), context) if acts else None
    if steps:
        action = moves.classic(steps, intent, action, context)
    assert action is not None
    return moves.charging(action, charges[0], context) if charges else action


def _check_cost(stated: list[int], price: cost.Price) -> None:
    """The figures are the total, or the cost of each part, or both."""
    if all(figure == price.total for figure in stated):
        return
    sums = (price.total, sum(item.haste for item in price.items))
    if len(stated) == 1:
        raise Refusal("sentence-cost", stated=stated[0], cost=price.total)
    if sum(stated) in sums or (price.total in stated and sum(stated) - price.total in sums):
        return
    totalled = len(stated) > 2 and sum(stated) - max(stated) in (max(stated), *sums)
    raise Refusal(
        "sentence-cost", stated=max(stated) if totalled else sum(stated), cost=price.total
    )


def _in_one_deed(intent: Intent, context: Context) -> Action | None:
    """The classic actions that no part of a combo stands for."""
    verbs, by = sorted(deed.verb for deed in intent.deeds), context.actor.name
    if intent.general.slots or any(
        times(d) > 1 or d.of("flag") for d in intent.doing("dodge", "parry")
    ):
        return None
    if verbs == ["surrender"]:
        return commands.Surrender(by=by)
    if verbs == ["improvise"] and (texts := intent.deeds[0].of("text")):
        return commands.Improvise(by=by, text=texts[0].value)
    if verbs == ["parry"] and not context.rounds.takes_combos:
        context.doubt("action", intent.deeds[0].head.typed)
        return commands.Dodge(by=by)
    if verbs not in (["dodge"], ["dodge", "use"]) or (
        len(verbs) > 1 and context.rounds.takes_combos
    ):
        return None
    deed = next(iter(intent.doing("use")), intent.deeds[0])
    if deed.verb == "dodge" and not deed.of("ability"):
        return commands.Dodge(by=by)
    skill = ability_of(deed, context)
    if not legality.suits_a_dodge(skill):
        raise Refusal("not-a-dodge-skill", name=skill.name)
    if deed.verb == "use" and context.targets(deed.mentions, hostile=False) not in ((), (by,)):
        raise Refusal("sentence-leftover", words=tuple(token.typed for token in deed.mentions))
    return commands.Dodge(by=by, skill=skill.name)


def _stated(intent: Intent, context: Context) -> Action | Combo:
    actor, house = context.actor, context.view.house
    gear = gear_of(intent.doing(*HAND_VERBS), context)
    only_hands = bool(intent.deeds) and intent.deeds == intent.doing(*HAND_VERBS)
    if only_hands and not intent.general.slots and not context.rounds.takes_combos:
        return _change(gear, context)
    charges = bool(context.view.map and intent.doing("charge"))
    approaches = not context.rounds.takes_combos and (charges or _only_approaches(intent))
    combo, pair = combo_of(intent, gear, context)
    if only_hands and not combo.complements:
        return _change(gear, context)
    if pair and set(pair) != set(gear.armed.wielding):
        change = commands.ChangeWeapon(by=actor.name, wielding=pair)
        readies = completion.smallest(gear.armed, change, house).complements
        combo = combo.model_copy(update={"complements": (*combo.complements, *readies)})
    rest = tuple(part for part in combo.complements if part.action not in ("move", "charge"))
    plain = combo.model_copy(update={"complements": rest}) if approaches else combo
    action = None if intent.general.slots else _as_classic(plain)
    if action and (not context.rounds.takes_combos or is_free(actor, action)):
        return action
    return combo


def _only_approaches(intent: Intent) -> bool:
    """Classic rounds count no moves: "je m'approche et je frappe" is just the blow."""
    steps = intent.doing("move", "charge")
    if len(steps) != 1 or intent.doing(*MAIN_VERBS) != intent.doing(*_ON_SOMEONE):
        return False
    step = steps[0]
    counted = step.of("distance", "after", "flag") or times(step) > 1
    if counted or step.head.value in ("named", "away"):
        return False
    acted = any(deed.verb in MAIN_VERBS for deed in intent.deeds[: intent.deeds.index(step)])
    leads_up = bool(intent.doing(*MAIN_VERBS)) and (not acted or step.head.value == "running")
    return step.verb == "charge" or leads_up


def _change(gear: Hands, context: Context) -> commands.ChangeWeapon:
    if gear.wielding == context.actor.wielding:
        raise Refusal("sentence-already-in-hand")
    return commands.ChangeWeapon(by=context.actor.name, wielding=gear.wielding)


def _as_classic(combo: Combo) -> Action | None:
    if combo.repeats or combo.complements or combo.attention is not None or combo.with_ally:
        return None
    match base := combo.base:
        case parts.AttackPart():
            return commands.Attack(by=combo.by, **base.model_dump(exclude={"action"}))
        case parts.UsePart():
            return commands.Use(by=combo.by, ability=base.ability, targets=base.targets, at=base.at)
        case parts.Ritual(ability=str(ability)):
            return commands.Concentrate(
                by=combo.by, ability=ability, targets=base.targets, at=base.at
            )
        case parts.Manoeuvre(name=name) if name in PLAIN_MANOEUVRES:
            return commands.plain_command(combo.by, name)
        case parts.Manoeuvre(name=name) if name in NAMED_MANOEUVRES:
            return commands.ManoeuvreCommand(by=combo.by, name=name, target=base.target)
        case parts.Grapple():
            return commands.GrappleCommand(by=combo.by, target=base.target)
        case parts.HandOverPart():
            return commands.HandOver(by=combo.by, **base.model_dump(exclude={"action"}))
        case parts.Wait():
            return commands.Pass(by=combo.by)
        case _:
            return None


def _again(intent: Intent, context: Context) -> Action | Combo | None:
    """As in "Pareil", perhaps on another target. What the GM granted last time is not repeated."""
    deeds, last = intent.doing("again"), context.last
    if not deeds:
        return None
    if (
        len(intent.deeds) > 1
        or times(deeds[0]) > 1
        or intent.general.of("mode", "ally", "components", "targeting")
    ):
        raise Refusal("sentence-again-alone")
    if last is None:
        raise Refusal("sentence-nothing-before")
    part = last.base if isinstance(last, Combo) else last
    fields = type(part).model_fields
    changes: dict[str, object] = {key: 0 for key in ("modifier", "aim_penalty") if key in fields}
    aimed = context.targets(deeds[0].of("fighter", "self", "other", "all"))
    if aimed and "move" in fields:
        changes["move"] = None  # it led to the earlier target
    if aimed and "targets" in fields:
        changes |= {"targets": aimed, "at": None}
    elif len(aimed) == 1 and "target" in fields:
        changes["target"] = aimed[0]
    elif aimed:
        raise Refusal("sentence-again-alone")
    if not isinstance(last, Combo):
        return last.model_copy(update={**changes, "by": context.actor.name})
    base = last.base.model_copy(update=changes)
    changed: dict[str, object] = {"by": context.actor.name, "base": base}
    if aimed:
        repeats = tuple(repeat.model_copy(update={"target": None}) for repeat in last.repeats)
        changed |= {"repeats": repeats, "attention": None}
    return last.model_copy(update={**changed, "complements": _still_needed(last, context)})


def _still_needed(last: Combo, context: Context) -> tuple[Complement, ...]:
    if hands.once_ready(context.actor, last) != context.actor:
        return last.complements
    return tuple(part for part in last.complements if not isinstance(part, parts.Ready))
