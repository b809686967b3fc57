"""What was handed over between a character and a fighter that is not saved, such as a copy.

Only one side of it would be written back, so the item would be doubled or lost. What is left of it
goes back instead. Whoever was handed something uses that before its own.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from bot.fights.loaded_fight import LoadedFight
from bot.storage.fights import log
from bot.storage.fights.fight_rows import FightRow
from bot.storage.fights.log import Entry
from bot.text.baggage.inventory import with_more
from rules import limits
from rules.actions.items import belongings
from rules.copying import replace
from rules.gm.commands import Add
from rules.model import events as ev
from rules.model.fighter import Fighter
from rules.model.gm_events import ItemMoved, Refunded
from rules.model.sheet import Ability, Sheet, Weapon, named
from rules.model.tactics_events import HandedOver
from rules.resolution.mutable_fight import SUCCESSES

_KINDS = (ev.Joined, ev.Renamed, ev.Removed, ev.AbilityUsed, HandedOver, ItemMoved, Refunded)


@dataclass(frozen=True)
class Return:
    """To or from one character."""

    thing: Ability | Weapon
    change: int  # 0 if it was all used
    other: str


@dataclass(eq=False)
class _Holder:
    name: str
    character: int | None = None
    is_copy: bool = False
    removed: bool = False


@dataclass
class _Loan:
    """Of one item to one holder, by first owner."""

    held: Counter[_Holder] = field(default_factory=Counter)
    used: Counter[_Holder] = field(default_factory=Counter)
    counted: bool = True


async def returns(loaded: LoadedFight, joined_as: Mapping[int, Sheet]) -> dict[int, list[Return]]:
    """By character, for those that will be saved. Each comes with the sheet that it joined as."""
    connection, row = loaded.connection, loaded.row
    found: dict[int, list[Return]] = defaultdict(list)
    if not await log.holding(connection, row.id, [HandedOver], latest=1):
        return found
    ledger = _Ledger(row)
    for entry in await log.holding(connection, row.id, _KINDS):
        ledger.read(entry)
    for (holder, item), loan in ledger.loans.items():
        for character, each in _settled(row, holder, item, loan, joined_as):
            found[character].append(each)
    return found


def _settled(
    row: FightRow, holder: _Holder, item: str, loan: _Loan, joined_as: Mapping[int, Sheet]
) -> Iterator[tuple[int, Return]]:
    fight, saved = row.fight, holder.character in joined_as
    present = None if holder.removed else fight.find(holder.name)
    fighter = fight.characters.get(holder.character or 0, present)
    thing = named(belongings.belongings(fighter.sheet), item) if fighter else None
    held = loan.held.copy()
    if fighter:  # the log does not tell of every use, such as one that was countered
        held = _take(held, _left(fighter, thing))
    for owner in loan.held + loan.used:
        if saved and holder.character and owner.is_copy and thing:
            yield holder.character, Return(thing, -held[owner], owner.name)
        elif not saved and owner.character and owner.character in joined_as:
            own = named(belongings.belongings(joined_as[owner.character]), item)
            if lent := own or thing:
                yield owner.character, Return(lent, held[owner], holder.name)


def after(fighter: Fighter, joined_as: Sheet, returned: Return) -> Fighter:
    """As many uses as it came with stay on its sheet, spent or not, for a rest or a restock."""
    thing, sheet, name = returned.thing, fighter.sheet, returned.thing.name
    if isinstance(thing, Weapon):
        return replace(fighter, sheet=_with_weapon(sheet, thing, returned.change))
    now, before = named(sheet.abilities, name), named(joined_as.abilities, name)
    left = min(limits.AMOUNT, max(0, _left(fighter, now) + returned.change))
    uses = max(left, (before and before.uses) or 0)
    abilities = {ability.name: ability for ability in sheet.abilities}
    spent = {key: gone for key, gone in fighter.spent if key != name}
    if not uses:
        abilities.pop(name, None)
    else:
        abilities[name] = thing if thing.uses is None else thing.model_copy(update={"uses": uses})
        spent |= {name: uses - left} if uses > left else {}
    sheet = sheet.model_copy(update={"abilities": tuple(abilities.values())})
    return replace(fighter, sheet=sheet, spent=tuple(spent.items()))


def _with_weapon(sheet: Sheet, weapon: Weapon, change: int) -> Sheet:
    """One that comes back to someone who has another by now is a spare."""
    if change > 0 and named(sheet.weapons, weapon.name):
        return sheet.model_copy(update={"inventory": with_more(sheet.inventory, weapon.name, 1)})
    kept = (each for each in sheet.weapons if change >= 0 or each.name != weapon.name)
    return sheet.model_copy(update={"weapons": (*kept, *[weapon] * (change > 0))})


def _left(fighter: Fighter, thing: Ability | Weapon | None) -> int:
    stock = belongings.stock(fighter, thing) if thing else 0
    return 1 if stock is None else stock


def _take(units: Counter[_Holder], count: int) -> Counter[_Holder]:
    """Out of `units`, as many as there are."""
    taken: Counter[_Holder] = Counter()
    for owner in +units:
        taken[owner] = min(units[owner], count - taken.total())
    units.subtract(taken)
    return +taken


class _Ledger:
    """Who holds what of whom, from the log."""

    def __init__(self, row: FightRow) -> None:
        self._row = row
        self._by_name: dict[str, _Holder] = {}
        self._characters: dict[int, _Holder] = {}
        self.loans: dict[tuple[_Holder, str], _Loan] = defaultdict(_Loan)

    def read(self, entry: Entry) -> None:
        last_used = ""
        for event in entry.events:
            match event:
                case ev.Joined(who=who):
                    self._by_name[who.name] = self._arriving(entry, who.name)
                case ev.Renamed(who=who):
                    self._by_name[event.name] = holder = self._by_name.pop(who.name)
                    holder.name = event.name
                case ev.Removed(who=who):
                    self._by_name.pop(who.name).removed = True
                case HandedOver(who=who, to=to) if to:
                    self._hand_over(who.name, to.name, event.item, event.count)
                case ItemMoved(who=who, gained=False):
                    _take(self._loan(who.name, event.item).held, event.count or 1)
                case ev.AbilityUsed(who=who):
                    self._use(who.name, last_used := event.ability, 1)
                case ev.Rolled(who=who, purpose="ability") if event.outcome not in SUCCESSES:
                    if not self._row.fight.house.failed_use_is_spent:
                        self._use(who.name, last_used, -1)
                case Refunded(who=who):
                    for item, back in event.uses:
                        self._use(who.name, item, -back)

    def _arriving(self, entry: Entry, name: str) -> _Holder:
        """A copy joined at its own player's word, with no tie to its character."""
        entrant = entry.command.fighter if isinstance(entry.command, Add) else None
        if entrant is None or entrant.sheet.name != name:  # summoned
            return _Holder(name)
        if entrant.character is None:
            players = {seat.number: seat.user_id for seat in self._row.seats}
            own = entrant.seat is not None and players.get(entrant.seat) == entry.author_id
            return _Holder(name, is_copy=own)
        holder = self._characters.setdefault(entrant.character, _Holder(name, entrant.character))
        holder.name, holder.removed = name, False
        return holder

    def _loan(self, name: str, item: str) -> _Loan:
        return self.loans[self._by_name[name], item]

    def _hand_over(self, giver: str, taker: str, item: str, count: int | None) -> None:
        moved = _take(self._loan(giver, item).held, count or 1)
        moved[self._by_name[giver]] += (count or 1) - moved.total()
        del moved[self._by_name[taker]]  # its own again
        loan = self._loan(taker, item)
        loan.held += moved
        loan.counted = count is not None

    def _use(self, name: str, item: str, times: int) -> None:
        loan = self._loan(name, item)
        source, sink = (loan.held, loan.used) if times > 0 else (loan.used, loan.held)
        if loan.counted:
            sink.update(_take(source, abs(times)))
