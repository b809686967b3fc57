"""The GM sets triggers, or does by hand what one would."""

from rules.actions import legality
from rules.copying import replace
from rules.gm.commands import SetTriggers, Unlock
from rules.gm.roster import existing, present
from rules.model.fighter import Fighter
from rules.model.tactics_events import TriggersSet, Unlocked
from rules.refusal import Refusal
from rules.resolution.mutable_fight import MutableFight
from rules.resolution.triggers import firing


def set_triggers(fight: MutableFight, command: SetTriggers) -> None:
    triggers = command.triggers
    if command.target is None:
        for trigger in triggers:
            trigger.check_for_a_fight()
        fight.triggers = triggers
        fight.tell(TriggersSet(None, len(triggers)))
        return
    fighter = existing(fight, command.target)
    for name in filter(None, (what.unlock for trigger in triggers for what in trigger.do)):
        legality.owned_ability(fighter, name)
    spent = [fighter.sheet.triggers[index] for index in fighter.fired]
    fired = tuple(index for index, trigger in enumerate(triggers) if trigger in spent)
    sheet = fighter.sheet.model_copy(update={"triggers": triggers})
    fight.put(replace(fighter, sheet=sheet, fired=fired))
    fight.tell(TriggersSet(fight.who(fighter.name), len(triggers)))
    firing.on_standing(fight, fighter.name)


def unlock(fight: MutableFight, command: Unlock) -> None:
    fighter = present(fight, command.target)
    ability = legality.owned_ability(fighter, command.ability)
    name = ability.name
    unlocked = (*fighter.unlocked, name) if fighter.is_locked(ability) else fighter.unlocked
    ready = replace(readied(fighter, name), unlocked=unlocked)
    if ready == fighter:
        raise Refusal("ability-not-locked", name=name)
    fight.put(ready)
    fight.tell(Unlocked(fight.who(fighter.name), name))


def readied(fighter: Fighter, ability: str) -> Fighter:
    """With no cooldown or recharge left to wait for."""
    return replace(
        fighter,
        cooldowns=tuple(pair for pair in fighter.cooldowns if pair[0] != ability),
        recharging=tuple(other for other in fighter.recharging if other != ability),
    )


def unavailable(fighter: Fighter) -> list[str]:
    """The abilities that `unlock` would make a difference to."""
    return [
        ability.name
        for ability in fighter.sheet.abilities
        if fighter.is_locked(ability) or readied(fighter, ability.name) != fighter
    ]
