"""The slash commands of a turn."""

from collections.abc import Callable, Iterator
from typing import Any, Literal, TypeVar

import discord
from discord import app_commands

from bot.cogs import suggest
from bot.cogs.base import choices
from bot.cogs.party import suggest_things, use
from bot.cogs.registry import Cog, slash
from bot.cogs.suggestion_labels import suggests, with_values
from bot.cogs.turn.turn import Turn
from bot.delivery.interaction_context import InteractionContext
from bot.text import lookup
from bot.text.fight import map_words
from bot.text.refusals import refusing_invalid
from bot.text.words import Words
from bot.ui.turn import manoeuvres, pickers
from rules import rounds
from rules.action_names import PLAIN_ACTIONS, PlainAction, TargetedManoeuvre
from rules.actions import legality, options
from rules.actions.items import belongings, hand_over
from rules.actions.on_map.aiming import area_of
from rules.model.commands import (
    Attack,
    ChangeWeapon,
    Dodge,
    HandOver,
    Improvise,
    ManoeuvreCommand,
    Surrender,
    Use,
    plain_command,
)
from rules.model.sheet import FISTS, Ability, names_of
from rules.model.values import Zone
from rules.orders import likely_manoeuvres
from rules.orders.likely_manoeuvres import Kind, ManoeuvreChoice
from rules.refusal import Refusal
from rules.rounds import closing_in

_F = TypeVar("_F", bound=Callable[..., object])


def action(callback: _F) -> _F:
    """Every action is for servers only, and takes `as` and `rp`."""
    suggests(as_=suggest.own_fighters)(callback)
    app_commands.rename(as_="as")(callback)
    return app_commands.guild_only(callback)


@suggest.from_fight
def _attack_weapons(typing: suggest.Typing) -> suggest.Notes:
    weapons = rounds.of(typing.view).attack_weapons(typing.actor, typing.view.house)
    return {typing.words.weapon(weapon.name): weapon.damage for weapon in weapons}


@suggest.from_fight
def _goals(typing: suggest.Typing) -> suggest.Notes:
    view, actor, words = typing.view, typing.actor, typing.words
    goals = map_words.typed_goals(view, actor, words) if view.map else {}
    toward = ((text, view.find(goal.toward)) for text, goal in goals.items())
    return {text: map_words.distance(view, actor, f, words) if f else "" for text, f in toward}


@suggest.from_fight
def _strides(typing: suggest.Typing) -> suggest.Notes:
    view, words = typing.view, typing.words
    goals = list(map_words.typed_goals(view, typing.actor, words)) if view.map else []
    after = (f"{words('typed-then')} {goal}" for goal in goals[:2])
    return dict.fromkeys((*goals[:2], *after, *goals[2:]), "")


@suggest.from_fight
def _to_use_or_give(typing: suggest.Typing) -> suggest.Notes:
    """An item keeps its note either way, or its label would not be recognised."""
    notes = suggest.ability_notes(typing)
    if not typing.filled.get("give_to"):
        return notes
    notes = {**{weapon.name: weapon.damage for weapon in typing.actor.sheet.weapons}, **notes}
    return {item: notes.get(item, "") for item in hand_over.to_give(typing.actor)}


