"""Simulated days to finish a fight by post: `python -m benchmarks.play_by_post [FIGHTS]`.

Four heroes meet five monsters, through the real write path and a real database. Only Discord and
the people are simulated. docs/play-by-post.md gives the assumptions and the results.
"""

import asyncio
import math
import sys
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory
from zoneinfo import ZoneInfo

from bot.fights import attendance, early, operations, quiet_hours
from bot.fights.bulletins import Bulletins
from bot.fights.caller import Caller, Stamp
from bot.fights.desk import Desk, Operation
from bot.fights.service import Fights
from bot.fights.sitting import Sitting
from bot.fights.waiting import awaited_users, called_user
from bot.storage import deadlines, habits, standing_orders
from bot.storage.database import Database
from bot.text.durations import DAY, HOUR
from bot.text.ready_made import shelf
from bot.text.words import FOES, HEROES
from rules import options, tactics
from rules.dice import RandomDice
from rules.fight import Fight
from rules.fighter import Fighter
from rules.gm_commands import Add, Begin, Entrant
from rules.orders.parts import Orders
from rules.values import Mode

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
class Style:
    name: str
    pace: int | None = None
    monsters_play_themselves: bool = True
    queues_ahead: bool = False  # a player whose action plays at once also queues the next


STRICT = Style("turn by turn, the GM plays the monsters", monsters_play_themselves=False)
STRICT_AUTO = Style("turn by turn, self-playing monsters")
PROMPTED = Style("24 h pace, players only answer the prompt", DAY)
AHEAD = Style("24 h pace, players also queue their next turn", DAY, queues_ahead=True)
STYLES = (STRICT, STRICT_AUTO, PROMPTED, AHEAD)


class Game:
    def __init__(self, database: Database, style: Style, seed: int) -> None:
        self.database, self.style = database, style
        self.fights, self.bulletins = Fights(database, RandomDice(seed)), Bulletins(database)
        self.people = {user: Random(f"{seed}.{user}") for user in ZONES}
        self.now, self.requests = START, count(1)

    async def days_to_finish(self, mode: Mode) -> float:
        await self.fights.open(self.caller(GM), None, Fight(mode=mode), self.style.pace)
        await self.change(GM, self.set_up)
        visits: dict[int, int] = {}
        while (sitting := await self.sitting(GM)).view.phase != "decided":
            for user in awaited_users(sitting) - visits.keys():
                visits[user] = self.next_visit(user)
            user = min(visits, key=visits.__getitem__)
            async with self.database.read() as connection:
                alarms = await deadlines.earliest(connection, 1)
            if alarms and alarms[0].wake_at < visits[user]:
                self.now = alarms[0].wake_at
                await self.fights.ring(alarms[0], self.now, START)
                await self.deliver()
            else:
                self.now = visits.pop(user)
                await self.visit(user)
        return (self.now - START) / DAY

    async def set_up(self, desk: Desk) -> None:
        heroes, monsters = shelf("heroes", "en"), shelf("monsters", "en")
        for user, key in enumerate(PARTY, 1):
            seat = await desk.seat(user)
            desk.play(Add(fighter=Entrant(side=HEROES, sheet=heroes[key].sheet, seat=seat)))
            usual = habits.Habits(time_zone=ZONES[user], quiet=NIGHT)
            await habits.save(desk.connection, user, usual)
        for key in MONSTERS:
            auto = self.style.monsters_play_themselves
            desk.play(Add(fighter=Entrant(side=FOES, sheet=monsters[key].sheet, auto=auto)))
        for fighter in desk.fight.fighters:
            await standing_orders.save(desk.connection, desk.row, GM, fighter, ORDERS)
        desk.play(Begin())

    def next_visit(self, user: int) -> int:
        """Reminders hurry nobody, which can only understate the gain."""
        person, night = self.people[user], quiet_hours.QuietHours(*NIGHT)
        delay = max(1, round(person.lognormvariate(math.log(MEDIAN_REPLY), SPREAD)))
        noticed = self.now + FORGOTTEN_FOR * (person.random() < FORGETS)
        return quiet_hours.deadline(noticed, delay, ZoneInfo(ZONES[user]), night)

    async def visit(self, user: int) -> None:
        """Turns that follow each other, such as the GM's, take a single visit."""
        if user in (await self.sitting(user)).away:
            await self.change(user, attendance.come_back)
        while (sitting := await self.sitting(user)).view.turn and called_user(sitting) == user:
            actor = sitting.actor()
            command = tactics.choose(sitting.view, actor, sitting.view.round, ORDERS)
            await self.change(user, operations.play(command))
        if self.style.pace and sitting.view.turn:
            for own in sitting.run_by_reader:
                ahead = self.style.queues_ahead and own.name not in sitting.early
                if own.details and (ahead or own.name in sitting.choosing):
                    await self.queue(user, sitting, own.details)

    async def queue(self, user: int, sitting: Sitting, actor: Fighter) -> None:
        view = sitting.view
        round_number = view.round + (actor.name not in sitting.to_play)
        command = tactics.choose(view, early.as_next_called(view, actor), round_number, ORDERS)
        others = (f.name for f in options.foes(view, actor))
        fallback = next((name for name in others if name not in early.targets_of(command)), None)
        prompt = sitting.stamp.prompt or 0
        await self.change(user, early.queue(command, None, fallback, prompt=prompt, sure=True))

    async def change(self, user: int, operation: Operation) -> None:
        await self.fights.change(self.caller(user), Stamp(1), operation)
        await self.deliver()

    async def deliver(self) -> None:
        while bulletin := await self.bulletins.oldest(1):
            await self.bulletins.note_sent(bulletin)

    async def sitting(self, user: int) -> Sitting:
        return await self.fights.sitting(self.caller(user))

    def caller(self, user: int) -> Caller:
        request = next(self.requests)
        return Caller(
            user_id=user, guild_id=1, channel_id=1, request_id=request, language="en", now=self.now
        )


async def days(style: Style, mode: Mode, seed: int) -> float:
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
        means: dict[Style, float] = {}
        for style in STYLES:
            means[style] = mean([await days(style, mode, seed) for seed in range(fights)])
            shares = [means[style] / means[base] for base in (STRICT, STRICT_AUTO) if style.pace]
            of_each = " and ".join(f"{share:.2f}" for share in shares)
            compared = f" ({of_each} of the first two)" if shares else ""
            print(f"  {style.name}: {means[style]:.1f} days{compared}", flush=True)


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 20))
