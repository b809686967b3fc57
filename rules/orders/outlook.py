"""What a fighter makes of the others: who is who, and who is worst off."""

from collections.abc import Sequence
from functools import lru_cache

from rules.actions.options import is_meant_for_foes
from rules.field.geometry import distance
from rules.field.scope import square_of
from rules.model.fighter import PERCENT_BY_WORD, Fighter
from rules.model.sheet import Ability, names_of
from rules.model.viewer import viewer_of
from rules.orders.parts import ANY_FOE, Among, Called, Group, Linked, Whom
from rules.resolution.modifiers import taunters
from rules.resolution.mutable_fight import MutableFight
from rules.resolution.targeting import Means, obstacle
from rules.visibility.perception import perceives
from rules.visibility.view import FighterView, FightView, Presence, view


class Outlook:
    """Of a view; or of the fight itself, for orders that read nothing that a view would hide."""

    def __init__(self, situation: FightView | MutableFight, actor: Fighter) -> None:
        self.situation, self.actor = situation, actor
        self.fighters: Sequence[Presence]
        if isinstance(situation, FightView):
            self.round, self.fighters = situation.round, situation.fighters
        else:
            self.round, self.fighters = situation.clock.round, situation.in_order()

    @property
    def view(self) -> FightView:
        if isinstance(self.situation, FightView):
            return self.situation
        return view(self.situation.freeze(), viewer_of(self.actor))

    def seen(self, fighter: Presence) -> FighterView:
        """One of those that it has found, with what only a view tells of it."""
        seen = fighter if isinstance(fighter, FighterView) else self.view.find(fighter.name)
        assert seen is not None
        return seen

    def members(self, whom: Whom) -> list[Presence]:
        """Whatever their state. A hidden foe is not there, even in the GM's view."""
        if not isinstance(whom, Among):
            names = whom.names if isinstance(whom, Called) else self._linked(whom)
            found = filter(None, map(self.situation.find, names))
            return [f for f in found if perceives(self.actor, f)]
        members = self._group(whom.group)
        if whom.family:
            members = [f for f in members if is_of_family(f.name, whom.family)]
        if whom.pick == "concentrating":
            return [f for f in members if is_concentrating(self.seen(f))]
        return members

    def targets(
        self, whom: Whom, means: Means, *, standing: bool = False, helps: bool = False
    ) -> list[Presence]:
        """Those that it may choose, itself included, the most wanted first."""
        situation, actor = self.situation, self.actor
        found = []
        for f in self.members(whom):
            allowed = f.name == actor.name or not obstacle(situation, actor, f, means)
            if allowed and (f.state == "standing" or not standing):
                found.append(f)
        if isinstance(whom, Linked):  # who that is can change: never harm a friend or help a foe
            helps |= isinstance(means, Ability) and not is_meant_for_foes(means)
            return [f for f in found if (f.side == actor.side) == helps]
        if isinstance(whom, Called) or len(found) < 2:
            return found
        if whom.pick == "most_wounded":
            return sorted(self._nearest_first(found), key=percent_left)
        # Spread a pack's blows over its foes, so that no player is picked on.
        first = (self.round + _place_in_a_pack(actor.name)) % len(found)
        return self._nearest_first(found[first:] + found[:first])

    def victims(self, whom: Whom, means: Means, *, standing: bool = False) -> list[Presence]:
        """The targets of an attack: whoever taunts it, then those whom it would take unawares."""
        actor, found = self.actor, self.targets(whom, means, standing=standing)
        if actor.hidden and whom == ANY_FOE:
            found.sort(key=lambda f: perceives(f, actor))
        first = self.taunting(whom) if actor.effects else None
        if not (first and any(f.side != actor.side for f in found)):
            return found
        taunting = names_of(first)
        return [*first, *(f for f in found if f.name not in taunting)]

    def taunting(self, whom: Whom) -> list[Presence]:
        """A player's own choice of target stands, at the penalty."""
        actor, names = self.actor, taunters(self.situation, self.actor)
        if not (names and (actor.auto or whom == ANY_FOE)):
            return []
        found = filter(None, map(self.situation.find, dict.fromkeys(names)))
        return [f for f in found if f.side != actor.side and perceives(actor, f)]

    def opponent(self, whom: Whom, means: Means) -> str | None:
        for victim in self.victims(whom, means):
            if victim.name != self.actor.name:
                return victim.name
        return None

    def _nearest_first(self, fighters: list[Presence]) -> list[Presence]:
        if (here := self.actor.at) is None:
            return fighters
        return sorted(fighters, key=lambda f: distance(here, square_of(f)))

    def _linked(self, whom: Linked) -> list[str]:
        """The latest first. A combo counts from the moment it is announced."""
        name, sides = whom.of or self.actor.name, {f.name: f.side for f in self.view.fighters}
        announced = [
            (f.name, target)
            for f in self.view.fighters
            if f.declaration and f.declaration.action != "counter"
            for target in f.declaration.targets
            if sides.get(target, f.side) != f.side
        ]
        attacks = dict.fromkeys((*announced, *reversed(self.view.attacks)))
        if whom.link == "attacker":
            return [by for by, target in attacks if target == name]
        return [target for by, target in attacks if by == name][:1]

    def _group(self, group: Group) -> list[Presence]:
        actor, everyone = self.actor, self.fighters
        if group == "self":
            return [f for f in everyone if f.name == actor.name]
        if group == "foes":
            side = actor.side
            return [f for f in everyone if f.side != side and (not f.hidden or perceives(actor, f))]
        team = [f for f in everyone if f.side == actor.side]
        return team if group == "team" else [f for f in team if f.name != actor.name]


@lru_cache(maxsize=1024)
def _place_in_a_pack(name: str) -> int:
    return sum(map(ord, name))


def is_of_family(name: str, family: str) -> bool:
    return set(family.casefold().split()) <= set(name.casefold().split())


def percent_left(fighter: Presence) -> float:
    if isinstance(fighter, Fighter):
        return 100 * fighter.hp / fighter.sheet.hp
    health = fighter.health
    if health.hp is None or health.maximum is None:
        return PERCENT_BY_WORD[health.word]
    return 100 * health.hp / health.maximum


def is_concentrating(fighter: FighterView) -> bool:
    """A ritual counts from the moment it is announced, which is when it can be answered."""
    if fighter.declaration:
        return fighter.state == "standing" and fighter.declaration.action == "ritual"
    return bool(fighter.concentration)
