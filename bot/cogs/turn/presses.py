"""The buttons, menus and forms of a turn."""

from bot.cogs.registry import Press, on_press
from bot.cogs.turn import abilities
from bot.cogs.turn.turn import Turn
from bot.delivery.interaction_context import InteractionContext
from bot.fights.play import operations
from bot.fights.scheduling import automatic
from bot.text.refusals import refusing_invalid
from bot.ui.card import Card
from bot.ui.routes import by_ref
from bot.ui.turn import pickers
from bot.ui.turn.attack_picker import PLAIN, Choices, attack_picker, with_weapon
from bot.ui.turn.prompt import action_row
from rules.action_names import PLAIN_ACTIONS
from rules.actions import options
from rules.copying import replace
from rules.gm.commands import Ruling
from rules.model.commands import ChangeWeapon, Dodge, Improvise, Use, plain_command
from rules.model.sheet import Ability
from rules.refusal import Refusal


@on_press("act")
async def act(context: InteractionContext, press: Press) -> None:
    turn = await Turn.pressed(context, press)
    if (name := press.route.argument(1)) not in PLAIN_ACTIONS:
        raise Refusal("unknown-button")
    await turn.play(plain_command(turn.actor.name, name))


@on_press("attack")
async def attack(context: InteractionContext, press: Press) -> None:
    turn = await Turn.pressed(context, press)
    foes = options.foes(turn.view, turn.actor)
    if turn.actor.dropped and turn.actor.main_hand is None:
        # Disarmed: show the weapons, rather than punch without a word.
        await _show_targets(turn, Choices(how=PLAIN))
    elif len(foes) == 1:
        await turn.play(Choices().attack(turn.view, turn.actor, foes[0].name))
    else:
        await _show_targets(turn, Choices())


@on_press("targets")
async def targets(context: InteractionContext, press: Press) -> None:
    turn = await Turn.pressed(context, press)
    await _show_targets(turn, Choices.of(press.route), press.route.number(3))


@on_press("attack-weapon")
async def attack_weapon(context: InteractionContext, press: Press) -> None:
    turn = await Turn.pressed(context, press)
    await _show_targets(
        turn, with_weapon(turn.view, turn.actor, Choices.of(press.route), press.value)
    )


@on_press("attack-how")
async def attack_how(context: InteractionContext, press: Press) -> None:
    turn = await Turn.pressed(context, press)
    await _show_targets(turn, replace(Choices.of(press.route), how=press.value))


async def _show_targets(turn: Turn, choices: Choices, page: int = 0) -> None:
    words = turn.context.words
    await turn.show(attack_picker, turn.seen_fight, turn.actor, choices, page, words)


@on_press("strike")
async def strike(context: InteractionContext, press: Press) -> None:
    turn = await Turn.pressed(context, press)
    target = by_ref(turn.view.fighters, press.route.argument(3))
    await turn.play(Choices.of(press.route).attack(turn.view, turn.actor, target.name))


@on_press("abilities")
@on_press("skills")
async def list_abilities(context: InteractionContext, press: Press) -> None:
    turn = await Turn.pressed(context, press)
    page, dodging = press.route.number(1), press.route.verb == "skills"
    await context.show(
        pickers.abilities(turn.seen_fight, turn.actor, page, context.words, dodging=dodging)
    )


@on_press("ability")
async def ability(context: InteractionContext, press: Press) -> None:
    turn = await Turn.pressed(context, press)
    chosen = _ability(turn, press)
    if turn.actor.progress(chosen) < chosen.concentration:
        await abilities.concentrate(turn, chosen)
    else:
        await abilities.use(turn, chosen)


@on_press("ability-targets")
async def ability_targets(context: InteractionContext, press: Press) -> None:
    turn = await Turn.pressed(context, press)
    await abilities.ask_targets(turn, _ability(turn, press), press.route.number(2))


@on_press("use")
async def use(context: InteractionContext, press: Press) -> None:
    turn = await Turn.pressed(context, press)
    chosen = press.values or press.route.arguments[2:]
    names = tuple(by_ref(turn.view.fighters, reference).name for reference in chosen)
    await turn.play(Use(by=turn.actor.name, ability=_ability(turn, press).name, targets=names))


@on_press("dodge-with")
async def dodge_with(context: InteractionContext, press: Press) -> None:
    turn = await Turn.pressed(context, press)
    await turn.play(Dodge(by=turn.actor.name, skill=_ability(turn, press).name))


def _ability(turn: Turn, press: Press) -> Ability:
    return by_ref(turn.actor.sheet.abilities, press.route.argument(1))


@on_press("more")
async def more(context: InteractionContext, press: Press) -> None:
    turn = await Turn.pressed(context, press)
    await context.show(pickers.more(turn.seen_fight, turn.actor, context.words))


@on_press("weapons")
async def weapons(context: InteractionContext, press: Press) -> None:
    turn = await Turn.pressed(context, press)
    await context.show(
        pickers.weapons(turn.seen_fight, turn.actor, press.route.number(1), context.words)
    )


@on_press("wield")
async def wield(context: InteractionContext, press: Press) -> None:
    turn = await Turn.pressed(context, press)
    held = (by_ref(turn.actor.sheet.weapons, reference) for reference in press.route.arguments[1:])
    await turn.play(ChangeWeapon(by=turn.actor.name, wielding=tuple(w.name for w in held)))


@on_press("improvise")
async def improvise(context: InteractionContext, press: Press) -> None:
    turn = await Turn.pressed(context, press)
    await context.ask(pickers.improvisation(turn.seen_fight, turn.actor, context.words))


@on_press("improvised")
async def improvised(context: InteractionContext, press: Press) -> None:
    turn = await Turn.pressed(context, press)
    with refusing_invalid():
        action = Improvise(by=turn.actor.name, text=press.text("text"))
    await turn.play(action)


@on_press("gm-turn")
async def gm_turn(context: InteractionContext, press: Press) -> None:
    """The buttons of a fighter that the channel must not know about."""
    seen_fight = await context.seen_fight(press.route.fight_ref)
    seen_fight.require_gm()
    called, words = seen_fight.view.find(seen_fight.view.turn), context.words
    if called is None:
        raise Refusal("nobody-can-act")
    text = words("hidden-turn", name=words.bold(called.name))
    await context.show(Card(text, [action_row(seen_fight, called, words)]))


@on_press("ruling")
async def ruling(context: InteractionContext, press: Press) -> None:
    route = press.route
    seen_fight = await context.seen_fight(route.fight_ref.any_prompt())
    seen_fight.require_gm()
    fleeing = by_ref(seen_fight.view.fighters, route.argument(0))
    verdict = Ruling(target=fleeing.name, escapes=route.argument(1) == "escapes")
    fight_ref, offered_at = route.fight_ref.any_prompt(), route.fight_ref.prompt or 0
    await context.change(fight_ref, operations.rule_on_flight, verdict, offered_at)


@on_press("carry-on")
async def carry_on(context: InteractionContext, press: Press) -> None:
    await context.change(press.route.fight_ref, automatic.carry_on)
