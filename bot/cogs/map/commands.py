"""`/map`: seeing the map, and the GM's hand on it."""

import discord
from discord import app_commands

from bot.cogs import suggest
from bot.cogs.base import choices
from bot.cogs.gm import suggest as suggest_gm
from bot.cogs.gm.base import GmRequest
from bot.cogs.map import acts, presses
from bot.cogs.registry import Cog, slash
from bot.cogs.sheets import suggest_sheets
from bot.cogs.suggestion_labels import suggests
from bot.cogs.turn.turn import Turn
from bot.delivery.interaction_context import InteractionContext
from bot.fights.field import saved_maps
from bot.fights.play import operations
from bot.maps import doors
from bot.sheets.library import typed_id
from bot.text.names import fold
from bot.ui.card import Card, Controls
from bot.ui.map.forms import door_notes
from rules.field import places
from rules.field.scope import map_of
from rules.gm.commands import SetMap
from rules.model.battle_map import Ground
from rules.model.commands import UseDoor
from rules.refusal import Refusal


@suggest.from_fight
def _doors(typing: suggest.Typing) -> suggest.Notes:
    """All of them for the GM, and for a player those at hand."""
    notes = list(door_notes(map_of(typing.view), typing.words).items())
    if typing.seen_fight.is_gm and not typing.filled.get("as_"):
        return dict(notes)
    return dict(notes[index] for index in places.doors_at_hand(typing.view, typing.actor.at))


class MapCommands(Cog):
    map = app_commands.Group(name="map", description="…", guild_only=True)

    @slash(map)
    async def show(self, context: InteractionContext) -> None:
        await presses.show(context, None, None)

    @slash(map, GmRequest.of, name="set")
    @suggests(name=suggest_sheets.maps)
    async def set_(
        self,
        request: GmRequest,
        name: str | None = None,
        file: discord.Attachment | None = None,
        columns: int | None = None,
        cell: str | None = None,
    ) -> None:
        metres = acts.cell_of(cell)
        if name and file:
            raise Refusal("map-name-or-file")
        if file:
            await acts.upload(request, file, columns, metres)
        elif columns is not None:
            raise Refusal("columns-need-picture")
        elif name:
            offer = await request.context.from_library(saved_maps.find, name)
            await acts.choose(request, offer.key, metres)
        else:
            await presses.ask_sketch(request, cell=cell)

    @slash(map, GmRequest.of)
    @suggests(fighters=suggest_gm.fighters)
    async def place(self, request: GmRequest, fighters: str, at: str) -> None:
        await acts.place(request, request.several(fighters), at)

    @slash(map, GmRequest.of)
    @app_commands.choices(ground=choices("choice-ground", Ground))
    async def paint(self, request: GmRequest, squares: str, ground: str) -> None:
        await acts.paint(request, squares, ground)

    @slash(map)
    @app_commands.rename(as_="as")
    @suggests(door=_doors, as_=suggest.own_fighters)
    async def door(
        self,
        context: InteractionContext,
        door: str | None = None,
        open: bool | None = None,
        as_: str | None = None,
        rp: str | None = None,
    ) -> None:
        seen_fight = await context.seen_fight()
        battle_map = map_of(seen_fight.view)
        if seen_fight.is_gm and door and not (as_ or rp):
            await acts.doors_named(GmRequest(context, seen_fight), [door], open)
            return
        if seen_fight.is_gm and not (door or as_ or rp):
            raise Refusal("gm-names-door")
        turn = await Turn.typed(context, as_, rp)
        if not turn.is_called:  # or else it would be queued in place of an action
            raise Refusal("door-out-of-turn", name=turn.actor.name)
        at_hand = places.doors_at_hand(turn.view, turn.actor.at)
        found = doors.meant(battle_map, door) if door else at_hand
        if not found:
            raise Refusal("no-such-door") if door else Refusal("no-door-at-hand")
        index = acts.one_door(battle_map, [each for each in found if each in at_hand] or found)
        opened = not battle_map.doors[index].open if open is None else open
        await turn.play(UseDoor(by=turn.actor.name, door=index, open=opened))

    @slash(map)
    @suggests(name=suggest_sheets.saved_maps)
    async def save(self, context: InteractionContext, name: str, delete: bool = False) -> None:
        context.caller.require_may_be_gm()
        if delete:
            offer = await context.from_library(saved_maps.find, name)
            if fold(offer.name) != fold(name) and typed_id(name) is None:
                raise Refusal("map-whole-name", name=offer.name)
            await presses.delete(context, offer.key)
            return
        saved, words = await acts.save(context, await context.seen_fight(), name), context.words
        button = Controls().button(words.plain("button-map-delete"), "map-delete", saved.key)
        await context.show(Card(words("map-saved", name=saved.name, about=saved.about), [[button]]))

    @slash(map, GmRequest.of)
    async def off(self, request: GmRequest) -> None:
        await request.tell(await request.change(operations.play, SetMap(map=None)), retell=True)
