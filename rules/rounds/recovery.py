"""What a fighter gets back with time: its wits if it is resolute, and its abilities."""

from rules.copying import replace
from rules.model.events import Term
from rules.model.fighter import Fighter
from rules.model.tactics_events import ShakeOffTried
from rules.resolution import effects, thresholds
from rules.resolution.mutable_fight import SUCCESSES, MutableFight


def shake_off(fight: MutableFight, name: str) -> None:
    if "resolute" not in fight[name].sheet.talents:
        return
    for active in (active for active in fight[name].effects if active.effect.skip):
        fight.tell(ShakeOffTried(fight.who(name), active.name))
        if fight.test(name, "save", thresholds.plain(fight[name], "constitution")) in SUCCESSES:
            effects.end(fight, name, active.name)


def ready_abilities(fight: MutableFight, name: str) -> None:
    fighter = fight[name]
    if not (fighter.standing and (fighter.cooldowns or fighter.recharging)):
        return
    waiting = [
        ability.name
        for ability in fighter.sheet.abilities
        if ability.recharge and ability.name in fighter.recharging
        if not fight.check(name, "recharge", (Term("recharge", ability.recharge, ability.name),))
    ]
    fight.put(replace(at_best(fight[name]), recharging=tuple(waiting)))


def at_best(fighter: Fighter) -> Fighter:
    """Once another turn has started, if every recharge succeeds."""
    cooldowns = tuple((name, turns - 1) for name, turns in fighter.cooldowns if turns > 1)
    return replace(fighter, cooldowns=cooldowns, recharging=())
