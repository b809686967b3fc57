"""Loot and XP shared out among the players' fighters in one step."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.events import Loot, Reward
from bot.sheets import loot
from bot.text.baggage.coins import is_coins
from bot.text.names import matches
from rules.refusal import Refusal


@dataclass(frozen=True)
class SharedOut:
    """What each gets, by name, and what could not be split evenly."""

    rewards: dict[str, Reward]
    xp_left: int
    coins_left: int


def share_out(xp: int, text: str, among: Sequence[str], everyone: Sequence[str]) -> SharedOut:
    """Things are dealt one by one, in turn. A line such as `Aria: longsword` is hers alone."""
    owned: dict[str, list[Loot]] = {name: [] for name in everyone}
    common = []
    for line in text.splitlines():
        owner, things = _assigned(line, everyone)
        if owner:
            owned[owner] += loot.read_loot(things)
        else:
            common.append(line)
    pool = loot.read_loot("\n".join(common))
    if not (xp or pool or any(owned.values())):
        raise Refusal("nothing-to-share")
    if not among and (xp or pool):
        raise Refusal("nobody-to-share")
    coins = sum(item.uses for item in pool if is_coins(item.name))
    dealt = 0
    for item in pool:
        each, extra = divmod(item.uses, len(among))
        extra = 0 if is_coins(item.name) else extra
        for place, name in enumerate(among):
            if count := each + ((place - dealt) % len(among) < extra):
                owned[name].append(Loot(name=item.name, uses=count))
        dealt += extra
    ways = len(among) or 1
    rewards = {
        name: Reward(extra_xp=xp // ways if name in among else 0, loot=loot.totals(things))
        for name, things in owned.items()
    }
    return SharedOut(rewards, xp % ways, coins % ways)


def _assigned(line: str, everyone: Sequence[str]) -> tuple[str | None, str]:
    """A name that is nobody's is refused, or a slip would become the name of a thing."""
    typed, colon, things = line.strip(" -•").partition(":")
    if not colon or "(" in typed or is_coins(typed):
        return None, line
    found = matches(typed, everyone)
    if len(found) > 1:
        raise Refusal("ambiguous", name=typed.strip(), candidates=tuple(found))
    if not found:
        raise Refusal("no-such-sharer", name=typed.strip(), known=tuple(everyone))
    return found[0], things
