"""From one round to the next, in whichever structure the fight uses."""

from rules.actions.legality import Situation
from rules.model.combo.parts import Combo
from rules.model.commands import Action
from rules.model.events import ModeChanged
from rules.model.fighter import Fighter
from rules.refusal import Refusal
from rules.resolution.mutable_fight import MutableFight
from rules.rounds import classic, turns
from rules.rounds.combo import declaration
from rules.rounds.combo import rounds as combo


def check(situation: Situation, actor: Fighter, action: Action | Combo) -> None:
    """Refuse what this fighter could not do if it were called now."""
    if situation.mode == "combo":
        declaration.check(situation, actor, action)
    else:
        classic.check(situation, actor, _classic(action))


def play(fight: MutableFight, action: Action | Combo) -> None:
    if fight.mode == "combo":
        declaration.play(fight, action)
    else:
        classic.play(fight, _classic(action))


def start_round(fight: MutableFight) -> None:
    if fight.next_mode:
        fight.mode, fight.next_mode = fight.next_mode, None
        fight.tell(ModeChanged(fight.mode))
    (combo.start_round if fight.mode == "combo" else classic.start_round)(fight)


def run_on(fight: MutableFight) -> None:
    """Play on until a fighter must decide, the fight is decided, or only the GM can help."""
    (combo.release if fight.mode == "combo" else classic.release)(fight)
    while not (fight.clock.called or fight.decided or turns.nobody_can_ever_act(fight)):
        if not (combo.advance if fight.mode == "combo" else classic.advance)(fight):
            start_round(fight)


def _classic(action: Action | Combo) -> Action:
    if isinstance(action, Combo):
        raise Refusal("combo-in-classic")
    return action
