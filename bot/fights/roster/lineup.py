"""Operations on who is in a fight."""

from collections.abc import Sequence
from itertools import zip_longest

from bot.fights.field import distance
from bot.fights.field.distance import Arrival
from bot.fights.transaction import FightTransaction
from bot.text import labels
from bot.text.names import fold, is_invisible
from rules import limits
from rules.gm.commands import Add, Entrant, Remove, Rename
from rules.model.sheet import names_of
from rules.model.viewer import PUBLIC
from rules.orders.tactics import TACTICS, Tactic
from rules.refusal import Refusal


async def add(
    transaction: FightTransaction,
    entrant: Entrant,
    count: int,
    player_id: int | None = None,
    tactic: Tactic | None = None,
    metres: int | None = None,
) -> Arrival | None:
    """The GM brings in fighters: their own, or ones for a player to run, such as a companion."""
    transaction.require_gm()
    seat = None if player_id is None else transaction.seat(player_id)
    entrant, squares = entrant.model_copy(update={"seat": seat}), []
    if metres is not None:
        _check_count(transaction, count)
        squares = await distance.squares_for(transaction, entrant, count, metres)
    names = enlist(transaction, entrant, count, squares)
    added = [fighter for fighter in transaction.fight.fighters if fighter.name in names]
    if tactic:
        for fighter in added:
            await transaction.give_orders(fighter, TACTICS[tactic])
    return distance.arrival(transaction.fight, added)


async def remove(transaction: FightTransaction, name: str) -> None:
    """The GM removes anyone; a player can withdraw their own fighter before the fight begins."""
    fighter = transaction.fight.find(name)
    if transaction.fight.begun or fighter is None or not transaction.viewer.runs(fighter):
        transaction.require_gm()
    transaction.record(Remove(target=name))


async def rename(transaction: FightTransaction, old: str, name: str) -> None:
    """To exactly that name, or not at all."""
    transaction.require_gm()
    if name == old:
        raise Refusal("no-change", name=old)
    if fold(name) in map(fold, _others_in_sight(transaction, old)):
        raise Refusal("name-in-use", name=name)
    _rename(transaction, old, name, name)


def enlist(
    transaction: FightTransaction, entrant: Entrant, count: int = 1, squares: Sequence[str] = ()
) -> list[str]:
    """Add fighters under labels that are unique, and that no hidden fighter has a bearing on."""
    _check_count(transaction, count)
    name = entrant.sheet.name
    _check_visible(name)
    if entrant.hidden and entrant.seat is None:
        chosen = labels.lettered(name, count, names_of(transaction.fight.fighters))
    else:
        in_sight = [fighter.name for fighter in transaction.fight.fighters if PUBLIC.sees(fighter)]
        chosen = labels.numbered(name, count, in_sight)
        _free_from_hidden(transaction, name, chosen)
    for label, square in zip_longest(chosen, squares[:count]):
        sheet = entrant.sheet.model_copy(update={"name": label})
        placed = entrant.model_copy(update={"sheet": sheet, "at": square or entrant.at})
        transaction.record(Add(fighter=placed))
    return chosen


def _check_count(transaction: FightTransaction, count: int) -> None:
    if count < 1:
        raise Refusal("too-low", limit=1, place="count")
    if len(transaction.fight.fighters) + count > limits.FIGHTERS:
        raise Refusal("too-many-fighters", limit=limits.FIGHTERS)


def _check_visible(name: str) -> None:
    """Nobody could name it as a target."""
    if is_invisible(name):
        raise Refusal("blank", place="name")


def relabel(transaction: FightTransaction, old: str, name: str) -> None:
    """Rename a fighter, numbering it as `enlist` would."""
    (label,) = labels.numbered(name, 1, _others_in_sight(transaction, old))
    _rename(transaction, old, name, label)


def _others_in_sight(transaction: FightTransaction, name: str) -> list[str]:
    return [f.name for f in transaction.fight.fighters if PUBLIC.sees(f) and f.name != name]


def _rename(transaction: FightTransaction, old: str, name: str, label: str) -> None:
    _check_visible(name)
    if fold(label) != fold(old):
        _free_from_hidden(transaction, name, [label])
    if label != old:
        transaction.record(Rename(target=old, name=label))


def _free_from_hidden(transaction: FightTransaction, name: str, wanted: list[str]) -> None:
    clashes = set(map(fold, wanted))
    for holder in [f.name for f in transaction.fight.fighters if fold(f.name) in clashes]:
        (label,) = labels.lettered(name, 1, [name, *wanted, *names_of(transaction.fight.fighters)])
        transaction.record(Rename(target=holder, name=label))
