"""From one round to the next, in whichever structure the fight uses."""

from collections.abc import Iterator
from contextlib import suppress

from rules import actions
from rules.actions.manoeuvres import hide
from rules.actions.on_map import strides
from rules.actions.on_map.aiming import OutOfReach
from rules.copying import replace
from rules.model.combo.parts import Combo
from rules.model.commands import Action, TurnCommand
from rules.model.events import ModeChanged, RoundStarted, seen
from rules.model.fight import HEROES
from rules.model.fighter import Fighter
from rules.model.gm_events import Stalled
from rules.model.values import Mode
from rules.model.viewer import PUBLIC
from rules.refusal import Refusal
from rules.resolution.mutable_fight import MutableFight
from rules.resolution.targeting import Situation
from rules.resolution.triggers import firing, running
from rules.rounds import turns
from rules.rounds.classic import ClassicRounds
from rules.rounds.combo.rounds import ComboRounds
from rules.rounds.structure import RoundStructure

_STRUCTURES: dict[Mode, RoundStructure] = {"classic": ClassicRounds(), "combo": ComboRounds()}


def of(situation: Situation) -> RoundStructure:
    return _STRUCTURES[situation.mode]


def check(situation: Situation, actor: Fighter, command: Action | Combo) -> None:
    _STRUCTURES[situation.mode].check(situation, actor, command)


def checked(
    situation: Situation, actor: Fighter, stated: Action | Combo, *, called: bool
) -> Action | Combo:
    """The command as this round takes it, if it is legal now or, unless `called`, at next call."""
    structure, house = of(situation), situation.house
    command = structure.as_meant(actor, stated, house)
    if hide.is_hiding(command):
        hide.check_scene(situation)  # in a combo the rules would take its cost, and then lose it
    if called:
        try:
            check(situation, actor, command)
        except OutOfReach:
            if (command_kept := _keeping_reach(situation, actor, command)) is None:
                raise
            check(situation, actor, command := command_kept)
        return command
    with suppress(OutOfReach):  # its target may have come nearer by then
        check(situation, structure.at_next_call(situation, actor), command)
    return command


def _keeping_reach(situation: Situation, actor: Fighter, command: Action | Combo) -> Action | None:
    """To take cover and shoot is to take cover from which one can shoot."""
    if isinstance(command, Combo) or not isinstance(command, TurnCommand):
        return None
    move = command.move
    if not (move and not move.after and (move.cover or move.away)):
        return None
    aim = actions.of_command(command).aim(situation, actor, command)
    kept = strides.keeping_reach(situation, actor, move, aim)
    return command.model_copy(update={"move": kept}) if kept else None


def legal_actions(situation: Situation, actor: Fighter, *names: str) -> Iterator[Action]:
    """The choices of these actions, or of all, that the fighter could play if called now."""
    for name in names or actions.CLASSIC:
        for command in actions.CLASSIC[name].choices(situation, actor):
            try:
                check(situation, actor, command)
            except Refusal:
                continue
            yield command


def start_round(fight: MutableFight) -> None:
    if fight.scene.heroes_hidden and not fight.clock.round:
        for hero in [f for f in fight.fighters if f.side == HEROES and f.standing]:
            if not hero.hidden:  # players keep sight of an ally whom the GM runs
                fight.put(replace(hero, hidden=True, spotted=hero.seat is None))
    if fight.next_mode:
        fight.mode, fight.next_mode = fight.next_mode, None
        fight.tell(ModeChanged(fight.mode))
    fight.clock = replace(fight.clock, round=fight.clock.round + 1, resolving=False)
    firing.on_round(fight)
    start = len(fight.events)
    fight.tell(RoundStarted(fight.clock.round))
    running.run(fight)
    opening = fight.events[start:]
    by_initiative = turns.by_initiative(fight)
    # Ties come first, unless triggers are seen to precede them.
    if fight.tells and not seen(opening[1:], PUBLIC):
        fight.events[start:] = [*fight.events[start + len(opening) :], *opening]
    of(fight).start_round(fight, by_initiative)


def run_on(fight: MutableFight) -> None:
    """Play on until a fighter must decide, the fight is decided, or only the GM can help."""
    called = fight.find(fight.clock.called)
    if called and not of(fight).can_stay_called(called):
        of(fight).end_call(fight, called.name)
    idle = 0
    while not (fight.clock.called or fight.decided or turns.nobody_can_ever_act(fight)):
        if _STRUCTURES[fight.mode].advance(fight):
            continue
        if turns.has_stalled(fight, idle):
            fight.tell(Stalled(idle))
            return
        start_round(fight)
        idle += 1
