"""Autocomplete for `/gm`. It offers nothing to anyone else."""

from collections.abc import Callable

import discord
from discord import app_commands

from bot.cogs.base import Choices
from bot.cogs.suggest import Autocomplete, Notes, health_notes, offered, seen_fight_of
from bot.delivery.interaction_context import caller_of, reader_words
from bot.delivery.services import Services
from bot.fights.history.excerpts import correctable
from bot.fights.seen_fight import SeenFight
from bot.sheets import gifts, ready_effects
from bot.text import lookup, sheet_card
from bot.text.markup import shorten
from bot.text.names import fold
from bot.text.narration import narrate
from bot.text.narration.combo_lines import effect_name
from bot.text.words import FOES, HEROES, Words
from rules.gm.items import belongings
from rules.model.sheet import Ability, Weapon
from rules.refusal import Refusal

# Given the fight, the fighter named so far and the reader's words.
Lister = Callable[[SeenFight, str, Words], Notes]

_MOST_CORRECTABLE = 25


def _for_gm(list_them: Lister, *, several: bool = False) -> Autocomplete:
    async def complete(interaction: discord.Interaction, typed: str) -> Choices:
        *chosen, last = [part.strip() for part in typed.split(",")] if several else [typed]
        try:
            seen_fight = await seen_fight_of(interaction)
            seen_fight.require_gm()
            named = interaction.namespace.fighter or ""
            notes = list_them(seen_fight, named, reader_words(interaction).plain)
        except Refusal:
            return []
        left = {name: note for name, note in notes.items() if name not in chosen}
        return offered(last, left, "".join(f"{name}, " for name in chosen))

    return complete


def _fighters(seen_fight: SeenFight, named: str, words: Words) -> Notes:
    return health_notes(seen_fight.view.fighters, words)


fighter = _for_gm(_fighters)
fighters = _for_gm(_fighters, several=True)


@_for_gm
def sides(seen_fight: SeenFight, named: str, words: Words) -> Notes:
    return {words.side(s): "" for s in (HEROES, FOES, *(f.side for f in seen_fight.view.fighters))}


@_for_gm
def effects(seen_fight: SeenFight, named: str, words: Words) -> Notes:
    ready = ready_effects.effects(words.language, seen_fight.view.house).values()
    return {effect_name(e.name, words): ready_effects.summary(e, words) for e in ready}


@_for_gm
def borne_effects(seen_fight: SeenFight, named: str, words: Words) -> Notes:
    return {effect_name(e.name, words): "" for e in lookup.fighter(seen_fight.view, named).effects}


@_for_gm
def things(seen_fight: SeenFight, named: str, words: Words) -> Notes:
    known = gifts.known_things(seen_fight.view, seen_fight.language)
    items_first = sorted(known, key=lambda thing: isinstance(thing, Weapon))
    return {thing.name: _about(thing, None, words) for thing in items_first}


@_for_gm
def owned_things(seen_fight: SeenFight, named: str, words: Words) -> Notes:
    owner = lookup.fighter(seen_fight.view, named).details
    if owner is None:
        return {}
    return {
        t.name: _about(t, owner.uses_left(t) if isinstance(t, Ability) else None, words)
        for t in belongings(owner.sheet)
    }


def _about(thing: Ability | Weapon, left: int | None, words: Words) -> str:
    return thing.damage if isinstance(thing, Weapon) else sheet_card.ability(thing, left, words)


async def entries(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[int]]:
    words = reader_words(interaction).plain
    try:
        fights = Services.of(interaction.client).fights
        passages = await fights.read(caller_of(interaction), None, correctable, _MOST_CORRECTABLE)
    except Refusal:
        return []
    choices = []
    for passage in passages:
        text = " ".join([f"#{passage.number}", *narrate(passage.events, words)])
        if passage.number and fold(str(typed)) in fold(text):
            choices.append(app_commands.Choice(name=shorten(text, 100), value=passage.number))
    return choices
