"""Reads the events of each way through an action, and adds up their chances."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from rules.dice import Purpose
from rules.model import events as ev
from rules.model.combo.events import Countered, Retargeted, Wrestled
from rules.model.tactics_events import GuardTaken, HideTried, WentOut
from rules.model.values import Zone
from rules.model.viewer import Who
from rules.odds.branching import Shift
from rules.odds.figures import Attempt
from rules.resolution.mutable_fight import SUCCESSES

HIT = "hit"
COUNTERED = "countered"
_PROTECTIONS = ("armour", "magic_resistance", "element_resistance", "save")
_NOTHING = Fraction(0)


class Deed(NamedTuple):
    purpose: Purpose
    name: str | None = None
    target: str | None = None
    zone: Zone | None = None


@dataclass
class _Told:
    """What one way through the rules made of a deed."""

    deed: Deed
    outcome: ev.Outcome | None = None
    stopped: bool = False
    on_zone: bool = False

    @property
    def success(self) -> bool:
        return not self.stopped and (self.outcome is None or self.outcome in SUCCESSES)

    def facts(self) -> Iterator[str]:
        holding = {
            "made": True,
            "rolled": self.outcome is not None,
            "test": self.outcome in SUCCESSES,
            "critical": self.outcome == "critical_success",
            "success": self.success,
            "on_zone": self.success and self.on_zone,
        }
        return (fact for fact, holds in holding.items() if holds)


class Ledger:
    def __init__(self, focus: str | None) -> None:
        """`focus` is the one target that counts, of an ability that has several."""
        self._focus = focus
        self._chances: dict[tuple[int, Deed], dict[tuple[str, ...], Fraction]] = defaultdict(dict)
        # By fighter, and by whether it is harm.
        self.amounts: dict[tuple[str, bool], Fraction | None] = {}

    def note(self, step: int, events: list[ev.Event], chance: Fraction) -> set[str]:
        """Returns the marks that these events leave on the whole action."""
        marks = {COUNTERED for event in events if isinstance(event, Countered)}
        stray = any(isinstance(event, Retargeted) for event in events)
        for event in events:
            if isinstance(event, WentOut):  # a fall takes a toll with no damage
                self.amounts.setdefault((event.who.name, True), _NOTHING)
        for told in self._read(events):
            if told.success and told.deed.purpose in ("attack", "grapple"):
                marks.add(HIT)
            if not stray:
                chances, facts = self._chances[step, told.deed], tuple(told.facts())
                chances[facts] = chances[facts] + chance if facts in chances else chance
        return marks

    def note_amounts(self, shifts: Iterable[Shift], chance: Fraction) -> None:
        for shift in shifts:
            key = (shift.name, shift.harms)
            so_far = self.amounts.get(key, _NOTHING)
            self.amounts[key] = (
                None if so_far is None or shift.mean is None else so_far + chance * shift.mean
            )

    def attempts(self) -> list[Attempt]:
        in_order = sorted(self._chances.items(), key=lambda item: item[0][0])
        return [_attempt(deed, chances) for (_, deed), chances in in_order]

    def _read(self, events: list[ev.Event]) -> list[_Told]:
        told: list[_Told] = []
        parting = False  # the events of a foe's blow are being read
        for event in events:
            if isinstance(event, ev.Attacked) and event.parting:
                parting = True
            elif deed := self._deed(event):
                parting = False
                told.append(_Told(deed, stopped=deed.purpose == "flee"))
            elif told and not parting:
                _follow(told[-1], event)
        # Words left to the GM have no odds, unless they come with a test.
        return [t for t in told if t.outcome or t.deed.purpose != "manoeuvre"]

    def _deed(self, event: ev.Event) -> Deed | None:
        match event:
            case ev.Attacked(target=target):
                return Deed("attack", event.weapon, _name(target), event.aim)
            case ev.AbilityUsed() if event.targets:
                return Deed("ability", event.ability, self._focus or event.targets[0].name)
            case Wrestled(action="grapple", target=target):
                return Deed("grapple", None, _name(target))
            case Wrestled(target=target):
                return Deed("manoeuvre", event.action, _name(target))
            case GuardTaken(ally=ally):
                return Deed("brace", "guard", _name(ally))
            case HideTried():
                return Deed("hide")
            case ev.Improvised():
                return Deed("manoeuvre", None, next((who.name for who in event.targets), None))
            case ev.Acted() if event.action != "pass":
                return Deed(event.action)
        return None


def _name(who: Who | None) -> str | None:
    return who.name if who else None


def _follow(told: _Told, event: ev.Event) -> None:
    deed = told.deed
    match event:
        case ev.Rolled() if event.purpose == deed.purpose:
            told.outcome = event.outcome
        case ev.Rolled(purpose="aim"):
            told.on_zone = event.outcome == "success"
        case ev.Rolled() if event.purpose in _PROTECTIONS and event.outcome in SUCCESSES:
            told.stopped |= event.who.name == deed.target
        case ev.Dodged():
            told.stopped |= event.who.name == deed.target
        case ev.Fled():
            told.stopped = False


def _attempt(deed: Deed, chances: dict[tuple[str, ...], Fraction]) -> Attempt:
    def of(fact: str) -> Fraction:
        return sum((chance for facts, chance in chances.items() if fact in facts), _NOTHING)

    made, rolled = of("made"), of("rolled")
    return Attempt(
        **deed._asdict(),
        made=made,
        test=of("test") / rolled if rolled else None,
        critical=of("critical") / rolled if rolled else _NOTHING,
        success=of("success") / made,
        on_zone=of("on_zone") / made if deed.zone else None,
    )
