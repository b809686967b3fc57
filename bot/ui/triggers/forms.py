"""Building a trigger: the menus of moments and consequences, their forms, and what these mean."""

from collections.abc import Callable, Sequence
from typing import Any, get_args

from bot.parsing import quantities
from bot.sheets import ready_effects
from bot.sheets.triggers import checks, summons
from bot.sheets.triggers.context import TriggerContext
from bot.sheets.triggers.drafts import TriggerDraft
from bot.sheets.triggers.moments import moment
from bot.sheets.triggers.reader import LONGEST
from bot.text import sheet_card
from bot.text.fight import trigger_words
from bot.text.markup import capitalised, width
from bot.text.narration.combo_lines import effect_name
from bot.text.refusals import check_typed_dice, refusing_invalid
from bot.text.words import FOES, HEROES, Words
from bot.ui import inputs
from bot.ui.inputs import Answers, ChoiceField, Input, Option, TextField
from bot.ui.routes import by_ref, ref
from bot.ui.triggers.holder import Holder
from rules import limits
from rules.model.sheet import Effect, ModifierKey, fields_of_type
from rules.model.triggers import Consequence, Moment, Occasion, Trigger, When
from rules.refusal import Refusal

TEXT = "text"  # the form in which they are written
NUMBERED = tuple(Moment.model_fields)
OCCASIONS: tuple[Occasion, ...] = ("hits", "is_hit", "down")
EXITS = ("fled", "surrendered", "dead")
_ASKED = ("effect", "own-effect", "new-effect", "damage", "heal", "unlock", "summon", "say")
WITH_A_FORM = (TEXT, *NUMBERED, *_ASKED)

_TICKS = ("damage", "heal")
_FLAGS = fields_of_type(Effect, bool)


def moments(holder: Holder, label: Words) -> list[Option]:
    keys = (*NUMBERED, *OCCASIONS) if holder.owner else ("round", "every")
    return [_option(key, label) for key in keys]


def consequences(holder: Holder, label: Words) -> list[Option]:
    if holder.owner is None:
        return [_option(key, label) for key in ("summon", "say")]
    lacking = {
        "own-effect": not any(holder.context(label.language).own_effects()),
        "unlock": not holder.owner.abilities,
    }
    return [_option(key, label) for key in (*_ASKED, *EXITS) if not lacking.get(key)]


def title(which: str, label: Words) -> str:
    return label("triggers-write" if which == TEXT else f"trigger-menu-{which}").removesuffix("…")


def questions(
    which: str,
    context: TriggerContext,
    draft: TriggerDraft,
    typed: Answers,
    label: Words,
    names: Sequence[str],
) -> list[Input]:
    """`typed` is what a refused attempt held, and `names` are the sheets to summon."""
    shown = {
        **{"hp_below": ["50"], "count": ["1"], "on": [_usual_party(which, draft.moment)]},
        **({TEXT: [_written(draft, label)]} if which == TEXT else {}),
        **typed,
    }

    def text(key: str, longest: int = limits.EXPRESSION_LENGTH, *, optional: bool = False) -> Input:
        name = f"trigger-ask-{key}"
        hint, about = (label.attribute(name, each) or "" for each in ("hint", "about"))
        long = longest > limits.EXPRESSION_LENGTH
        return TextField(key, label(name), shown, hint, not optional, long, longest, about)

    def choice(key: str, labels: dict[str, str], *, optional: bool = False) -> list[Input]:
        name = label(f"trigger-ask-{key}")
        return [ChoiceField(key, name, shown, labels, not optional, boxes=key == "on")] * bool(
            labels
        )

    whom = choice("on", _parties(draft.moment, label))
    match which:
        case "text" if context.owner is None:
            hint = label.attribute("trigger-ask-text", "fight") or ""
            return [TextField(TEXT, label("trigger-ask-text"), shown, hint, True, True, LONGEST)]
        case "text":
            return [text(TEXT, LONGEST)]
        case "effect" | "own-effect":
            effects = {
                ref(effect.name): _described(effect, label) for effect in _effects(which, context)
            }
            return [*choice("effect", effects), text("turns", optional=True), *whom]
        case "new-effect":
            return [
                text("name", limits.NAME),
                *choice("does", _workings(label)),
                text("amount", optional=True),
                text("lasts", optional=True),
                *whom,
            ]
        case "damage" | "heal":
            return [text(which), *whom]
        case "unlock":
            owned = context.owner.abilities if context.owner else ()
            locked_first = sorted(owned, key=lambda each: not each.locked)
            return choice("unlock", {ref(each.name): each.name for each in locked_first})
        case "summon":
            sides = {ref(side): label.side(side) for side in _sides(context)}
            return [
                *choice("sheet", {name: name for name in names}, optional=True),
                text("named", limits.NAME, optional=True),
                text("count"),
                text("at", optional=True),
                *choice("side", sides, optional=True),
            ]
        case "say":
            return [text("say", limits.FREE_TEXT)]
    return [text(which)]


def moment_given(which: str, answer: Callable[[str], str]) -> When:
    try:
        return moment(which, inputs.number(answer(which)))
    except Refusal as refusal:
        raise Refusal(refusal.reason, **refusal.details | {"place": ""}) from None


