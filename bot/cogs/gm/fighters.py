"""`/gm` on who a fighter is: seen or not, with what, on which side and played by whom."""

import discord
from discord import app_commands

from bot.cogs.base import choices
from bot.cogs.gm import suggest
from bot.cogs.gm.base import GmCog, GmRequest, gm
from bot.fights.play import interventions
from bot.sheets import gifts
from bot.text import lookup
from bot.text.refusals import refusing_invalid
from rules.gm.commands import SetAuto, SetHidden, SetSecret, SetSide, Take
from rules.gm.items import belongings
from rules.model.sheet import WeaponKind
from rules.refusal import Refusal


class FighterCommands(GmCog):
    @gm.command()
    @app_commands.autocomplete(target=suggest.fighters)
    async def hide(
        self, interaction: discord.Interaction, target: str, numbers: bool = False
    ) -> None:
        await _conceal(interaction, target, numbers=numbers, concealed=True)

    @gm.command()
    @app_commands.autocomplete(target=suggest.fighters)
    async def reveal(
        self, interaction: discord.Interaction, target: str, numbers: bool = False
    ) -> None:
        await _conceal(interaction, target, numbers=numbers, concealed=False)

    @gm.command()
    @app_commands.autocomplete(fighter=suggest.fighter, item=suggest.things)
    @app_commands.choices(weapon_kind=choices("kind", WeaponKind))
    async def give(
        self,
        interaction: discord.Interaction,
        fighter: str,
        item: str,
        count: app_commands.Range[int, 1] = 1,
        heal: str | None = None,
        damage: str | None = None,
        weapon_kind: str | None = None,
    ) -> None:
        request = await GmRequest.of(interaction)
        options = {"heal": heal, "damage": damage, "kind": weapon_kind}
        with refusing_invalid():
            command = gifts.gift(
                request.seen_fight.view, request.one(fighter), item, count, options
            )
        await request.order(command)

    @gm.command()
    @app_commands.autocomplete(fighter=suggest.fighter, item=suggest.owned_things)
    async def take(
        self, interaction: discord.Interaction, fighter: str, item: str, count: int | None = None
    ) -> None:
        request = await GmRequest.of(interaction)
        owner = request.one(fighter)
        name = lookup.on_sheet(item, belongings(owner.details.sheet) if owner.details else ())
        with refusing_invalid():
            command = Take(target=owner.name, item=name, count=count)
        await request.order(command)

    @gm.command()
    @app_commands.autocomplete(target=suggest.fighters, side=suggest.sides)
    async def side(self, interaction: discord.Interaction, target: str, side: str) -> None:
        request = await GmRequest.of(interaction)
        camp = lookup.side(request.seen_fight.view, side)
        with refusing_invalid():
            commands = [SetSide(target=name, side=camp) for name in request.several(target)]
        await request.order(*commands)

    @gm.command()
    @app_commands.autocomplete(fighter=suggest.fighter)
    async def player(
        self, interaction: discord.Interaction, fighter: str, player: discord.Member | None = None
    ) -> None:
        request = await GmRequest.of(interaction)
        if player and player.bot:
            raise Refusal("bots-do-not-play")
        await request.run(
            interventions.assign, request.one(fighter).name, player.id if player else None
        )

    @gm.command()
    @app_commands.autocomplete(target=suggest.fighters)
    async def auto(self, interaction: discord.Interaction, target: str, on: bool = True) -> None:
        request = await GmRequest.of(interaction)
        await request.order(*(SetAuto(target=name, auto=on) for name in request.several(target)))


async def _conceal(
    interaction: discord.Interaction, target: str, *, numbers: bool, concealed: bool
) -> None:
    request = await GmRequest.of(interaction)
    await request.order(
        *(
            SetSecret(target=name, secret=concealed)
            if numbers
            else SetHidden(target=name, hidden=concealed)
            for name in request.several(target)
        )
    )
