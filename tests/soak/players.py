"""A fight that never ends, and two impatient players who keep it going."""

import asyncio
import itertools
import re
from contextlib import suppress

from tests.standin.driver import User, button, until
from tests.support.messages.reading import is_tracker, markup

MARK = re.compile(r"mark\d+x")
_PATIENCE = 3  # seconds, after which Discord tells a player that the bot did not respond
_marks = (f"mark{number}x" for number in itertools.count())


class Players:
    def __init__(self, standin, channel, mode, random):
        self.channel, self.mode, self._random = channel, mode, random
        self.gm, *self.players = (User(standin, channel) for _ in range(3))
        self.sent = []  # each action's interaction, and the mark in its roleplay if it has one

    async def gather(self):
        gm, sturdy = self.gm, {"hp": 100_000, "damage": "1d6"}
        await gm.slash("init start", mode=self.mode)
        await until(lambda: self.story)
        steps = [
            ("init add", {"name": name, "side": "Heroes", "player": player, **sturdy})
            for name, player in zip(("Ana", "Bob"), self.players, strict=True)
        ]
        steps += [("init add", {"name": "Dummy", "auto": True, **sturdy}), ("init begin", {})]
        for command, options in steps:
            told = len(self.story)
            await gm.slash(command, **options)
            await until(lambda told=told: len(self.story) > told)

    @property
    def story(self):
        return [message for message in self.channel.public if not is_tracker(message)]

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
        choices = [("attack", {"target": "Dummy"}), ("dodge", {}), ("pass", {})]
        if self.mode == "combo":
            choices += [("combo", {"actions": "attack Dummy x2"})]
        (command, options), mark = self._random.choice(choices), next(_marks)
        typed = await player.slash(command, rp=mark, wait=False, **options)
        self.sent.append((typed, mark))
        return typed

    async def play(self):
        """Until cancelled. An action out of turn is queued, and played when the turn comes."""
        while True:
            match self._random.choice(("type", "type", "press", "tap twice", "both at once")):
                case "type":
                    sent = [await self.type(self.called)]
                case "press":
                    sent = [await self.press()]
                case "tap twice":
                    sent = [await self.press(), await self.press()]
                case _:
                    sent = [await self.type(player) for player in self.players]
            with suppress(TimeoutError):
                async with asyncio.timeout(_PATIENCE):
                    for interaction in sent:
                        await interaction.answered.wait()
            await asyncio.sleep(self._random.uniform(0, 0.03))
