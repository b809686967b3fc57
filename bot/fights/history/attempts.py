"""Improvised actions that the GM has yet to rule on."""

from bot.events import Ruled
from bot.fights.loaded_fight import LoadedFight
from bot.storage.fights import log
from bot.storage.fights.log import Entry
from rules.actions.use import is_free
from rules.model import events as ev
from rules.model.combo.events import Declared
from rules.model.commands import FighterCommand
from rules.model.fight import Fight
from rules.model.gm_events import Skipped


async def pending(loaded: LoadedFight) -> dict[str, str]:
    """By fighter, what it tried: until that is ruled on, or the fighter's next turn ends."""
    loaded.require_gm()
    connection, row = loaded.connection, loaded.row
    rounds = await log.holding(connection, row.id, [ev.RoundStarted], latest=2)
    since = rounds[0].number - 1 if rounds else row.last_entry
    tries = await log.holding(connection, row.id, [ev.Improvised], after=since)
    if not tries:
        return {}
    entries = await log.between(connection, row.id, tries[0].number, row.last_entry)
    tried = _unsettled(row.fight, [entry for entry in entries if entry.undone_by is None])
    return {name: text for name, text in tried.items() if row.fight.find(name)}


def _unsettled(fight: Fight, entries: list[Entry]) -> dict[str, str]:
    tried: dict[str, str] = {}
    declared: set[str] = set()  # their next turn ends with the round
    for entry in entries:
        if name := _turn_ended_by(fight, entry):
            tried.pop(name, None)
        for event in entry.events:
            match event:
                case ev.Improvised(who=who):
                    tried[who.name] = event.text
                    declared.discard(who.name)
                case Declared(who=who):
                    declared.add(who.name)
                case ev.RoundStarted():
                    tried = {name: text for name, text in tried.items() if name not in declared}
                    declared.clear()
                case ev.Renamed(who=who) if who.name in tried:
                    tried[event.name] = tried.pop(who.name)
                case Ruled() | Skipped() | ev.TurnLost() | ev.Removed():
                    tried.pop(event.who.name, None)
    return tried


def _turn_ended_by(fight: Fight, entry: Entry) -> str | None:
    """A declaration ends no turn, and nor does a free ability."""
    command = entry.command
    if not isinstance(command, FighterCommand):
        return None
    actor, declares = fight.find(command.by), any(isinstance(e, Declared) for e in entry.events)
    return None if declares or (actor and is_free(actor, command)) else command.by
