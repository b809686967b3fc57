"""What a GM does, once the options of a command or the answers of a form have been read."""

from collections.abc import Sequence
from functools import partial
from itertools import zip_longest
from typing import Any

import discord

from bot.caller import Caller
from bot.cogs.base import valid_text
from bot.cogs.gm import targets
from bot.cogs.gm.base import GmRequest
from bot.cogs.gm.targets import GmTargets
from bot.delivery.interaction_context import role_ids
from bot.fights.play import interventions, operations
from bot.fights.roster import encounters, lineup
from bot.fights.seen_fight import SeenFight
from bot.parsing import quantities
from bot.party import trade
from bot.sheets import gifts, loot, ready_effects, ready_things
from bot.sheets.importing.one_thing import is_a_list
from bot.sheets.on_the_spot import Overrides, monster
from bot.sheets.ready_made import ReadyMade
from bot.text import lookup
from bot.text.fight import skills
from bot.text.names import fold
from bot.text.refusals import check_typed_dice, refusing_invalid
from bot.text.words import FOES, HEROES, Words
from bot.ui.gm import buttons
from rules import rounds
from rules.actions.items.belongings import belongings
from rules.copying import replace
from rules.field.scope import map_of
from rules.gm import commands
from rules.gm.skill_tests import CHARACTERISTICS
from rules.model.events import Seen, XpWon
from rules.model.fight import Scene
from rules.model.sheet import Effect, named, names_of
from rules.model.squares import square_named
from rules.model.tactics_events import WentOut
from rules.orders.tactics import Tactic
from rules.refusal import Refusal
from rules.visibility.view import FighterView, FightView


async def damage(request: GmRequest, chosen: GmTargets, amount: str) -> None:
    amount = quantities.bare(amount, "hp")
    check_typed_dice(amount, "amount")
    hits = {
        f.name: commands.RollHp(target=f.name, do="damage", amount=amount)
        for f in chosen.fighters
        if f.state == "standing" or f.name not in chosen.grouped
    }
    await request.order_for(chosen, hits)


async def heal(request: GmRequest, chosen: GmTargets, amount: str) -> None:
    if quantities.means_all(amount):
        await request.order_each(chosen, interventions.SetHp, hp=None)
        return
    amount = quantities.bare(amount, "hp")
    check_typed_dice(amount, "amount")
    await request.order_each(chosen, commands.RollHp, do="heal", amount=amount)


def effect_called(
    request: GmRequest, name: str, turns: int | None, details: dict[str, Any]
) -> Effect:
    language, house = request.context.caller.language, request.seen_fight.view.house
    with refusing_invalid():
        return ready_effects.described(name, turns, details, language, house)


async def give_effect(
    request: GmRequest, chosen: GmTargets, effect: Effect, source: FighterView | None = None
) -> None:
    seen_fight, words = request.seen_fight, request.context.words
    late = too_late_to_skip(seen_fight, chosen.fighters, effect, words)
    spared = source.name if source and effect.taunt and source.name in chosen.grouped else None
    given = {f.name: effect_for(f, effect, source) for f in chosen.fighters if f.name != spared}
    notes = [
        ready_effects.applied(effect, words),
        caused_by(seen_fight.view, effect, source, words),
        late,
    ]
    offer = [buttons.skip(seen_fight, words)] if late else []
    await request.order_for(chosen, given, *filter(None, notes), offer=offer)


def effect_for(
    bearer: FighterView, effect: Effect, source: FighterView | None
) -> commands.GiveEffect:
    """Refuses a taunt that would do nothing."""
    if effect.taunt and (source is None or source.name == bearer.name):
        raise Refusal("taunt-needs-source")
    if effect.taunt and source and source.state != "standing":
        raise Refusal(f"target-{source.state}", name=source.name)
    return commands.GiveEffect(target=bearer.name, effect=effect, source=source and source.name)


