"""The buttons, menus and forms of a turn."""

from dataclasses import replace

from bot.cogs.registry import Press, on_press
from bot.cogs.turn import Turn
from bot.delivery.exchange import Exchange
from bot.fights import automatic, operations
from bot.text.refusals import refusing_invalid
from bot.ui import pickers
from bot.ui.attack_picker import PLAIN, Choices, attack_picker, with_weapon
from bot.ui.prompt import action_row
from bot.ui.routes import by_ref
from bot.ui.screen import Screen
from rules import options
from rules.actions import (
    Brace,
    ChangeWeapon,
    Dodge,
    Flee,
    Improvise,
    Pass,
    Search,
    Use,
)
from rules.gm_commands import Ruling
from rules.refusal import Refusal
from rules.sheet import Ability

_PLAIN_ACTIONS: dict[str, type[Dodge | Brace | Flee | Search | Pass]] = {
    "dodge": Dodge,
    "brace": Brace,
    "flee": Flee,
    "search": Search,
    "pass": Pass,
}


@on_press("act")
async def act(exchange: Exchange, press: Press) -> None:
    turn = await Turn.pressed(exchange, press)
    if (action := _PLAIN_ACTIONS.get(press.route.argument(1))) is None:
        raise Refusal("unknown-button")
    await turn.play(action(by=turn.actor.name))


@on_press("attack")
async def attack(exchange: Exchange, press: Press) -> None:
    turn = await Turn.pressed(exchange, press)
    foes = options.foes(turn.view, turn.actor)
    if turn.actor.dropped and turn.actor.main_hand is None:
        # Disarmed: show the weapons, rather than punch without a word.
        await _show_targets(turn, Choices(how=PLAIN))
    elif len(foes) == 1:
        await turn.play(Choices().attack(turn.view, turn.actor, foes[0].name))
    else:
        await _show_targets(turn, Choices())


@on_press("targets")
async def targets(exchange: Exchange, press: Press) -> None:
    turn = await Turn.pressed(exchange, press)
    await _show_targets(turn, Choices.of(press.route), press.route.number(3))


@on_press("attack-weapon")
async def attack_weapon(exchange: Exchange, press: Press) -> None:
    turn = await Turn.pressed(exchange, press)
    await _show_targets(
        turn, with_weapon(turn.view, turn.actor, Choices.of(press.route), press.value)
    )


@on_press("attack-how")
async def attack_how(exchange: Exchange, press: Press) -> None:
    turn = await Turn.pressed(exchange, press)
    await _show_targets(turn, replace(Choices.of(press.route), how=press.value))


async def _show_targets(turn: Turn, choices: Choices, page: int = 0) -> None:
    words = turn.exchange.words
    await turn.show(attack_picker, turn.sitting, turn.actor, choices, page, words)


@on_press("strike")
async def strike(exchange: Exchange, press: Press) -> None:
    turn = await Turn.pressed(exchange, press)
    target = by_ref(turn.view.fighters, press.route.argument(3))
    await turn.play(Choices.of(press.route).attack(turn.view, turn.actor, target.name))


@on_press("abilities")
@on_press("skills")
async def abilities(exchange: Exchange, press: Press) -> None:
    turn = await Turn.pressed(exchange, press)
    page, dodging = press.route.number(1), press.route.verb == "skills"
    await exchange.show(
        pickers.abilities(turn.sitting, turn.actor, page, exchange.words, dodging=dodging)
    )


@on_press("ability")
async def ability(exchange: Exchange, press: Press) -> None:
    turn = await Turn.pressed(exchange, press)
    chosen = _ability(turn, press)
    if turn.actor.progress(chosen) < chosen.concentration:
        await turn.concentrate(chosen)
    else:
        await turn.use(chosen)


@on_press("ability-targets")
async def ability_targets(exchange: Exchange, press: Press) -> None:
    turn = await Turn.pressed(exchange, press)
    await turn.ask_targets(_ability(turn, press), press.route.number(2))


@on_press("use")
async def use(exchange: Exchange, press: Press) -> None:
    turn = await Turn.pressed(exchange, press)
    chosen = press.values or press.route.arguments[2:]
    names = tuple(by_ref(turn.view.fighters, reference).name for reference in chosen)
    await turn.play(Use(by=turn.actor.name, ability=_ability(turn, press).name, targets=names))


@on_press("dodge-with")
async def dodge_with(exchange: Exchange, press: Press) -> None:
    turn = await Turn.pressed(exchange, press)
    await turn.play(Dodge(by=turn.actor.name, skill=_ability(turn, press).name))


def _ability(turn: Turn, press: Press) -> Ability:
    return by_ref(turn.actor.sheet.abilities, press.route.argument(1))


@on_press("more")
async def more(exchange: Exchange, press: Press) -> None:
    turn = await Turn.pressed(exchange, press)
    await exchange.show(pickers.more(turn.sitting, turn.actor, exchange.words))


@on_press("weapons")
async def weapons(exchange: Exchange, press: Press) -> None:
    turn = await Turn.pressed(exchange, press)
    await exchange.show(
        pickers.weapons(turn.sitting, turn.actor, press.route.number(1), exchange.words)
    )


@on_press("wield")
async def wield(exchange: Exchange, press: Press) -> None:
    turn = await Turn.pressed(exchange, press)
    held = (by_ref(turn.actor.sheet.weapons, reference) for reference in press.route.arguments[1:])
    await turn.play(ChangeWeapon(by=turn.actor.name, wielding=tuple(w.name for w in held)))


@on_press("improvise")
async def improvise(exchange: Exchange, press: Press) -> None:
    turn = await Turn.pressed(exchange, press)
    await exchange.ask(pickers.improvisation(turn.sitting, turn.actor, exchange.words))


@on_press("improvised")
async def improvised(exchange: Exchange, press: Press) -> None:
    turn = await Turn.pressed(exchange, press)
    with refusing_invalid():
        action = Improvise(by=turn.actor.name, text=press.text("text"))
    await turn.play(action)


@on_press("gm-turn")
async def gm_turn(exchange: Exchange, press: Press) -> None:
    """The buttons of a fighter that the channel must not know about."""
    sitting = await exchange.sitting(press.route.stamp)
    sitting.require_gm()
    called, words = sitting.view.find(sitting.view.turn), exchange.words
    if called is None:
        raise Refusal("nobody-can-act")
    text = words("hidden-turn", name=words.bold(called.name))
    await exchange.show(Screen(text, [action_row(sitting, called, words)]))


@on_press("ruling")
async def ruling(exchange: Exchange, press: Press) -> None:
    route = press.route
    sitting = await exchange.sitting(route.stamp.any_prompt())
    sitting.require_gm()
    fleeing = by_ref(sitting.view.fighters, route.argument(0))
    verdict = Ruling(target=fleeing.name, escapes=route.argument(1) == "escapes")
    operation = operations.rule_on_flight(verdict, offered_at=route.stamp.prompt or 0)
    await exchange.change(route.stamp.any_prompt(), operation)


@on_press("carry-on")
async def carry_on(exchange: Exchange, press: Press) -> None:
    await exchange.change(press.route.stamp, automatic.carry_on)
