"""Simulated days to finish a fight by post: `python -m benchmarks.play_by_post [FIGHTS]`.

Four heroes meet five monsters, through the real write path and a real database. Only Discord and
the people are simulated. docs/play-by-post.md gives the assumptions and the results.
"""

import asyncio
import math
import sys
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory
from zoneinfo import ZoneInfo

from bot.caller import Caller, FightRef
from bot.fights.history.announcements import Announcements
from bot.fights.play import operations
from bot.fights.scheduling import attendance, queued_actions, quiet_hours
from bot.fights.seen_fight import SeenFight
from bot.fights.transaction import FightTransaction
from bot.fights.write_path import Fights
from bot.sheets.ready_made import collection
from bot.storage.database import Database
from bot.storage.fights import deadlines
from bot.storage.users import preferences
from bot.text.durations import DAY, HOUR
from bot.text.words import FOES, HEROES
from rules import rounds
from rules.actions import options
from rules.dice import RandomDice
from rules.gm.commands import Add, Begin, Entrant
from rules.model.combo.plan import targets_named
from rules.model.fight import Fight
from rules.model.fighter import Fighter
from rules.model.house import SERVER_DEFAULTS
from rules.model.values import Mode
from rules.orders import tactics
from rules.orders.parts import Orders

START = 1_767_225_600
GM = 5
ZONES = {1: "Europe/Paris", 2: "Europe/Paris", 3: "America/Montreal", 4: "Indian/Reunion"}
ZONES[GM] = "Europe/Paris"
NIGHT = (23 * 60, 8 * 60)
PARTY = ("aria", "borin", "selene", "oswin")
MONSTERS = ("orc", "skeleton", "spider", "goblin", "wolf")
MEDIAN_REPLY, SPREAD = 3 * HOUR, 1.0  # log-normal, in waking hours
FORGETS, FORGOTTEN_FOR = 0.05, 2 * DAY
# Everyone plays alike in every style. Free abilities cost no wait, so they are left out.
ORDERS = Orders(orders=tactics.TACTICS["balanced"].orders[1:])


@dataclass(frozen=True)
class PlayStyle:
    name: str
    pace: int | None = None
    monsters_play_themselves: bool = True
    queues_ahead: bool = False  # a player whose action plays at once also queues the next


STRICT = PlayStyle("turn by turn, the GM plays the monsters", monsters_play_themselves=False)
STRICT_AUTO = PlayStyle("turn by turn, self-playing monsters")
PROMPTED = PlayStyle("24 h pace, players only answer the prompt", DAY)
AHEAD = PlayStyle("24 h pace, players also queue their next turn", DAY, queues_ahead=True)
STYLES = (STRICT, STRICT_AUTO, PROMPTED, AHEAD)


