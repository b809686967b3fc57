"""`/orders`: everything that lets a fight by post go on without its players."""

from discord import app_commands

from bot.caller import FightRef
from bot.cogs import suggest
from bot.cogs.base import Choices, choices
from bot.cogs.orders import next_action, standing
from bot.cogs.registry import Cog, Press, on_press, on_press_change, slash
from bot.cogs.suggestion_labels import Asking, suggests
from bot.delivery.interaction_context import InteractionContext
from bot.fights.history import catching_up
from bot.fights.scheduling import attendance, preferences
from bot.text.time_zones import zone_suggestions
from bot.ui.orders.catching_up import since_last_turn, waiting_list
from bot.ui.server import settings
from rules.orders.parts import Orders
from rules.orders.tactics import Tactic

_Short = app_commands.Range[str, 1, 100]


async def _zones(_: Asking, typed: str) -> Choices:
    return [app_commands.Choice(name=name, value=name) for name in zone_suggestions(typed)]


class OrdersCommands(Cog):
    orders = app_commands.Group(name="orders", description="…", guild_only=True)

    @slash(orders, name="catch-up")
    async def catch_up(self, context: InteractionContext) -> None:
        await _show_missed(context, None, 0)

    @slash(orders, name="waiting")
    async def waiting(self, context: InteractionContext) -> None:
        await _show_awaiting(context, 0)

    @slash(orders, name="next")
    @app_commands.rename(as_="as")
    @suggests(as_=suggest.own_fighters)
    async def next_(self, context: InteractionContext, as_: str | None = None) -> None:
        await next_action.show(context, await context.seen_fight(), as_)

    @slash(orders)
    async def away(self, context: InteractionContext) -> None:
        await context.change((await context.seen_fight()).fight_ref.any_prompt(), attendance.leave)

    @slash(orders)
    async def back(self, context: InteractionContext) -> None:
        await context.change(
            (await context.seen_fight()).fight_ref.any_prompt(), attendance.come_back
        )

    @slash(orders, name="settings")
    @suggests(time_zone=_zones)
    async def own_settings(
        self,
        context: InteractionContext,
        time_zone: _Short | None = None,
        quiet_hours: _Short | None = None,
        dm_reminders: bool | None = None,
        wait_and_see: bool | None = None,
    ) -> None:
        chosen = await preferences.change(
            self.services.database,
            context.caller.user_id,
            time_zone=time_zone,
            quiet_hours=quiet_hours,
            dm_reminders=dm_reminders,
            wait_and_see=wait_and_see,
        )
        caller, services = context.caller, self.services
        try:
            await context.show(settings.own_settings(chosen, caller.now, context.words))
        finally:  # after the reply, since it waits for each fight's lock
            if chosen.quiet and (time_zone or quiet_hours):
                await preferences.move_deadlines(services.fights, caller.user_id, caller.now)
                await services.outbox_sender.resume_waiting()

    @slash(orders, name="edit")
    @suggests(fighter=suggest.own_fighters)
    async def edit_orders(self, context: InteractionContext, fighter: str | None = None) -> None:
        await standing.open_orders(context, await context.seen_fight(), fighter)

    @slash(orders, name="write")
    @suggests(fighter=suggest.own_fighters)
    async def write_orders(
        self, context: InteractionContext, text: str | None = None, fighter: str | None = None
    ) -> None:
        request = await standing.OrdersRequest.typed(context, fighter)
        await (request.write(text) if text else request.ask())

    @slash(orders, name="tactic")
    @app_commands.choices(tactic=choices("tactic", Tactic))
    @suggests(fighter=suggest.own_fighters)
    async def give_tactic(
        self, context: InteractionContext, tactic: str, fighter: str | None = None
    ) -> None:
        await standing.give_to_each(context, fighter, standing.tactic_named(tactic))

    @slash(orders, name="clear")
    @suggests(fighter=suggest.own_fighters)
    async def clear_orders(self, context: InteractionContext, fighter: str | None = None) -> None:
        await standing.give_to_each(context, fighter, Orders())


on_press_change("come-back", attendance.come_back)


@on_press("catch-up")
async def catch_up(context: InteractionContext, press: Press) -> None:
    await _show_missed(context, press.fight_ref, press.number(0))


async def _show_missed(context: InteractionContext, fight_ref: FightRef | None, page: int) -> None:
    seen_fight = await context.seen_fight(fight_ref)
    missed = await catching_up.missed(context.services.database, context.caller, seen_fight)
    await context.show(since_last_turn(seen_fight, missed, page, context.words))


@on_press("awaiting")
async def awaiting(context: InteractionContext, press: Press) -> None:
    await _show_awaiting(context, press.number(0))


async def _show_awaiting(context: InteractionContext, page: int) -> None:
    fights = await catching_up.awaiting(context.services.database, context.caller)
    await context.show(waiting_list(fights, page, context.words))
