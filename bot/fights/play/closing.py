"""The end of a fight: what characters take away with them, rewards included."""

from dataclasses import dataclass

from bot.events import GainsHeld, KeptXp, Looted, Reward
from bot.fights.loaded_fight import LoadedFight
from bot.fights.play import loans
from bot.fights.roster import sheet_edits
from bot.fights.transaction import FightTransaction
from bot.sheets import goods
from bot.sheets.goods import Good
from bot.sheets.importing.one_thing import described
from bot.storage.fights import rewards
from bot.storage.servers import servers
from bot.storage.sheets.sheets import CharacterState, Record
from bot.text.baggage.inventory import stowed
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
            await transaction.library.save(written_back(share, share.record))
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


def written_back(share: Share, record: Record) -> Record:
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