class Game:
    def __init__(self, database: Database, style: PlayStyle, seed: int) -> None:
        self.database, self.style = database, style
        self.fights, self.announcements = (
            Fights(database, RandomDice(seed)),
            Announcements(database),
        )
        self.people = {user: Random(f"{seed}.{user}") for user in ZONES}
        self.now, self.requests = START, count(1)

    async def days_to_finish(self, mode: Mode) -> float:
        await self.fights.open(
            self.caller(GM), None, Fight(mode=mode, house=SERVER_DEFAULTS), self.style.pace
        )
        await self.change(GM, self.set_up)
        visits: dict[int, int] = {}
        while (seen_fight := await self.seen_fight(GM)).view.phase != "decided":
            for user in seen_fight.awaited_users() - visits.keys():
                visits[user] = self.next_visit(user)
            user = min(visits, key=visits.__getitem__)
            async with self.database.read() as connection:
                due_fights = await deadlines.earliest(connection, 1)
            if due_fights and due_fights[0].wake_at < visits[user]:
                self.now = due_fights[0].wake_at
                await self.fights.serve_deadline(due_fights[0], self.now, START)
                await self.deliver()
            else:
                self.now = visits.pop(user)
                await self.visit(user)
        return (self.now - START) / DAY

    async def set_up(self, transaction: FightTransaction) -> None:
        heroes, monsters = collection("heroes", "en"), collection("monsters", "en")
        for user, key in enumerate(PARTY, 1):
            seat = transaction.seat(user)
            transaction.play(Add(fighter=Entrant(side=HEROES, sheet=heroes[key].sheet, seat=seat)))
            chosen = preferences.Preferences(time_zone=ZONES[user], quiet=NIGHT)
            await preferences.save(transaction.connection, user, chosen)
        for key in MONSTERS:
            auto = self.style.monsters_play_themselves
            transaction.play(Add(fighter=Entrant(side=FOES, sheet=monsters[key].sheet, auto=auto)))
        for fighter in transaction.fight.fighters:
            await transaction.give_orders(fighter, ORDERS)
        transaction.play(Begin())

    def next_visit(self, user: int) -> int:
        """Reminders hurry nobody, which can only understate the gain."""
        person, night = self.people[user], quiet_hours.QuietHours(*NIGHT)
        delay = max(1, round(person.lognormvariate(math.log(MEDIAN_REPLY), SPREAD)))
        noticed = self.now + FORGOTTEN_FOR * (person.random() < FORGETS)
        return quiet_hours.deadline(noticed, delay, ZoneInfo(ZONES[user]), night)

    async def visit(self, user: int) -> None:
        """Turns that follow each other, such as the GM's, take a single visit."""
        if user in (await self.seen_fight(user)).away:
            await self.change(user, attendance.come_back)
        seen_fight = await self.seen_fight(user)
        while seen_fight.view.turn and seen_fight.called_user() == user:
            actor = seen_fight.view.find(seen_fight.view.turn).details
            await self.change(user, operations.play, tactics.choose(seen_fight.view, actor, ORDERS))
            seen_fight = await self.seen_fight(user)
        if self.style.pace and seen_fight.view.turn:
            for own in seen_fight.run_by_reader:
                ahead = self.style.queues_ahead and own.name not in seen_fight.queued
                if own.details and (ahead or own.name in seen_fight.choosing):
                    await self.queue(user, seen_fight, own.details)

    async def queue(self, user: int, seen_fight: SeenFight, actor: Fighter) -> None:
        view = seen_fight.view
        round_number = view.round + (actor.name not in seen_fight.to_play)
        rested = rounds.of(view).at_next_call(actor, view.house)
        command = tactics.choose(replace(view, round=round_number), rested, ORDERS)
        others = (f.name for f in options.foes(view, actor))
        fallback = next((name for name in others if name not in targets_named(command)), None)
        prompt = seen_fight.fight_ref.prompt or 0
        await self.change(
            user, queued_actions.queue, command, None, fallback, prompt=prompt, sure=True
        )

    async def change(
        self, user: int, operation: Callable[..., Awaitable[None]], *args: object, **kwargs: object
    ) -> None:
        await self.fights.change(self.caller(user), FightRef(1), operation, *args, **kwargs)
        await self.deliver()

    async def deliver(self) -> None:
        while announcement := await self.announcements.oldest(1):
            await self.announcements.note_sent(announcement)

    async def seen_fight(self, user: int) -> SeenFight:
        return await self.fights.seen_fight(self.caller(user))

    def caller(self, user: int) -> Caller:
        request = next(self.requests)
        return Caller(
            user_id=user, guild_id=1, channel_id=1, request_id=request, language="en", now=self.now
        )


async def days(style: PlayStyle, mode: Mode, seed: int) -> float:
    with TemporaryDirectory() as folder:
        database = await Database.open(f"sqlite:///{Path(folder) / 'fight.sqlite3'}")
        try:
            return await Game(database, style, seed).days_to_finish(mode)
        finally:
            await database.close()


async def main(fights: int) -> None:
    modes: tuple[Mode, ...] = ("classic", "combo")
    for mode in modes:
        print(f"{mode}: mean of {fights} fights (target: 0.33 of turn by turn)")
        means: dict[PlayStyle, float] = {}
        for style in STYLES:
            means[style] = mean([await days(style, mode, seed) for seed in range(fights)])
            shares = [means[style] / means[base] for base in (STRICT, STRICT_AUTO) if style.pace]
            of_each = " and ".join(f"{share:.2f}" for share in shares)
            compared = f" ({of_each} of the first two)" if shares else ""
            print(f"  {style.name}: {means[style]:.1f} days{compared}", flush=True)


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 20))
