"""The menus and buttons of manoeuvres, of handing over and of surrender."""

from bot.cogs.registry import Press, on_press
from bot.cogs.turn.turn import Turn
from bot.text.refusals import refusing_invalid
from bot.ui.routes import by_ref
from bot.ui.turn import manoeuvres
from rules.actions.items.belongings import belongings
from rules.model.commands import HandOver, Surrender
from rules.orders.likely_manoeuvres import ManoeuvreChoice


@on_press("manoeuvre", Turn.pressed)
async def pick(turn: Turn, press: Press) -> None:
    seen_fight, actor, words = turn.seen_fight, turn.actor, turn.context.words
    chosen, page = press.value or press.argument(1), press.number(2)
    if chosen == manoeuvres.HAND_OVER:
        await turn.show(manoeuvres.item_picker, seen_fight, actor, page, words)
    elif (kind := manoeuvres.kind_named(chosen)) == "hide":
        await turn.play(ManoeuvreChoice(kind).command(turn.view, actor))
    else:
        await turn.show(manoeuvres.target_picker, seen_fight, actor, kind, page, words)


@on_press("manoeuvre-on", Turn.pressed)
async def play(turn: Turn, press: Press) -> None:
    choice = manoeuvres.choice_from(turn.view, *map(press.argument, (1, 2, 3)))
    await turn.play(choice.command(turn.view, turn.actor))


@on_press("gift", Turn.pressed)
async def gift(turn: Turn, press: Press) -> None:
    count = int(press.value) if press.value.isdecimal() else press.number(2)
    item, page, words = _item(turn, press), press.number(3), turn.context.words
    await turn.show(manoeuvres.taker_picker, turn.seen_fight, turn.actor, item, count, page, words)


@on_press("hand-over", Turn.pressed)
async def hand_over(turn: Turn, press: Press) -> None:
    item, ally = _item(turn, press), by_ref(turn.view.fighters, press.argument(3))
    with refusing_invalid():
        command = HandOver(by=turn.actor.name, item=item, target=ally.name, count=press.number(2))
    await turn.play(command)


def _item(turn: Turn, press: Press) -> str:
    return by_ref(belongings(turn.actor.sheet), press.argument(1)).name


@on_press("surrender", Turn.pressed)
async def surrender(turn: Turn, press: Press) -> None:
    await turn.play(Surrender(by=turn.actor.name))
