"""A combo round: pools, declarations from the slowest, then resolution from the fastest."""

from collections.abc import Sequence

from rules import actions
from rules.actions import options
from rules.actions.use import is_free
from rules.copying import replace
from rules.model.combo.events import Rank, Ranked
from rules.model.combo.parts import Combo, Ritual
from rules.model.commands import Action, Concentrate, Surrender, Use
from rules.model.fighter import Fighter
from rules.model.house import HouseRules
from rules.model.sheet import Ability, Weapon, named
from rules.refusal import Refusal
from rules.resolution.mutable_fight import MutableFight
from rules.resolution.targeting import Situation
from rules.rounds import recovery, turns
from rules.rounds.combo import completion, declaration, legality, resolution
from rules.rounds.structure import RoundStructure, T
from rules.visibility.view import FightView


class ComboRounds(RoundStructure):
    takes_combos = True

    def check(self, situation: Situation, actor: Fighter, command: Action | Combo) -> None:
        command = self.as_played(actor, command, situation.house)
        if isinstance(command, Combo):
            legality.check(situation, actor, command)
        else:
            actions.check(situation, actor, command)

    def play(self, fight: MutableFight, command: Action | Combo, *, legal: bool = False) -> None:
        command = self.as_played(fight[command.by], command, fight.house)
        if isinstance(command, Combo):
            declaration.declare(fight, command, legal=legal)
            self.end_call(fight, command.by)
        else:
            actions.perform(fight, command, legal=legal)

    def start_round(self, fight: MutableFight, by_initiative: Sequence[str]) -> None:
        clock = fight.clock
        first = clock.instigator if clock.round == 1 else None
        drained = [fighter for fighter in fight.fighters if fighter.standing and fighter.pool <= 0]
        faces = {fighter.name: fight.die("pool", fight.house.pool_die) for fighter in drained}
        for fighter in drained:
            fight.put(_refilled(fighter, faces[fighter.name], fight.house))
        order = tuple(sorted(by_initiative, key=lambda name: (name != first, -fight[name].pool)))
        fight.clock = replace(clock, order=order, waiting=order[::-1])
        if fight.tells:
            standing = (name for name in order if fight[name].standing)
            ranks = (Rank(fight.who(n), fight[n].pool, faces.get(n)) for n in standing)
            fight.tell(Ranked(tuple(ranks)))
        for name in [fighter.name for fighter in fight.fighters if fighter.standing]:
            recovery.shake_off(fight, name)
            recovery.ready_abilities(fight, name)

    def advance(self, fight: MutableFight) -> bool:
        clock = fight.clock
        if clock.waiting:
            self._call_next(fight)
        elif not clock.resolving:
            resolution.start(fight)
        elif fight.agenda:
            resolution.take(fight, fight.agenda.popleft())
        else:
            resolution.finish(fight)
            return False
        return True

    def can_stay_called(self, fighter: Fighter) -> bool:
        return fighter.standing and not fighter.skipping

    def end_call(self, fight: MutableFight, name: str) -> None:
        fight.clock = replace(fight.clock, called=None)

    def check_call(self, fight: MutableFight, name: str) -> None:
        if name in fight.plans or name not in fight.order:
            raise Refusal("cannot-declare", name=name)

    def in_calling_order(self, fastest_first: Sequence[T]) -> Sequence[T]:
        return fastest_first[::-1]

    def at_next_call(self, situation: Situation, actor: Fighter) -> Fighter:
        if _is_yet_to_declare(situation, actor):  # pools and abilities come back as a round opens
            return replace(actor, free_used=())
        house = situation.house
        rested = _refilled(actor, house.pool_die, house) if actor.pool <= 0 else actor
        return replace(recovery.at_best(rested), free_used=())

    def attack_weapons(self, actor: Fighter, house: HouseRules) -> list[Weapon]:
        """A combo can ready any on the way."""
        at_hand = options.weapons_at_hand(actor, house)
        return at_hand + [weapon for weapon in actor.weapons(house) if weapon not in at_hand]

    def as_played(
        self, actor: Fighter, command: Action | Combo, house: HouseRules
    ) -> Action | Combo:
        if isinstance(command, (Combo, Surrender)) or is_free(actor, command):
            return command
        return completion.smallest(actor, command, house)

    def as_meant(
        self, actor: Fighter, command: Action | Combo, house: HouseRules
    ) -> Action | Combo:
        if isinstance(command, Combo):
            return completion.with_required(actor, command, house)
        if isinstance(command, Use):
            ability = named(actor.sheet.abilities, command.ability)
            if ability and self.use_is_ritual(actor, ability):
                return Concentrate(
                    by=command.by, ability=ability.name, targets=command.targets, at=command.at
                )
        return command

    def concentrating(self, by: str, ability: str, targets: tuple[str, ...]) -> Combo:
        return Combo(by=by, base=Ritual(ability=ability, targets=targets))

    def turns_before_use(self, ability: Ability) -> int:
        return max(0, ability.concentration - 1)

    def _call_next(self, fight: MutableFight) -> None:
        fighter, resumed = turns.next_up(fight, self.can_stay_called)
        if fighter.free_used and not resumed and self.can_stay_called(fighter):
            fight.put(replace(fighter, free_used=()))


def _is_yet_to_declare(situation: Situation, actor: Fighter) -> bool:
    if actor.name not in situation.order or actor.skipping or actor.pool <= 0:
        return False
    if isinstance(situation, FightView):
        seen = situation.find(actor.name)
        return seen is not None and seen.declaration is None
    return actor.name in (situation.clock.called, *situation.clock.waiting)


def _refilled(fighter: Fighter, face: int, house: HouseRules) -> Fighter:
    pool = fighter.pool + fighter.initiative // house.pool_divisor + face
    return replace(fighter, pool=max(house.pool_minimum, pool))
