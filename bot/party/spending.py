"""A character spends its XP, at the server's prices."""

from dataclasses import dataclass

from bot.sheets import characters
from bot.sheets.history.merging import Fact, differences
from bot.sheets.library import Library
from bot.storage.sheets import changes
from bot.storage.sheets.sheets import Record
from bot.text.fight.skills import is_a_characteristic, same_skill
from rules import progress
from rules.copying import replace
from rules.progress import Upgrade
from rules.refusal import Refusal

_MOST_WAITING = 200


@dataclass(frozen=True)
class Spender:
    record: Record
    upgrades: list[Upgrade]
    reserved: int  # XP, for purchases that wait for a GM
    awaited: frozenset[Fact]  # what those would change
    fighting: bool  # in a fight that has begun, and so has its own copy of the sheet
    needs_approval: bool
    portrait: bytes | None

    @property
    def xp(self) -> int:
        return max(0, self.record.xp - self.reserved)

    def upgrade(self, key: str, name: str) -> Upgrade:
        sheet = self.record.sheet
        if key == "new_skill":
            if is_a_characteristic(name):
                raise Refusal("skill-is-a-characteristic", skill=name)
            if known := same_skill(name, sheet.skills):
                raise Refusal("skill-known", name=sheet.name, skill=known)
        for upgrade in self.upgrades:
            if upgrade.key == key and (key == "new_skill" or upgrade.name == name):
                return replace(upgrade, name=name)
        raise Refusal("not-for-sale")

    def check(self, upgrade: Upgrade, steps: int) -> None:
        """Two requests would each start from today's number, and buy the same point twice."""
        if upgrade.key in ("skill", "new_skill"):
            asked = [fact.name for fact in self.awaited if fact.field == "skills"]
            waits = same_skill(upgrade.name, asked) is not None
        else:
            waits = Fact("talents" if upgrade.key == "talent" else upgrade.key) in self.awaited
        if waits:
            raise Refusal("purchase-waiting", name=self.record.name)
        progress.check(upgrade, steps, self.xp)


@dataclass(frozen=True)
class Quote:
    """What the buyer was shown, and all that they agree to."""

    key: str
    name: str
    before: int
    after: int
    cost: int

    @classmethod
    def of(cls, upgrade: Upgrade, steps: int) -> "Quote":
        after = upgrade.price.cap if upgrade.key == "new_skill" else upgrade.now + steps
        return cls(upgrade.key, upgrade.name, upgrade.now, after, upgrade.cost(steps))


async def spender(library: Library, sheet_id: int) -> Spender:
    caller, record = library.caller, await characters.character(library, sheet_id)
    requests = await changes.latest(
        library.connection,
        caller.guild_id,
        changes.sheet_changes.c.status == "waiting",
        changes.sheet_changes.c.cause == "purchase",
        changes.touching(changes.changed_sheets.c.sheet_id == sheet_id),
        most=_MOST_WAITING,
    )
    waiting = [(p.before, p.after) for each in requests for p in each.parts if p.before and p.after]
    fight = await library.fighting_in(record)
    return Spender(
        record,
        progress.upgrades(record.sheet, caller.server.prices, caller.server.house),
        reserved=sum(before.xp - after.xp for before, after in waiting),
        awaited=frozenset(each.fact for states in waiting for each in differences(*states)),
        fighting=fight is not None and fight.fight.begun,
        needs_approval=library.recorder.waits,
        portrait=await library.portrait(record.sheet),
    )


async def buy(library: Library, sheet_id: int, quote: Quote) -> Upgrade:
    """Exactly what was quoted, or nothing: a second tap finds the sheet changed."""
    buyer = await spender(library, sheet_id)
    record, upgrade = buyer.record, buyer.upgrade(quote.key, quote.name)
    steps = quote.after - quote.before if upgrade.is_gradual else 1
    if upgrade.now != quote.before or await library.recorder.is_repeat():
        raise Refusal("purchase-outdated")
    if Quote.of(upgrade, steps) != quote:
        raise Refusal("price-changed")
    buyer.check(upgrade, steps)
    library.recorder.cause = "purchase"
    sheet = progress.upgraded(record.sheet, upgrade, steps)
    await library.save(replace(record, sheet=sheet, xp=record.xp - quote.cost))
    return upgrade
