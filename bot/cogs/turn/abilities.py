"""Using an ability or concentrating on one, when its targets may have to be asked for."""

from bot.cogs.turn.turn import Turn
from bot.ui.turn import pickers
from rules import rounds
from rules.actions import legality, options
from rules.model.commands import Concentrate, Use
from rules.model.sheet import Ability


async def use(turn: Turn, ability: Ability) -> None:
    """With no target named. It asks for one only if there is a real choice."""
    view, actor = turn.view, turn.actor
    ritual = rounds.of(view).use_is_ritual(actor, ability)
    (legality.check_affordable if ritual else legality.check_ready)(actor, ability, view.house)
    planned = actor.planned_targets(ability.name)
    reachable = legality.still_reachable(view, actor, ability, planned)
    targets = reachable or options.obvious_targets(view, actor, ability)
    can_wait = not planned and actor.progress(ability) + 1 < ability.concentration
    if targets or can_wait:
        await turn.play(Use(by=actor.name, ability=ability.name, targets=targets))
    else:
        await ask_targets(turn, ability, 0)


async def concentrate(turn: Turn, ability: Ability, targets: tuple[str, ...] = ()) -> None:
    """A ritual ends by using the ability, so it may have to ask for targets."""
    if rounds.of(turn.view).use_is_ritual(turn.actor, ability) and not targets:
        await use(turn, ability)
    else:
        await turn.play(Concentrate(by=turn.actor.name, ability=ability.name, targets=targets))


async def ask_targets(turn: Turn, ability: Ability, page: int) -> None:
    words = turn.context.words
    await turn.show(pickers.ability_targets, turn.seen_fight, turn.actor, ability, page, words)
