"""Who gives to whom, and whether it is a fight's action or a transfer between kept characters."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.fights.seen_fight import SeenFight
from bot.party import fighters, members, trade
from bot.party.trade import Wanted
from bot.sheets.library import Library
from bot.sheets.ready_things import workings
from bot.storage.sheets.sheets import CharacterState, Record
from bot.text import lookup
from bot.text.baggage.coins import is_coins
from bot.text.names import fold
from rules.actions import options
from rules.actions.items.belongings import belongings
from rules.model.combo.parts import Combo, HandOverPart
from rules.model.commands import Action, HandOver
from rules.model.fighter import Fighter
from rules.model.sheet import named, names_of
from rules.refusal import Refusal
from rules.visibility.view import FighterView, FightView


@dataclass(frozen=True)
class Trader:
    """A kept character, a fighter of the channel's fight, or both."""

    record: Record | None
    fighter: FighterView | None
    begun: bool = False

    @property
    def state(self) -> CharacterState:
        """Once its fight has begun: what it has there, and its baggage."""
        details = self.fighter.details if self.fighter else None
        if self.record and not (details and self.begun):
            return self.record.state
        assert details is not None
        kept = self.record.sheet if self.record else details.sheet
        sheet = details.sheet.model_copy(update={"inventory": kept.inventory, "coins": kept.coins})
        return CharacterState(sheet=sheet, uses_spent=dict(details.spent))

    def allies(self, seen_fight: SeenFight | None) -> tuple[str, ...]:
        details = self.fighter.details if self.fighter else None
        return names_of(options.allies(seen_fight.view, details)) if seen_fight and details else ()


async def giver(library: Library, seen_fight: SeenFight | None, typed: str | None) -> Trader:
    """The caller's fighter here, or else their character. A GM's fighter has no baggage."""
    if seen_fight and (fighter := await _own_fighter(library, seen_fight, typed)):
        record = await fighters.character_of(library, seen_fight, fighter)
        own = record if record and record.owner_id == library.caller.user_id else None
        return Trader(own, fighter, bool(seen_fight.view.round))
    return Trader(await members.own(library, typed), None)


async def _own_fighter(
    library: Library, seen_fight: SeenFight, typed: str | None
) -> FighterView | None:
    own, view = seen_fight.own_fighters, seen_fight.view
    if typed:
        exact = fold(typed) in map(fold, names_of(own))
        if not exact and fold(typed) in await library.taken("characters"):
            return fighters.fighter_of(seen_fight, await members.own(library, typed))
        return view.find(lookup.one_of(typed, names_of(own)))
    played = [fighter for fighter in own if fighter.seat in view.viewer.seats]
    active = await members.active_of(library, library.caller.user_id)
    here = active and fighters.fighter_of(seen_fight, active)
    return here if here in played else next(iter(played or seen_fight.presumed), None)


async def taker(
    library: Library, seen_fight: SeenFight | None, typed: str, giving: Trader
) -> Trader:
    """A fighter's whole name wins, then a character's, then the start of a fighter's."""
    names = names_of(seen_fight.view.fighters) if seen_fight and giving.fighter else ()
    others = [name for name in names if not giving.fighter or name != giving.fighter.name]
    if fold(typed) not in map(fold, others):
        try:
            record = await members.find(library, typed, besides=giving.record)
        except Refusal:
            if not lookup.one_of(typed, others, giving.allies(seen_fight)):
                raise
        else:
            return Trader(record, fighters.fighter_of(seen_fight, record) if seen_fight else None)
    assert seen_fight is not None
    fighter = seen_fight.view.find(lookup.one_of(typed, others, giving.allies(seen_fight)))
    assert fighter is not None
    return Trader(await fighters.character_of(library, seen_fight, fighter), fighter)


def is_baggage(trader: Trader, typed: str) -> bool:
    """Coins, or something of the inventory that its fighter has no copy of."""
    try:
        wanted = trade.read(typed, None, trade.names_held(trader.state))
        return any(_handed(trader, each) is None for each in wanted)
    except Refusal:
        return False


def hand_over(giving: Trader, typed: str, count: int | None) -> Wanted | None:
    """What a fighter would hand over as its action, if it gives more than baggage."""
    wanted: Sequence[Wanted] = trade.read(typed, count, trade.names_held(giving.state))
    handed = [name for each in wanted if (name := _handed(giving, each))]
    if handed and len(wanted) > 1:
        raise Refusal("hand-over-alone", item=handed[0])
    return trade.to_give(giving.state, wanted[0]) if handed else None


def check_namesake(view: FightView, giver: Fighter, command: Action | Combo) -> None:
    """A fight counts items by name, so one that is handed over would take the other's numbers."""
    gift = command.base if isinstance(command, Combo) else command
    if not isinstance(gift, HandOver | HandOverPart):
        return
    taking = view.find(gift.target)
    ours = named(giver.sheet.abilities, gift.item)
    theirs = named(taking.details.sheet.abilities, gift.item) if taking and taking.details else None
    if ours and theirs and workings(ours) != workings(theirs):
        raise Refusal("namesake-in-fight", name=gift.target, item=gift.item)


def _handed(giving: Trader, wanted: Wanted) -> str | None:
    state = giving.state
    if is_coins(wanted.name):
        return None
    name = trade.owned(state, wanted.name).name
    return name if named(belongings(state.sheet), name) else None
