"""`/roll` and `/help`."""

import asyncio

from bot.cogs.base import valid_text
from bot.cogs.party.rolls import rolling, suggest
from bot.cogs.registry import Cog, Press, on_press, slash
from bot.cogs.suggestion_labels import suggests
from bot.delivery.interaction_context import InteractionContext
from bot.text.fight import free_rolls, skills
from bot.text.markup import mention
from bot.text.words import Words
from bot.ui.card import Card
from bot.ui.server import help as help_cards
from rules.dice.free_roll import read_roll
from rules.model.fight import Fight, Scene
from rules.model.house import SERVER_DEFAULTS, HouseRules
from rules.refusal import Refusal


class General(Cog):
    @slash()
    @suggests(
        dice=suggest.dice_or_tests,
        character=suggest.controlled,
        against=suggest.opponents,
        against_on=suggest.opposing_tests,
    )
    async def roll(
        self,
        context: InteractionContext,
        dice: str = "1d100",
        rp: str | None = None,
        secret: bool = False,
        character: str | None = None,
        against: str | None = None,
        against_on: str | None = None,
    ) -> None:
        line = valid_text(rp, "rp")
        if skills.is_test(dice):
            test = skills.read_test(dice)
            await rolling.roll(context, test, character, against, against_on, line, secret=secret)
            return
        roll = read_roll(dice)
        if character or against or against_on:
            raise Refusal("test-needs-skill")
        comment = valid_text(roll.comment, "dice")
        house = await _house_rules(context) if roll.is_test else SERVER_DEFAULTS
        throws = [
            roll.expression.roll_with_dropped(self.services.dice, "damage")
            for _ in range(roll.times)
        ]
        public = not secret and context.interaction.guild_id
        words = Words(context.caller.language) if public else context.words
        result = free_rolls.told(mention(context.interaction.user.id), roll, throws, house, words)
        spoken = words("told-spoke", text=words.italic(line)) if line else ""
        card = Card(words.join([spoken, f"🏷️ {comment}" if comment else ""], "\n"), foot=result)
        if secret or not await context.replies.public(card):
            await context.show(card)

    @slash()
    async def help(self, context: InteractionContext) -> None:
        await context.show(await _what_to_do_now(context))


async def _house_rules(context: InteractionContext) -> HouseRules:
    """Those of the channel's fight, or else of the server."""
    if not context.interaction.guild_id:
        return SERVER_DEFAULTS
    try:
        return (await context.seen_fight()).view.house
    except Refusal:
        return context.caller.server.house


async def _what_to_do_now(context: InteractionContext) -> Card:
    words = context.words
    if not context.interaction.guild_id:
        return help_cards.outside_a_server(words)
    try:
        seen_fight = await context.seen_fight()
    except Refusal as refusal:
        if refusal.reason != "no-fight":  # one that cannot be read
            return help_cards.topic_page("start", words)
        return help_cards.without_a_fight(words, may_be_gm=context.caller.may_be_gm)
    return await asyncio.to_thread(help_cards.in_a_fight, seen_fight, words)


@on_press("help")
async def help_topic(context: InteractionContext, press: Press) -> None:
    """From the menu, or from a button of an earlier release."""
    if (topic := press.value or press.argument(0)) in help_cards.TOPICS:
        await context.show(help_cards.topic_page(topic, context.words))
    else:
        await context.show(await _what_to_do_now(context))


@on_press("start")
async def start(context: InteractionContext, press: Press) -> None:
    """`/init start` with no option. The help that it was pressed on becomes the GM's panel."""
    server = context.caller.server
    fight = Fight(mode=server.mode, house=server.house, scene=Scene(hiding_places=True))
    await context.announce_opening(await context.services.fights.open(context.caller, None, fight))
