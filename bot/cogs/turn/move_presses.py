"""The buttons, menus and forms that move a fighter, aim at a square or work a door."""

from bot.cogs.registry import Press, on_press
from bot.cogs.turn.turn import Turn
from bot.delivery.interaction_context import InteractionContext
from bot.text.fight import map_words
from bot.ui.card import Controls
from bot.ui.routes import by_ref, ref
from bot.ui.turn import moves
from rules.copying import replace
from rules.model.commands import Goal, Use, UseDoor
from rules.model.squares import square_named
from rules.rounds import closing_in


@on_press("move", Turn.pressed)
async def pick(turn: Turn, press: Press) -> None:
    await turn.show(moves.picker, turn.seen_fight, turn.actor, turn.context.words)


@on_press("go", Turn.pressed)
async def go(turn: Turn, press: Press) -> None:
    await turn.play(moves.command_from(turn.view, turn.actor, press.value or press.argument(1)))


@on_press("go-square")
async def ask_square(context: InteractionContext, press: Press) -> None:
    turn, words = await Turn.pressed(context, press), context.words
    controls, title = Controls(press.fight_ref, (ref(turn.actor.name),)), words.plain("button-move")
    await context.ask(moves.square_form(controls, title, "went", words))


@on_press("went", Turn.pressed)
async def went(turn: Turn, press: Press) -> None:
    goal = Goal(to=square_named(press.text("square")))
    await turn.play(closing_in.going(turn.view, turn.actor, goal, run=None))


@on_press("area-square")
async def ask_point(context: InteractionContext, press: Press) -> None:
    turn = await Turn.pressed(context, press)
    ability = by_ref(turn.actor.sheet.abilities, press.argument(1))
    controls = Controls(press.fight_ref, (ref(turn.actor.name), press.argument(1)))
    await context.ask(moves.square_form(controls, ability.name, "area-aimed", context.words))


@on_press("area-aimed", Turn.pressed)
async def aimed(turn: Turn, press: Press) -> None:
    ability = by_ref(turn.actor.sheet.abilities, press.argument(1))
    point = map_words.read_point(turn.view, turn.actor, press.text("square"))
    await turn.play(Use(by=turn.actor.name, ability=ability.name, at=point))


@on_press("door", Turn.pressed)
async def door(turn: Turn, press: Press) -> None:
    command = UseDoor(by=turn.actor.name, door=press.number(1), open=bool(press.number(2)))
    await replace(turn, with_receipt=False).play(command)
