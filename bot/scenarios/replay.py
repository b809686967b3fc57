"""Playing a scenario through the rules."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

from bot.parsing.proposals import Interpretation, interpret
from bot.scenarios.document import Say, Scenario
from rules.copying import replace
from rules.dice import Dice, Purpose, ScriptedDice, ScriptError
from rules.engine import Command, apply
from rules.forecast.trial import RunDice, Trial
from rules.gm.commands import Add, Begin
from rules.model.combo.parts import Combo
from rules.model.commands import Action
from rules.model.events import Event
from rules.model.fight import Fight
from rules.model.viewer import Viewer
from rules.orders import fallbacks
from rules.refusal import Refusal
from rules.visibility.view import view


@dataclass(frozen=True)
class Replay:
    fight: Fight
    opening: tuple[Event, ...]
    steps: tuple[tuple[Event, ...] | Refusal, ...]
    unused_dice: dict[Purpose, list[int]]
    proposals: dict[int, tuple[Action | Combo, ...]]  # by refused sentence

    @property
    def events(self) -> list[Event]:
        played = (step for step in self.steps if not isinstance(step, Refusal))
        return [event for events in (self.opening, *played) for event in events]


def replay(scenario: Scenario, spare: Dice | None = None) -> Replay:
    """A refused step is noted and passed over; a bad line-up or a bad die refuses the whole."""
    dice = ScriptedDice(scenario.dice, spare)
    fight = scenario.empty_fight()
    for index, entrant in enumerate(scenario.fighters):
        with _at(f"fighters[{index}]"):
            fight, _ = apply(fight, Add(fighter=entrant), dice)
    opening: tuple[Event, ...] = ()
    if scenario.begin:
        with _at("instigator", dice_place="fighters"):
            fight, opening = apply(fight, Begin(instigator=scenario.instigator), dice)
    steps: list[tuple[Event, ...] | Refusal] = []
    last: dict[str, Action | Combo] = {}
    proposals: dict[int, tuple[Action | Combo, ...]] = {}
    for index, step in enumerate(scenario.steps):
        with _at(f"steps[{index}]"):
            try:
                if isinstance(step, Say):
                    proposals[index] = ()
                    heard = _heard(fight, step, last.get(step.by))
                    proposals[index] = heard.proposals
                    command: Command = _meant(fight, step, heard)
                else:
                    command = step
                fight, events = apply(fight, command, dice)
                proposals.pop(index, None)
                steps.append(events)
                if isinstance(command, Action | Combo):
                    last[command.by] = command
            except Refusal as refusal:
                steps.append(refusal)
    with _at("extra_xp"):
        fight = _rewarded(fight, scenario.extra_xp)
    return Replay(fight, opening, tuple(steps), dice.unused(), proposals)


def trial_of(scenario: Scenario, seed: int) -> Trial:
    """Dice that the file lacks are rolled anew in each run, so that no one throw sways them all."""
    try:
        return Trial(replay(scenario).fight, seed)
    except Refusal as refusal:
        if refusal.reason != "missing-face":
            raise
    start = partial(_replayed, scenario)
    return Trial(start(RunDice(seed, 0)), seed, start=start)


def _replayed(scenario: Scenario, spare: Dice) -> Fight:
    return replay(scenario, spare).fight


def _rewarded(fight: Fight, extra_xp: dict[str, int]) -> Fight:
    for name in extra_xp:
        if fight.find(name) is None:
            raise Refusal("no-such-fighter", name=name)
    fighters = (replace(f, xp=max(0, f.xp + extra_xp.get(f.name, 0))) for f in fight.fighters)
    return replace(fight, fighters=tuple(fighters))


def _heard(fight: Fight, step: Say, last: Action | Combo | None) -> Interpretation:
    """Read as the speaker's player would see the fight: its own side, and no hidden foe."""
    actor = fight.find(step.by)
    if actor is None:
        raise Refusal("no-such-fighter", name=step.by)
    # A scenario need not say who has a player, so the speaker's whole side is given one.
    seated = tuple(replace(f, seat=0) if f.side == actor.side else f for f in fight.fighters)
    seen = view(replace(fight, fighters=seated), Viewer(seats=frozenset({0})))
    return interpret(step.text, seen, actor, last)


def _meant(fight: Fight, step: Say, heard: Interpretation) -> Action | Combo:
    if reading := heard.plays:
        actor = fight.find(step.by)
        assert actor is not None
        return fallbacks.declaring(fight, actor, reading.command, reading.fallback)
    guessed = tuple(doubt.typed or doubt.meant or step.text for doubt in heard.doubts)
    raise heard.refusal or Refusal("sentence-unsure", words=guessed)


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
