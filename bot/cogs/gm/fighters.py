"""`/gm` on who a fighter is: seen or not, with what, on which side and played by whom."""

import discord
from discord import app_commands

from bot.cogs.base import choices
from bot.cogs.gm import suggest
from bot.cogs.gm.base import Chair, GmCog, gm
from bot.fights import interventions
from bot.text import gifts, lookup
from bot.text.refusals import refusing_invalid
from rules.gm_commands import SetAuto, SetHidden, SetSecret, SetSide, Take
from rules.gm_items import belongings
from rules.refusal import Refusal
from rules.sheet import WeaponKind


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
        chair = await Chair.of(interaction)
        details = {"heal": heal, "damage": damage, "kind": weapon_kind}
        with refusing_invalid():
            command = gifts.gift(chair.sitting.view, chair.one(fighter), item, count, details)
        await chair.order(command)

    @gm.command()
    @app_commands.autocomplete(fighter=suggest.fighter, item=suggest.owned_things)
    async def take(
        self, interaction: discord.Interaction, fighter: str, item: str, count: int | None = None
    ) -> None:
        chair = await Chair.of(interaction)
        owner = chair.one(fighter)
        name = lookup.on_sheet(item, belongings(owner.details.sheet) if owner.details else ())
        with refusing_invalid():
            command = Take(target=owner.name, item=name, count=count)
        await chair.order(command)

    @gm.command()
    @app_commands.autocomplete(target=suggest.fighters, side=suggest.sides)
    async def side(self, interaction: discord.Interaction, target: str, side: str) -> None:
        chair = await Chair.of(interaction)
        camp = lookup.side(chair.sitting.view, side)
        with refusing_invalid():
            commands = [SetSide(target=name, side=camp) for name in chair.several(target)]
        await chair.order(*commands)

    @gm.command()
    @app_commands.autocomplete(fighter=suggest.fighter)
    async def player(
        self, interaction: discord.Interaction, fighter: str, player: discord.Member | None = None
    ) -> None:
        chair = await Chair.of(interaction)
        if player and player.bot:
            raise Refusal("bots-do-not-play")
        await chair.run(
            interventions.assign(chair.one(fighter).name, player.id if player else None)
        )

    @gm.command()
    @app_commands.autocomplete(target=suggest.fighters)
    async def auto(self, interaction: discord.Interaction, target: str, on: bool = True) -> None:
        chair = await Chair.of(interaction)
        await chair.order(*(SetAuto(target=name, auto=on) for name in chair.several(target)))


async def _conceal(
    interaction: discord.Interaction, target: str, *, numbers: bool, concealed: bool
) -> None:
    chair = await Chair.of(interaction)
    await chair.order(
        *(
            SetSecret(target=name, secret=concealed)
            if numbers
            else SetHidden(target=name, hidden=concealed)
            for name in chair.several(target)
        )
    )
