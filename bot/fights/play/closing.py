"""The end of a fight: the GM's rewards, and what characters take away with them."""

import hashlib
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from bot.caller import Caller, FightRef
from bot.events import GainsHeld, KeptXp, Loot, Looted, Reward
from bot.fights.loaded_fight import LoadedFight, load_row
from bot.fights.play import loans, sharing
from bot.fights.play.sharing import SharedOut
from bot.fights.roster import sheet_edits
from bot.fights.transaction import FightTransaction
from bot.sheets import goods, loot
from bot.sheets.goods import Good
from bot.sheets.importing.one_thing import described
from bot.storage.database import Database
from bot.storage.fights import fight_rows, rewards
from bot.storage.servers import servers
from bot.storage.sheets.sheets import CharacterState, Record
from bot.text import labels, synonyms
from bot.text.baggage.inventory import stowed
from bot.text.names import fold
from bot.text.words import Language
from rules.copying import replace
from rules.model.fighter import Fighter
from rules.model.sheet import Ability, Armour, Sheet, named
from rules.model.tactics_events import HandedOver
from rules.model.viewer import Who
from rules.refusal import Refusal


@dataclass(frozen=True)
class Share:
    """What one player's fighter is about to get. Only the GM may be given these."""

    key: str
    fighter: Fighter
    reward: Reward
    tied: sheet_edits.Tied | None  # None if nothing will be written back
    removed: bool
    at_hand: tuple[Sheet, ...]  # everyone's in the fight, which loot may come from
    returns: tuple[loans.Return, ...]  # the fighter is as they leave it
    language: Language

    @property
    def record(self) -> Record | None:
        return self.tied.record if self.tied else None

    def before_loot(self) -> CharacterState:
        if self.tied is None:
            return CharacterState(sheet=self.fighter.sheet)
        return _unpacked(self.tied.with_changes(self.fighter), self.tied.read.sheet, self.language)

    def loot(self, own: Sheet) -> list[Good]:
        return [goods.meant(item, own, self.at_hand) for item in self.reward.loot]

    @property
    def xp(self) -> int:
        return max(0, self.fighter.xp + self.reward.extra_xp)


async def gm_shares(loaded: LoadedFight) -> list[Share]:
    if not loaded.viewer.gm:
        raise Refusal("gm-only")
    return await _shares(loaded)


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
        _written_back(share, share.record)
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


async def settle(transaction: FightTransaction) -> None:
    """Hand out the rewards and write the characters back, in the transaction that closes."""
    xp: dict[str, int] = {}
    recorder = transaction.library.recorder
    recorder.cause = "fight"
    recorder.needs_approval = await gains_wait(transaction)
    if recorder.needs_approval:
        recorder.handed_over = {each.item for each in await transaction.events_since(0, HandedOver)}
    for share in await _shares(transaction):
        who = Who.of(share.fighter)
        if share.record:
            await transaction.library.save(_written_back(share, share.record))
        if not share.removed:
            xp[who.name] = share.xp
        elif share.xp:
            transaction.note(KeptXp(who, share.xp))
        if share.reward.loot:
            transaction.note(Looted(who, share.reward.loot))
    fighters = tuple(replace(f, xp=xp.get(f.name, f.xp)) for f in transaction.fight.fighters)
    transaction.row = replace(transaction.row, fight=replace(transaction.fight, fighters=fighters))
    await rewards.clear(transaction.connection, transaction.row.id)
    change = await recorder.finish()
    if change and change.status == "waiting":
        transaction.note(GainsHeld())


async def gains_wait(loaded: LoadedFight) -> bool:
    """Under approval, unless the server's GMs alone have run the fight."""
    row = loaded.row
    if loaded.caller.is_server_gm and not (row.duellists or row.run_by_player):
        return False
    # Neither the clock nor an erasure comes with the server's settings.
    return (await servers.load(loaded.connection, row.guild_id)).approval


async def _shares(loaded: LoadedFight) -> list[Share]:
    connection, row = loaded.connection, loaded.row
    promised = await rewards.of_fight(connection, row.id)
    held = await sheet_edits.characters(loaded)
    at_hand = tuple(fighter.sheet for fighter in row.fight.fighters)
    joined_as = {key: tied.read.sheet for key, tied in held.items()}
    returns, shares = await loans.returns(loaded, joined_as), []
    for removed, fighters in ((False, row.fight.fighters), (True, row.fight.departed)):
        for fighter in fighters:
            if fighter.character or fighter.seat is not None:
                key = f"character {fighter.character}" if fighter.character else f"={fighter.name}"
                tied = held.get(fighter.character or 0)
                reward = promised.get(key, Reward())
                settled, own = fighter, tuple(returns.get(fighter.character or 0, ()))
                for each in own:
                    settled = loans.after(settled, joined_as[fighter.character or 0], each)
                shares.append(
                    Share(key, settled, reward, tied, removed, at_hand, own, row.language)
                )
    return shares


def _written_back(share: Share, record: Record) -> Record:
    fighter, state = share.fighter, share.before_loot()
    state = goods.add(state, share.loot(state.sheet), share.language)
    return replace(
        record.with_state(state),
        xp=record.xp + share.xp,
        wounds=record.sheet.hp if fighter.out == "dead" else max(0, fighter.sheet.hp - fighter.hp),
        mana_spent=max(0, fighter.sheet.mana - fighter.mana),
        fight_id=None,
        joined_as=None,
    )


def _unpacked(state: CharacterState, joined_as: Sheet, language: Language) -> CharacterState:
    """Armour that was given in the fight can now be worn, and inert items are put away."""
    for good in goods.held(state):
        carried = isinstance(good.thing, Ability) and good.thing.inert
        gained = carried and not named(joined_as.abilities, good.name)
        if gained and isinstance(piece := described(good.name), Armour):
            worn = Good(piece.name, good.count, piece)
            state = goods.add(goods.without(state, good), [worn], language)
    sheet, spent = stowed(state.sheet, state.uses_spent)
    return state.model_copy(update={"sheet": sheet, "uses_spent": spent})
