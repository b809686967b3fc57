"""Who a fight is waiting for."""

from bot.fights.seen_fight import SeenFight


def called_user(seen_fight: SeenFight) -> int | None:
    """The GM stands for a fighter that the reader cannot see."""
    called = seen_fight.view.find(seen_fight.view.turn)
    return seen_fight.user_behind(called) if called else seen_fight.gm_id


def choosing_users(seen_fight: SeenFight) -> tuple[int, ...]:
    """Those who have yet to answer the prompt that opened the round, in the order of play."""
    users = (seen_fight.user_behind(f) for f in map(seen_fight.view.find, seen_fight.choosing) if f)
    return tuple(dict.fromkeys(filter(None, users)))


def hosts(seen_fight: SeenFight) -> tuple[int, ...]:
    """Who is asked to get the fight going. If nobody attends it, the GM may be gone too."""
    in_charge = seen_fight.duellists or seen_fight.gm_ids[:1]
    if seen_fight.halt != "unattended":
        return in_charge
    players = (seen_fight.user_behind(f) for f in seen_fight.view.fighters if f.seat)
    present = (user for user in players if user and user not in seen_fight.away)
    return tuple(dict.fromkeys((*in_charge, *present)))


def awaited_users(seen_fight: SeenFight) -> frozenset[int]:
    phase = seen_fight.view.phase
    if seen_fight.closed or phase == "gathering" or seen_fight.halt == "paused":
        return frozenset()
    users = [called_user(seen_fight), *choosing_users(seen_fight)]
    if seen_fight.halt or phase != "turn":
        users += hosts(seen_fight)
    return frozenset(filter(None, users))
