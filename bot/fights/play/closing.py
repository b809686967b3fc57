"""The end of a fight: the GM's rewards, and what characters take away with them."""

from dataclasses import dataclass

from bot.caller import Caller, FightRef
from bot.events import GainsHeld, KeptXp, Loot, Looted, Reward
from bot.fights.loaded_fight import LoadedFight, load_row
from bot.fights.play import loans
from bot.fights.roster import sheet_edits
from bot.fights.transaction import FightTransaction
from bot.sheets import gifts
from bot.storage.database import Database
from bot.storage.fights import fight_rows, rewards
from bot.storage.servers import servers
from bot.storage.sheets.sheets import Record
from bot.text.names import fold
from rules import limits
from rules.copying import replace
from rules.model.fighter import Fighter
from rules.model.sheet import Ability, Sheet, Weapon, named, names_of
from rules.model.viewer import Who
from rules.refusal import Refusal


@dataclass(frozen=True)
class Share:
    """What one player's fighter is about to get. Only the GM may be given these."""

    key: str
    fighter: Fighter
    reward: Reward
    record: Record | None  # None if nothing will be written back
    removed: bool
    at_hand: tuple[Sheet, ...]  # everyone's in the fight, which loot may come from
    returns: tuple[loans.Return, ...]  # the fighter is as they leave it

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
            if share.key == key and share.record:
                _written_back(replace(share, reward=reward), share.record)
        await rewards.put(connection, fight_ref.fight_id, key, reward)
        if loaded.player_as_gm:
            await fight_rows.set_columns(connection, fight_ref.fight_id, run_by_player=True)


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
    joined_as = {
        key: record.joined_as or record.sheet
        for key, record in held.items()
        if key in row.fight.characters
    }
    returns, shares = await loans.returns(loaded, joined_as), []
    for removed, fighters in ((False, row.fight.fighters), (True, row.fight.departed)):
        for fighter in fighters:
            if fighter.character or fighter.seat is not None:
                key = f"character {fighter.character}" if fighter.character else f"={fighter.name}"
                record = held.get(fighter.character or 0)
                reward = promised.get(key, Reward())
                settled, own = fighter, tuple(returns.get(fighter.character or 0, ()))
                for each in own:
                    settled = loans.after(settled, joined_as[fighter.character or 0], each)
                shares.append(Share(key, settled, reward, record, removed, at_hand, own))
    return shares


def _written_back(share: Share, record: Record) -> Record:
    fighter = share.fighter
    sheet = sheet_edits.with_changes(record.sheet, record.joined_as or record.sheet, fighter.sheet)
    abilities, weapons = list(sheet.abilities), list(sheet.weapons)
    for item in share.reward.loot:
        thing = gifts.looted(item, sheet, share.at_hand)
        if not isinstance(thing, Weapon):
            _stow(abilities, item, thing)
        elif not named(weapons, thing.name):
            weapons.append(thing)
    if max(len(abilities), len(weapons), len(sheet.armour)) > limits.LIST:
        raise Refusal("cannot-carry", name=fighter.name, limit=limits.LIST)
    carried = names_of(sheet.abilities)
    return replace(
        record,
        sheet=sheet.model_copy(update={"abilities": tuple(abilities), "weapons": tuple(weapons)}),
        xp=record.xp + share.xp,
        wounds=record.sheet.hp if fighter.out == "dead" else max(0, fighter.sheet.hp - fighter.hp),
        mana_spent=max(0, fighter.sheet.mana - fighter.mana),
        uses_spent={name: gone for name, gone in fighter.spent if name in carried},
        fight_id=None,
        joined_as=None,
    )


def _stow(abilities: list[Ability], item: Loot, new: Ability) -> None:
    for index, owned in enumerate(abilities):
        if fold(owned.name) == fold(new.name):
            if owned.uses is not None:
                uses = min(limits.AMOUNT, owned.uses + item.uses)
                abilities[index] = owned.model_copy(update={"uses": uses})
            return
    abilities.append(new if new.uses is None else new.model_copy(update={"uses": item.uses}))
