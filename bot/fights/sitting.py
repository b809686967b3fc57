"""A fight as one reader has it before them. The layers above never get more than this."""

from dataclasses import dataclass

from bot.fights.caller import Stamp
from bot.storage.fight_rows import FightRow
from bot.text import lookup
from bot.text.words import Language
from rules.fight import Scene
from rules.fighter import Fighter
from rules.refusal import Refusal
from rules.sheet import names_of
from rules.view import FighterView, FightView, view
from rules.viewer import PUBLIC, Viewer


def viewer_for(row: FightRow, user_id: int) -> Viewer:
    own = [seat for seat in row.seats if seat.user_id == user_id]
    return Viewer(gm=any(seat.gm for seat in own), seats=frozenset(seat.number for seat in own))


def require_gm(viewer: Viewer, scene: Scene) -> None:
    if not viewer.gm:
        raise Refusal("gm-only") if scene.refereed else Refusal("duel-has-no-gm")


def is_unseen(fighter: FighterView | None) -> bool:
    """Whether the channel is unaware of a fighter that the reader can see."""
    return bool(fighter and fighter.details and not PUBLIC.sees(fighter.details))


def check_stamp(stamp: Stamp, row: FightRow | None) -> FightRow:
    if row is None or row.id != stamp.fight_id:
        raise Refusal("fight-over")
    if stamp.prompt is not None and stamp.prompt != row.prompt:
        raise Refusal("stale")
    return row


@dataclass(frozen=True, kw_only=True)
class Sitting:
    stamp: Stamp
    channel_id: int
    name: str | None
    language: Language
    closed: bool
    paused: bool  # automatic play has stopped for want of anyone watching
    held: bool  # or because of an undo
    undeliverable: bool
    tracker_id: int | None
    gm_ids: tuple[int, ...]  # the GM, then the co-GMs
    duellists: tuple[int, ...]  # the challenger, then the challenged; empty with a GM
    players: dict[int, int]  # user by seat
    view: FightView

    @classmethod
    def of(cls, row: FightRow, viewer: Viewer = PUBLIC) -> "Sitting":
        called = row.fight.find(row.fight.turn)
        return cls(
            stamp=Stamp(row.id, row.prompt),
            channel_id=row.channel_id,
            name=row.name,
            language=row.language,
            closed=row.closed_at is not None,
            paused=bool(called and called.auto),
            held=row.held,
            undeliverable=row.undeliverable,
            tracker_id=row.tracker_id,
            gm_ids=row.gm_ids,
            duellists=row.duellists,
            players={seat.number: seat.user_id for seat in row.seats if seat.user_id},
            view=view(row.fight, viewer),
        )

    @property
    def gm_id(self) -> int | None:
        return next(iter(self.gm_ids), None)

    @property
    def is_gm(self) -> bool:
        return self.view.viewer.gm

    @property
    def own_fighters(self) -> list[FighterView]:
        return [fighter for fighter in self.view.fighters if fighter.mine]

    def require_gm(self) -> None:
        require_gm(self.view.viewer, self.view.scene)

    def user_behind(self, fighter: FighterView) -> int | None:
        return self.gm_id if fighter.seat is None else self.players.get(fighter.seat, self.gm_id)

    def actor(self, typed: str | None = None) -> Fighter:
        """The fighter that the reader may act for now. If one is named, it must be that one."""
        seen = self.view
        named = lookup.fighter(seen, typed, self.own_fighters) if typed else None
        if named and not named.mine:
            raise Refusal("not-yours", name=named.name, own=names_of(self.own_fighters))
        if not self.is_gm and not self.own_fighters:
            outsider = self.duellists and not seen.viewer.seats
            raise Refusal("not-a-duellist") if outsider else Refusal("not-in-fight")
        called = seen.find(seen.turn)
        if called is None:
            raise Refusal((_NOBODY_TO_DUEL if self.duellists else _NOBODY_TO_PLAY)[seen.phase])
        if not called.mine or called.details is None or (named and named is not called):
            raise Refusal("turn-of-another", name=called.name)
        return called.details


_NOBODY_TO_PLAY = {
    "gathering": "not-begun",
    "decided": "fight-decided",
    "waiting_for_gm": "waiting-for-gm",
}
_NOBODY_TO_DUEL = {
    "gathering": "duel-not-begun",
    "decided": "duel-decided",
    "waiting_for_gm": "duel-stuck",
}
