"""A seeded random user, who is by turns the GM, each player and a stranger.

They use only what the bot shows them: anything new at once, or else what they have used least.
"""

import logging
import re
from collections import Counter, deque, namedtuple
from random import Random

from sqlalchemy import func, select

from bot.storage.tables import outbox
from bot.ui.routes import Route
from tests.random_user import scenes
from tests.random_user.answers import SENTENCES, Answers
from tests.random_user.kept_secrets import Secrets, everything_in
from tests.support import simulator, walk
from tests.support.command_tree import leaves, payloads
from tests.support.messages.reading import is_refusal, messages_in
from tests.support.table import controls

_SUBMITTED = ("value", "value", "name")
_WAYS = {"go on": 50, "press": 22, "press an old one": 4, "type": 21, "post": 2, "wait": 1}
_RECENT = 6  # messages
_BAD_REQUEST = "400 Bad Request"  # simcord's answer to a message past Discord's limits

_Offer = namedtuple("_Offer", "verb message control")


class RandomUser:
    def __init__(self, table, seed, caplog, used=None):
        """`used` carries on the counts of an earlier user."""
        self.table, self.random, self._caplog = table, Random(seed), caplog
        self.users = (table.manager, table.one, table.two, table.stranger)
        self.answers = Answers(self.random, table)
        self.used, self.faults, self.steps = Counter() if used is None else used, [], 0
        self._commands = {}
        self._secrets, self._scenes, self._channels = None, 0, []
        self._tried = set()  # who has pressed which verb in this scene
        self._trail = deque(maxlen=8)
        self._last = None  # who was last answered in private, and with which message
        table.dice.roll = lambda _purpose, sides: self.random.randint(1, sides)

    async def play(self, scene, steps, detour=None):
        table = self.table
        if not self._commands:
            paths = (path for path in leaves(await payloads()) if "description" in path[0])
            named = ((" ".join(node["name"] for node in path), path[-1]) for path in paths)
            self._commands = dict(named)
        self._scenes += 1
        self._secrets, self._last = Secrets.number(self._scenes, table.manager), None
        table.readers.update({user.id: self.random.choice(("en", "fr")) for user in self.users})
        await scenes.stage(table, scene, self._secrets)
        self._channels.append(table.channel)
        self._tried.clear()
        if detour:
            await detour(self, table.manager, table.one, table.two)
        for _ in range(steps):
            self.steps += 1
            await self._step()
        self._trail.append(f"leaves {scene}")
        self._blame(filter(None, [await scenes.why_stuck(table, self.users)]))
        await self._check()

    async def _step(self):
        if await self._press_something_new():
            return
        (way,) = self.random.choices(list(_WAYS), list(_WAYS.values()))
        table, user = self.table, await self._someone()
        if way == "go on" and self._last and await self._press(*self._last):
            return
        if way == "press an old one":
            await self._press(user, table.messages(self.random.choice(self._channels), user))
        elif way == "post":
            sentence = self.random.choice(SENTENCES)
            self._trail.append(f"{user.name} posts {sentence!r}")
            await user.send(table.channel, f"{table.env.bot.user.mention} {sentence}")
            await self._check()
        elif way == "wait":
            seconds = self.random.choice((20, 100, 7200, 70_000))
            self._trail.append(f"{seconds} s pass")
            await table.env.advance_time(seconds)
            await self._check()
        else:
            shown = [message for message in table.messages(viewer=user) if controls(message)]
            public = [message for message in shown if not message.ephemeral]
            recent = [*shown[-_RECENT:], *public[-1:], *table.trackers()]
            if way == "type" or not await self._press(user, recent):
                await self._type_something(user)

    async def _someone(self):
        """Whoever the fight waits for is likelier."""
        row = await self.table.row()
        called = row and row.fight.find(row.fight.turn)
        awaited = called and row.user_behind(called)
        usual = zip(self.users, (5, 2, 2, 1), strict=True)
        weights = [weight + 4 * (user.id == awaited) for user, weight in usual]
        return self.random.choices(self.users, weights)[0]

    def _least_used(self, keyed):
        """`keyed` holds pairs of a key and a thing."""
        alike = Counter(key for key, _ in keyed)
        weights = [(1 + self.used[key]) ** -2 / alike[key] for key, _ in keyed]
        ((key, thing),) = self.random.choices(keyed, weights)
        self.used[key] += 1
        return thing

    async def _press_something_new(self):
        """Until a verb has worked, everyone who is shown it tries it, once a scene."""
        for user in self.random.sample(self.users, len(self.users)):
            recent = self.table.messages(viewer=user)[-_RECENT:]
            for offer in _offers(reversed(recent)):
                if not self.used["worked", offer.verb] and (user.id, offer.verb) not in self._tried:
                    await self._take(user, offer)
                    return True
        return False

    async def _press(self, user, messages):
        """False if there is nothing to press."""
        there = {m.id for channel in self._channels for m in self.table.messages(channel, user)}
        keyed = [
            ((user is self.table.manager, offer.verb, _kind(option)), (offer, option.get("value")))
            for offer in _offers(message for message in messages if message.id in there)
            for option in offer.control.get("options") or [offer.control]
        ]
        if keyed:
            await self._take(user, *self._least_used(keyed))
        return bool(keyed)

    async def press(self, user, verb, holding="", **form):
        """The newest button or option with this verb that holds a text. `form` fills its form."""
        for offer in _offers(reversed(self.table.messages(viewer=user))):
            for option in offer.control.get("options") or [offer.control]:
                if offer.verb == verb and holding in str(option):
                    return await self._take(user, offer, option.get("value"), form)
        raise AssertionError(f"{user.name} is shown no {verb} {holding}, after {self._trail}")

    async def _take(self, user, offer, value=None, form=None):
        verb, message, control = offer
        custom_id = control["custom_id"]
        self._tried.add((user.id, verb))
        if control["type"] == 2:
            what, pressing = custom_id, user.click(message, custom_id=custom_id)
        else:
            values = self.answers.chosen(control, value)
            what = f"{custom_id} {values}"
            pressing = user.select(message, values, custom_id=custom_id)
        await self.do(user, what, pressing, verb, message, form)

    async def type(self, user, name, /, **given):
        typed = user.slash(self.table.channel, name, **given)
        return not is_refusal(await self.do(user, f"/{name} {given}", typed, f"/{name}"))

    async def _type_something(self, user):
        is_gm = user is self.table.manager
        name = self._least_used([((is_gm, name), name) for name in self._commands])
        given, options = {}, self._commands[name].get("options", ())
        for option in options:
            if option["required"] or self.random.random() < min(0.4, 1.2 / len(options)):
                given[option["name"]] = await self._value(user, name, option, given)
        if not await self.type(user, name, **given):
            self.used[is_gm, name] -= 0.6  # it counts for less, so that it is soon tried again

    async def _value(self, user, command, option, given):
        """A client may send a suggestion's label in place of its value."""
        if option.get("autocomplete") and self.random.random() < 0.85:
            filled = {name: value for name, value in given.items() if isinstance(value, str | int)}
            typing = simulator.typing(user, self.table.channel, command, option["name"], filled)
            result = await self.do(user, f"/{command} {filled} {option['name']}:", typing)
            if choices := result.autocomplete_choices:
                chosen, part = self.random.choice(choices), self.random.choice(_SUBMITTED)
                return chosen[part if isinstance(chosen["value"], str) else "value"]
        return self.answers.option(command, option)

    async def do(self, user, what, interaction, verb=None, pressed=None, form=None):
        self._trail.append(f"{user.name}: {what[:300]}")
        result = await interaction
        await self._check(user, result)
        if verb:
            self.used["pressed", verb] += 1
            self.used["worked", verb] += not is_refusal(result)
        if result.modal:
            custom_id, form = result.modal["custom_id"], form or self.answers.form(result.modal)
            sent = user.submit_modal(result, form)
            await self.do(user, f"{custom_id} {form}", sent, Route.parse(custom_id).verb, pressed)
        elif result.autocomplete_choices is None:
            answers = [*messages_in(result), *filter(None, [pressed])]
            private = [message for message in answers if message.ephemeral and controls(message)]
            self._last = (user, private) if private else None
        return result

    async def _check(self, user=None, result=None):
        table, secrets = self.table, self._secrets
        await secrets.follow(table.database)
        public = table.messages()
        shown = list(map(everything_in, [*public[-_RECENT:], *table.trackers()]))
        if result:
            self._blame(_ill_formed(result))
            if user.id not in secrets.initiated:
                shown.append(await walk.all_shown(result))
        self._blame(f"the secret {found} shows" for found in secrets.found_in("\n".join(shown)))
        for record in self._caplog.records:
            if record.levelno >= logging.ERROR or _BAD_REQUEST in record.getMessage():
                self._blame([f"logged {self._caplog.handler.format(record)}"])
        self._caplog.clear()
        async with table.database.read() as connection:
            if await connection.scalar(select(func.count()).select_from(outbox)):
                self._blame(["an announcement was not sent"])

    def _blame(self, wrongs):
        trail = "\n    ".join(self._trail)
        self.faults += [f"step {self.steps}: {wrong}, after\n    {trail}" for wrong in wrongs]


def _offers(messages):
    for message in messages:
        for control in controls(message):
            if not control.get("disabled"):
                yield _Offer(Route.parse(control["custom_id"]).verb, message, control)


def _kind(option):
    """Options and buttons that differ only by a name's hash or a number are alike."""
    return re.sub(r"\w*\d\w*", "", option.get("value") or option.get("custom_id", ""))


def _ill_formed(result):
    """simcord checks the limits of messages and forms, but not those of suggestions."""
    if not result.acknowledged or any(message.flags.loading for message in messages_in(result)):
        yield "no answer"
    choices = result.autocomplete_choices or ()
    sizes = (len(str(choice[part])) for choice in choices for part in ("name", "value"))
    if len(choices) > 25 or not all(0 < size <= 100 for size in sizes):
        yield "the suggestions do not fit"
