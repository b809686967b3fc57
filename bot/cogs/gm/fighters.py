"""`/gm` on a fighter: its state, whether it is seen, what it has, its side and its player."""

from typing import Literal

import discord
from discord import app_commands

from bot.cogs.base import choices
from bot.cogs.gm import acts, baggage, suggest
from bot.cogs.gm.base import GmCog, GmRequest, filled_in, gm
from bot.cogs.party import suggest_things, who
from bot.cogs.party.base import party_characters
from bot.cogs.party.rolls import rolling
from bot.cogs.party.rolls import suggest as suggest_rolls
from bot.cogs.party.suggest_things import either
from bot.cogs.registry import slash
from bot.cogs.suggestion_labels import suggests
from bot.delivery.interaction_context import InteractionContext
from bot.text.fight import skills
from rules.gm import commands
from rules.model.sheet import WeaponKind
from rules.model.values import OutReason
from rules.refusal import Refusal

_HOLDERS = either(suggest.fighters, who.party_names, gm=True)


class FighterCommands(GmCog):
    @slash(gm, GmRequest.of)
    @suggests(target=suggest.fighters)
    async def damage(self, request: GmRequest, target: str, amount: str) -> None:
        await acts.damage(request, request.several(target), amount)

    @slash(gm, GmRequest.of)
    @suggests(target=suggest.fighters)
    async def heal(self, request: GmRequest, target: str, amount: str) -> None:
        await acts.heal(request, request.several(target), amount)

    @slash(gm, GmRequest.of)
    @suggests(target=suggest.fighters, name=suggest.effects, source=suggest.fighter)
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
        source: str | None = None,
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
        effect = acts.effect_called(request, name, turns, options)
        cause = request.one(source) if source else None
        await acts.give_effect(request, request.several(target), effect, cause)

    @slash(gm, GmRequest.of, name="end-effect")
    @suggests(fighter=suggest.fighters, name=suggest.borne_effects)
    async def end_effect(self, request: GmRequest, fighter: str, name: str) -> None:
        await acts.end_effect(request, request.several(fighter), name)

    @slash(gm, GmRequest.of)
    @suggests(target=suggest.fighters, unlock=suggest.unavailable_abilities)
    async def modifier(
        self,
        request: GmRequest,
        target: str,
        modifier: int | None = None,
        aim_penalty: int | None = None,
        uncounterable: bool | None = None,
        unlock: str | None = None,
    ) -> None:
        given = filled_in(
            modifier=modifier, aim_penalty=aim_penalty, uncounterable=uncounterable, unlock=unlock
        )
        chosen = request.several(target)
        if unlock is None:
            await request.order_each(chosen, commands.SetGmModifiers, **given)
        elif len(given) > 1:
            raise Refusal("unlock-goes-alone")
        else:
            await request.order_for(chosen, acts.unlocking(chosen, unlock))

    @slash(gm)
    @suggests(
        target=suggest_rolls.or_characters(suggest.fighters, who.party_names),
        characteristic=suggest_rolls.gm_tests,
        against=suggest_rolls.or_characters(suggest.fighter, party_characters),
        against_on=suggest_rolls.opposing_tests,
    )
    async def test(
        self,
        context: InteractionContext,
        target: str,
        characteristic: str,
        modifier: int = 0,
        secret: bool = False,
        against: str | None = None,
        against_on: str | None = None,
    ) -> None:
        try:
            request = await GmRequest.of(context)
        except Refusal as refusal:
            if refusal.reason != "no-fight":
                raise
            context.caller.require_server_gm()
            test = skills.read_test(characteristic, modifier)
            party = await who.read(context, target)
            await rolling.roll(context, test, party, against, against_on, secret=secret)
        else:
            chosen = request.several(target)
            await acts.test(
                request, chosen, characteristic, modifier, against, against_on, secret=secret
            )

    @slash(gm, GmRequest.of)
    @suggests(target=suggest.fighters, noticed_by=suggest.fighters)
    async def hide(
        self, request: GmRequest, target: str, numbers: bool = False, noticed_by: str | None = None
    ) -> None:
        if numbers and noticed_by:
            raise Refusal("numbers-or-noticed")
        if numbers:
            await request.order_each(target, commands.SetSecret, secret=True)
        else:
            noticers = request.several(noticed_by) if noticed_by else None
            await acts.hide(request, request.several(target), noticers)

    @slash(gm, GmRequest.of)
    @suggests(target=suggest.fighters)
    async def reveal(self, request: GmRequest, target: str, numbers: bool = False) -> None:
        if numbers:
            await request.order_each(target, commands.SetSecret, secret=False)
        else:
            await request.order_each(target, commands.SetHidden, hidden=False)

    @slash(gm, GmRequest.of)
    @suggests(target=suggest.fighters)
    @app_commands.choices(reason=choices("choice-out", Literal[OutReason, "back"]))
    async def out(self, request: GmRequest, target: str, reason: str) -> None:
        await acts.put_out(request, request.several(target), reason)

    @slash(gm)
    @suggests(fighter=_HOLDERS, item=either(suggest.things, suggest_things.new_things, gm=True))
    @app_commands.choices(weapon_kind=choices("kind", WeaponKind))
    async def give(
        self,
        context: InteractionContext,
        fighter: str,
        item: str,
        count: app_commands.Range[int, 1] = 1,
        heal: str | None = None,
        damage: str | None = None,
        weapon_kind: str | None = None,
    ) -> None:
        options = {"heal": heal, "damage": damage, "kind": weapon_kind}
        details = {key: value for key, value in options.items() if value is not None}
        await baggage.give(context, fighter, item, count, details)

    @slash(gm)
    @suggests(fighter=_HOLDERS, item=either(suggest.owned_things, suggest_things.owned, gm=True))
    async def take(
        self, context: InteractionContext, fighter: str, item: str, count: int | None = None
    ) -> None:
        await baggage.take(context, fighter, item, count)

    @slash(gm, GmRequest.of)
    @suggests(target=suggest.fighters, side=suggest.sides)
    async def side(self, request: GmRequest, target: str, side: str) -> None:
        await acts.change_side(request, request.several(target), side)

    @slash(gm, GmRequest.of)
    @suggests(fighter=suggest.fighter)
    async def player(
        self, request: GmRequest, fighter: str, player: discord.Member | None = None
    ) -> None:
        await acts.assign(request, request.one(fighter), player)

    @slash(gm, GmRequest.of)
    @suggests(target=suggest.fighters)
    async def auto(self, request: GmRequest, target: str, on: bool = True) -> None:
        await request.order_each(target, commands.SetAuto, auto=on)
