"""Autocomplete for `/gm`. It offers nothing to anyone else."""

from functools import partial

import discord
from discord import app_commands

from bot.cogs.gm import targets
from bot.cogs.suggest import Notes, Typing, fighter_notes, from_fight, side_notes
from bot.delivery.interaction_context import caller_of, reader_words
from bot.delivery.services import Services
from bot.fights.history.excerpts import correctable
from bot.sheets import ready_effects, ready_things
from bot.text import lookup, sheet_card
from bot.text.markup import shorten
from bot.text.names import fold
from bot.text.narration.combo_lines import effect_name
from bot.text.words import Words
from bot.ui.gm.corrections import gist
from rules.actions.items.belongings import belongings
from rules.gm.triggers import unavailable
from rules.model.sheet import Ability, Weapon
from rules.refusal import Refusal

_MOST_CORRECTABLE = 25


def _fighters_and_groups(typing: Typing) -> Notes:
    groups = (typing.words(f"group-{key}") for key in ("everyone", "players", "foes"))
    notes = fighter_notes(typing)
    return {**notes, **{str(group): "" for group in groups if group not in notes}}


_for_gm = partial(from_fight, gm_only=True)


fighter = _for_gm(fighter_notes)
fighters = _for_gm(_fighters_and_groups, several=True)
sides = _for_gm(side_notes)


@_for_gm
def effects(typing: Typing) -> Notes:
    words = typing.words
    ready = ready_effects.effects(words.language, typing.view.house).values()
    return {effect_name(e.name, words): ready_effects.summary(e, words) for e in ready}


@_for_gm
def borne_effects(typing: Typing) -> Notes:
    bearer = lookup.fighter(typing.view, typing.filled["fighter"] or "")
    return {effect_name(effect.name, typing.words): "" for effect in bearer.effects}


@_for_gm
def unavailable_abilities(typing: Typing) -> Notes:
    chosen = targets.read(typing.view, typing.filled["target"] or "").fighters
    return {name: "" for f in chosen if f.details for name in unavailable(f.details)}


@_for_gm
def things(typing: Typing) -> Notes:
    known = ready_things.known_things(typing.view, typing.seen_fight.language)
    items_first = sorted(known, key=lambda thing: isinstance(thing, Weapon))
    return {thing.name: _about(thing, None, typing.words) for thing in items_first}


@_for_gm
def owned_things(typing: Typing) -> Notes:
    owner = lookup.fighter(typing.view, typing.filled["fighter"] or "").details
    if owner is None:
        return {}
    return {
        t.name: _about(t, owner.uses_left(t) if isinstance(t, Ability) else None, typing.words)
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
        text = gist(passage, words)
        if passage.number and fold(str(typed)) in fold(text):
            choices.append(app_commands.Choice(name=shorten(text, 100), value=passage.number))
    return choices