def caused_by(view: FightView, effect: Effect, source: FighterView | None, words: Words) -> str:
    if source is None:
        return ""
    name = words.bold(source.name)
    if effect.taunt:
        return words("effect-taunter", name=name, penalty=view.house.taunt_penalty)
    return words("effect-source", name=name)


def too_late_to_skip(
    seen_fight: SeenFight, bearers: Sequence[FighterView], effect: Effect, words: Words
) -> str:
    """A classic turn has begun once its fighter is called. A combo's is still to come."""
    view = seen_fight.view
    called = view.turn if view.turn in names_of(bearers) else None
    if not (called and effect.skip) or rounds.of(view).takes_combos:
        return ""
    return words("skips-from-next-turn", name=words.bold(called))


async def end_effect(request: GmRequest, chosen: GmTargets, name: str) -> None:
    borne = dict.fromkeys(effect.name for f in chosen.fighters for effect in f.effects)
    effect = ready_effects.borne(name, borne, request.seen_fight.view.house)
    await request.order_each(chosen, commands.EndEffect, effect=effect)


def call_test(
    view: FightView,
    words: Words,
    name: str,
    on: str,
    modifier: int = 0,
    against: str | None = None,
    against_on: str | None = None,
    *,
    secret: bool = False,
) -> commands.CallTest:
    """The opponent tests the same thing, unless another is given."""
    if against_on and not against:
        raise Refusal("opposed-needs-opponent")
    opponent = None
    with refusing_invalid():
        if against:
            other = targets.read_one(view, against)
            theirs, answer = _skills(other), skills.read_test(against_on or "")
            if answer.modifier:
                raise Refusal("test-modifier-for-another", name=other.name)
            if against_on:
                against_on = skills.required(answer.name, theirs, [other.name], words)
            elif not skills.same_skill(on, theirs):
                known = tuple(theirs)
                raise Refusal("opponent-lacks-skill", name=other.name, skill=on, known=known)
            opponent = commands.Opponent(**_tested(other, against_on or on))
        own = _tested(lookup.fighter(view, name), on)
        return commands.CallTest(**own, modifier=modifier, secret=secret, against=opponent)


def _skills(fighter: FighterView) -> list[str]:
    return list(fighter.details.sheet.skills) if fighter.details else []


def _tested(fighter: FighterView, on: str) -> dict[str, Any]:
    """A skill that it lacks is passed on, for the rules to refuse."""
    if on in CHARACTERISTICS:
        return {"target": fighter.name, "characteristic": on}
    return {"target": fighter.name, "skill": skills.same_skill(on, _skills(fighter)) or on}


async def test(
    request: GmRequest,
    chosen: GmTargets,
    typed: str,
    modifier: int,
    against: str | None,
    against_on: str | None,
    *,
    secret: bool,
) -> None:
    """Each is opposed separately. A group leaves out its opponent, and those without the skill."""
    view, spared = request.seen_fight.view, request.one(against).name if against else None
    words, asked = request.context.words, skills.read_test(typed)
    known = skills.of_all(map(_skills, chosen.fighters))
    on = skills.required(asked.name, known, names_of(chosen.fighters), words)
    modifier += asked.modifier
    tests = {
        f.name: call_test(view, words, f.name, on, modifier, against, against_on, secret=secret)
        for f in chosen.fighters
        if f.name not in chosen.grouped or (f.name != spared and skills.same_skill(on, _skills(f)))
    }
    await request.order_for(chosen, tests)


async def hide(request: GmRequest, chosen: GmTargets, noticers: GmTargets | None) -> None:
    """From every foe but the `noticers`, of whom a group counts only for its standing foes."""

    def noticing(hider: FighterView) -> tuple[str, ...] | None:
        if noticers is None:
            return None
        names = tuple(
            f.name
            for f in noticers.fighters
            if f.name not in noticers.grouped or (f.side != hider.side and f.state == "standing")
        )
        if not names:
            raise Refusal("no-foe-to-notice", name=hider.name)
        return names

    hidden = {
        f.name: commands.SetHidden(target=f.name, noticed_by=noticing(f)) for f in chosen.fighters
    }
    await request.order_for(chosen, hidden)


