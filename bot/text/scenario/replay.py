"""Playing a scenario through the rules."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from bot.text.scenario.document import Scenario
from rules.dice import Purpose, ScriptedDice, ScriptError
from rules.engine import apply
from rules.events import Event
from rules.fight import Fight
from rules.gm_commands import Add, Begin
from rules.refusal import Refusal


@dataclass(frozen=True)
class Replay:
    fight: Fight
    opening: tuple[Event, ...]
    steps: tuple[tuple[Event, ...] | Refusal, ...]
    unused_dice: dict[Purpose, list[int]]

    @property
    def events(self) -> list[Event]:
        played = (step for step in self.steps if not isinstance(step, Refusal))
        return [event for events in (self.opening, *played) for event in events]


def replay(scenario: Scenario) -> Replay:
    """A refused step is noted and passed over; a bad line-up or a bad die refuses the whole."""
    dice = ScriptedDice(scenario.dice)
    fight = scenario.empty_fight()
    for index, entrant in enumerate(scenario.fighters):
        with _at(f"fighters[{index}]"):
            fight, _ = apply(fight, Add(fighter=entrant), dice)
    with _at("instigator", dice_place="fighters"):
        fight, opening = apply(fight, Begin(instigator=scenario.instigator), dice)
    steps: list[tuple[Event, ...] | Refusal] = []
    for index, step in enumerate(scenario.steps):
        with _at(f"steps[{index}]"):
            try:
                fight, events = apply(fight, step, dice)
                steps.append(events)
            except Refusal as refusal:
                steps.append(refusal)
    return Replay(fight, opening, tuple(steps), dice.unused())


@contextmanager
def _at(place: str, dice_place: str | None = None) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Refusal(refusal.reason, **refusal.details, place=place) from None
    except ScriptError as error:
        place = f"{dice_place or place}: dice.{error.purpose}[{error.index}]"
        if error.face is None:
            raise Refusal("missing-face", sides=error.sides, place=place) from None
        raise Refusal("impossible-face", face=error.face, sides=error.sides, place=place) from None
