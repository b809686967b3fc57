"""`/config` and `/rules`: what a server decides for itself."""

from collections.abc import Callable, Mapping
from typing import Literal, TypeVarTuple, cast

import discord
from discord import app_commands

from bot.cogs import suggest
from bot.cogs.base import Choices, choices
from bot.cogs.registry import Cog, Press, on_press, slash
from bot.cogs.suggestion_labels import Asking, suggests
from bot.delivery.interaction_context import InteractionContext, caller_of
from bot.party import approvals
from bot.sheets import ready_effects
from bot.storage.servers.servers import ServerConfig
from bot.text import house, rulebook
from bot.text.markup import Markup
from bot.text.party import price_words
from bot.text.refusals import refusing_invalid
from bot.text.words import Language
from bot.ui.server import settings
from bot.ui.server.rules import rule
from rules import limits
from rules.copying import replace
from rules.model.sheet import Effect
from rules.model.values import Mode, Zone
from rules.progress import PriceKey, Prices
from rules.refusal import Refusal

_Ts = TypeVarTuple("_Ts")


async def _house_rules(asking: Asking, typed: str) -> Choices:
    words, current = asking.words, caller_of(asking.interaction).server.house
    keys = {str(house.label(key, words)): key for key in house.KEYS}
    notes = {label: house.value(current, key, words) for label, key in keys.items()}
    return [
        app_commands.Choice(name=choice.name, value=keys[choice.value])
        for choice in suggest.offered(typed, notes)
    ]


async def _house_values(asking: Asking, typed: str) -> Choices:
    try:
        key = house.find_key(asking.filled["rule"] or "")
    except Refusal:
        return []
    return suggest.offered(typed, dict.fromkeys(house.offered(key, asking.words), ""))


async def _topics(asking: Asking, typed: str) -> Choices:
    words = asking.words
    return [
        app_commands.Choice(name=rulebook.title(topic, words), value=topic)
        for topic in rulebook.search(typed, words)[: suggest.MOST]
    ]


class Server(Cog):
    config = app_commands.Group(name="config", description="…", guild_only=True)

    @slash(config)
    async def show(self, context: InteractionContext) -> None:
        await context.show(settings.settings(context.caller.server, context.words))

    @slash(config)
    @app_commands.choices(language=choices("choice-language", Literal[Language, "auto"]))
    async def language(self, context: InteractionContext, language: str) -> None:
        chosen = None if language == "auto" else language
        await _edit(context, _with, {"language": chosen})

    @slash(config)
    async def gm_role(self, context: InteractionContext, role: discord.Role | None = None) -> None:
        role_id = None if not role or role.is_default() else role.id
        await _edit(context, _with, {"gm_role_id": role_id})

    @slash(config)
    @app_commands.choices(mode=choices("choice-mode", Mode))
    async def mode(self, context: InteractionContext, mode: str) -> None:
        await _edit(context, _with, {"mode": mode})

    @slash(config)
    @app_commands.choices(pictures=choices("choice-pictures", Literal["on", "off"]))
    async def pictures(self, context: InteractionContext, pictures: str) -> None:
        await _edit(context, _with, {"pictures": pictures == "on"})

    @slash(config)
    @app_commands.choices(changes=choices("choice-approval", Literal["free", "approved"]))
    async def approval(
        self, context: InteractionContext, changes: str, channel: discord.TextChannel | None = None
    ) -> None:
        context.caller.require_manager()
        approved = changes == "approved"
        if channel and not approved:
            raise Refusal("channel-needs-approval")
        note = _approval_note(context) if approved else context.words("config-approval-off")
        chosen = {"approval": approved, "requests_channel_id": channel.id if channel else None}
        await _edit(context, _with, chosen, note=note)

    @slash(config, name="house")
    @suggests(rule=_house_rules, value=_house_values)
    async def house_rule(
        self, context: InteractionContext, rule: str, value: str | None = None
    ) -> None:
        await _edit(context, _with_house_rule, rule, value)

    @slash(config)
    @app_commands.choices(zone=choices("zone", Zone))
    async def zone_effect(
        self,
        context: InteractionContext,
        zone: str,
        effect: str | None = None,
        turns: int | None = None,
        tests: int | None = None,
        damage: str | None = None,
        skip: bool | None = None,
    ) -> None:
        context.caller.require_manager()
        if effect is None and (tests or damage or skip):
            raise Refusal("missing", place="effect")
        caller, inflicted = context.caller, None
        if effect is not None:
            details = {"tests": tests, "damage": damage, "skip": skip}
            with refusing_invalid():
                inflicted = ready_effects.described(
                    effect, turns, details, caller.language, caller.server.house, turns_if_new=1
                )
        note = ready_effects.applied(inflicted, context.words) if inflicted else ""
        await _edit(context, _with_zone_effect, cast("Zone", zone), inflicted, note=note)

    @slash(config)
    @app_commands.choices(entry=choices("price", Literal["characteristics", PriceKey]))
    async def prices(
        self,
        context: InteractionContext,
        entry: str | None = None,
        price: app_commands.Range[int, 0, limits.AMOUNT] | None = None,
        cap: app_commands.Range[int, 1, limits.AMOUNT] | None = None,
    ) -> None:
        caller, note = context.caller, ""
        prices = caller.server.prices
        if (entry, price, cap) != (None, None, None):
            config = await context.services.servers.change(caller, _with_price, entry, price, cap)
            note = context.words(
                "prices-unchanged" if config.prices == prices else "prices-changed"
            )
            prices = config.prices
        await context.show(settings.price_table(prices, context.words, note))

    @slash(config)
    async def reset(self, context: InteractionContext) -> None:
        context.caller.require_manager()
        await context.show(settings.reset_confirmation(context.words))

    @slash()
    @app_commands.guild_only
    @suggests(topic=_topics)
    async def rules(self, context: InteractionContext, topic: str = "") -> None:
        await _explain(context, topic)


