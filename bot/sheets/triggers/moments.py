"""When a trigger fires: "below half HP", « tous les 2 rounds »."""

import re

from bot.sheets.importing.result import Problem
from bot.sheets.triggers.context import TriggerContext, doubt
from bot.sheets.triggers.tokens import FRACTION, NUMBER, ORDINAL, WHEN, Span
from bot.text.refusals import refusing_invalid
from rules.model.triggers import Moment, When
from rules.refusal import Refusal

_LONGEST = 24  # tokens
_PHASE = re.compile(r"phase \w+ ?\((.*)\)", re.IGNORECASE)  # "Phase 2 (below 50% HP)"
_SIGNS = {"½": "50", "¼": "25", "¾": "75"}


def when_in(span: Span, context: TriggerContext) -> tuple[When, list[Problem]] | None:
    """None unless every word has a place."""
    if (phase := _PHASE.fullmatch(span.text)) and len(span) < _LONGEST:
        span = Span.of(phase[1])
    if len(span) > _LONGEST or not (tags := _tags(span, context)):
        return None
    shape = " ".join(tag for tag, _ in tags)
    number = next((value for _, value in tags if value is not None), 1)
    match shape:
        case "down" | "down down":
            return "down", []
        case "hits" | "is_hit":
            return "hits" if shape == "hits" else "is_hit", []
        case "opening" | "round number" | "number round" | "ordinal round":
            return moment("round", number), []
        case "after number round":
            return moment("round", number + 1), []
        case "every round" | "every number round" | "every ordinal round" | "one_in number":
            return moment("every", number), []
    if re.fullmatch(
        r"(first_time )?(hp )?(below )*(number percent|fraction)( hp)?( or_less)?", shape
    ):
        return (moment("hp_below", number) if number else "down"), []
    if re.fullmatch(r"(first_time )?((below )*number hp( or_less)?|hp (below )+number)", shape):
        return (
            _in_points(number, "below" in shape and "or_less" not in shape, context)
            if number
            else ("down", [])
        )
    return None


def moment(key: str, number: object) -> Moment:
    with refusing_invalid():
        return Moment.model_validate({key: number})


def _in_points(points: int, strictly: bool, context: TriggerContext) -> tuple[When, list[Problem]]:
    """The rules count in percent."""
    if context.owner is None:
        raise Refusal("fight-trigger-needs-round")
    most = context.owner.hp
    if points + (not strictly) > most:
        raise Refusal("trigger-above-hp", points=points, most=most)
    percent = max(1, (points + (not strictly)) * 100 // most)
    told = doubt("in-percent", points=points, most=most, percent=percent)
    return moment("hp_below", percent), [told]


def _tags(span: Span, context: TriggerContext) -> list[tuple[str, int | None]] | None:
    tags: list[tuple[str, int | None]] = []
    while span:
        first = span.tokens[0]
        rest = context.after_subject(span)
        if len(rest) < len(span) and rest.keys[:1] == ("touche",):  # as after « il »
            span = Span.of(f"il {rest.text}")
        readings: list[tuple[str, int | None, Span]] = []
        for tag, table in (("fraction", FRACTION), ("ordinal", ORDINAL)):
            value, after = table.opening(span)
            readings += [(tag, int(value), after)] if value else []
        if (found := WHEN.opening(span))[0]:
            readings.append((found[0], None, found[1]))
        if (found := NUMBER.opening(span))[0]:
            readings.append(("number", int(found[0]), found[1]))
        if first.kind == "number" and len(first.key) < 8:
            readings.append(("number", int(first.key), span[1:]))
        if sign := _SIGNS.get(span[:1].text):
            readings.append(("fraction", int(sign), span[1:]))
        if len(rest := context.after_subject(span)) < len(span):
            readings.append(("filler", None, rest))
        if not readings:
            return None
        tag, number, span = min(readings, key=lambda reading: len(reading[2]))
        tags += [] if tag == "filler" else [(tag, number)]
    return tags