class Actions(Cog):
    @slash()
    @action
    @suggests(to=_goals)
    async def move(
        self,
        context: InteractionContext,
        to: str,
        run: bool | None = None,
        as_: str | None = None,
        rp: str | None = None,
    ) -> None:
        turn = await Turn.typed(context, as_, rp)
        goal = map_words.read_goal(turn.view, turn.actor, to)
        await turn.play(closing_in.going(turn.view, turn.actor, goal, run=run))

    @slash()
    @action
    @app_commands.choices(
        aim=choices("zone", Zone),
        manoeuvre=choices("choice-manoeuvre", Literal[TargetedManoeuvre, "grapple"]),
    )
    @suggests(
        target=suggest.opponents,
        fallback=suggest.opponents,
        weapon=_attack_weapons,
        martial_art=suggest.martial_arts,
        move=_strides,
    )
    async def attack(
        self,
        context: InteractionContext,
        target: str,
        weapon: str | None = None,
        aim: str | None = None,
        martial_art: str | None = None,
        manoeuvre: str | None = None,
        as_: str | None = None,
        rp: str | None = None,
        modifier: int = 0,
        aim_penalty: int = 0,
        fallback: str | None = None,
        move: str | None = None,
    ) -> None:
        turn = await Turn.typed(context, as_, rp, fallback, move)
        actor = turn.actor
        if manoeuvre:
            if weapon or aim or martial_art or modifier or aim_penalty:
                raise Refusal("manoeuvre-is-no-blow")
            await _manoeuvre(turn, manoeuvres.kind_named(manoeuvre), target)
            return
        with refusing_invalid():
            attack = Attack(
                by=actor.name,
                target=lookup.opponent(turn.view, actor, target),
                weapon=weapon and lookup.weapon(actor, weapon),
                aim=aim,
                martial_art=martial_art and lookup.on_sheet(martial_art, actor.sheet.martial_arts),
                modifier=modifier,
                aim_penalty=aim_penalty,
            )
        await turn.play(attack)

    @slash()
    @action
    @suggests(skill=suggest.dodge_skills, move=_strides)
    async def dodge(
        self,
        context: InteractionContext,
        skill: str | None = None,
        hide: bool = False,
        as_: str | None = None,
        rp: str | None = None,
        move: str | None = None,
    ) -> None:
        turn = await Turn.typed(context, as_, rp, move=move)
        if hide and skill:
            raise Refusal("hide-with-skill")
        if hide:
            await turn.play(ManoeuvreCommand(by=turn.actor.name, name="hide"))
        else:
            await turn.play(Dodge(by=turn.actor.name, skill=skill and _ability(turn, skill).name))

    @slash()
    @action
    @suggests(guard=suggest.allies, move=_strides)
    async def brace(
        self,
        context: InteractionContext,
        guard: str | None = None,
        as_: str | None = None,
        rp: str | None = None,
        move: str | None = None,
    ) -> None:
        turn = await Turn.typed(context, as_, rp, move=move)
        if guard:
            await _manoeuvre(turn, "guard", guard)
        else:
            await turn.play(plain_command(turn.actor.name, "brace"))

    @slash()
    @action
    async def flee(
        self,
        context: InteractionContext,
        surrender: bool = False,
        as_: str | None = None,
        rp: str | None = None,
    ) -> None:
        turn = await Turn.typed(context, as_, rp)
        name = turn.actor.name
        await turn.play(Surrender(by=name) if surrender else plain_command(name, "flee"))

    @slash()
    @action
    @suggests(ability=suggest.to_concentrate_on, target=suggest.ability_targets, at=suggest.noticed)
    async def concentrate(
        self,
        context: InteractionContext,
        ability: str,
        target: str | None = None,
        as_: str | None = None,
        rp: str | None = None,
        at: str | None = None,
    ) -> None:
        turn = await Turn.typed(context, as_, rp)
        chosen = _ability(turn, ability)
        # The rules would let turns go into a spell that can never be paid for.
        legality.check_affordable(
            pickers.at_its_turn(turn.view, turn.actor), chosen, turn.view.house
        )
        await turn.concentrate(chosen, _targets(turn, chosen, target or "", at))

    @slash()
    @suggests(as_=suggest_things.givers)
    @action
    @suggests(
        ability=suggest_things.either(_to_use_or_give, suggest_things.to_use),
        give_to=suggest_things.either(suggest.allies, suggest_things.takers),
        target=suggest_things.either(suggest.ability_targets, suggest_things.targets),
        fallback=suggest.noticed,
        at=suggest.noticed,
        move=_strides,
    )
    async def use(
        self,
        context: InteractionContext,
        ability: str,
        target: str | None = None,
        as_: str | None = None,
        rp: str | None = None,
        fallback: str | None = None,
        at: str | None = None,
        move: str | None = None,
        give_to: str | None = None,
        count: int | None = None,
    ) -> None:
        if give_to and (target or at):
            raise Refusal("give-or-use")
        if await use.between_fights(
            context, ability, target, give_to, count, as_, rp, on_field=bool(fallback or at or move)
        ):
            return
        turn = await Turn.typed(context, as_, rp, fallback, move)
        if give_to:
            await _hand_over(turn, ability, give_to, 1 if count is None else count)
            return
        if await use.offer_to_improvise(context, turn, ability, target):
            return
        if count is not None:
            raise Refusal("count-needs-taker")
        chosen = _ability(turn, ability)
        targets = _targets(turn, chosen, target or "", at)
        if targets or not (
            options.is_meant_for_foes(chosen) or chosen.targets > 1 or chosen.concentration
        ):
            await turn.play(Use(by=turn.actor.name, ability=chosen.name, targets=targets))
        else:
            await turn.use(chosen)

    @slash()
    @action
    @suggests(weapon=suggest.weapons, off_hand=suggest.weapons, move=_strides)
    async def weapon(
        self,
        context: InteractionContext,
        weapon: str | None = None,
        off_hand: str | None = None,
        as_: str | None = None,
        rp: str | None = None,
        move: str | None = None,
    ) -> None:
        turn = await Turn.typed(context, as_, rp, move=move)
        actor = turn.actor
        if not (weapon or off_hand):
            if move:  # the picker would lose it
                raise Refusal("move-needs-weapon")
            await context.show(pickers.weapons(turn.seen_fight, actor, 0, context.words))
            return
        typed = (weapon or actor.main_hand, off_hand)
        held = (lookup.weapon(actor, name) for name in typed if name)
        wielding = tuple(name for name in held if name != FISTS)
        if wielding == actor.wielding:
            raise Refusal("already-in-hand", weapons=wielding or (FISTS,))
        await turn.play(ChangeWeapon(by=actor.name, wielding=wielding))

    @slash()
    @action
    @suggests(move=_strides)
    async def improvise(
        self,
        context: InteractionContext,
        text: str,
        as_: str | None = None,
        rp: str | None = None,
        move: str | None = None,
    ) -> None:
        turn = await Turn.typed(context, as_, rp, move=move)
        with refusing_invalid():
            improvised = Improvise(by=turn.actor.name, text=text)
        await turn.play(improvised)


