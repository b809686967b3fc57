"""A fight as one reader has it before them. The layers above never get more than this."""

from dataclasses import dataclass
from typing import Literal

from bot.caller import FightRef
from bot.storage.fights.fight_rows import FightRow
from bot.storage.fights.schedule import QueuedAction
from bot.text.words import Language
from rules import rounds
from rules.gm.turns import is_idle
from rules.model.fight import Fight, Scene
from rules.model.fighter import Fighter
from rules.model.viewer import PUBLIC, Viewer
from rules.refusal import Refusal
from rules.visibility.view import FighterView, FightView, view

UNATTENDED_ROUNDS = 3

# By the GM, by an undo, for want of anyone playing, for a ruling on a flight or an improvisation,
# or because nobody can reach anybody.
Halt = Literal["paused", "held", "unattended", "ruling", "stalemate"]


def require_gm(viewer: Viewer, scene: Scene) -> None:
    if not viewer.gm:
        raise Refusal("gm-only") if scene.refereed else Refusal("duel-has-no-gm")


def still_to_play(fight: Fight) -> list[Fighter]:
    """This round, starting with the one that is called."""
    coming = map(fight.find, (fight.turn, *fight.clock.waiting)) if fight.turn else ()
    return [fighter for fighter in coming if fighter and fighter.standing and not fighter.skipping]


def halt_of(row: FightRow) -> Halt | None:
    """Why deadlines and automatic play stand still, if that makes a difference."""
    schedule, called = row.schedule, row.fight.find(row.fight.turn)
    if called is None:
        return None
    if schedule.paused:
        return "paused"
    if schedule.awaits_ruling:
        return "ruling"
    if schedule.stalemate == "halted":
        return "stalemate"
    queued = schedule.early.get(called.name)
    by_itself = called.auto or (queued and not queued.foiled) or row.user_behind(called) in row.away
    if not (schedule.pace or by_itself):
        return None
    unattended = row.fight.clock.round >= schedule.attended_round + UNATTENDED_ROUNDS
    return "held" if row.held else "unattended" if unattended else None


def held_for(row: FightRow) -> tuple[str, ...]:
    """The fighters for a ruling on whose improvisations the round is held."""
    return row.schedule.attempts if halt_of(row) == "ruling" else ()