async def put_out(request: GmRequest, chosen: GmTargets, reason: str) -> None:
    """Those of a group who have left stay as they are, and those who are down do not surrender."""
    view, words = request.seen_fight.view, request.context.words
    spared = {"back": (), "surrendered": ("down", "out")}.get(reason, ("out",))
    with refusing_invalid():
        orders = {
            f.name: commands.PutOut(target=f.name, reason=None if reason == "back" else reason)
            for f in chosen.fighters
            if f.state not in spared or f.name not in chosen.grouped
        }
    await request.order_for(chosen, orders, remark=partial(unearned_xp, view, words))


def unearned_xp(view: FightView, words: Words, events: Seen) -> str:
    """For the GM's fighters that these events put out, and whose XP nobody gets."""
    unearned = {}
    for event, following in zip_longest(events, events[1:]):
        before = view.find(event.who.name) if isinstance(event, WentOut) else None
        known = before.details if before and before.seat is None else None
        if known and not (known.xp_claimed or known.out or isinstance(following, XpWon)):
            unearned[known.name] = known.sheet.xp_value
    names = words.some_of([words.bold(name) for name, xp in unearned.items() if xp])
    return words("out-xp-unearned", names=names, xp=sum(unearned.values())) if names else ""


def unlocking(chosen: GmTargets, typed: str) -> dict[str, commands.Unlock]:
    """For those of a group who have that ability."""
    sheets = {f.name: f.details.sheet for f in chosen.fighters if f.details}
    known = {ability.name: ability for sheet in sheets.values() for ability in sheet.abilities}
    ability = lookup.on_sheet(typed, known.values())
    return {
        name: commands.Unlock(target=name, ability=ability)
        for name, sheet in sheets.items()
        if named(sheet.abilities, ability) or name not in chosen.grouped or ability not in known
    }


async def give(
    request: GmRequest, chosen: GmTargets, item: str, count: int, details: dict[str, Any]
) -> None:
    view, context = request.seen_fight.view, request.context
    language = context.caller.language
    listed = _things_listed(request.seen_fight, item, count, details)
    with refusing_invalid():
        given = {
            f.name: [gifts.gift(view, f, name, n, details, language) for name, n in listed]
            for f in chosen.fighters
        }
    notes = []
    for orders in given.values():
        things = [gifts.thing_in(order) for order in orders]
        for thing, (_, n) in zip(things, listed, strict=True):
            if named(things, thing.name) != thing:  # it would add to the first one's stock
                raise Refusal("duplicate-name", name=thing.name)
            notes.append(gifts.applied(thing, n, context.words))
    await request.order_for(chosen, given, *dict.fromkeys(notes))


def _things_listed(
    seen_fight: SeenFight, typed: str, count: int, details: dict[str, Any]
) -> list[tuple[str, int]]:
    """With how many of each. Details are about one thing, and a known name may hold a comma."""
    name, its_count = loot.counted(typed, count)
    if details or not is_a_list(typed):
        return [(name, its_count)]
    known = names_of(ready_things.known_things(seen_fight.view, seen_fight.language))
    if fold(name) in map(fold, known):
        return [(name, its_count)]
    wanted = trade.read(typed, None if count == 1 else count)
    return [(each.name, trade.count_of(each)) for each in wanted]


async def take(request: GmRequest, chosen: GmTargets, item: str, count: int | None) -> None:
    sheets = (f.details.sheet for f in chosen.fighters if f.details)
    owned = {thing.name: thing for sheet in sheets for thing in belongings(sheet)}
    name = lookup.on_sheet(item, owned.values())
    await request.order_each(chosen, commands.Take, item=name, count=count)


async def change_side(request: GmRequest, chosen: GmTargets, side: str) -> None:
    known = lookup.side(request.seen_fight.view, side)
    await request.order_each(chosen, commands.SetSide, side=known)


