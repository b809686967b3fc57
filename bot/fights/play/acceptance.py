"""A duel begins once each duellist has accepted the other's sheets, as they then stand."""

from hashlib import blake2s

from bot.fights.seen_fight import SeenFight
from rules.model.fighter import Fighter


def party(seen_fight: SeenFight, duellist: int) -> list[Fighter]:
    """A duellist is 0 for the challenger and 1 for the challenged."""
    user_id = seen_fight.duellists[duellist]
    own = (f for f in seen_fight.view.fighters if seen_fight.user_behind(f) == user_id)
    return [fighter.details for fighter in own if fighter.details]


def digest(seen_fight: SeenFight, duellist: int) -> str:
    """Of all that the opponent can read of a duellist's fighters."""
    read = [
        (
            f.sheet.model_dump_json(exclude={"portrait"}, exclude_defaults=True),
            f.hp,
            f.mana,
            f.spent,
        )
        for f in party(seen_fight, duellist)
    ]
    return blake2s(repr(read).encode(), digest_size=8).hexdigest()


def has_accepted(seen_fight: SeenFight, duellist: int) -> bool:
    """Any change to the opponent's fighters voids it."""
    accepted = (seen_fight.accepted or {}).get(duellist)
    return accepted == digest(seen_fight, 1 - duellist) and bool(party(seen_fight, 1 - duellist))
