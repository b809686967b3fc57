"""XP, coins and things for a party, or XP and coins taken back, as one change."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from bot.events import Loot
from bot.party.parties import PartyRequest
from bot.sheets import goods, loot
from bot.sheets.library import Library
from bot.storage.sheets.sheets import Record
from bot.text.baggage.coins import COINS, is_coins
from bot.text.words import Language
from rules import limits
from rules.copying import replace
from rules.refusal import Refusal

_NEGATIVE = re.compile(r"(?:^|[,;\n])\s*[-−]\d")


@dataclass(frozen=True)
class Award:
    xp: int = 0
    coins: int = 0
    items: tuple[Loot, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.xp or self.coins or self.items)

    @classmethod
    def read(cls, xp: int, coins: int, items: str) -> "Award":
        """Coins may be listed among the items."""
        if _NEGATIVE.search(items):
            raise Refusal("reward-takes-no-items")
        try:
            listed = loot.read_loot(items)
        except Refusal as refusal:
            raise Refusal(refusal.reason, **refusal.details | {"place": "loot"}) from None
        coins += sum(item.uses for item in listed if is_coins(item.name))
        award = cls(xp, coins, tuple(item for item in listed if not is_coins(item.name)))
        if len(award.items) > limits.LIST:
            raise Refusal("reward-too-many-items", limit=limits.LIST)
        if not award:
            raise Refusal("reward-empty")
        return award

    def split(self, ways: int) -> tuple["Award", "Award"]:
        """One equal share, and what is left over."""

        def part(which: int) -> Award:
            def of(amount: int) -> int:
                return divmod(abs(amount), ways)[which] * (-1 if amount < 0 else 1)

            items = (Loot(name=i.name, uses=of(i.uses)) for i in self.items if of(i.uses))
            return Award(of(self.xp), of(self.coins), tuple(items))

        return part(0), part(1)


@dataclass(frozen=True)
class PartyReward:
    recipients: Sequence[Record]
    companions: Sequence[Record]  # who get their master's XP, and take no share
    each: Award
    total: Award | None  # if it was split
    left_over: Award
    fighting: Sequence[Record]  # who cannot use their new things before their fight ends
    short: Sequence[Record]  # who had less than was taken back, as they were
    portrait: bytes | None


async def reward(
    library: Library, request: PartyRequest, award: Award, *, split: bool
) -> PartyReward:
    """If one character cannot take its share, nobody gets anything."""
    library.caller.require_server_gm()
    party = await request.claim(library)
    recipients = [record for record in party if record.id in request.sheet_ids]
    split &= len(recipients) > 1
    each, left_over = award.split(len(recipients)) if split else (award, Award())
    if not each:
        raise Refusal("reward-too-small", count=len(recipients))
    companions = [r for r in party if each.xp and r.id not in request.sheet_ids]
    library.recorder.cause = "reward"
    short, fighting = [], []
    for records, share in ((recipients, each), (companions, Award(xp=each.xp))):
        for record in records:
            await library.save(_awarded(record, share, library.caller.language))
            if record.xp + share.xp < 0 or record.sheet.coins + share.coins < 0:
                short.append(record)
            if share.items and (row := await library.fighting_in(record)) and row.fight.begun:
                fighting.append(record)
    portrait = None if recipients[1:] else await library.portrait(recipients[0].sheet)
    total = award if split else None
    return PartyReward(recipients, companions, each, total, left_over, fighting, short, portrait)


def _awarded(record: Record, award: Award, language: Language) -> Record:
    state = record.state
    if taken := min(state.sheet.coins, max(0, -award.coins)):
        state, _ = goods.take(state, COINS, taken)
    given = [goods.meant(item, record.sheet) for item in award.items]
    state = goods.add(state, [goods.coins(max(0, award.coins)), *given], language)
    return replace(record.with_state(state), xp=max(0, record.xp + award.xp))
