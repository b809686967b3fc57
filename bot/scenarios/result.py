"""What a replay comes to: as JSON for programs, or as a story."""

from typing import Any

from bot.parsing import sentences
from bot.scenarios.document import as_written
from bot.scenarios.replay import Replay
from bot.text.fight import roster
from bot.text.narration import narrate
from bot.text.refusals import explain
from bot.text.words import Words
from rules import rounds
from rules.model.combo.events import Declared
from rules.model.events import Damaged, Event, Rolled, seen
from rules.model.fighter import Fighter
from rules.model.viewer import GM
from rules.refusal import Refusal


def as_json(played: Replay) -> dict[str, Any]:
    fight, events = played.fight, played.events
    pools = rounds.of(fight).takes_combos
    return {
        "round": fight.clock.round,
        "order": list(fight.clock.order),
        "turn": fight.turn,
        "winner": fight.winner,
        "refused": [i for i, step in enumerate(played.steps) if isinstance(step, Refusal)],
        "proposals": {str(i): as_written(steps) for i, steps in played.proposals.items()},
        "costs": [e.declaration.cost for e in events if isinstance(e, Declared)],
        "rolls": [
            {"for": e.purpose, "by": e.who.name, "roll": e.roll, "threshold": e.threshold}
            for e in events
            if isinstance(e, Rolled)
        ],
        "hits": [
            {"by": e.by.name, "target": e.who.name, "zone": e.zone, "damage": e.amount}
            for e in events
            if isinstance(e, Damaged) and e.by and e.cause in ("blow", "ability")
        ],
        "fighters": {fighter.name: _fighter(fighter, pools) for fighter in fight.fighters},
        "unused_dice": played.unused_dice,
    }


def _fighter(fighter: Fighter, pools: bool) -> dict[str, Any]:
    limited = (ability for ability in fighter.sheet.abilities if ability.uses is not None)
    return {
        "hp": fighter.hp,
        "mana": fighter.mana,
        "xp": fighter.xp,
        "state": fighter.state,
        "stance": fighter.stance,
        "concentration": fighter.concentration.turns if fighter.concentration else 0,
        "hidden": fighter.hidden,
        "effects": [active.name for active in fighter.effects],
        "wielding": list(fighter.wielding),
        "uses": {ability.name: fighter.uses_left(ability) for ability in limited},
        "pool": fighter.pool if pools else None,
        "moved": fighter.moved,
        "at": fighter.at,
        "noticed_by": list(fighter.noticed_by),
    }


def as_story(played: Replay, words: Words) -> list[str]:
    lines: list[str] = []
    untold: list[Event] = list(played.opening)
    for index, step in enumerate(played.steps):
        if isinstance(step, Refusal):
            lines += narrate(seen(untold, GM), words)
            lines.append(words("replay-refused", step=index, reason=explain(step, words)))
            lines += _proposed(played, index, words)
            untold = []
        else:
            untold += step
    lines += [*narrate(seen(untold, GM), words), ""]
    fight = played.fight
    if fight.turn:
        lines.append(words("replay-turn", round=fight.clock.round, name=fight.turn))
    for fighter in fight.fighters:
        state = roster.health(fighter, words)
        lines.append(words("replay-fighter", name=fighter.name, state=state, xp=fighter.xp))
    return lines


def _proposed(played: Replay, index: int, words: Words) -> list[str]:
    offered = played.proposals.get(index, ())
    actors = (played.fight.find(command.by) for command in offered)
    return [
        words("replay-proposal", what=sentences.understood(command, actor, words))
        for command, actor in zip(offered, actors, strict=True)
        if actor
    ]
