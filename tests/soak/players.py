"""A fight that never ends, and two impatient players who keep it going."""

import asyncio
import itertools
import re
import time
from contextlib import suppress
from dataclasses import dataclass

from bot.caller import Caller
from bot.sheets import library
from rules.model.sheet import Sheet
from tests.standin.driver import User, button, until
from tests.support.messages.reading import is_tracker, markup

MARK = re.compile(r"mark\d+x")
GIFT = re.compile(r"gift\d+x")
PACE = 4  # seconds: any less, and the clock alone would use up its channel's rate limit
COINS, POTIONS = 100_000, 500  # what each character starts with
HEROES = ("Ana", "Bob")
CHARACTERS = (*HEROES, "Cleo")  # she is the GM's, and stays out of the fight

_PATIENCE = 3  # seconds, after which Discord tells a player that the bot did not respond
_numbers = itertools.count()
_STURDY = {"hp": 100_000, "weapons": [{"name": "Club", "kind": "one_handed", "damage": "1d4"}]}
_HERO = _STURDY | {
    "coins": COINS,
    "abilities": [{"name": "Potion", "kind": "item", "heal": "1", "uses": POTIONS}],
    "triggers": [{"when": "hits", "do": [{"heal": "1d4"}]}],
}
_DUMMY = _STURDY | {
    "triggers": [
        {"when": "is_hit", "do": [{"say": "Ouch"}, {"damage": "1d2", "on": "other"}]},
        {"when": {"every": 2}, "do": [{"effect": {"name": "Itch", "turns": 1, "damage": "1d2"}}]},
    ]
}


@dataclass(frozen=True)
class Setting:
    mode: str
    locale: str
    on_map: bool = False
    timed: bool = False


@dataclass(frozen=True)
class Gift:
    interaction: object
    mark: str
    giver: str
    taker: str
    coins: int


class Players:
    def __init__(self, standin, channel, tavern, setting, random):
        """`tavern` is a channel of the same server, with no fight."""
        self.channel, self.tavern, self.setting, self._random = channel, tavern, setting, random
        self.players = [User(standin, channel) for _ in HEROES]
        self.gm = User(standin, channel)
        self.owners = dict(zip(CHARACTERS, (*self.players, self.gm), strict=True))
        self.sent = []  # each action's interaction, and the mark in its roleplay if it has one
        self.gifts = []
        self.answers = 0
        self._idle_until = 0

    async def write_sheets(self, database):
        sheets = [(owner, "characters", _HERO | {"name": n}) for n, owner in self.owners.items()]
        place = {"guild_id": self.channel.guild.id, "channel_id": self.channel.id}
        for owner, shelf, sheet in (*sheets, (self.gm, "bestiary", _DUMMY | {"name": "Dummy"})):
            caller = Caller(user_id=owner.id, **place, language="en", now=int(time.time()))
            async with library.writing(database, caller) as opened:
                await opened.create(shelf, Sheet(**sheet))

    async def gather(self):
        gm, setting = self.gm, self.setting
        scene = {"map": "arena"} if setting.on_map else {}
        scene |= {"pace": f"{PACE}s"} if setting.timed else {}
        steps = [
            (gm, "init start", {"mode": setting.mode, **scene}),
            *((self.owners[name], "init join", {"character": name}) for name in HEROES),
            (gm, "init add", {"name": "Dummy", "auto": True}),
            (gm, "init begin", {}),
        ]
        for user, command, options in steps:
            told = len(self.story())
            await user.slash(command, **options)
            await until(lambda told=told: len(self.story()) > told)

    def story(self, since=0):
        recent = (m for m in self.channel.messages.values() if m.sent_at >= since)
        return [
            message
            for message in recent
            if not (message.ephemeral or is_tracker(message) or GIFT.search(markup(message)))
        ]

    @property
    def prompt(self):
        newest_first = reversed(self.channel.messages.values())
        return next(m for m in newest_first if not m.ephemeral and button(m, "likely"))

    @property
    def called(self):
        text = markup(self.prompt)
        return max(self.players, key=lambda player: text.rfind(f"<@{player.id}>"))

    async def press(self):
        prompt = self.prompt
        (menu,) = (control for control in prompt.controls if "options" in control)
        blow = menu["options"][0]["value"]
        pressed = await self.called.press(prompt, menu["custom_id"], blow, wait=False)
        self.sent.append((pressed, None))
        return pressed

    async def type(self, player):
        friend = HEROES[player is self.players[0]]
        choices = [("attack", {"target": "Dummy"}), ("dodge", {}), ("pass", {})]
        choices += [("give", {"item": "1 Potion", "to": friend})]
        if self.setting.mode == "combo":
            choices += [("combo", {"actions": "attack Dummy x2"})]
        if self.setting.on_map:
            choices += [("move", {"to": to}) for to in (friend, "Dummy", "away")]
        (command, options), mark = self._random.choice(choices), f"mark{next(_numbers)}x"
        typed = await player.slash(command, rp=mark, wait=False, **options)
        self.sent.append((typed, mark))
        return typed

    async def give(self):
        """Coins, which go from one kept sheet to the other even during a fight."""
        giver, taker = self._random.sample(CHARACTERS, 2)
        owner, place = self.owners[giver], self._random.choice((self.channel, self.tavern))
        coins, mark = self._random.randint(1, 9), f"gift{next(_numbers)}x"
        user = User(owner.standin, place, user_id=owner.id)
        typed = await user.slash(
            "give", item=f"{coins} gold", to=taker, as_=giver, rp=mark, wait=False
        )
        self.gifts.append(Gift(typed, mark, giver, taker, coins))
        return typed

    async def play(self):
        """Until cancelled. An action out of turn is queued, and played when the turn comes."""
        while True:
            await asyncio.sleep(max(0, self._idle_until - time.monotonic()))
            if self.setting.timed:  # they let the clock play, and come back before it stops
                self._idle_until = time.monotonic() + PACE * self._random.uniform(1, 3)
            ways = ("type", "type", "type", "press", "tap twice", "give", "both at once")
            match ways[-1] if self.setting.timed else self._random.choice(ways):
                case "type":
                    sent = [await self.type(self.called)]
                case "press":
                    sent = [await self.press()]
                case "tap twice":
                    sent = [await self.press(), await self.press()]
                case "give":
                    sent = [await self.give(), await self.give()]
                case _:
                    sent = [await self.type(player) for player in self.players]
            with suppress(TimeoutError):
                async with asyncio.timeout(_PATIENCE):
                    for interaction in sent:
                        await interaction.answered.wait()
            self.answers += 1
            await asyncio.sleep(self._random.uniform(0, 0.03))
