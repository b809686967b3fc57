"""One thing that a trigger does. Every word must have a place, or it is refused."""

from dataclasses import dataclass
from typing import Any

from bot.sheets.importing.free_text.tokens import tokens_of
from bot.sheets.importing.result import Problem
from bot.sheets.importing.vocabulary import DAMAGE_TYPE
from bot.sheets.triggers import effects, summons
from bot.sheets.triggers.context import TriggerContext, doubt, name_meant
from bot.sheets.triggers.tokens import AFFLICTS, OUT, PARTY, VERB, WORD, Span, with_plain_dice
from bot.text.refusals import check_typed_dice, refusing_invalid
from rules.model.sheet import names_of
from rules.model.triggers import Consequence, When
from rules.refusal import Refusal

UNREAD = "trigger-unread"

_UNITS = {"damage": "damage", "heal": "heal", "healing": "heal", "hp": ""}


@dataclass(frozen=True)
class TriggerClause:
    consequence: Consequence
    verb: str  # which the next clause may leave out: "unlocks Breath and Tail"
    doubts: tuple[Problem, ...] = ()


def clause_in(
    span: Span, when: When, context: TriggerContext, last_verb: str = ""
) -> TriggerClause:
    fields, verb, doubts = _fields(span, when, context, last_verb)
    with refusing_invalid():
        return TriggerClause(Consequence.model_validate(fields), verb, tuple(doubts))


def _fields(
    span: Span, when: When, context: TriggerContext, last_verb: str
) -> tuple[dict[str, Any], str, list[Problem]]:
    if span.quoted and last_verb not in ("unlock", "summon"):
        return {"say": span.quoted}, "say", []
    # A monster may bear its summoner's name.
    bare = context.after_subject(span) or span
    if reason := OUT.whole(bare):
        return {"out": reason}, "out", []
    verb, rest = VERB.opening(bare)
    rest = rest.trimmed()
    if verb == "say":
        if not rest.quoted:
            raise Refusal("trigger-say-needs-quotes", text=span.text)
        return {"say": rest.quoted}, verb, []
    if verb == "unlock" and rest:
        return {"unlock": _ability(rest, context, sure=True)}, verb, []
    if verb == "summon" and (fields := summons.summons_in(rest, context, announced=True)):
        return fields, verb, []
    if not verb and last_verb == "unlock" and (name := _ability(span, context, sure=False)):
        return {"unlock": name}, last_verb, []
    if changed := _change(bare, when, context):
        return changed[0], "", changed[1]
    if not verb and (fields := summons.summons_in(span, context, announced=last_verb == "summon")):
        return fields, "summon", []
    raise Refusal(UNREAD, text=span.text)


def _ability(span: Span, context: TriggerContext, *, sure: bool) -> str | None:
    if context.owner is None:
        raise Refusal("fight-trigger-summons-or-says")
    typed, names = span.quoted or span.text, names_of(context.owner.abilities)
    name = name_meant(typed, names)
    if name is None and sure:
        raise Refusal("unknown-ability", name=typed, known=names)
    return name


def _change(
    span: Span, when: When, context: TriggerContext
) -> tuple[dict[str, Any], list[Problem]] | None:
    """Damage, healing or an effect, and whom it is for."""
    party, typed = "", span.text
    for meaning, start, end in PARTY.within(span):
        if span.keys[start - 1 : start] not in (("effect",), ("effet",)):  # or it is its name
            party, span = meaning, span.without(start, end).trimmed()
            break
    afflicts, after = AFFLICTS.opening(span)
    verb, rest = VERB.opening(span)
    if afflicts and party == "other":
        verb, rest = "deals", Span.of(f"{afflicts} {after.text}")
    if verb in ("say", "unlock", "summon"):
        return None
    rest = rest.trimmed()
    fields: dict[str, Any] | None = None if verb == "effect" else _amount(rest, verb, context)
    if fields is None and verb != "heals":
        effect = effects.effect_in(rest, context, announced=verb == "effect")
        # "Loses Rage" gives nothing.
        lost = span.keys[:1] in (("lose",), ("loses",), ("perd",))
        fields = {"effect": effect} if effect and not lost else None
    if fields is None:
        return None
    harms = "damage" in fields or ("effect" in fields and effects.harms(fields["effect"]))
    if party or verb in ("takes", "gains", "heals") or not (harms or verb == "deals"):
        return fields | {"on": "other" if party == "other" else None}, []
    if isinstance(when, str) and (when != "is_hit" or verb == "deals" or "damage" in fields):
        return fields | {"on": "other"}, [] if verb == "deals" else [doubt("whom", text=typed)]
    if "damage" in fields or verb == "deals":
        raise Refusal("trigger-whom", text=typed)
    return fields, [doubt("whom", text=typed)] if isinstance(when, str) else []


def _amount(span: Span, verb: str, context: TriggerContext) -> dict[str, Any] | None:
    if verb == "heals" and WORD.whole(span) == "fully" and context.owner:
        return {"heal": str(context.owner.hp)}
    text, dice = with_plain_dice(span.text)
    figures, kinds, elements = [], set(), []
    for token in tokens_of(text):
        typed = text[token.start : token.end]
        if token.kind == "dice" or (token.kind == "number" and not typed.endswith("%")):
            figures.append(token.key)
        elif token.kind == "unit" and token.key in _UNITS:
            kinds.add(_UNITS[token.key])
        elif token.kind == "element" or DAMAGE_TYPE.key(typed):
            elements.append(typed)
        elif token.kind == "break" and (typed in "()" or not token.start):
            continue  # a sign before dice is read below
        elif WORD.whole(Span.of(typed)) != "of":
            return None
    if len(figures) != 1 or (elements and text.startswith(elements[0])):  # "Poison 1d4"
        return None
    sign, figure = figures[0][0], dice or figures[0].lstrip("+-")
    if (leading := text.lstrip()[:1]) in ("+", "-", "−") and kinds == {""}:
        kinds.add("heal" if leading == "+" else "damage")
    elif sign in "+-" or leading in ("+", "-", "−"):
        return None  # "+5 damage" is a bonus
    if verb in ("takes", "deals", "heals") and not (verb == "deals" and "heal" in kinds):
        kinds.add("heal" if verb == "heals" else "damage")
    elif kinds == {""} and verb == "gains":
        kinds.add("heal")
    if len(kinds := kinds - {""}) != 1:
        return None
    if elements:
        raise Refusal("trigger-no-element", text=elements[0])
    (kind,) = kinds
    check_typed_dice(figure, kind)
    return {kind: figure}
