"""The buttons, menus and forms of a turn."""

from bot.cogs.registry import Press, on_press, on_press_change
from bot.cogs.turn.turn import Turn
from bot.delivery.interaction_context import InteractionContext
from bot.fights.history import excerpts
from bot.fights.play import operations
from bot.fights.scheduling import automatic
from bot.text.refusals import refusing_invalid
from bot.ui.card import Card
from bot.ui.gm import history
from bot.ui.routes import by_ref, ref_and_key
from bot.ui.turn import pickers
from bot.ui.turn.pickers import PLAIN, Choices
from bot.ui.turn.prompt import action_row
from rules.action_names import PLAIN_ACTIONS
from rules.actions import options
from rules.copying import replace
from rules.gm.commands import Ruling
from rules.model.commands import ChangeWeapon, Dodge, Improvise, Use, plain_command
from rules.model.sheet import Ability
from rules.refusal import Refusal


@on_press("act", Turn.pressed)
async def act(turn: Turn, press: Press) -> None:
    if (name := press.argument(1)) not in PLAIN_ACTIONS:
        raise Refusal("unknown-button")
    await turn.play(plain_command(turn.actor.name, name))


@on_press("attack", Turn.pressed)
async def attack(turn: Turn, press: Press) -> None:
    foes = options.foes(turn.view, turn.actor)
    if turn.actor.dropped and turn.actor.main_hand is None:
        # Disarmed: show the weapons, rather than punch without a word.
        await _show_targets(turn, Choices(how=PLAIN))
    elif len(foes) == 1:
        await turn.play(Choices().attack(turn.view, turn.actor, foes[0].name))
    else:
        await _show_targets(turn, Choices())


@on_press("targets", Turn.pressed)
async def targets(turn: Turn, press: Press) -> None:
    await _show_targets(turn, Choices.of(press), press.number(3))


@on_press("attack-weapon", Turn.pressed)
async def attack_weapon(turn: Turn, press: Press) -> None:
    choices = pickers.with_weapon(turn.view, turn.actor, Choices.of(press), press.value)
    await _show_targets(turn, choices)


@on_press("attack-how", Turn.pressed)
async def attack_how(turn: Turn, press: Press) -> None:
    await _show_targets(turn, replace(Choices.of(press), how=press.value))


async def _show_targets(turn: Turn, choices: Choices, page: int = 0) -> None:
    words = turn.context.words
    await turn.show(pickers.attack_picker, turn.seen_fight, turn.actor, choices, page, words)


@on_press("strike", Turn.pressed)
async def strike(turn: Turn, press: Press) -> None:
    target = by_ref(turn.view.fighters, press.argument(3))
    await turn.play(Choices.of(press).attack(turn.view, turn.actor, target.name))


@on_press("abilities", Turn.pressed)
@on_press("skills", Turn.pressed)
async def list_abilities(turn: Turn, press: Press) -> None:
    page, dodging = press.number(1), press.verb == "skills"
    await turn.context.show(
        pickers.abilities(turn.seen_fight, turn.actor, page, turn.context.words, dodging=dodging)
    )


@on_press("ability", Turn.pressed)
async def ability(turn: Turn, press: Press) -> None:
    await turn.take_up(_ability(turn, press))


@on_press("ability-targets", Turn.pressed)
async def ability_targets(turn: Turn, press: Press) -> None:
    await (await _as_typed(turn, press)).ask_targets(_ability(turn, press), press.number(2))


@on_press("use", Turn.pressed)
async def use(turn: Turn, press: Press) -> None:
    chosen = press.values or press.arguments[2:]
    names = tuple(by_ref(turn.view.fighters, reference).name for reference in chosen)
    used = Use(by=turn.actor.name, ability=_ability(turn, press).name, targets=names)
    await (await _as_typed(turn, press)).play(used)


@on_press("dodge-with", Turn.pressed)
async def dodge_with(turn: Turn, press: Press) -> None:
    await turn.play(Dodge(by=turn.actor.name, skill=_ability(turn, press).name))


def _ability(turn: Turn, press: Press) -> Ability:
    return by_ref(turn.actor.sheet.abilities, ref_and_key(press.argument(1))[0])


async def _as_typed(turn: Turn, press: Press) -> Turn:
    """With the roleplay and the fallback of the command that opened the picker."""
    if key := ref_and_key(press.argument(1))[1]:
        kept = await turn.saved_choices.pending_choice(key)
        return replace(turn, rp=kept.rp, fallback=kept.fallback)
    return turn


@on_press("more", Turn.pressed)
async def more(turn: Turn, press: Press) -> None:
    await turn.show(pickers.more, turn.seen_fight, turn.actor, turn.context.words)


@on_press("weapons", Turn.pressed)
async def weapons(turn: Turn, press: Press) -> None:
    await turn.context.show(
        pickers.weapons(turn.seen_fight, turn.actor, press.number(1), turn.context.words)
    )


@on_press("wield", Turn.pressed)
async def wield(turn: Turn, press: Press) -> None:
    held = (by_ref(turn.actor.sheet.weapons, reference) for reference in press.arguments[1:])
    await turn.play(ChangeWeapon(by=turn.actor.name, wielding=tuple(w.name for w in held)))


@on_press("improvise")
async def improvise(context: InteractionContext, press: Press) -> None:
    turn = await Turn.pressed(context, press)
    await context.ask(pickers.improvisation(turn.seen_fight, turn.actor, context.words))


@on_press("improvised", Turn.pressed)
async def improvised(turn: Turn, press: Press) -> None:
    with refusing_invalid():
        action = Improvise(by=turn.actor.name, text=press.text("text"))
    await turn.play(action)


@on_press("working")
async def working(context: InteractionContext, press: Press) -> None:
    database, first, last = context.services.database, press.number(0), press.number(1)
    passages = await excerpts.retold(database, context.caller, press.fight_ref, first, last)
    await context.show(history.working(passages, press, context.words))


@on_press("gm-turn")
async def gm_turn(context: InteractionContext, press: Press) -> None:
    """The buttons of a fighter that the channel must not know about."""
    seen_fight = await context.seen_fight(press.fight_ref)
    seen_fight.require_gm()
    called, words = seen_fight.view.find(seen_fight.view.turn), context.words
    if called is None:
        raise Refusal("nobody-can-act")
    text = words("hidden-turn", name=words.bold(called.name))
    await context.show(Card(text, [action_row(seen_fight, called, words)]))


@on_press("ruling")
async def ruling(context: InteractionContext, press: Press) -> None:
    seen_fight = await context.seen_fight(press.fight_ref.any_prompt())
    seen_fight.require_gm()
    fleeing = by_ref(seen_fight.view.fighters, press.argument(0))
    verdict = Ruling(target=fleeing.name, escapes=press.argument(1) == "escapes")
    fight_ref, offered_at = press.fight_ref.any_prompt(), press.fight_ref.prompt or 0
    await context.change(fight_ref, operations.rule_on_flight, verdict, offered_at)


on_press_change("carry-on", automatic.carry_on)
