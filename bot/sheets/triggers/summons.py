"""Who a trigger brings in: "2 Bandits arrive at A1", « invoque un Loup dans le camp Héros »."""

from typing import Any

from bot.sheets.importing.free_text.tokens import DICE
from bot.sheets.triggers.context import TriggerContext, among
from bot.sheets.triggers.tokens import ARRIVAL, NUMBER, WORD, Span
from bot.text import synonyms
from bot.text.names import fold
from bot.text.words import FOES, HEROES, LANGUAGES, Words
from rules.model.sheet import Sheet
from rules.model.squares import is_square
from rules.refusal import Refusal

_TIMES = ("x", "×")


def summons_in(span: Span, context: TriggerContext, *, announced: bool) -> dict[str, Any] | None:
    """A consequence's fields. With no verb, it takes a number and the name of a sheet."""
    fields: dict[str, Any] = {}
    for _ in range(2):  # in either order
        span = _without_side(_without_square(span, fields), fields, context)
    for _, start, end in ARRIVAL.within(span):
        if (end == len(span)) != (start == 0) and _names_someone(span.without(start, end)):
            span, announced = span.without(start, end), True
            break
    count, name = _counted(span.trimmed())
    typed = name.quoted or name.text
    if not typed or not (announced or count is not None):
        return None
    if announced and DICE.match(fold(span.text)):
        raise Refusal("trigger-how-many", name=span[3:].text or span.text)
    if name.quoted is None and any(token.key in (",", ";") for token in name.tokens):
        return None
    sheet = sheet_called(typed, context) if announced else _found(typed, context)
    if sheet is None or not (announced or synonyms.alike(typed, sheet.name)):
        return None
    plural = fold(typed).endswith(("s", "x")) and not fold(sheet.name).endswith(("s", "x"))
    if count is None and plural:
        raise Refusal("trigger-how-many", name=typed)
    return fields | {"summon": sheet, "count": 1 if count is None else count}


def sheet_called(typed: str, context: TriggerContext) -> Sheet:
    if (sheet := _found(typed, context)) is None:
        raise Refusal("trigger-unknown-sheet", name=typed)
    return sheet


def _found(typed: str, context: TriggerContext) -> Sheet | None:
    return (context.sheet_called or among((), context.language))(typed)


def side_called(typed: str, context: TriggerContext) -> str:
    """A side that is known under this name, or else a new one."""
    for side in (*context.sides, HEROES, FOES):
        spellings = (side, *(Words(language).plain.side(side) for language in LANGUAGES))
        if fold(typed) in map(fold, spellings):
            return side
    return typed


def _without_square(span: Span, fields: dict[str, Any]) -> Span:
    if "at" not in fields and is_square(square := span[-2:].text.upper()):
        for _, start, end in WORD.within(span[:-2], "at"):
            if end == len(span) - 2:
                fields["at"] = square
                return span[:start]
    return span


def _without_side(span: Span, fields: dict[str, Any], context: TriggerContext) -> Span:
    for _, start, end in WORD.within(span, "side") if "side" not in fields else ():
        side = span[end:]
        is_a_name = side.quoted or all(token.kind == "word" for token in side.tokens)
        if side and is_a_name and _names_someone(span[:start]):
            fields["side"] = side_called(side.quoted or side.text, context)
            return span[:start]
    return span


def _names_someone(span: Span) -> bool:
    """If only a count would be left, the word that was taken out is the newcomers' name."""
    return any(key not in _TIMES and not key.isdecimal() for key in span.keys)


def _counted(span: Span) -> tuple[int | None, Span]:
    keys = span.keys
    if len(keys) > 1 and keys[0].isdecimal():
        return int(keys[0][:9]), span[2:] if len(keys) > 2 and keys[1] in _TIMES else span[1:]
    if len(keys) > 2 and keys[-1].isdecimal() and keys[-2] in _TIMES:
        return int(keys[-1][:9]), span[:-2]
    number, rest = NUMBER.opening(span)
    return (int(number), rest) if number and rest else (None, span)
