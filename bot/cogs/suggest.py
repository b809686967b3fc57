"""Autocomplete. It reads the caller's own view, and never takes the write lock."""

from collections.abc import Callable, Coroutine, Iterable, Mapping
from typing import Any

import discord
from discord import app_commands

from bot.cogs.base import Choices
from bot.cogs.turn.actors import fighter_for
from bot.delivery.interaction_context import caller_of, reader_words
from bot.delivery.services import Services
from bot.fights.seen_fight import SeenFight
from bot.text import lookup, sheet_card
from bot.text.fight import arithmetic
from bot.text.markup import shorten
from bot.text.names import suggestions
from bot.text.words import FOES, HEROES, Words
from rules.actions import options
from rules.actions.legality import Presence
from rules.model.fighter import Fighter
from rules.model.sheet import Ability, named
from rules.refusal import Refusal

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


async def seen_fight_of(interaction: discord.Interaction) -> SeenFight:
    return await Services.of(interaction.client).fights.seen_fight(caller_of(interaction))


def from_fight(list_them: Callable[[SeenFight, Words], Notes]) -> Autocomplete:
    async def complete(interaction: discord.Interaction, typed: str) -> Choices:
        try:
            seen_fight = await seen_fight_of(interaction)
            return offered(typed, list_them(seen_fight, reader_words(interaction).plain))
        except Refusal:
            return []

    return complete


def from_actor(list_them: Callable[[SeenFight, Fighter, Words], Notes]) -> Autocomplete:
    async def complete(interaction: discord.Interaction, typed: str) -> Choices:
        try:
            seen_fight = await seen_fight_of(interaction)
            actor = likely_actor(seen_fight, interaction)
            return offered(typed, list_them(seen_fight, actor, reader_words(interaction).plain))
        except Refusal:
            return []

    return complete


def likely_actor(seen_fight: SeenFight, interaction: discord.Interaction) -> Fighter:
    """Even out of turn, so that a player can get their command ready."""
    return fighter_for(seen_fight, getattr(interaction.namespace, "as"))


def health_notes(fighters: Iterable[Presence], words: Words) -> Notes:
    return {fighter.name: arithmetic.health(fighter.health, words) for fighter in fighters}


def _ability_notes(abilities: Iterable[Ability], actor: Fighter, words: Words) -> Notes:
    return {a.name: sheet_card.ability(a, actor.uses_left(a), words) for a in abilities}


@from_fight
def fighters(seen_fight: SeenFight, words: Words) -> Notes:
    return health_notes(seen_fight.view.fighters, words)


@from_fight
def own_fighters(seen_fight: SeenFight, words: Words) -> Notes:
    own = sorted(seen_fight.own_fighters, key=lambda fighter: fighter.name != seen_fight.view.turn)
    return health_notes(own, words)


@from_fight
def sides(seen_fight: SeenFight, words: Words) -> Notes:
    known = (HEROES, FOES, *(fighter.side for fighter in seen_fight.view.fighters))
    return {words.side(side): "" for side in known}


@from_actor
def opponents(seen_fight: SeenFight, actor: Fighter, words: Words) -> Notes:
    return health_notes(options.opponents(seen_fight.view, actor), words)


@from_actor
def weapons(seen_fight: SeenFight, actor: Fighter, words: Words) -> Notes:
    return {words.weapon(w.name): w.damage for w in actor.weapons(seen_fight.view.house)}


@from_actor
def martial_arts(seen_fight: SeenFight, actor: Fighter, words: Words) -> Notes:
    return {art.name: sheet_card.art_bonuses(art, words) for art in options.active_arts(actor)}


@from_actor
def abilities(seen_fight: SeenFight, actor: Fighter, words: Words) -> Notes:
    return _ability_notes(options.affordable(actor, seen_fight.view.house), actor, words)


@from_actor
def to_concentrate_on(seen_fight: SeenFight, actor: Fighter, words: Words) -> Notes:
    return _ability_notes(options.to_concentrate_on(actor, seen_fight.view.house), actor, words)


@from_actor
def dodge_skills(seen_fight: SeenFight, actor: Fighter, words: Words) -> Notes:
    return _ability_notes(options.dodge_skills(actor, seen_fight.view.house), actor, words)


async def ability_targets(interaction: discord.Interaction, typed: str) -> Choices:
    """Completes the last of several names between commas."""
    try:
        seen_fight = await seen_fight_of(interaction)
        actor = likely_actor(seen_fight, interaction)
        known = actor.sheet.abilities
        ability = named(known, lookup.on_sheet(interaction.namespace.ability or "", known))
    except Refusal:
        return []
    view = seen_fight.view
    reachable = options.ability_targets(view, actor, ability) if ability else view.fighters
    *chosen, last = [part.strip() for part in typed.split(",")]
    left = (fighter for fighter in reachable if fighter.name not in chosen)
    before = "".join(f"{name}, " for name in chosen)
    return offered(last, health_notes(left, reader_words(interaction).plain), before)
