"""`/roll` and `/help`."""

from bot.cogs.base import valid_text
from bot.cogs.registry import Cog, Press, on_press, slash
from bot.delivery.interaction_context import InteractionContext
from bot.text.fight import arithmetic
from bot.text.words import Words
from bot.ui.card import Card, mention
from bot.ui.server.help import help_page
from rules.dice import expression


class General(Cog):
    @slash()
    async def roll(
        self,
        context: InteractionContext,
        dice: str = "1d100",
        rp: str | None = None,
        secret: bool = False,
    ) -> None:
        line = valid_text(rp, "rp")
        thrown = expression.parse(dice).roll(self.services.dice, "damage")
        public = not secret and context.interaction.guild_id
        words = Words(context.caller.language) if public else context.words
        result = words(
            "rolled",
            player=mention(context.interaction.user.id),
            dice=arithmetic.thrown(thrown, words),
            total=words.bold(str(thrown.total)),
        )
        spoken = words("told-spoke", text=words.italic(line)) if line else ""
        card = Card(words.join([spoken, result], "\n"))
        if secret or not await context.replies.public(card):
            await context.show(card)

    @slash()
    async def help(self, context: InteractionContext) -> None:
        await context.show(help_page("", context.words))


@on_press("help")
async def help_topic(context: InteractionContext, press: Press) -> None:
    await context.show(help_page(press.argument(0), context.words))
