"""A hidden fighter's turn, which must not stop the fight: a stop would tell the players of it."""

from bot.fights.seen_fight import UNATTENDED_ROUNDS, halt_of
from bot.fights.transaction import FightTransaction
from bot.storage.fights.fight_rows import FightRow
from rules.model.fight import standing_sides
from rules.model.fighter import Fighter
from rules.model.viewer import PUBLIC


def count(row: FightRow) -> int:
    return sum(map(_is_concerned, row.fight.fighters))


def _is_concerned(fighter: Fighter) -> bool:
    return not (PUBLIC.sees(fighter) or fighter.auto)


def plays_unprompted(transaction: FightTransaction, called: Fighter) -> bool:
    """Whether it plays what the GM chose beforehand, or else nothing, without asking."""
    if not _is_concerned(called):
        return False
    fight, schedule = transaction.fight, transaction.schedule
    clock, queued = fight.clock, schedule.early.get(called.name)
    asked_for = (
        called.name in schedule.watching
        or (clock.round == 1 and clock.instigator == called.name)
        or bool(clock.interrupted)  # the GM has handed it the turn
        or bool(queued and (queued.foiled or halt_of(transaction.row)))
    )
    nothing_to_hide = (
        clock.calls == transaction.calls_before  # the channel is already waiting for this turn
        or len(standing_sides(filter(PUBLIC.sees, fight.fighters))) < 2
    )
    # If nobody else can act, rounds must not go by for ever.
    idle = clock.round > schedule.attended_round + UNATTENDED_ROUNDS
    return not (asked_for or nothing_to_hide or idle)
