"""The GM skips a turn, or hands it to someone else."""

from rules import turns
from rules.copying import replace
from rules.fighter import Fighter
from rules.gm_events import Skipped, TurnGiven
from rules.refusal import Refusal
from rules.table import Table


def skip(table: Table) -> None:
    """Unlike a pass, it costs neither concentration nor initiative."""
    name = _called(table)
    table.tell(Skipped(table.who(name)))
    if table.mode == "classic":
        turns.close_turn(table, name)
    table.clock = replace(table.clock, called=None)


def hand_to(table: Table, fighter: Fighter) -> None:
    """The fighter is called now, and whoever was called comes next."""
    called, clock, name = _called(table), table.clock, fighter.name
    if name == called:
        raise Refusal("already-their-turn", name=name)
    if fighter.skipping:
        raise Refusal("cannot-act", name=name)
    if table.mode == "combo" and (name in table.plans or name not in clock.order):
        raise Refusal("cannot-declare", name=name)
    table.tell(TurnGiven(table.who(name)))
    later = (other for other in clock.waiting if other != name)
    table.clock = replace(
        clock, called=None, waiting=(name, called, *later), interrupted=(*clock.interrupted, called)
    )


def _called(table: Table) -> str:
    if not table.clock.round:
        raise Refusal("not-begun")
    if table.decided:
        raise Refusal("fight-decided")
    if table.clock.called is None:
        raise Refusal("nobody-can-act")
    return table.clock.called