def with_answers(
    which: str, draft: TriggerDraft, answer: Callable[[str], str], context: TriggerContext
) -> TriggerDraft:
    """A second effect of one name adds to the first, so that it can do several things."""
    does = list(draft.does)
    fields = _fields(which, answer, context)
    fields["on"] = "other" if answer("on") == "other" else None
    if which == "new-effect":
        for at, each in enumerate(does):
            if each.effect and (each.effect.name, each.on) == (
                fields["effect"]["name"],
                fields["on"],
            ):
                earlier, added = does.pop(at).effect, fields["effect"]
                assert earlier is not None
                modifiers = {**earlier.modifiers, **added.get("modifiers", {})}
                fields["effect"] = earlier.model_dump() | added | {"modifiers": modifiers}
                break
    with refusing_invalid():
        consequence = Consequence.model_validate(fields)
    changed = draft.doing([*does, consequence])
    checks.check(changed.triggers[0], context.owner)
    return changed


def _fields(which: str, answer: Callable[[str], str], context: TriggerContext) -> dict[str, Any]:
    match which:
        case "effect" | "own-effect":
            effect = by_ref(_effects(which, context), answer("effect"))
            return {"effect": effect.model_dump() | _lasting(answer("turns"))}
        case "new-effect":
            named = {"name": " ".join(answer("name").split()), **_lasting(answer("lasts"))}
            return {"effect": named | _working(answer("does"), answer("amount"))}
        case "damage" | "heal":
            return {which: _dice(answer(which), which)}
        case "unlock":
            owned = context.owner.abilities if context.owner else ()
            return {"unlock": by_ref(owned, answer("unlock")).name}
        case "summon":
            return _summons(answer, context)
        case "say":
            return {"say": answer("say")}
    return {"out": which}


def _summons(answer: Callable[[str], str], context: TriggerContext) -> dict[str, Any]:
    given = list(filter(None, (answer("sheet"), answer("named"))))
    if len(given) != 1:
        raise Refusal("pick-or-type")
    side = next((side for side in _sides(context) if ref(side) == answer("side")), None)
    return {
        "summon": summons.sheet_called(given[0], context),
        "count": inputs.number(answer("count")),
        "at": answer("at") or None,
        "side": side,
    }


def _lasting(typed: str) -> dict[str, Any]:
    """For 0 turns, it lasts until it is ended."""
    turns = inputs.number(quantities.bare(typed, "turns"))
    return {"turns": None if turns == "0" else turns} if turns else {}


def _working(key: str, amount: str) -> dict[str, Any]:
    if key in _FLAGS:
        if amount:
            raise Refusal("trigger-needs-no-amount")
        return {key: True}
    if not amount:
        raise Refusal("missing", place="amount")
    return (
        {key: _dice(amount, key)} if key in _TICKS else {"modifiers": {key: inputs.number(amount)}}
    )


def _dice(typed: str, place: str) -> str:
    check_typed_dice(dice := quantities.bare(typed, "hp"), place)
    return dice


def _option(key: str, label: Words) -> Option:
    name = f"trigger-menu-{key}"
    return Option(label(name), key, label.attribute(name, "about") or "")


def _written(draft: TriggerDraft, label: Words) -> str:
    if draft.text:
        return draft.text
    if draft.when:
        return label("labelled", label=trigger_words.when(draft.when, label), text="")
    text = "\n".join(_sentences(draft.triggers, label))
    if width(text) > LONGEST:  # the form would cut it
        raise Refusal("too-long", limit=LONGEST)
    return text


def _sentences(triggers: Sequence[Trigger], label: Words) -> list[str]:
    return [trigger_words.sentence(trigger, label) for trigger in triggers]


def _effects(which: str, context: TriggerContext) -> list[Effect]:
    if which == "own-effect":
        return list({effect.name: effect for effect in context.own_effects()}.values())
    return list(ready_effects.effects(context.language, context.house).values())


def _described(effect: Effect, label: Words) -> str:
    named = effect.model_copy(update={"name": effect_name(effect.name, label)})
    return sheet_card.effect(named, label)


def _workings(label: Words) -> dict[str, str]:
    return {
        **{key: label(f"edit-effect-{key}") for key in _TICKS},
        **{key: capitalised(sheet_card.modified(key, label)) for key in get_args(ModifierKey)},
        **{key: label(f"flag-{key}") for key in _FLAGS},
    }


def _parties(when: When | None, label: Words) -> dict[str, str]:
    """None at the start of a round, where there is nobody else."""
    if not isinstance(when, str) and not (when and when.hp_below):
        return {}
    other = "target" if when == "hits" else "attacker"
    return {"self": label("trigger-party-self"), "other": label(f"trigger-party-{other}")}


def _usual_party(which: str, when: When | None) -> str:
    strikes_back = which == "damage" and isinstance(when, str)
    return "other" if strikes_back or (when == "hits" and which != "heal") else "self"


def _sides(context: TriggerContext) -> list[str]:
    return list(dict.fromkeys((HEROES, FOES, *context.sides)))