@dataclass(frozen=True, kw_only=True)
class SeenFight:
    fight_ref: FightRef
    channel_id: int
    name: str | None
    language: Language
    closed: bool
    halt: Halt | None
    held_until: int | None
    held_for: tuple[str, ...]
    waits_for_rulings: bool
    idle: bool  # nobody could act for many rounds, and the GM may let more go by
    called_plays_itself: bool
    undeliverable: bool
    tracker_id: int | None
    gm_ids: tuple[int, ...]  # the GM, then the co-GMs
    duellists: tuple[int, ...]  # the challenger, then the challenged; empty with a GM
    players: dict[int, int]  # user by seat
    view: FightView
    guild_id: int
    pace: int | None
    by_post: bool
    deadline: int | None  # the called fighter's, or that of the ruling that is awaited
    round_deadline: int | None  # by post: that of those who are `choosing`, until it passes
    round_is_news: bool  # nobody has been pinged for it yet
    choosing: tuple[str, ...]  # prompted when the round opened, and yet to answer
    to_play: tuple[str, ...]  # this round, the called fighter first
    answered: dict[str, int]  # the prompt that each fighter last answered
    queued: dict[str, QueuedAction]  # of the reader's own fighters
    watching: frozenset[str]  # among them
    away: frozenset[int]
    departed: frozenset[int]  # among them, those who have left the server
    accepted: dict[int, str] | None  # as in the schedule

    @classmethod
    def of(cls, row: FightRow, viewer: Viewer = PUBLIC) -> "SeenFight":
        fight, schedule = row.fight, row.schedule
        called, deadline = fight.find(fight.turn), schedule.deadline_of(fight.turn)
        deadline = schedule.ruling if schedule.awaits_ruling else deadline
        to_play = tuple(f.name for f in still_to_play(fight) if viewer.sees(f))
        ready = {name for name, queued in schedule.early.items() if queued.ready}
        away = row.away
        ready |= {f.name for f in fight.fighters if f.auto or (away and row.user_behind(f) in away)}
        own = {fighter.name for fighter in fight.fighters if viewer.runs(fighter)}
        improvisers = filter(None, map(fight.find, held_for(row)))
        return cls(
            fight_ref=FightRef(row.id, row.prompt),
            channel_id=row.channel_id,
            name=row.name,
            language=row.language,
            closed=row.closed_at is not None,
            called_plays_itself=bool(called and called.auto),
            halt=halt_of(row),
            held_until=schedule.held_until,
            held_for=tuple(f.name for f in improvisers if viewer.sees(f)),
            waits_for_rulings=schedule.waits_for_rulings,
            idle=is_idle(fight),
            undeliverable=row.undeliverable,
            tracker_id=row.tracker_id,
            gm_ids=row.gm_ids,
            duellists=row.duellists,
            players={seat.number: seat.user_id for seat in row.seats if seat.user_id},
            view=view(fight, viewer),
            guild_id=row.guild_id,
            pace=schedule.pace,
            by_post=schedule.by_post,
            deadline=deadline.due_at if deadline else None,
            round_deadline=schedule.shared.due_at
            if schedule.shared and not schedule.shared.lapsed
            else None,
            round_is_news=bool(schedule.shared and schedule.shared.prompt > row.announced_prompt),
            choosing=tuple(n for n in to_play if n in schedule.choosers and n not in ready),
            to_play=to_play,
            answered={
                f.name: schedule.answered.get(f.name, -1) for f in fight.fighters if viewer.sees(f)
            },
            queued={name: queued for name, queued in schedule.early.items() if name in own},
            watching=schedule.watching & own,
            away=away,
            departed=row.departed,
            accepted=schedule.accepted,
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

    @property
    def run_by_reader(self) -> list[FighterView]:
        """The standing fighters that the reader decides for, in the order of play."""
        return [
            f
            for f in rounds.of(self.view).in_calling_order(self.own_fighters)
            if f.details and f.details.standing and not f.details.auto
            if not self.is_anothers(f)
        ]

    @property
    def presumed(self) -> list[FighterView]:
        """Those that an action with no name may be for, the most awaited first."""
        run, turn = self.run_by_reader, self.view.turn
        in_sight = [f for f in run if f.name == turn or (f.details and PUBLIC.sees(f.details))]
        return sorted(
            run if len(run) == 1 else in_sight,
            key=lambda f: (
                f.name != turn,
                f.name not in self.to_play,
                f.name in self.queued and self.queued[f.name].ready,
                f.name in self.watching,
            ),
        )

    def is_anothers(self, fighter: FighterView) -> bool:
        """Whether another player runs it. One whose player has been erased is the GM's."""
        return fighter.seat in self.players and fighter.seat not in self.view.viewer.seats

    def still_offers(self, name: str, prompt: int | None) -> bool:
        """A fighter's buttons outlive other fighters' turns, but not its own."""
        current = self.fight_ref.prompt or 0
        return (
            prompt in (None, current) or self.answered.get(name, current) < (prompt or 0) < current
        )

    def require_gm(self) -> None:
        require_gm(self.view.viewer, self.view.scene)

    def user_behind(self, fighter: FighterView) -> int | None:
        return self.gm_id if fighter.seat is None else self.players.get(fighter.seat, self.gm_id)

    def called_user(self) -> int | None:
        """The GM stands for a fighter that the reader cannot see, or that waits for a ruling."""
        called = self.view.find(self.view.turn)
        return self.user_behind(called) if called and self.halt != "ruling" else self.gm_id

    def choosing_users(self) -> tuple[int, ...]:
        """Those who have yet to answer the prompt that opened the round, in the order of play."""
        users = (self.user_behind(f) for f in map(self.view.find, self.choosing) if f)
        return tuple(dict.fromkeys(filter(None, users)))

    def hosts(self) -> tuple[int, ...]:
        """Who is asked to get the fight going. If nobody attends it, the GM may be gone too."""
        in_charge = self.duellists or self.gm_ids[:1]
        if self.halt != "unattended":
            return in_charge
        players = (self.user_behind(f) for f in self.view.fighters if f.seat)
        present = (user for user in players if user and user not in self.away)
        return tuple(dict.fromkeys((*in_charge, *present)))

    def awaited_users(self) -> frozenset[int]:
        phase = self.view.phase
        if self.closed or phase == "gathering" or self.halt == "paused":
            return frozenset()
        users = [self.called_user(), *self.choosing_users()]
        if self.halt or phase != "turn":
            users += self.hosts()
        return frozenset(filter(None, users))

    def why_nobody_plays(self) -> Refusal:
        """For a reader with no fighter, or a fight in which none is called."""
        if not self.is_gm and not self.own_fighters:
            outsider = self.duellists and not self.view.viewer.seats
            return Refusal("not-a-duellist") if outsider else Refusal("not-in-fight")
        return Refusal((_NOBODY_TO_DUEL if self.duellists else _NOBODY_TO_PLAY)[self.view.phase])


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
