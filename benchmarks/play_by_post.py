"""Simulated days to finish a fight by post: `python -m benchmarks.play_by_post [FIGHTS]`.

Four heroes meet five monsters, through the real write path and a real database. Only Discord and
the people are simulated. docs/play-by-post.md gives the assumptions and the results.
"""

import asyncio
import math
import sys
from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass, replace
from itertools import count, product
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory
from zoneinfo import ZoneInfo

from bot.caller import Caller, FightRef
from bot.fights.history.announcements import Announcements
from bot.fights.play import operations
from bot.fights.scheduling import attendance, automatic, queued_actions, quiet_hours
from bot.fights.seen_fight import SeenFight
from bot.fights.transaction import FightTransaction
from bot.fights.write_path import Fights
from bot.maps.ready_made import maps
from bot.sheets.ready_made import collection
from bot.storage.database import Database
from bot.storage.fights import deadlines
from bot.storage.users import preferences
from bot.text.durations import DAY, HOUR
from bot.text.words import FOES, HEROES
from rules import rounds
from rules.actions import options
from rules.actions.use import is_free
from rules.dice import RandomDice
from rules.gm.commands import Add, Begin, Entrant
from rules.model.battle_map import BattleMap
from rules.model.combo.plan import targets_named
from rules.model.commands import Use, UseDoor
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
# Everyone plays alike in every style.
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

MOST_OVER_THE_FLOOR = 1.1


@dataclass(frozen=True)
class Days:
    taken: float
    floor: float


class Floor:
    """The same fight if each round lasted only as long as its slowest player took to answer.

    Only a player's first wait of a round counts, as if it had begun when the round opened.
    """

    def __init__(self) -> None:
        self._waited: dict[int, dict[int, int]] = {}  # seconds, by round and user
        self._answered: set[tuple[int, int]] = set()

    def wait(self, round_number: int, users: Collection[int], seconds: int) -> None:
        waited = self._waited.setdefault(round_number, {})
        self._answered |= {(round_number, user) for user in waited if user not in users}
        for user in users:
            if (round_number, user) not in self._answered:
                waited[user] = waited.get(user, 0) + seconds

    def note_answer(self, round_number: int, user: int) -> None:
        self._answered.add((round_number, user))

    @property
    def seconds(self) -> int:
        return sum(max(waited.values(), default=0) for waited in self._waited.values())


class Game:
    def __init__(self, database: Database, style: PlayStyle, seed: int) -> None:
        self.database, self.style = database, style
        self.fights, self.announcements = (
            Fights(database, RandomDice(seed)),
            Announcements(database),
        )
        self.people = {user: Random(f"{seed}.{user}") for user in ZONES}
        self.now, self.requests = START, count(1)
        self.floor = Floor()

    async def days_to_finish(self, mode: Mode, battle_map: BattleMap | None) -> Days:
        fight = Fight(mode=mode, house=SERVER_DEFAULTS, map=battle_map)
        await self.fights.open(self.caller(GM), None, fight, self.style.pace)
        await self.change(GM, self.set_up)
        visits: dict[int, int] = {}
        while (seen_fight := await self.seen_fight(GM)).view.phase != "decided":
            for user in seen_fight.awaited_users() - visits.keys():
                visits[user] = self.next_visit(user)
            user = min(visits, key=visits.__getitem__)
            async with self.database.read() as connection:
                due_fights = await deadlines.earliest(connection, 1)
            if due_fights and due_fights[0].wake_at < visits[user]:
                self.wait_until(due_fights[0].wake_at, seen_fight)
                await self.fights.serve_deadline(due_fights[0], self.now, START)
                await self.deliver()
            else:
                self.wait_until(visits.pop(user), seen_fight)
                await self.visit(user)
        return Days((self.now - START) / DAY, self.floor.seconds / DAY)

    def wait_until(self, moment: int, seen_fight: SeenFight) -> None:
        self.floor.wait(seen_fight.view.round, seen_fight.awaited_users(), moment - self.now)
        self.now = moment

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
        if (await self.seen_fight(user)).halt in ("stalemate", "unattended"):
            await self.change(user, automatic.carry_on)
        seen_fight = await self.seen_fight(user)
        while seen_fight.view.turn and seen_fight.called_user() == user:
            self.floor.note_answer(seen_fight.view.round, user)
            actor = seen_fight.view.find(seen_fight.view.turn).details
            await self.change(user, operations.play, tactics.choose(seen_fight.view, actor, ORDERS))
            seen_fight = await self.seen_fight(user)
        if self.style.pace and seen_fight.view.turn:
            for own in seen_fight.run_by_reader:
                ahead = self.style.queues_ahead and own.name not in seen_fight.queued
                if own.details and (ahead or own.name in seen_fight.choosing):
                    await self.queue(user, seen_fight, own.details)

    async def queue(self, user: int, seen_fight: SeenFight, actor: Fighter) -> None:
        """A whole turn, as when called: any free ability or door, then the action."""
        view, prompt = seen_fight.view, seen_fight.fight_ref.prompt or 0
        actor = rounds.of(view).at_next_call(view, actor)
        view = replace(view, round=view.round + (actor.name not in seen_fight.to_play))
        self.floor.note_answer(view.round, user)
        while True:
            command = tactics.choose(view, actor, ORDERS)
            others = (f.name for f in options.foes(view, actor))
            fallback = next((name for name in others if name not in targets_named(command)), None)
            await self.change(
                user, queued_actions.queue, command, None, fallback, prompt=prompt, sure=True
            )
            if isinstance(command, UseDoor) and view.map:
                view = replace(view, map=view.map.with_door(command.door, opened=command.open))
            elif isinstance(command, Use) and is_free(actor, command):
                actor = replace(actor, free_used=(*actor.free_used, command.ability))
            else:
                return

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


async def days(style: PlayStyle, mode: Mode, seed: int, *, on_a_map: bool = False) -> Days:
    """Fights on a map take the ready-made ones in turn."""
    ready_made = list(maps("en").values())
    battle_map = ready_made[seed % len(ready_made)].map if on_a_map else None
    with TemporaryDirectory() as folder:
        database = await Database.open(f"sqlite:///{Path(folder) / 'fight.sqlite3'}")
        try:
            return await Game(database, style, seed).days_to_finish(mode, battle_map)
        finally:
            await database.close()


async def main(fights: int) -> None:
    modes: tuple[Mode, ...] = ("classic", "combo")
    for on_a_map, mode in product((False, True), modes):
        print(f"{mode}, {'on a map' if on_a_map else 'no map'}: mean of {fights} fights")
        means: dict[PlayStyle, float] = {}
        for style in STYLES:
            played = [await days(style, mode, seed, on_a_map=on_a_map) for seed in range(fights)]
            means[style] = mean(each.taken for each in played)
            shares = [means[style] / means[base] for base in (STRICT, STRICT_AUTO) if style.pace]
            of_each = " and ".join(f"{share:.2f}" for share in shares)
            compared = f" ({of_each} of the first two)" if shares else ""
            print(f"  {style.name}: {means[style]:.1f} days{compared}", flush=True)
            if style is PROMPTED:
                floor = mean(each.floor for each in played)
                print(
                    f"    its floor: {floor:.1f} days, so {means[style] / floor:.2f} times that "
                    f"(target: {MOST_OVER_THE_FLOOR})"
                )


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 20))
