"""Classic rounds: one action a turn, in initiative order."""

from collections.abc import Sequence

from rules import actions
from rules.actions import options
from rules.actions.use import is_free
from rules.copying import replace
from rules.model.combo.parts import Combo
from rules.model.commands import Action, Concentrate
from rules.model.fighter import Fighter
from rules.model.house import HouseRules
from rules.model.sheet import Ability, Weapon
from rules.refusal import Refusal
from rules.resolution.mutable_fight import MutableFight
from rules.resolution.targeting import Situation
from rules.rounds import recovery, turns
from rules.rounds.structure import RoundStructure


class ClassicRounds(RoundStructure):
    takes_combos = False

    def check(self, situation: Situation, actor: Fighter, command: Action | Combo) -> None:
        actions.check(situation, actor, _single(command))

    def play(self, fight: MutableFight, command: Action | Combo, *, legal: bool = False) -> None:
        actions.perform(fight, _single(command), legal=legal)
        if not is_free(fight[command.by], command):
            self.end_call(fight, command.by)

    def start_round(self, fight: MutableFight, by_initiative: Sequence[str]) -> None:
        order = tuple(by_initiative)
        if first := fight.clock.instigator:
            order = tuple(sorted(order, key=lambda name: name != first))
        fight.clock = replace(fight.clock, order=order, waiting=order)

    def advance(self, fight: MutableFight) -> bool:
        if not fight.clock.waiting:
            return False
        fighter, resumed = turns.next_up(fight, self.can_stay_called)
        opens = turns.may_act if resumed else _open_turn
        if fighter.standing and not opens(fight, fighter.name):
            self.end_call(fight, fighter.name)
        return True

    def can_stay_called(self, fighter: Fighter) -> bool:
        return fighter.standing

    def end_call(self, fight: MutableFight, name: str) -> None:
        turns.close_turn(fight, name)
        fight.clock = replace(fight.clock, called=None)

    def check_call(self, fight: MutableFight, name: str) -> None:
        """Anyone can be, even for a second turn."""

    def at_next_call(self, situation: Situation, actor: Fighter) -> Fighter:
        return replace(recovery.at_best(actor), free_used=())

    def attack_weapons(self, actor: Fighter, house: HouseRules) -> list[Weapon]:
        return options.weapons_at_hand(actor, house)

    def concentrating(self, by: str, ability: str, targets: tuple[str, ...]) -> Action:
        return Concentrate(by=by, ability=ability, targets=targets)

    def turns_before_use(self, ability: Ability) -> int:
        return ability.concentration


def _open_turn(fight: MutableFight, name: str) -> bool:
    fighter = fight[name]
    if fighter.effects:
        recovery.shake_off(fight, name)
    acts = turns.open_turn(fight, name)
    if fighter.cooldowns or fighter.recharging:
        recovery.ready_abilities(fight, name)
    return acts


def _single(command: Action | Combo) -> Action:
    if isinstance(command, Combo):
        raise Refusal("combo-in-classic")
    return command
