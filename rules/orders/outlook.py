"""What a fighter makes of the others: who is who, and who is worst off."""

from dataclasses import dataclass

from rules.actions import legality
from rules.actions.legality import Presence, Situation
from rules.model.fighter import Fighter, HealthWord
from rules.orders.parts import Called, Group, Whom
from rules.visibility.view import FighterView

# Where the numbers are a secret, a health word counts as the middle of what it covers.
_PERCENT: dict[HealthWord, int] = {
    "unhurt": 100,
    "scratched": 88,
    "wounded": 63,
    "badly_wounded": 35,
    "near_death": 10,
    "down": 0,
}


@dataclass(frozen=True)
class Outlook:
    situation: Situation
    actor: Fighter
    round: int

    def members(self, whom: Whom) -> list[Presence]:
        """Whatever their state. A hidden foe is not there, even in the GM's view."""
        side = self.actor.side
        if isinstance(whom, Called):
            found = filter(None, map(self.situation.find, whom.names))
            return [f for f in found if f.side == side or not f.hidden]
        members = self._group(whom.group)
        if whom.pick == "concentrating":
            return [f for f in members if is_concentrating(f)]
        return members

    def targets(self, whom: Whom, *, healing: bool = False) -> list[Presence]:
        """Those within reach, the most wanted first."""
        actor = self.actor
        found = [f for f in self.members(whom) if not legality.obstacle(actor, f, healing=healing)]
        if isinstance(whom, Called) or len(found) < 2:
            return found
        if whom.pick == "most_wounded":
            return sorted(found, key=percent_left)
        # Spread a pack's blows over its foes, so that no player is picked on.
        first = (self.round + sum(map(ord, actor.name))) % len(found)
        return found[first:] + found[:first]

    def _group(self, group: Group) -> list[Presence]:
        actor, everyone = self.actor, self.situation.fighters
        if group == "self":
            return [actor]
        if group == "foes":
            return [f for f in everyone if f.side != actor.side and not f.hidden]
        team = [f for f in everyone if f.side == actor.side]
        return team if group == "team" else [f for f in team if f.name != actor.name]


def percent_left(fighter: Presence) -> float:
    health = fighter.health
    if health.hp is None or health.maximum is None:
        return _PERCENT[health.word]
    return 100 * health.hp / health.maximum


def is_concentrating(fighter: Presence) -> bool:
    """A ritual counts from the moment it is announced, which is when it can be answered."""
    if isinstance(fighter, FighterView) and fighter.declaration:
        return fighter.state == "standing" and fighter.declaration.action == "ritual"
    return bool(fighter.concentration)
