"""`/gm` on a fighter's state: hit points, effects, modifiers and tests."""

from discord import app_commands

from bot.cogs.base import choices
from bot.cogs.gm import suggest
from bot.cogs.gm.base import GmCog, GmRequest, filled_in, gm
from bot.cogs.registry import slash
from bot.sheets import ready_effects
from bot.text.refusals import refusing_invalid
from rules.gm.commands import CallTest, EndEffect, GiveEffect, RollHp, SetGmModifiers
from rules.model.sheet import names_of
from rules.model.values import Characteristic


class ConditionCommands(GmCog):
    @slash(gm, GmRequest.of)
    @app_commands.autocomplete(target=suggest.fighters)
    async def damage(self, request: GmRequest, target: str, amount: str) -> None:
        await request.order_each(target, RollHp, do="damage", amount=amount)

    @slash(gm, GmRequest.of)
    @app_commands.autocomplete(target=suggest.fighters)
    async def heal(self, request: GmRequest, target: str, amount: str) -> None:
        await request.order_each(target, RollHp, do="heal", amount=amount)

    @slash(gm, GmRequest.of)
    @app_commands.autocomplete(target=suggest.fighters, name=suggest.effects)
    async def effect(
        self,
        request: GmRequest,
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
        await request.order_each(target, GiveEffect, effect=effect)

    @slash(gm, GmRequest.of, name="end-effect")
    @app_commands.autocomplete(fighter=suggest.fighter, name=suggest.borne_effects)
    async def end_effect(self, request: GmRequest, fighter: str, name: str) -> None:
        bearer = request.one(fighter)
        effect = ready_effects.borne(name, names_of(bearer.effects), request.seen_fight.view.house)
        await request.order(EndEffect(target=bearer.name, effect=effect))

    @slash(gm, GmRequest.of)
    @app_commands.autocomplete(target=suggest.fighters)
    async def modifier(
        self,
        request: GmRequest,
        target: str,
        modifier: int | None = None,
        aim_penalty: int | None = None,
        uncounterable: bool | None = None,
    ) -> None:
        modifiers = filled_in(
            modifier=modifier, aim_penalty=aim_penalty, uncounterable=uncounterable
        )
        await request.order_each(target, SetGmModifiers, **modifiers)

    @slash(gm, GmRequest.of)
    @app_commands.autocomplete(target=suggest.fighters)
    @app_commands.choices(characteristic=choices("term", Characteristic))
    async def test(
        self,
        request: GmRequest,
        target: str,
        characteristic: str,
        modifier: int = 0,
        secret: bool = False,
    ) -> None:
        await request.order_each(
            target, CallTest, characteristic=characteristic, modifier=modifier, secret=secret
        )