async def assign(request: GmRequest, fighter: FighterView, player: discord.Member | None) -> None:
    await request.run(interventions.assign, fighter.name, _player_id(player))


async def add(
    request: GmRequest,
    name: str,
    count: int,
    overrides: Overrides,
    *,
    side: str | None,
    hidden: bool,
    auto: bool,
    revealed: bool,
    player: discord.Member | None = None,
    tactic: Tactic | None = None,
    at: str | None = None,
    distance: int | None = None,
) -> None:
    context, player_id = request.context, _player_id(player)
    if at and distance is not None:
        raise Refusal("at-or-distance")
    if at:
        map_of(request.seen_fight.view)
    async with context.read_library() as library:
        # With hit points given, a name that only resembles an entry's is a new fighter.
        entry = await library.find("bestiary", name, exact=overrides.numbers["hp"] is not None)
        if isinstance(entry, ReadyMade):
            await library.require_built_in_monsters()
    with refusing_invalid():
        entrant = commands.Entrant(
            side=lookup.side(request.seen_fight.view, side or (HEROES if player else FOES)),
            sheet=monster(name, entry.sheet if entry else None, overrides, context.caller.language),
            hidden=hidden,
            secret=not (revealed or player),
            auto=auto or tactic is not None,
            at=square_named(at) if at else None,
        )
    receipt = await request.change(lineup.add, entrant, count, player_id, tactic, distance)
    arrival, words, notes = receipt and receipt.result, context.words, []
    if arrival and (at or distance):
        nearest, farthest = min(arrival.metres), max(arrival.metres)
        told = "arrived-at" if nearest == farthest else "arrived-between"
        squares = words.some_of(arrival.squares)
        notes.append(words(told, squares=squares, nearest=nearest, farthest=farthest))
    await request.tell(receipt, *notes)


async def add_encounter(request: GmRequest, key: str, auto: bool | None = None) -> None:
    receipt = await request.change(encounters.add, key, auto)
    news = receipt and receipt.result
    await request.tell(receipt, *([request.context.words(news)] if news else []))


async def say(request: GmRequest, text: str, speaker: FighterView | None) -> None:
    said, name = valid_text(text, "text"), speaker.name if speaker else None
    if said is None:
        raise Refusal("blank", place="text")
    receipt = await request.change(interventions.say, said, name)
    words = request.context.words
    unseen = receipt and receipt.has_secrets
    notes = [words("said-unseen", name=words.bold(name))] if name and unseen else []
    await request.tell(receipt, *notes)


async def set_scene(
    request: GmRequest, changes: dict[str, object], *also: commands.GmCommand
) -> None:
    if "terrain_penalty" in changes and changes.setdefault("terrain", "impassable") != "impassable":
        raise Refusal("penalty-needs-impassable")
    with refusing_invalid():
        Scene.model_validate(changes)
    await request.run(interventions.set_scene, changes, also)


async def skip(request: GmRequest, prompt: int | None) -> None:
    """Tied to the prompt, so that it cannot fall on the next player's turn."""
    context, fight_ref = request.context, replace(request.seen_fight.fight_ref, prompt=prompt)
    fights = context.services.fights
    await request.tell(
        await fights.change(context.caller, fight_ref, operations.play, commands.Skip())
    )


async def rule_on_flight(
    request: GmRequest, fighter: FighterView, said: str | None, *, escapes: bool
) -> None:
    flight = commands.Ruling(target=fighter.name, escapes=escapes)
    await request.run(interventions.rule, fighter.name, None, said, [flight])


def fit_to_be_gm(member: discord.Member, caller: Caller) -> int:
    rights = member.resolved_permissions or member.guild_permissions
    manager = rights.manage_guild or rights.administrator
    if member.bot or not replace(caller, manager=manager, role_ids=role_ids(member)).may_be_gm:
        raise Refusal("cannot-be-gm")
    return member.id


def _player_id(player: discord.Member | None) -> int | None:
    if player and player.bot:
        raise Refusal("bots-do-not-play")
    return player.id if player else None