@on_press("config")
async def config_page(context: InteractionContext, press: Press) -> None:
    page = press.number(0)
    await context.show(settings.settings(context.caller.server, context.words, page))


@on_press("config-reset")
async def config_reset(context: InteractionContext, press: Press) -> None:
    defaults, which = dict(ServerConfig()), press.argument(0)
    key = "prices" if which == "prices" else "house"
    await _edit(context, _with, defaults if which == "all" else {key: defaults[key]})


@on_press("rule")
async def rule_chosen(context: InteractionContext, press: Press) -> None:
    await _explain(context, press.value)


async def _edit(
    context: InteractionContext,
    edit: Callable[[ServerConfig, *_Ts], ServerConfig],
    *args: *_Ts,
    note: str = "",
) -> None:
    config = await context.services.servers.change(context.caller, edit, *args)
    card = replace(settings.settings(config, context.words), heading=note)
    if context.caller.server.approval and not config.approval:
        left = await context.from_library(approvals.count)
        card = settings.with_requests_left(card, left, context.words)
    await context.show(card)


def _approval_note(context: InteractionContext) -> str:
    """It warns if the notice of a request will ping nobody."""
    words, interaction = context.words, context.interaction
    role_id = context.caller.server.gm_role_id
    role = interaction.guild.get_role(role_id) if interaction.guild and role_id else None
    lines = [words("config-approval-on")]
    if role is None:
        lines.append(words("config-approval-no-role"))
    elif not (role.mentionable or interaction.app_permissions.mention_everyone):
        lines.append(words("config-approval-unmentionable", role=Markup(role.mention)))
    return "\n".join(lines)


def _with(config: ServerConfig, changes: Mapping[str, object]) -> ServerConfig:
    with refusing_invalid():
        return ServerConfig.model_validate({**dict(config), **changes})


def _with_house_rule(config: ServerConfig, rule: str, value: str | None) -> ServerConfig:
    key = house.find_key(rule)
    return _with(config, {"house": house.changed(config.house, key, house.read_value(key, value))})


def _with_zone_effect(config: ServerConfig, zone: Zone, effect: Effect | None) -> ServerConfig:
    effects = {where: e for where, e in config.house.zone_effects.items() if where != zone}
    if effect:
        effects[zone] = effect
    return _with(config, {"house": house.changed(config.house, "zone_effects", effects)})


def _with_price(
    config: ServerConfig, entry: str | None, xp: int | None, cap: int | None
) -> ServerConfig:
    """With neither number, the entry's defaults."""
    if entry is None:
        raise Refusal("price-of-what")
    given = {field: value for field, value in (("xp", xp), ("cap", cap)) if value is not None}
    changes = {str(key): given or dict(Prices().of(key)) for key in price_words.keys_of(entry)}
    with refusing_invalid("cap"):
        prices = config.prices.changed(changes)
    return _with(config, {"prices": prices})


async def _explain(context: InteractionContext, typed: str) -> None:
    """With the numbers of the channel's fight, or else of the server."""
    topic, servers = rulebook.find(typed, context.words), context.caller.server.house
    try:
        rules = (await context.seen_fight()).view.house
    except Refusal:
        rules = servers
    told = (rulebook.explanation(topic, each, context.words) for each in (rules, servers))
    prices, differs = context.caller.server.prices, len(set(told)) > 1
    await context.show(rule(topic, rules, prices, context.words, fight_differs=differs))
