"""`/gm` on who a fighter is: seen or not, with what, on which side and played by whom."""

import discord
from discord import app_commands

from bot.cogs.base import choices
from bot.cogs.gm import suggest
from bot.cogs.gm.base import GmCog, GmRequest, gm
from bot.cogs.registry import slash
from bot.fights.play import interventions
from bot.sheets import gifts
from bot.text import lookup
from bot.text.refusals import refusing_invalid
from rules.gm.commands import SetAuto, SetHidden, SetSecret, SetSide, Take
from rules.gm.items import belongings
from rules.model.sheet import WeaponKind
from rules.refusal import Refusal


class FighterCommands(GmCog):
    @slash(gm, GmRequest.of)
    @app_commands.autocomplete(target=suggest.fighters)
    async def hide(self, request: GmRequest, target: str, numbers: bool = False) -> None:
        await _conceal(request, target, numbers=numbers, concealed=True)

    @slash(gm, GmRequest.of)
    @app_commands.autocomplete(target=suggest.fighters)
    async def reveal(self, request: GmRequest, target: str, numbers: bool = False) -> None:
        await _conceal(request, target, numbers=numbers, concealed=False)

    @slash(gm, GmRequest.of)
    @app_commands.autocomplete(fighter=suggest.fighter, item=suggest.things)
    @app_commands.choices(weapon_kind=choices("kind", WeaponKind))
    async def give(
        self,
        request: GmRequest,
        fighter: str,
        item: str,
        count: app_commands.Range[int, 1] = 1,
        heal: str | None = None,
        damage: str | None = None,
        weapon_kind: str | None = None,
    ) -> None:
        options = {"heal": heal, "damage": damage, "kind": weapon_kind}
        with refusing_invalid():
            command = gifts.gift(
                request.seen_fight.view, request.one(fighter), item, count, options
            )
        await request.order(command)

    @slash(gm, GmRequest.of)
    @app_commands.autocomplete(fighter=suggest.fighter, item=suggest.owned_things)
    async def take(
        self, request: GmRequest, fighter: str, item: str, count: int | None = None
    ) -> None:
        owner = request.one(fighter)
        name = lookup.on_sheet(item, belongings(owner.details.sheet) if owner.details else ())
        with refusing_invalid():
            command = Take(target=owner.name, item=name, count=count)
        await request.order(command)

    @slash(gm, GmRequest.of)
    @app_commands.autocomplete(target=suggest.fighters, side=suggest.sides)
    async def side(self, request: GmRequest, target: str, side: str) -> None:
        await request.order_each(target, SetSide, side=lookup.side(request.seen_fight.view, side))

    @slash(gm, GmRequest.of)
    @app_commands.autocomplete(fighter=suggest.fighter)
    async def player(
        self, request: GmRequest, fighter: str, player: discord.Member | None = None
    ) -> None:
        if player and player.bot:
            raise Refusal("bots-do-not-play")
        await request.run(
            interventions.assign, request.one(fighter).name, player.id if player else None
        )

    @slash(gm, GmRequest.of)
    @app_commands.autocomplete(target=suggest.fighters)
    async def auto(self, request: GmRequest, target: str, on: bool = True) -> None:
        await request.order_each(target, SetAuto, auto=on)


async def _conceal(request: GmRequest, target: str, *, numbers: bool, concealed: bool) -> None:
    if numbers:
        await request.order_each(target, SetSecret, secret=concealed)
    else:
        await request.order_each(target, SetHidden, hidden=concealed)
