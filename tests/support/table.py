"""A server with a GM and players, at the real bot over a real SQLite file."""

from collections import defaultdict, deque

import discord
from simcord.components import walk_components

from bot.caller import Caller, FightRef
from bot.client import Escarmouche
from bot.storage.database import Database
from bot.storage.fights import fight_rows, log
from tests.support import simulator
from tests.support.messages.reading import is_tracker, said, shown


class LoadedDice:
    """Faces queued by purpose. Otherwise a test succeeds, a protection fails, and dice show 1."""

    def __init__(self):
        self.queued = defaultdict(deque)

    def load(self, **faces):
        for purpose, listed in faces.items():
            self.queued[purpose].extend(listed)

    def roll(self, purpose, sides):
        if self.queued[purpose]:
            return self.queued[purpose].popleft()
        if purpose in ("armour", "magic_resistance", "element_resistance"):
            return 100
        return 10 if sides == 100 else 1


def controls(message):
    return [c for c in walk_components(message.components) if "custom_id" in c]


def choices(message):
    """By id, what using each control could send: a menu's first value, or None for a button."""
    return {
        control["custom_id"]: [control["options"][0]["value"]] if "options" in control else None
        for control in controls(message)
    }


def labels(message):
    return [shown(control["label"]) for control in controls(message) if "label" in control]


async def new_bot(url, dice):
    return Escarmouche(await Database.open(url), dice=dice, tracker_interval=0, shard_count=1)


class Table:
    def __init__(self, env, url, dice, readers, shard_id=None):
        self.env, self.url, self.dice, self.readers = env, url, dice, readers
        owner = env.create_user("owner")
        self.guild = env.create_guild("Server", owner=owner, shard_id=shard_id)
        self.manager = self.guild.add_member(owner)
        self.channel = self.guild.create_text_channel("fights")
        self.gm, self.one, self.two, self.stranger = map(self.member, ("gm", "one", "two", "other"))

    def member(self, name):
        return self.guild.add_member(self.env.create_user(name))

    @property
    def database(self):
        return self.env.bot.services.database

    async def restart(self):
        old = self.database
        await self.env.restart_bot(await new_bot(self.url, self.dice))
        await old.close()

    async def slash(self, actor, command, /, channel=None, **options):
        """`as_` stands for the option `as`."""
        options = {key.removesuffix("_"): value for key, value in options.items()}
        return _answered(await actor.slash(channel or self.channel, command, **options))

    async def suggest(self, actor, command, option, typed="", **filled):
        choices = await actor.autocomplete(self.channel, command, option, typed, **filled)
        assert len(choices) <= 25
        assert all(0 < len(c["name"]) <= 100 and len(c["value"]) <= 100 for c in choices)
        return choices

    async def press(self, actor, label, message=None):
        """Press the button with this label, or else the first that starts with it."""
        message = message or self.prompt
        buttons = [c for c in controls(message) if shown(c.get("label", "")).startswith(label)]
        assert buttons, f"no {label!r} among {labels(message)}"
        button = min(buttons, key=lambda c: shown(c["label"]) != label)
        return _answered(await actor.click(message, custom_id=button["custom_id"]))

    async def open_picker(self, actor, label):
        """Attack or Use. The turn's menu stands for them, but the private status has both."""
        status = (await self.slash(actor, "init status")).response
        await self.press(actor, label, status)
        return status

    async def without_pictures(self):
        """The tracker and each turn then list the fighters as text."""
        await self.slash(self.manager, "config pictures", pictures="off")

    async def choose(self, actor, message, *chosen):
        """Pick options, by label, in the menu that has them."""
        for menu in controls(message):
            values = {shown(option["label"]): option["value"] for option in menu.get("options", ())}
            if chosen[0] in values:
                picked = [values[label] for label in chosen]
                return _answered(await actor.select(message, picked, custom_id=menu["custom_id"]))
        raise AssertionError(f"no menu offers {chosen[0]!r}")

    async def set_up(self, *heroes, foes=(("Goblin", 2),), begin=True, channel=None, **scene):
        """`one`, then `two`, join as the heroes; each foe is (name, count) or (name, options)."""
        await self.slash(self.gm, "init start", channel=channel, **scene)
        for player, hero in zip((self.one, self.two), heroes or ("Aria",), strict=False):
            await self.slash(player, "init join", channel=channel, character=hero)
        for name, more in foes:
            options = more if isinstance(more, dict) else {"count": more}
            await self.slash(self.gm, "init add", channel=channel, name=name, **options)
        if begin:
            await self.slash(self.gm, "init begin", channel=channel)

    def messages(self, channel=None, viewer=None):
        """The bot's messages that the channel, or one member, can see. Oldest first."""
        stored = self.env.backend.messages[(channel or self.channel).id].values()
        return [
            simulator.handle(self.env, message)
            for message in stored
            if message.author_id == self.env.bot.user.id
            and message.type != discord.MessageType.pins_add.value
            and message.visible_to(viewer and viewer.id)
        ]

    def trackers(self, channel=None):
        return [message for message in self.messages(channel) if is_tracker(message)]

    def story(self, channel=None):
        trackers = {message.id for message in self.trackers(channel)}
        return [message for message in self.messages(channel) if message.id not in trackers]

    @property
    def latest(self):
        return self.story()[-1]

    @property
    def prompt(self):
        """The latest message, or the one before a GM's small changes."""
        return next(m for m in self.story()[::-1] if _prompts(m))

    @property
    def told(self):
        return said(self.latest)

    @property
    def tracker(self):
        (only,) = self.trackers()
        return said(only)

    def pinged(self, message=None):
        message = message or self.latest
        return set(self.env.backend.get_message(message.channel_id, message.id).ping_user_ids)

    async def row(self, channel=None):
        async with self.database.read() as connection:
            return await fight_rows.open_in(connection, (channel or self.channel).id)

    async def fight(self, channel=None):
        return (await self.row(channel)).fight

    async def fighter(self, name):
        return (await self.fight()).find(name)

    async def entries(self):
        row = await self.row()
        async with self.database.read() as connection:
            return await log.between(connection, row.id, 1, row.last_entry)

    async def gm_plays(self, *commands):
        """Rule commands through the write path, for states that would take many turns to reach."""

        async def operation(transaction):
            for command in commands:
                transaction.play(command)

        caller = Caller(
            user_id=self.gm.id,
            guild_id=self.guild.id,
            channel_id=self.channel.id,
            request_id=self.env.backend.snowflake(),
            language=(await self.row()).language,
            now=int(self.env.now().timestamp()),
        )
        services = self.env.bot.services

        async def play():
            receipt = await services.fights.change(
                caller, FightRef((await self.row()).id), operation
            )
            await services.outbox_sender.deliver(receipt.fight_id)

        await simulator.as_the_bot(self.env, play())


def _answered(result):
    assert result.acknowledged, "the bot did not answer"
    return result


def _prompts(message):
    verbs = {control["custom_id"].split(":")[1] for control in controls(message)}
    return bool(verbs - {"working"}) and "my-turn" not in verbs
