"""Which fighter of a fight stands for which kept character."""

from bot.fights.seen_fight import SeenFight
from bot.sheets.library import Library
from bot.storage.sheets.sheets import Record
from bot.text import labels
from rules.visibility.view import FighterView


def fighter_of(seen_fight: SeenFight, record: Record) -> FighterView | None:
    return next((f for f in seen_fight.view.fighters if _plays(seen_fight, f, record)), None)


async def character_of(
    library: Library, seen_fight: SeenFight, fighter: FighterView
) -> Record | None:
    """Among those of its player. It checks no right."""
    player = seen_fight.players.get(fighter.seat or 0)
    own = await library.of_owner(player).characters() if player else []
    return next((record for record in own if _plays(seen_fight, fighter, record)), None)


def _plays(seen_fight: SeenFight, fighter: FighterView, record: Record) -> bool:
    """A copy has no tie to its character, so it is known by its player and its name."""
    if fighter.details and fighter.details.character:
        return fighter.details.character == record.id
    player = seen_fight.players.get(fighter.seat or 0)
    return bool(player) and player == record.owner_id and _is_called(fighter, record)


def _is_called(fighter: FighterView, record: Record) -> bool:
    return labels.has_label(record.name, [fighter.name])
