"""Autocomplete for tests. It shows the skills of no sheet that the caller may not read."""

from collections.abc import Awaitable, Callable, Iterable
from functools import wraps

from discord import app_commands

from bot.cogs import suggest
from bot.cogs.base import Choices
from bot.cogs.party.base import party_characters
from bot.cogs.suggestion_labels import LONGEST, SEPARATOR, Asking, Autocomplete
from bot.delivery.interaction_context import caller_of
from bot.delivery.services import Services
from bot.party.rolls.rollers import Roller, Rollers
from bot.sheets import library
from bot.text.fight import skills
from bot.text.markup import width
from bot.text.names import suggestions
from bot.text.words import Words
from rules.gm.skill_tests import CHARACTERISTICS
from rules.model.sheet import names_of
from rules.refusal import Refusal
from rules.resolution.mutable_fight import threshold_of


def _from_rollers(complete: Callable[[Rollers, Asking, str], Awaitable[Choices]]) -> Autocomplete:
    @wraps(complete)
    async def answer(asking: Asking, typed: str) -> Choices:
        database = Services.of(asking.interaction.client).database
        try:
            async with library.reading(database, caller_of(asking.interaction)) as opened:
                return await complete(await Rollers.of(opened), asking, typed)
        except Refusal:
            return []

    return answer


def _offered(typed: str, known: Iterable[str], words: Words, of: Roller | None = None) -> Choices:
    """A modifier that has been typed stays, and the note is the threshold with it."""
    test = skills.read_test(typed)
    by_label = {str(skills.label(on, words)): on for on in (*CHARACTERISTICS, *known)}
    labels = sorted(by_label, key=lambda label: by_label[label] in CHARACTERISTICS)
    after = f" {test.modifier:+}" * bool(test.modifier) + f" # {test.comment}" * bool(test.comment)
    choices = []
    for label in suggestions(test.name, labels):
        name = value = label + after
        if of:
            threshold = threshold_of(of.terms(by_label[label], test.modifier))
            name += SEPARATOR + words("figure-percent", number=threshold)
        if width(name) <= LONGEST:
            choices.append(app_commands.Choice(name=name, value=value))
    return choices[: suggest.MOST]


async def _readable(rollers: Rollers, typed: str | None) -> Roller | None:
    try:
        return await rollers.controlled(typed)
    except Refusal:
        return None


@_from_rollers
async def _own_tests(rollers: Rollers, asking: Asking, typed: str) -> Choices:
    roller = await _readable(rollers, asking.filled.get("character"))
    return _offered(typed, roller.skills if roller else (), asking.words, roller)


async def dice_or_tests(asking: Asking, typed: str) -> Choices:
    """Dice are offered back as they are, so that sending them never picks a skill instead."""
    text = typed.strip()
    if not text or text.isalpha() or skills.is_test(text):
        return await _own_tests(asking, typed)
    return [app_commands.Choice(name=text, value=text)] if width(text) <= LONGEST else []


@_from_rollers
async def opposing_tests(rollers: Rollers, asking: Asking, typed: str) -> Choices:
    against = asking.filled.get("against")
    roller = await _readable(rollers, against) if against else None
    return _offered(typed, roller.skills if roller else (), asking.words, roller)


@_from_rollers
async def party_tests(rollers: Rollers, asking: Asking, typed: str) -> Choices:
    return _offered(typed, await rollers.known_skills(), asking.words)


@_from_rollers
async def gm_tests(rollers: Rollers, asking: Asking, typed: str) -> Choices:
    """Those of the fighter or character that is named, or else of all that could be."""
    target = asking.filled.get("target")
    if target and (roller := await _readable(rollers, target)):
        return _offered(typed, roller.skills, asking.words, roller)
    in_fight = skills.of_all(fighter.sheet.skills for fighter in rollers.run_by_caller)
    return _offered(typed, in_fight if rollers.row else await rollers.known_skills(), asking.words)


async def characteristics(asking: Asking, typed: str) -> Choices:
    try:
        return _offered(typed, (), asking.words)
    except Refusal:
        return []


async def _with_characters(names: Iterable[str], asking: Asking, typed: str) -> Choices:
    first = suggest.offered(typed, dict.fromkeys(names, ""))
    merged = {choice.value: choice for choice in (*first, *await party_characters(asking, typed))}
    return list(merged.values())[: suggest.MOST]


@_from_rollers
async def controlled(rollers: Rollers, asking: Asking, typed: str) -> Choices:
    own = await rollers.library.likeliest("characters", typed, suggest.MOST)
    names = names_of([*rollers.run_by_caller, *own])
    if rollers.library.caller.is_server_gm:
        return await _with_characters(names, asking, typed)
    return suggest.offered(typed, dict.fromkeys(names, ""))


@_from_rollers
async def opponents(rollers: Rollers, asking: Asking, typed: str) -> Choices:
    run = rollers.run_by_caller
    fighters = (f for f in rollers.in_sight if f.seat is not None or f in run)
    return await _with_characters(names_of(fighters), asking, typed)


def or_characters(in_a_fight: Autocomplete, otherwise: Autocomplete) -> Autocomplete:
    """For `/gm test`, which a server's GM also uses outside a fight."""

    @_from_rollers
    async def complete(rollers: Rollers, asking: Asking, typed: str) -> Choices:
        outside = rollers.row is None and rollers.library.caller.is_server_gm
        return await (otherwise if outside else in_a_fight)(asking, typed)

    return complete
