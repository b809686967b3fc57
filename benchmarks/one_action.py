"""The computing in one action, with no database and no network."""

import time
from statistics import median

from benchmarks.population import entrants, next_attack
from bot.fights.history.announcements import Announcement
from bot.fights.seen_fight import SeenFight
from bot.storage import codec
from bot.storage.fights.fight_rows import FightRow, Seat
from bot.storage.fights.outbox import Unsent
from bot.ui import rendering
from bot.ui.announcing import announcement_cards
from rules.dice import RandomDice
from rules.engine import apply
from rules.gm.commands import Add, Begin
from rules.model.events import Event, seen
from rules.model.fight import Fight
from rules.model.house import SERVER_DEFAULTS
from rules.model.viewer import PUBLIC

STEPS = ("decode", "apply", "encode", "render")


def measure(fighters: int, actions: int) -> dict[str, float]:
    """Each step's median, in seconds. One fight is played on from action to action."""
    stored, dice, laps = codec.FIGHT.dump(_begun(fighters)), RandomDice(0), []
    for _ in range(actions):
        marks = [time.perf_counter()]
        fight = codec.FIGHT.load(stored, codec.VERSION)
        marks.append(time.perf_counter())
        fight, events = apply(fight, next_attack(fight), dice)
        marks.append(time.perf_counter())
        stored, _ = codec.FIGHT.dump(fight), codec.EVENTS.dump(events)
        marks.append(time.perf_counter())
        for page in announcement_cards(_announcement(fight, events), None):
            rendering.message(page)
        marks.append(time.perf_counter())
        laps.append(marks)
    return {step: median(m[i + 1] - m[i] for m in laps) for i, step in enumerate(STEPS)}


def _begun(fighters: int) -> Fight:
    fight, dice = Fight(house=SERVER_DEFAULTS), RandomDice(0)
    for command in (*(Add(fighter=entrant) for entrant in entrants(fighters)), Begin()):
        fight, _ = apply(fight, command, dice)
    return fight


def _announcement(fight: Fight, events: tuple[Event, ...]) -> Announcement:
    place = {"id": 1, "guild_id": 1, "channel_id": 1, "opened_at": 0}
    row = FightRow(**place, name=None, language="en", fight=fight, seats=(Seat(1, 1, gm=True),))
    return Announcement(
        unsent=Unsent(1, 1, 1),
        events=seen(events, PUBLIC),
        seen_fight=SeenFight.of(row),
        latest=True,
        new_prompt=True,
    )
