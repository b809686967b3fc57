"""Autocomplete. It reads the caller's own view, and never takes the write lock."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import discord
from discord import app_commands

from bot.cogs.base import Choices
from bot.cogs.suggestion_labels import LONGEST, SEPARATOR, Asking, Autocomplete
from bot.cogs.turn.actors import fighter_for
from bot.delivery.interaction_context import caller_of
from bot.delivery.services import Services
from bot.fights.seen_fight import SeenFight
from bot.text import lookup, sheet_card
from bot.text.fight import arithmetic, readiness
from bot.text.markup import shorten, width
from bot.text.names import suggestions
from bot.text.words import FOES, HEROES, Words
from rules.actions import legality, options
from rules.model.fighter import Fighter
from rules.model.sheet import Ability, named
from rules.refusal import Refusal
from rules.visibility.perception import perceives
from rules.visibility.view import FightView, Presence

# A note to show beside each name.
Notes = Mapping[str, str]

MOST = 25


def offered(typed: str, notes: Notes, before: str = "") -> Choices:
    """`before` is what has been typed ahead of the name being completed."""
    fitting = (n for n in suggestions(typed, notes) if width(before + n) <= LONGEST)
    return [
        app_commands.Choice(name=_label(before, name, notes[name]), value=before + name)
        for name in list(fitting)[:MOST]
    ]


def _label(before: str, name: str, note: str) -> str:
    """The value is never cut, and nor is a list's note: either would make it hard to read back."""
    label = SEPARATOR.join(filter(None, (before + name, note)))
    if width(label) > LONGEST and (before or width(name + SEPARATOR) >= LONGEST - 1):
        return before + name
    return shorten(label, LONGEST)


async def seen_fight_of(interaction: discord.Interaction) -> SeenFight:
    return await Services.of(interaction.client).fights.seen_fight(caller_of(interaction))


@dataclass(frozen=True)
class Typing:
    """Someone is filling in a command about the channel's fight."""

    seen_fight: SeenFight
    filled: Mapping[str, Any]  # the other options, so far
    words: Words

    @property
    def view(self) -> FightView:
        return self.seen_fight.view

    @cached_property
    def actor(self) -> Fighter:
        """Even out of turn, so that a player can get their command ready."""
        return fighter_for(self.seen_fight, self.filled.get("as_"))


def from_fight(
    list_them: Callable[[Typing], Notes], *, several: bool = False, gm_only: bool = False
) -> Autocomplete:
    """With `several`, it completes the last of the names between commas."""

    async def complete(asking: Asking, typed: str) -> Choices:
        *chosen, last = [part.strip() for part in typed.split(",")] if several else [typed]
        try:
            seen_fight = await seen_fight_of(asking.interaction)
            if gm_only:
                seen_fight.require_gm()
            notes = list_them(Typing(seen_fight, asking.filled, asking.words))
        except Refusal:
            return []
        left = {name: note for name, note in notes.items() if name not in chosen}
        return offered(last, left, "".join(f"{name}, " for name in chosen))

    return complete


def _health_notes(fighters: Iterable[Presence], words: Words) -> Notes:
    return {fighter.name: arithmetic.health(fighter.health, words) for fighter in fighters}


def ability_notes(typing: Typing, suits: Callable[[Ability], object] = bool) -> Notes:
    """Those that can be used, then those that must wait, with the reason."""
    actor, words = typing.actor, typing.words
    waiting = readiness.waiting(actor, words)
    later = (ability for ability in actor.sheet.abilities if ability.name in waiting)
    return {
        a.name: words.join(
            [waiting.get(a.name, ""), sheet_card.ability(a, actor.uses_left(a), words)], SEPARATOR
        )
        for a in filter(suits, (*options.affordable(actor, typing.view.house), *later))
    }


def _noticed(typing: Typing) -> list[Presence]:
    return [other for other in typing.view.fighters if perceives(typing.actor, other)]


def fighter_notes(typing: Typing) -> Notes:
    return _health_notes(typing.view.fighters, typing.words)


def side_notes(typing: Typing) -> Notes:
    known = (HEROES, FOES, *(fighter.side for fighter in typing.view.fighters))
    return {typing.words.side(side): "" for side in known}


def _target_notes(typing: Typing) -> Notes:
    view, actor = typing.view, typing.actor
    known = actor.sheet.abilities
    ability = named(known, lookup.on_sheet(typing.filled.get("ability") or "", known))
    reachable = options.ability_targets(view, actor, ability) if ability else _noticed(typing)
    return _health_notes(reachable, typing.words)


fighters = from_fight(fighter_notes)
sides = from_fight(side_notes)
ability_targets = from_fight(_target_notes, several=True)


@from_fight
def own_fighters(typing: Typing) -> Notes:
    own = sorted(typing.seen_fight.own_fighters, key=lambda f: f.name != typing.view.turn)
    return _health_notes(own, typing.words)


@from_fight
def opponents(typing: Typing) -> Notes:
    return _health_notes(options.opponents(typing.view, typing.actor), typing.words)


@from_fight
def weapons(typing: Typing) -> Notes:
    return {typing.words.weapon(w.name): w.damage for w in typing.actor.weapons(typing.view.house)}


@from_fight
def martial_arts(typing: Typing) -> Notes:
    arts = options.active_arts(typing.actor)
    return {art.name: sheet_card.art_bonuses(art, typing.words) for art in arts}


@from_fight
def allies(typing: Typing) -> Notes:
    return _health_notes(options.allies(typing.view, typing.actor), typing.words)


@from_fight
def noticed(typing: Typing) -> Notes:
    return _health_notes(_noticed(typing), typing.words)


@from_fight
def to_concentrate_on(typing: Typing) -> Notes:
    return ability_notes(typing, lambda ability: ability.concentration)


@from_fight
def dodge_skills(typing: Typing) -> Notes:
    return ability_notes(typing, legality.suits_a_dodge)
