"""Autocomplete. It reads the caller's own view, and never takes the write lock."""

from collections.abc import Callable, Coroutine, Iterable, Mapping
from typing import Any

import discord
from discord import app_commands

from bot.cogs.actors import fighter_for
from bot.cogs.base import Choices
from bot.delivery.exchange import caller_of, reader_words
from bot.delivery.services import Services
from bot.fights.sitting import Sitting
from bot.text import arithmetic, lookup, sheet_card
from bot.text.markup import shorten
from bot.text.names import suggestions
from bot.text.words import FOES, HEROES, Words
from rules import options
from rules.fighter import Fighter
from rules.legality import Presence
from rules.refusal import Refusal
from rules.sheet import Ability, named

Autocomplete = Callable[[discord.Interaction, str], Coroutine[Any, Any, Choices]]
# A note to show beside each name.
Notes = Mapping[str, str]

_MOST = 25
_LONGEST = 100


def offered(typed: str, notes: Notes, before: str = "") -> Choices:
    """`before` is what has been typed ahead of the name being completed."""
    fitting = (n for n in suggestions(typed, notes) if len(before + n) <= _LONGEST)
    return [
        app_commands.Choice(
            name=shorten(" · ".join(filter(None, (before + name, notes[name]))), _LONGEST),
            value=before + name,
        )
        for name in list(fitting)[:_MOST]
    ]


async def sitting_of(interaction: discord.Interaction) -> Sitting:
    return await Services.of(interaction.client).fights.sitting(caller_of(interaction))


def from_fight(list_them: Callable[[Sitting, Words], Notes]) -> Autocomplete:
    async def complete(interaction: discord.Interaction, typed: str) -> Choices:
        try:
            sitting = await sitting_of(interaction)
            return offered(typed, list_them(sitting, reader_words(interaction).plain))
        except Refusal:
            return []

    return complete


def from_actor(list_them: Callable[[Sitting, Fighter, Words], Notes]) -> Autocomplete:
    async def complete(interaction: discord.Interaction, typed: str) -> Choices:
        try:
            sitting = await sitting_of(interaction)
            actor = likely_actor(sitting, interaction)
            return offered(typed, list_them(sitting, actor, reader_words(interaction).plain))
        except Refusal:
            return []

    return complete


def likely_actor(sitting: Sitting, interaction: discord.Interaction) -> Fighter:
    """Even out of turn, so that a player can get their command ready."""
    return fighter_for(sitting, getattr(interaction.namespace, "as"))


def health_notes(fighters: Iterable[Presence], words: Words) -> Notes:
    return {fighter.name: arithmetic.health(fighter.health, words) for fighter in fighters}


def _ability_notes(abilities: Iterable[Ability], actor: Fighter, words: Words) -> Notes:
    return {a.name: sheet_card.ability(a, actor.uses_left(a), words) for a in abilities}


@from_fight
def fighters(sitting: Sitting, words: Words) -> Notes:
    return health_notes(sitting.view.fighters, words)


@from_fight
def own_fighters(sitting: Sitting, words: Words) -> Notes:
    own = sorted(sitting.own_fighters, key=lambda fighter: fighter.name != sitting.view.turn)
    return health_notes(own, words)


@from_fight
def sides(sitting: Sitting, words: Words) -> Notes:
    known = (HEROES, FOES, *(fighter.side for fighter in sitting.view.fighters))
    return {words.side(side): "" for side in known}


@from_actor
def opponents(sitting: Sitting, actor: Fighter, words: Words) -> Notes:
    return health_notes(options.opponents(sitting.view, actor), words)


@from_actor
def weapons(sitting: Sitting, actor: Fighter, words: Words) -> Notes:
    return {words.weapon(w.name): w.damage for w in actor.weapons(sitting.view.house)}


@from_actor
def martial_arts(sitting: Sitting, actor: Fighter, words: Words) -> Notes:
    return {art.name: sheet_card.art_bonuses(art, words) for art in options.active_arts(actor)}


@from_actor
def abilities(sitting: Sitting, actor: Fighter, words: Words) -> Notes:
    return _ability_notes(options.affordable(actor, sitting.view.house), actor, words)


@from_actor
def to_concentrate_on(sitting: Sitting, actor: Fighter, words: Words) -> Notes:
    return _ability_notes(options.to_concentrate_on(actor, sitting.view.house), actor, words)


@from_actor
def dodge_skills(sitting: Sitting, actor: Fighter, words: Words) -> Notes:
    return _ability_notes(options.dodge_skills(actor, sitting.view.house), actor, words)


async def ability_targets(interaction: discord.Interaction, typed: str) -> Choices:
    """Completes the last of several names between commas."""
    try:
        sitting = await sitting_of(interaction)
        actor = likely_actor(sitting, interaction)
        known = actor.sheet.abilities
        ability = named(known, lookup.on_sheet(interaction.namespace.ability or "", known))
    except Refusal:
        return []
    view = sitting.view
    reachable = options.ability_targets(view, actor, ability) if ability else view.fighters
    *chosen, last = [part.strip() for part in typed.split(",")]
    left = (fighter for fighter in reachable if fighter.name not in chosen)
    before = "".join(f"{name}, " for name in chosen)
    return offered(last, health_notes(left, reader_words(interaction).plain), before)
