"""Who a fight is waiting for."""

from bot.fights.sitting import Sitting


def called_user(sitting: Sitting) -> int | None:
    """The GM stands for a fighter that the reader cannot see."""
    called = sitting.view.find(sitting.view.turn)
    return sitting.user_behind(called) if called else sitting.gm_id


def choosing_users(sitting: Sitting) -> tuple[int, ...]:
    """Those who have yet to answer the prompt that opened the round, in the order of play."""
    users = (sitting.user_behind(f) for f in map(sitting.view.find, sitting.choosing) if f)
    return tuple(dict.fromkeys(filter(None, users)))


def hosts(sitting: Sitting) -> tuple[int, ...]:
    """Who is asked to get the fight going. If nobody attends it, the GM may be gone too."""
    in_charge = sitting.duellists or sitting.gm_ids[:1]
    if sitting.halt != "unattended":
        return in_charge
    players = (sitting.user_behind(f) for f in sitting.view.fighters if f.seat)
    present = (user for user in players if user and user not in sitting.away)
    return tuple(dict.fromkeys((*in_charge, *present)))


def awaited_users(sitting: Sitting) -> frozenset[int]:
    phase = sitting.view.phase
    if sitting.closed or phase == "gathering" or sitting.halt == "paused":
        return frozenset()
    users = [called_user(sitting), *choosing_users(sitting)]
    if sitting.halt or phase != "turn":
        users += hosts(sitting)
    return frozenset(filter(None, users))
