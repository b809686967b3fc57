"""The `who` option of `/party` commands: its suggestions, its reading, and the party proposed.

A command registers what it does with `for_party`, then hands its options to `settle`.
"""

from collections.abc import Awaitable, Callable, Collection, Iterable
from typing import Any

import discord
from discord import app_commands

from bot.cogs import suggest
from bot.cogs.base import Choices
from bot.cogs.party.base import party_characters
from bot.cogs.registry import Press, on_press
from bot.cogs.suggestion_labels import LONGEST, Asking
from bot.delivery import failures
from bot.delivery.interaction_context import InteractionContext, role_ids
from bot.party import parties
from bot.party.parties import PartyRequest
from bot.sheets.library import Library
from bot.storage.sheets.sheets import Record
from bot.text.markup import Markup, role_mention, width
from bot.text.names import fold, suggestions
from bot.ui.card import Card
from bot.ui.party import proposal
from bot.ui.rendering.controls import MENU_OPTIONS
from rules.refusal import Refusal

Who = app_commands.Range[str, 1, 2000]
PartyAct = Callable[[InteractionContext, PartyRequest], Awaitable[None]]

_ACTS: dict[str, PartyAct] = {}
_MEMBERS_PER_QUERY = 100


def for_party(name: str) -> Callable[[PartyAct], PartyAct]:
    """The act checks the caller's right itself, as it may run days later from a button."""

    def register(act: PartyAct) -> PartyAct:
        _ACTS[name] = act
        return act

    return register


async def settle(
    context: InteractionContext, name: str, who: str | None, what: Markup, **options: Any
) -> None:
    """Run the act `name` now, or once its party is confirmed. `what` heads the proposal.

    The options are stored meanwhile, as JSON.
    """
    await notice_departures(context)
    if who and not parties.names_nobody(who):
        party = await read(context, who)
    else:
        proposed = await context.from_library(parties.propose)
        party = list(proposed.chosen)
        if not proposed.plain:
            among = _ids(proposal.offered(proposed, party))
            content = {"act": name, "what": what, "options": options, "among": among}
            await _propose(context, content | {"chosen": _ids(party)})
            return
    await _ACTS[name](context, PartyRequest(tuple(_ids(party)), options))


async def notice_departures(context: InteractionContext) -> None:
    """A player can leave the server between fights, where nothing else would notice it."""
    owners = {record.owner_id for record in await context.from_library(parties.everyone)}
    others = filter(None, owners - {context.caller.user_id})
    await context.services.member_checks.check_players(context.caller.guild_id, others)


async def read(context: InteractionContext, typed: str) -> list[Record]:
    """Without their companions."""
    guild = context.interaction.guild
    named = _roles_in(typed, guild.roles) if guild else {}
    roles: dict[str, Collection[int]] = {}
    if guild and named:
        owners = [record.owner_id for record in await context.from_library(parties.everyone)]
        held = await _roles_held(guild, list(filter(None, owners)))
        roles = {text: [u for u in held if role.id in held[u]] for text, role in named.items()}
    return await context.from_library(parties.read, typed, roles)


def _roles_in(typed: str, roles: Iterable[discord.Role]) -> dict[str, discord.Role]:
    """By mention, or as `@name`: a phone does not always turn that into one."""
    spelt = {
        text: role for role in roles for text in (role_mention(role.id), fold(f"@{role.name}"))
    }
    parts = {fold(part) for each in parties.lists(typed, spelt) for part in each}
    return {text: role for text, role in spelt.items() if text in parts}


async def _roles_held(guild: discord.Guild, user_ids: list[int]) -> dict[int, frozenset[int]]:
    """Asking for members by id needs no privileged intent, unlike listing those of a role."""
    held: dict[int, frozenset[int]] = {}
    for start in range(0, len(user_ids), _MEMBERS_PER_QUERY):
        batch = user_ids[start : start + _MEMBERS_PER_QUERY]
        try:
            found = await guild.query_members(user_ids=batch, limit=len(batch), cache=False)
        except failures.CALL_FAILED:
            raise Refusal("party-role-unread") from None
        held |= {member.id: role_ids(member) for member in found}
    return held


async def party_names(asking: Asking, typed: str) -> Choices:
    """Completes the last of the names between commas, or a role after an `@`."""
    *chosen, last = [part.strip() for part in typed.split(",")]
    guild = asking.interaction.guild
    if last.startswith("@"):
        roles = (f"@{r.name}" for r in (guild.roles if guild else ()) if not r.managed)
        names = suggestions(last[1:], (r for r in roles if r != "@@everyone"))
    else:
        names = [] if chosen else suggestions(last, [asking.words("group-everyone")])
        names += [choice.value for choice in await party_characters(asking, last)]
    values = (", ".join([*chosen, name]) for name in names if name not in chosen)
    fitting = [value for value in values if width(value) <= LONGEST][: suggest.MOST]
    return [app_commands.Choice(name=value, value=value) for value in fitting]


def _ids(records: Iterable[Record]) -> list[int]:
    return [record.id for record in records]


async def _propose(context: InteractionContext, content: dict[str, Any]) -> None:
    async with context.write_library() as library:
        draft_id = await parties.keep_proposal(library, content)
        card = await _proposal_card(context, library, draft_id, content)
    await context.show(card)


async def _proposal_card(
    context: InteractionContext, library: Library, draft_id: int, content: dict[str, Any]
) -> Card:
    among = await parties.by_ids(library, content["among"])
    chosen = [record for record in among if record.id in content["chosen"]]
    return proposal.card(Markup(content["what"]), chosen, among, draft_id, context.words)


@on_press("party_pick")
async def pick(context: InteractionContext, press: Press) -> None:
    """Each menu answers for its own part of the list."""
    draft_id, offset = press.number(0), press.number(1)
    async with context.write_library() as library:
        content = await parties.proposed_options(library, draft_id)
        among = _ids(await parties.by_ids(library, content["among"]))
        in_menu = among[offset : offset + MENU_OPTIONS]
        content["chosen"] = [
            each
            for each in among
            if str(each) in press.values or (each in content["chosen"] and each not in in_menu)
        ]
        await parties.change_proposal(library, draft_id, content)
        card = await _proposal_card(context, library, draft_id, content)
    await context.show(card)


@on_press("party_confirm")
async def confirm(context: InteractionContext, press: Press) -> None:
    content = await context.from_library(parties.proposed_options, press.number(0))
    request = PartyRequest(tuple(content["chosen"]), content["options"], press.number(0))
    await _ACTS[content["act"]](context, request)
