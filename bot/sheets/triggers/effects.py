"""The effect that a trigger gives: by its name alone, or with what it does."""

import re
from functools import cache
from typing import Any, get_args

from bot.sheets import ready_effects
from bot.sheets.importing import vocabulary as v
from bot.sheets.importing.fields import MODIFIER_KEYS
from bot.sheets.importing.free_text.details import AMOUNTS, details_of
from bot.sheets.importing.free_text.tokens import tokens_of
from bot.sheets.triggers.context import TriggerContext, name_meant
from bot.sheets.triggers.tokens import WORD, Span, slips_from, with_plain_dice
from bot.text import sheet_card, synonyms
from bot.text.markup import shorten
from bot.text.names import fold
from bot.text.refusals import check_typed_dice, refusing_invalid
from bot.text.words import LANGUAGES, Words
from rules import limits
from rules.model.sheet import HELD, PRONE, Effect, ModifierKey, fields_of_type
from rules.refusal import Refusal

Fields = dict[str, Any]

_FLAGS = fields_of_type(Effect, bool)
_SIGNED = re.compile(r"(.+?) ?([-+] ?\d{1,7})(?: m)?")


def works(effect: Effect) -> bool:
    return bool(effect.model_dump(exclude={"name", "turns"}, exclude_defaults=True))


def harms(effect: Effect) -> bool:
    points = [-n if key == "combo_cost" else n for key, n in effect.modifiers.items()]
    return bool(effect.damage or effect.skip or effect.taunt or (points and max(points) < 0))


def known(name: str, context: TriggerContext) -> Effect | None:
    """The sheet's own, else a ready one."""
    own = (effect for effect in context.own_effects() if synonyms.alike(name, effect.name))
    ready = ready_effects.find(name, context.language, context.house, exact=True)
    return next(filter(works, own), ready)


def effect_in(span: Span, context: TriggerContext, *, announced: bool) -> Effect | None:
    """`announced` by the word "effect": it is then refused with a cause, and never None."""
    name, details = _name_and_details(span)
    quoted = name.quoted is not None
    typed = name.quoted or name.text
    model = known(typed, context) if typed else None
    if typed and announced and not (model or details):
        model = _near(typed, context)
    sure = announced or model is not None
    try:
        fields = _fields(details, mends=bool(model and model.heal))
    except Refusal:
        if sure:
            raise
        return None
    given = {key: value for key, value in fields.items() if key != "turns"}
    if not typed:
        if not fields.get("modifiers"):
            return None
        typed = shorten(_named_after(fields["modifiers"], context), limits.NAME)
    elif not sure:
        # Any words could come before brackets: "explodes (2d6)".
        lasts = "turns" in fields or given.keys() - {"damage", "heal"}
        if not (given and lasts and (quoted or (typed[0].isupper() and len(name) <= 3))):
            return None
    if model is None and not fields:
        raise Refusal("trigger-unknown-effect", name=typed)
    if model and not given:
        fields = model.model_dump() | fields
    else:
        as_typed = quoted or (typed[0].isupper() and not typed.isupper())
        if model and (model.name in (HELD, PRONE) or not as_typed):
            typed = model.name
        named = typed if quoted else typed[0].upper() + typed[1:]
        fields = {"name": named, "turns": model and model.turns} | fields
    with refusing_invalid():
        return Effect.model_validate(fields)


def _near(typed: str, context: TriggerContext) -> Effect | None:
    own = {effect.name: effect for effect in context.own_effects() if works(effect)}
    if name := name_meant(typed, own):
        return own[name]
    ready = (ready_effects.effects(each, context.house).values() for each in LANGUAGES)
    names = [fold(effect.name) for effects in ready for effect in effects]
    return next((known(close, context) for close in slips_from(fold(typed), names)), None)


def _name_and_details(span: Span) -> tuple[Span, str]:
    end = 1 if span[:1].quoted is not None else 0
    while not span[:1].quoted and end < len(span) and span.tokens[end].kind == "word":
        if end and WORD.opening(span[end:], "lasting", "endless")[0]:
            break
        end += 1
    # In "Strength +10", the word is no name.
    if span.keys[end : end + 1] in (("+",), ("-",), ("−",)) and _modifier(span[: end + 2].text):
        end = 0
    rest = span[end:].trimmed()
    brackets = [token for token in rest.tokens if token.kind == "bracket"]
    if len(brackets) == 1 and brackets[0] == rest.tokens[0]:
        return span[:end], f"{brackets[0].key}, {rest[1:].text}"
    return span[:end], rest.text


def _fields(details: str, *, mends: bool) -> Fields:
    """Each part is as a card words it, or as a stat block would."""
    fields: Fields = {}
    for part in filter(None, map(str.strip, re.split(r"[,;]", details))):
        for key, value in _part(part, mends=mends):
            into = fields.setdefault("modifiers", {}) if key in MODIFIER_KEYS else fields
            if key in into:
                raise Refusal("trigger-unread", text=part)
            into[key] = value
    return fields


def _part(text: str, *, mends: bool) -> list[tuple[str, Any]]:
    span = Span.of(text)
    for _, start, end in WORD.within(span, "endless"):
        return [("turns", None), *_part(span.without(start, end).text, mends=mends)]
    if flag := _card_words().get(fold(text)):
        return [(flag, True)] if flag in _FLAGS else _unread(text)
    if modifier := _modifier(text):
        return [modifier]
    # The importer passes over these, which here would change the meaning.
    if any(t.key == "targets" for t in tokens_of(text)) or {"or", "ou"} & set(span.keys):
        _unread(text)
    readable, dice = with_plain_dice(text)
    details = details_of(readable)
    found: list[tuple[str, Any]] = list(details.take_modifiers(*MODIFIER_KEYS).items())
    ticks = details.flag("per_turn")
    mends = details.flag("heals") or mends
    if turns := details.value("turns"):
        found.append(("turns", turns))
    if details.flag("permanent"):
        found.append(("turns", None))
    if amount := details.take(*AMOUNTS, *["number"] * ticks):
        key = amount.key if amount.key in ("damage", "heal") else "heal" if mends else "damage"
        check_typed_dice(dice or amount.value, key)
        found.append((key, dice or amount.value))
    for status in details.take_all("status"):
        found += [(status.value, True)] if status.value in _FLAGS else _unread(status.text)
    return _unread(", ".join(detail.text for detail in details)) if details else found


def _unread(text: str) -> list[tuple[str, Any]]:
    raise Refusal("trigger-unread", text=text)


def _modifier(text: str) -> tuple[str, int] | None:
    found = _SIGNED.fullmatch(" ".join(v.plain(text).split()))
    if found is None:
        return None
    key = _card_words().get(found[1]) or v.STAT.key(found[1])
    return (key, int(found[2].replace(" ", ""))) if key in MODIFIER_KEYS else None


@cache
def _card_words() -> dict[str, str]:
    found: dict[str, str] = {}
    for words in (Words(language).plain for language in LANGUAGES):
        found |= {fold(sheet_card.modified(key, words)): key for key in get_args(ModifierKey)}
        found |= {fold(words(f"card-{f}")): f for f in _FLAGS if words.has(f"card-{f}")}
    return found


def _named_after(modifiers: dict[str, int], context: TriggerContext) -> str:
    words = Words(context.language).plain
    return ", ".join(f"{sheet_card.modified(key, words)} {n:+}" for key, n in modifiers.items())