def plain_commands() -> Iterator[app_commands.Command[Any, ..., None]]:
    """One for each action with no option that the catalogues describe."""
    for name in PLAIN_ACTIONS:
        if not hasattr(Actions, name) and Words("en").has(f"command-{name}"):
            yield _plain(name)


def _plain(name: PlainAction) -> app_commands.Command[Any, ..., None]:
    @suggests(move=_strides)
    async def play(
        interaction: discord.Interaction,
        as_: str | None = None,
        rp: str | None = None,
        move: str | None = None,
    ) -> None:
        given = await with_values(interaction, {"as_": as_})
        turn = await Turn.typed(InteractionContext.of(interaction), given["as_"], rp, move=move)
        await turn.play(plain_command(turn.actor.name, name))

    return app_commands.command(name=name)(action(play))


async def _manoeuvre(turn: Turn, kind: Kind, typed: str) -> None:
    view, actor = turn.view, turn.actor
    likely = (options.allies if kind == "guard" else options.opponents)(view, actor)
    target = lookup.fighter(view, typed, likely)
    choice = ManoeuvreChoice(kind, target.name)
    if not turn.move and target.name in names_of(likely_manoeuvres.targets(view, actor, kind)):
        choice = likely_manoeuvres.on(view, actor, kind, target)
    await turn.play(choice.command(view, actor))


async def _hand_over(turn: Turn, typed: str, ally: str, count: int) -> None:
    view, actor = turn.view, turn.actor
    item = lookup.on_sheet(typed, belongings.belongings(actor.sheet))
    target = lookup.fighter(view, ally, options.allies(view, actor)).name
    with refusing_invalid():
        gift = HandOver(by=actor.name, item=item, target=target, count=count)
    await turn.play(gift)


def _ability(turn: Turn, typed: str) -> Ability:
    return legality.owned_ability(turn.actor, lookup.on_sheet(typed, turn.actor.sheet.abilities))


def _targets(turn: Turn, ability: Ability, typed: str, at: str | None) -> tuple[str, ...]:
    """For an area on a map, the one fighter or square that it is aimed at."""
    legality.check_at(turn.view, ability, at)
    if area_of(turn.view, ability) and (point := at or typed):
        if (at and typed) or len(list(lookup.between_commas(turn.view, point))) > 1:
            raise Refusal("area-takes-one-point", name=ability.name)
        return (map_words.read_point(turn.view, turn.actor, point),)
    targets = lookup.several(
        turn.view, typed, options.ability_targets(turn.view, turn.actor, ability)
    )
    if len(targets) > ability.targets:
        raise Refusal("too-many-targets", name=ability.name, limit=ability.targets)
    return targets
