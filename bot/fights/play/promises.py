"""The rewards that the GM sets before confirming the end of a fight."""

import hashlib
from collections.abc import Collection, Sequence

from bot.caller import Caller, FightRef
from bot.events import Loot, Reward
from bot.fights.loaded_fight import LoadedFight, load_row
from bot.fights.play import sharing
from bot.fights.play.closing import Share, gm_shares, written_back
from bot.fights.play.sharing import SharedOut
from bot.sheets import goods, loot
from bot.storage.database import Database
from bot.storage.fights import fight_rows, rewards
from bot.text import labels, synonyms
from bot.text.names import fold
from rules.copying import replace
from rules.refusal import Refusal


async def promise(
    database: Database, caller: Caller, fight_ref: FightRef, key: str, reward: Reward
) -> None:
    """Loot that will not fit is refused now, not on closing."""
    async with database.write(server=caller.guild_id) as connection:
        loaded = LoadedFight(connection, await load_row(connection, caller, fight_ref), caller)
        for share in await gm_shares(loaded):
            if share.key == key:
                await _promise(loaded, replace(share, reward=reward))


async def share_out(
    database: Database,
    caller: Caller,
    fight_ref: FightRef,
    seen: str,
    *,
    xp: int,
    text: str,
    among: Collection[str],
) -> SharedOut:
    """On top of what is promised. `seen` is its digest, so that a repeat adds nothing."""
    async with database.write(server=caller.guild_id) as connection:
        loaded = LoadedFight(connection, await load_row(connection, caller, fight_ref), caller)
        shares = await gm_shares(loaded)
        if digest(shares) != seen:
            raise Refusal("rewards-changed")
        names = labels_of(shares)
        chosen = [names[key] for key in names if key in among]
        shared = sharing.share_out(xp, text, chosen, list(names.values()))
        for share in shares:
            had, more = share.reward, shared.rewards[names[share.key]]
            things = loot.totals((*had.loot, *(_spelt(item, share) for item in more.loot)))
            reward = Reward(extra_xp=had.extra_xp + more.extra_xp, loot=things)
            await _promise(loaded, replace(share, reward=reward))
    return shared


def _spelt(item: Loot, share: Share) -> Loot:
    """One of `3 potions` is a Potion."""
    name = goods.meant(item, share.fighter.sheet, share.at_hand).name
    return Loot(name=name, uses=item.uses) if synonyms.alike(name, item.name) else item


def labels_of(shares: Sequence[Share]) -> dict[str, str]:
    """By key. One who was removed may share a name with one who came later."""
    names: dict[str, str] = {}
    for share in shares:
        names[share.key] = labels.unused(share.fighter.name, set(map(fold, names.values())))
    return names


def digest(shares: Sequence[Share]) -> str:
    promised = repr([(share.key, share.reward) for share in shares])
    return hashlib.blake2s(promised.encode(), digest_size=4).hexdigest()


async def _promise(loaded: LoadedFight, share: Share) -> None:
    if share.record:
        written_back(share, share.record)
    await rewards.put(loaded.connection, loaded.row.id, share.key, share.reward)
    if loaded.player_as_gm:
        await fight_rows.set_columns(loaded.connection, loaded.row.id, run_by_player=True)


async def drop_promises(database: Database, caller: Caller, fight_ref: FightRef) -> bool:
    """Says whether there were any."""
    async with database.write(server=caller.guild_id) as connection:
        loaded = LoadedFight(connection, await load_row(connection, caller, fight_ref), caller)
        loaded.require_gm()
        promised = await rewards.of_fight(connection, fight_ref.fight_id)
        await rewards.clear(connection, fight_ref.fight_id)
    return any(reward != Reward() for reward in promised.values())
