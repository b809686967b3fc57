"""A party's rest."""

from collections import defaultdict
from dataclasses import dataclass

from bot.party.parties import PartyRequest
from bot.sheets import characters
from bot.sheets.library import Library
from bot.storage.sheets.sheets import Record
from rules.refusal import Refusal


@dataclass(frozen=True)
class PartyRest:
    rested: list[Record]
    fighting: dict[int, list[Record]]  # by channel
    restock: bool


async def rest(library: Library, request: PartyRequest, *, restock: bool) -> PartyRest:
    """Nobody rests in a fight, but the others do."""
    library.caller.require_server_gm()
    rested: list[Record] = []
    fighting: dict[int, list[Record]] = defaultdict(list)
    party = await request.claim(library)
    library.recorder.cause = "rest"
    for record in party:
        if fight := await library.fighting_in(record):
            fighting[fight.channel_id].append(record)
        else:
            rested.append(await library.save(characters.rested(record, restock=restock)))
    if not rested:
        raise NobodyRests(fighting)
    return PartyRest(rested, fighting, restock)


class NobodyRests(Refusal):
    def __init__(self, fighting: dict[int, list[Record]]) -> None:
        super().__init__("nobody-rests")
        self.fighting = fighting
