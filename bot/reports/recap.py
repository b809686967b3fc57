"""What a fight came to, counted from nothing but what its reader was told."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from bot.pictures.health import HealthLine
from bot.text.fight.arithmetic import PROTECTIONS
from rules.model import events as ev
from rules.model.combo.events import Moved, Wrestled
from rules.model.fighter import PERCENT_BY_WORD, Health
from rules.model.tactics_events import CameBack, Pushed, WentOut
from rules.visibility.view import FighterView, FightView

Deed = ev.Damaged | ev.Rolled | WentOut
Feat = Literal["blow", "critical", "fumble", "narrow", "shove"]


@dataclass(frozen=True)
class Score:
    """In hit points lost: what a blow had left over is not counted."""

    dealt: int
    taken: int
    untold: bool  # it also took damage of an amount that the reader never learnt
    # The part that felled a secret fighter. To take off what was left over would tell its health.
    dealt_unsure: int
    taken_unsure: int
    overkill: bool  # a blow that it took had some left over


@dataclass(frozen=True)
class Highlight:
    feat: Feat
    name: str
    round: int
    event: Deed


@dataclass(frozen=True)
class Recap:
    scores: dict[str, Score]
    highlights: tuple[Highlight, ...]
    health: tuple[HealthLine, ...]
    farthest: tuple[str, int] | None = None  # who covered the most metres of a map, and how many


@dataclass
class _Career:
    """One fighter's, whatever names it bore."""

    arrived: int  # the round in which it was first seen
    dealt: int = 0
    taken: int = 0
    untold: bool = False
    dealt_unsure: int = 0
    taken_unsure: int = 0
    overkill: bool = False
    metres: int = 0
    changes: list[tuple[int, ev.HealthChanged]] = field(default_factory=list)  # with their rounds
    deeds: list[tuple[int, Deed]] = field(default_factory=list)
    left: int | None = None  # the round in which it went out, unless it came back


def recap(events: ev.Seen, view: FightView) -> Recap:
    careers = Careers()
    for event in events:
        careers.note(event)
    return summed_up(careers, view)


def summed_up(careers: "Careers", view: FightView) -> Recap:
    """Of the fighters in the view. Damage whose cause is a correction counts for nobody."""
    own = {fighter.name: careers.of(fighter.name) for fighter in view.fighters}
    by_side = sorted(view.fighters, key=lambda fighter: (fighter.seat is None, fighter.side))
    walked = ((name, career.metres) for name, career in own.items() if career.metres)
    return Recap(
        {
            name: Score(c.dealt, c.taken, c.untold, c.dealt_unsure, c.taken_unsure, c.overkill)
            for name, c in own.items()
        },
        tuple(_highlights(own)),
        tuple(_curve(fighter, own[fighter.name], view.round) for fighter in by_side),
        max(walked, key=lambda each: each[1], default=None),
    )


class Careers:
    def __init__(self) -> None:
        self._by_name: dict[str, _Career] = {}
        self._round = 0
        self._shover: str | None = None  # the latest
        self._pushed: str | None = None  # by the event before

    def of(self, name: str) -> _Career:
        return self._by_name.setdefault(name, _Career(self._round))

    def note(self, event: ev.Event) -> None:
        pushed, self._pushed = self._pushed, event.who.name if isinstance(event, Pushed) else None
        match event:
            case ev.Began(order=order):
                for who in order:
                    self.of(who.name)
            case ev.RoundStarted(number=number):
                self._round = number
            case ev.Joined(who=who):
                self._by_name[who.name] = _Career(self._round)
            case ev.Renamed(who=who, name=name):
                self._by_name[name] = self._by_name.pop(who.name, _Career(self._round))
            case ev.Removed(who=who):
                self._by_name.pop(who.name, None)
            case ev.HealthChanged(who=who):
                self.of(who.name).changes.append((self._round, event))
                if isinstance(event, ev.Damaged) and event.cause != "correction":
                    self._count(event)
            case ev.Rolled(who=who) if event.purpose not in (*PROTECTIONS, "recharge"):
                deeds = self.of(who.name).deeds
                deeds += [(self._round, event)] if _rating(event) else []
            case Moved(who=who, to=str(), metres=int(metres)):
                self.of(who.name).metres += metres
            case Wrestled(who=who, action="shove"):
                self._shover = who.name
            case WentOut(who=who):
                self.of(who.name).left = self._round
                if self._shover and pushed == who.name and event.reason == "fallen":
                    self.of(self._shover).deeds.append((self._round, event))
            case CameBack(who=who):
                self.of(who.name).left = None
            case ev.FighterEvent(who=who):
                self.of(who.name)

    def _count(self, wound: ev.Damaged) -> None:
        victim = self.of(wound.who.name)
        lost = wound.amount - wound.excess if wound.amount else 0
        unsure = lost if wound.health.hp is None and wound.health.word == "down" else 0
        victim.taken += lost
        victim.taken_unsure += unsure
        victim.overkill |= wound.excess > 0
        victim.untold |= wound.amount is None
        if wound.by and wound.by.name != wound.who.name and wound.amount:
            author = self.of(wound.by.name)
            author.dealt += lost
            author.dealt_unsure += unsure
            author.deeds.append((self._round, wound))


def _highlights(careers: dict[str, _Career]) -> Iterator[Highlight]:
    best: dict[Feat, tuple[int, Highlight]] = {}
    for name, career in careers.items():
        for number, event in career.deeds:
            if rated := _rating(event):
                feat, merit = rated
                if feat not in best or merit > best[feat][0]:
                    best[feat] = merit, Highlight(feat, name, number, event)
    yield from sorted(
        (highlight for _, highlight in best.values()), key=lambda highlight: highlight.round
    )


def _rating(event: Deed) -> tuple[Feat, int] | None:
    """A roll whose number is a secret ranks after those that were shown."""
    match event:
        case ev.Damaged(amount=int(amount)) if event.cause not in ("effect", "trigger"):
            return "blow", amount
        case WentOut():
            return "shove", 0
        case ev.Rolled(outcome="critical_success"):
            return "critical", -(event.roll or 101)
        case ev.Rolled(outcome="critical_failure"):
            return "fumble", event.roll or 0
        case ev.Rolled(outcome="success", roll=int(roll)) if roll == event.threshold:
            return "narrow", -roll
        case _:
            return None


def _curve(fighter: FighterView, career: _Career, rounds: int) -> HealthLine:
    after = {number: change.health for number, change in career.changes} | {rounds: fighter.health}
    health = _before(career.changes[0][1]) if career.changes else fighter.health
    shares: list[float | None] = []
    for number in range(rounds + 1):
        health = after.get(number, health)
        if fighter.out in ("dead", "fallen") and career.left is not None and number >= career.left:
            health = Health("down", 0, health.maximum)
        # Whoever comes in during a round starts from the end of the one before.
        shares.append(_share(health) if number >= career.arrived - 1 else None)
    vague = any(health.hp is None for health in after.values())
    return HealthLine(fighter.name, fighter.side, tuple(shares), vague)


def _before(change: ev.HealthChanged) -> Health:
    health = change.health
    if health.hp is None or change.amount is None:
        return Health("unhurt") if isinstance(change, ev.Damaged) else health
    lost = change.amount - change.excess if isinstance(change, ev.Damaged) else -change.amount
    return Health(health.word, health.hp + lost, health.maximum)


def _share(health: Health) -> float:
    if health.hp is None or not health.maximum:
        return PERCENT_BY_WORD[health.word] / 100
    return health.hp / health.maximum
