"""From one round to the next, in whichever structure the fight uses."""

from rules import classic, turns
from rules.actions import Action
from rules.combo import declaration
from rules.combo import rounds as combo
from rules.combo.parts import Combo
from rules.events import ModeChanged
from rules.fighter import Fighter
from rules.legality import Situation
from rules.refusal import Refusal
from rules.table import Table


def check(situation: Situation, actor: Fighter, action: Action | Combo) -> None:
    """Refuse what this fighter could not do if it were called now."""
    if situation.mode == "combo":
        declaration.check(situation, actor, action)
    else:
        classic.check(situation, actor, _classic(action))


def play(table: Table, action: Action | Combo) -> None:
    if table.mode == "combo":
        declaration.play(table, action)
    else:
        classic.play(table, _classic(action))


def start_round(table: Table) -> None:
    if table.next_mode:
        table.mode, table.next_mode = table.next_mode, None
        table.tell(ModeChanged(table.mode))
    (combo.start_round if table.mode == "combo" else classic.start_round)(table)


def run_on(table: Table) -> None:
    """Play on until a fighter must decide, the fight is decided, or only the GM can help."""
    (combo.release if table.mode == "combo" else classic.release)(table)
    while not (table.clock.called or table.decided or turns.nobody_can_ever_act(table)):
        if not (combo.advance if table.mode == "combo" else classic.advance)(table):
            start_round(table)


def _classic(action: Action | Combo) -> Action:
    if isinstance(action, Combo):
        raise Refusal("combo-in-classic")
    return action
