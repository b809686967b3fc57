"""The ability that a sentence uses or concentrates on, and its targets."""

from bot.parsing.sentences.blows import times
from bot.parsing.sentences.clauses import Clause
from bot.parsing.sentences.context import Context
from rules.actions import options
from rules.actions.concentrate import is_last_round
from rules.actions.legality import owned_ability
from rules.model.combo.parts import Ritual, UsePart
from rules.model.sheet import Ability, names_of
from rules.refusal import Refusal


def ability_of(deed: Clause, context: Context) -> Ability:
    actor = context.actor
    fitting = [ability for ability in actor.sheet.abilities if _suits(ability, deed)]
    affordable = names_of(options.affordable(actor, context.view.house))
    held = [actor.concentration.ability] if actor.concentration and deed.verb != "use" else []
    tokens = deed.of("ability")
    names = tuple(dict.fromkeys(context.one(t, names_of(fitting), held) for t in tokens))
    if len(names) > 1:
        raise Refusal("sentence-two-actions", actions=names)
    if not names:
        left = tuple(name for name in names_of(fitting) if name in affordable)
        names = tuple(held) or left or names_of(fitting)
        if len(names) != 1:
            names = (context.choose(names, Refusal("sentence-needs-ability", candidates=names)),)
        if deed.verb == "use" and (deed.head.value != "heal" or len(fitting) > 1):
            context.doubt("word", deed.head.typed, names[0])
    return owned_ability(actor, context.allowed(names[0]))


def _suits(ability: Ability, deed: Clause) -> bool:
    if deed.verb in ("concentrate", "ritual"):
        return bool(ability.concentration)
    if deed.head.value == "heal":
        return bool(ability.heal)
    return ability.kind in ("item", "magic_item") if deed.head.value in ("drink", "give") else True


def power_of(deed: Clause, context: Context) -> UsePart | Ritual:
    """An ability that still needs concentration is a ritual, whatever the verb."""
    actor = context.actor
    if times(deed) > 1:
        raise Refusal("cannot-repeat")
    ability = ability_of(deed, context)
    missing = ability.concentration - actor.progress(ability)
    concentrates = deed.verb != "use" or missing > 0
    if deed.head.value == "on" and not (actor.concentration or deed.of("ability")):
        context.doubt("action", deed.head.typed)
    if deed.head.value == "on" and missing <= 0:
        concentrates = False  # "je continue", once the wait is over
    if concentrates and deed.verb == "use" and not context.rounds.use_is_ritual(actor, ability):
        context.doubt("concentration", meant=ability.name)
    fires = not concentrates or (context.rounds.takes_combos and is_last_round(actor, ability))
    square = next((token.value for token in deed.of("square")), None)
    targets = () if square else _targets(deed, ability, context, fires=fires)
    if concentrates:
        return Ritual(ability=ability.name, targets=targets, at=square)
    return UsePart(ability=ability.name, targets=targets, at=square)


def _targets(deed: Clause, ability: Ability, context: Context, *, fires: bool) -> tuple[str, ...]:
    hostile, held = options.is_meant_for_foes(ability), context.actor.concentration
    mentions = deed.mentions
    if deed.head.value == "drink" and not hostile:  # "je la bois"
        return (context.actor.name,) if deed.of("self") else ()
    if targets := context.targets(mentions, hostile=hostile):
        return tuple(dict.fromkeys(targets))
    if deed.head.value == "give":
        return (context.implied(hostile=False),)
    if held and held.ability == ability.name and held.targets:
        return held.targets if context.rounds.takes_combos else ()
    if hostile and fires and (ability.damage or deed.verb != "ritual"):
        return (context.implied(),)
    # "Je cours vers Borin et je lance Soin", "Borin saigne. [Soin]"
    nearby = [name for token in context.mentioned for name in token.names]
    nearby += context.narrated if context.pick is None else []
    friend = next((n for n in nearby if n in context.allies and n != context.actor.name), None)
    if friend and not hostile:
        context.doubt("target", meant=friend)
        return (friend,)
    return ()
