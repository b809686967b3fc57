"""`/gm` on a fighter's state: hit points, effects, modifiers and tests."""

import discord
from discord import app_commands

from bot.cogs.base import choices
from bot.cogs.gm import suggest
from bot.cogs.gm.base import GmCog, GmRequest, filled_in, gm
from bot.sheets import ready_effects
from bot.text.refusals import refusing_invalid
from rules.gm.commands import CallTest, EndEffect, GiveEffect, RollHp, SetGmModifiers
from rules.model.sheet import names_of
from rules.model.values import Characteristic


class ConditionCommands(GmCog):
    @gm.command()
    @app_commands.autocomplete(target=suggest.fighters)
    async def damage(self, interaction: discord.Interaction, target: str, amount: str) -> None:
        await _roll_hp(interaction, "damage", target, amount)

    @gm.command()
    @app_commands.autocomplete(target=suggest.fighters)
    async def heal(self, interaction: discord.Interaction, target: str, amount: str) -> None:
        await _roll_hp(interaction, "heal", target, amount)

    @gm.command()
    @app_commands.autocomplete(target=suggest.fighters, name=suggest.effects)
    async def effect(
        self,
        interaction: discord.Interaction,
        target: str,
        name: str,
        turns: app_commands.Range[int, 0] | None = None,
        damage: str | None = None,
        heal: str | None = None,
        tests: int | None = None,
        strength: int | None = None,
        dexterity: int | None = None,
        agility: int | None = None,
        constitution: int | None = None,
        intelligence: int | None = None,
        magic: int | None = None,
        armour: int | None = None,
        initiative: int | None = None,
        combo_cost: int | None = None,
        free_moves: int | None = None,
        skip: bool | None = None,
        hidden: bool | None = None,
        uncounterable: bool | None = None,
    ) -> None:
        request = await GmRequest.of(interaction)
        options = {
            "damage": damage,
            "heal": heal,
            "tests": tests,
            "strength": strength,
            "dexterity": dexterity,
            "agility": agility,
            "constitution": constitution,
            "intelligence": intelligence,
            "magic": magic,
            "ac": armour,
            "initiative": initiative,
            "combo_cost": combo_cost,
            "free_moves": free_moves,
            "skip": skip,
            "hidden": hidden,
            "uncounterable": uncounterable,
        }
        language, house = request.context.caller.language, request.seen_fight.view.house
        with refusing_invalid():
            effect = ready_effects.described(name, turns, options, language, house)
        await request.order(*(GiveEffect(target=t, effect=effect) for t in request.several(target)))

    @gm.command(name="end-effect")
    @app_commands.autocomplete(fighter=suggest.fighter, name=suggest.borne_effects)
    async def end_effect(self, interaction: discord.Interaction, fighter: str, name: str) -> None:
        request = await GmRequest.of(interaction)
        bearer = request.one(fighter)
        effect = ready_effects.borne(name, names_of(bearer.effects), request.seen_fight.view.house)
        await request.order(EndEffect(target=bearer.name, effect=effect))

    @gm.command()
    @app_commands.autocomplete(target=suggest.fighters)
    async def modifier(
        self,
        interaction: discord.Interaction,
        target: str,
        modifier: int | None = None,
        aim_penalty: int | None = None,
        uncounterable: bool | None = None,
    ) -> None:
        request = await GmRequest.of(interaction)
        modifiers = filled_in(
            modifier=modifier, aim_penalty=aim_penalty, uncounterable=uncounterable
        )
        with refusing_invalid():
            commands = [
                SetGmModifiers(target=name, **modifiers) for name in request.several(target)
            ]
        await request.order(*commands)

    @gm.command()
    @app_commands.autocomplete(target=suggest.fighters)
    @app_commands.choices(characteristic=choices("term", Characteristic))
    async def test(
        self,
        interaction: discord.Interaction,
        target: str,
        characteristic: str,
        modifier: int = 0,
        secret: bool = False,
    ) -> None:
        request = await GmRequest.of(interaction)
        with refusing_invalid():
            commands = [
                CallTest(
                    target=name, characteristic=characteristic, modifier=modifier, secret=secret
                )
                for name in request.several(target)
            ]
        await request.order(*commands)


async def _roll_hp(interaction: discord.Interaction, do: str, target: str, amount: str) -> None:
    request = await GmRequest.of(interaction)
    with refusing_invalid():
        commands = [RollHp(do=do, target=name, amount=amount) for name in request.several(target)]
    await request.order(*commands)
