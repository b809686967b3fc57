"""Refusals and invalid values, in words."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from bot.text.fight.combo_words import cost_advice
from bot.text.markup import Markup, shorten
from bot.text.words import Words
from rules.dice.amounts import check_amount
from rules.refusal import Refusal
from rules.rounds.combo.legality import TooCostly

_LONGEST_QUOTE = 200
_LONGEST_ITEM = 80  # ten of them, escaped, fit one message
_BOUNDS = {
    "string_too_long": ("too-long", "max_length"),
    "too_long": ("too-many", "max_length"),
    "less_than_equal": ("too-high", "le"),
    "greater_than_equal": ("too-low", "ge"),
}
_PLAIN_FAULTS = {
    "missing": "missing",
    "extra_forbidden": "unknown-key",
    "int_type": "not-a-whole-number",
    "int_parsing": "not-a-whole-number",
    "int_from_float": "not-a-whole-number",
    "int_parsing_size": "endless-number",
    "finite_number": "endless-number",
}


def explain(refusal: Refusal, words: Words) -> Markup:
    """A list `x` also gives its message `x_count`; a detail `place` is put before the message."""
    details: dict[str, str | int] = {}
    for key, value in refusal.details.items():
        if isinstance(value, tuple):
            details[key] = words.some_of(
                [shorten(words.weapon(name), _LONGEST_ITEM) for name in value]
            )
            details[f"{key}_count"] = len(value)
        else:
            details[key] = shorten(value, _LONGEST_QUOTE) if isinstance(value, str) else value
    if fact := details.get("fact"):
        details["fact"] = words.join([words(f"fact-{fact}"), str(details["entry"])], " › ")
    message = words(f"refused-{refusal.reason}", **details)
    if isinstance(refusal, TooCostly):
        message = words.join([message, cost_advice(refusal, words)], " ")
    if place := details.get("place"):
        in_a_form = str(place).startswith("gm-ask-")
        keys = [str(place)] if in_a_form else [f"field-{place}", f"house-{place}"]
        label = next((words(key) for key in keys if words.has(key)), place)
        return words("refusal-at", place=label, message=message)
    return message


def refusal_for(fault: ErrorDetails, place: str) -> Refusal:
    context = dict(fault.get("ctx", {}))
    kind = fault["type"]
    if kind == "refusal":
        return Refusal(context.pop("reason"), **context, place=place)
    if kind in _BOUNDS:
        reason, bound = _BOUNDS[kind]
        return Refusal(reason, limit=context[bound], place=place)
    if kind in _PLAIN_FAULTS:
        return Refusal(_PLAIN_FAULTS[kind], place=place)
    if kind == "literal_error":
        return Refusal(
            "not-one-of", expected=context["expected"].replace(" or ", ", "), place=place
        )
    return Refusal("invalid", cause=fault["msg"], place=place)


def path_of(location: Sequence[int | str]) -> str:
    steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in location)
    path = "".join(steps).replace(".[key]", "").lstrip(".")
    return path.replace("when.occasion", "when").replace("when.moment", "when")  # a union's tags


@contextmanager
def refusing_invalid(place: str = "") -> Iterator[None]:
    """Turn a value that fails validation into a refusal that names the field and the cause."""
    try:
        yield
    except ValidationError as error:
        fault = error.errors()[0]
        field = next((step for step in reversed(fault["loc"]) if isinstance(step, str)), place)
        raise refusal_for(fault, field) from None


def check_typed_dice(typed: str | None, place: str) -> None:
    """For damage or healing that has just been typed in this field, if any was."""
    try:
        if typed is not None:
            check_amount(typed)
    except Refusal as refusal:
        raise Refusal(refusal.reason, **refusal.details, place=place) from None
