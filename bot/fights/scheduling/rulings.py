"""When automatic play waits for a ruling.

A failed flight is the GM's to rule on until that fighter's next turn starts. Automatic play could
get there within the same message, so it stops just short. An improvisation, if the GM has asked for
that, stops it at once.
"""

from bot.storage.fights.fight_rows import FightRow
from rules import rounds
from rules.actions.use import is_free
from rules.model.combo.parts import Combo
from rules.model.combo.plan import targets_named
from rules.model.commands import Action, Surrender
from rules.model.fight import Fight
from rules.model.fighter import Fighter
from rules.model.viewer import PUBLIC


def attempts_awaited(row: FightRow) -> tuple[str, ...]:
    """None with no deadline to end the wait, or no GM to wait for."""
    schedule = row.schedule
    present = row.gm_ids and row.gm_ids[0] not in row.away
    return schedule.attempts if present and schedule.pace and schedule.waits_for_rulings else ()


def holds_for_an_attempt(row: FightRow) -> bool:
    """To stop at a hidden fighter's turn would betray it, so that one still plays."""
    called = row.fight.find(row.fight.turn)
    return bool(attempts_awaited(row) and called and PUBLIC.sees(called))


def must_wait(row: FightRow, called: Fighter, command: Action | Combo) -> bool:
    """Whether this command could end the time for a ruling that the channel was promised."""
    fight, deadline = row.fight, row.schedule.ruling
    fleeing = [f for f in fight.fighters if f.awaits_ruling and PUBLIC.sees(f)]
    # To stop at a hidden fighter's turn would betray it.
    if not fleeing or is_free(called, command) or not PUBLIC.sees(called):
        return False
    if not row.gm_ids or row.gm_ids[0] in row.away or (deadline and deadline.lapsed):
        return False
    if isinstance(command, Surrender) and called.awaits_ruling:
        return True
    at_risk = () if rounds.of(fight).takes_combos else (called.name, *targets_named(command))
    return not all(
        any(_will_be_called(other) and other.name not in at_risk for other in _before(fight, each))
        for each in fleeing
    )


def _before(fight: Fight, fleeing: Fighter) -> list[Fighter]:
    """Those who come between the called fighter and the start of this one's next turn."""
    clock = fight.clock
    waiting = [fighter for name in clock.waiting if (fighter := fight.find(name))]
    if rounds.of(fight).takes_combos:  # turns start once everyone has declared
        return waiting
    if fleeing in waiting:
        return waiting[: waiting.index(fleeing)]

    def rank(fighter: Fighter) -> tuple[bool, int, int]:
        return fighter.name == clock.instigator, fighter.initiative, fighter.tiebreak or 0

    return waiting + [fighter for fighter in fight.fighters if rank(fighter) > rank(fleeing)]


def _will_be_called(fighter: Fighter) -> bool:
    """Whatever the dice. A hidden one does not count: the moment of the wait would betray it."""
    hurt = any(active.effect.damage for active in fighter.effects)
    return fighter.standing and PUBLIC.sees(fighter) and not (fighter.skipping or hurt)
