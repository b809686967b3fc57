"""Every command and control as something to try, and a database that forgets each try."""

import json
import sqlite3
from dataclasses import dataclass

from bot.ui.routes import Route
from tests.support import simulator
from tests.support.campaign import form_of
from tests.support.command_tree import leaves
from tests.support.messages.reading import markup, messages_in
from tests.support.table import controls

_TEXT, _NUMBER, _YES_NO, _MEMBER, _CHANNEL, _ROLE, _FILE = 3, 4, 5, 6, 7, 8, 11


@dataclass(frozen=True)
class Slash:
    name: str
    options: dict

    async def by(self, actor, channel):
        return await actor.slash(channel, self.name, **self.options)


@dataclass(frozen=True)
class Typing:
    name: str
    option: str
    filled: dict

    async def by(self, actor, channel):
        return await simulator.typing(actor, channel, self.name, self.option, self.filled)


@dataclass(frozen=True)
class Pointing:
    name: str

    async def by(self, actor, channel):
        return await actor.context_menu(channel, self.name, channel.history()[-1])


@dataclass(frozen=True)
class Pressing:
    custom_id: str
    values: list | None = None
    form: dict | None = None

    @property
    def verb(self):
        return Route.parse(self.custom_id).verb

    async def by(self, actor, channel):
        if self.form is None:
            return await simulator.forge_press(actor, channel, self.custom_id, self.values)
        return await simulator.forge_form(actor, channel, self.custom_id, self.form)


def commands(tree, texts, member, channel, role):
    """Each command with its required options, with all of them, and typing in each that suggests.

    `texts` has what to type, by "command option", else by option, else under "".
    """
    by_type = {_YES_NO: True, _MEMBER: member, _CHANNEL: channel, _ROLE: role}
    by_type[_FILE] = ("sheet.txt", b"Name: Rat\nHP 3")

    def value(name, option):
        if option.get("choices"):
            return option["choices"][-1]["value"]
        if option["type"] == _TEXT:
            return texts.get(f"{name} {option['name']}") or texts.get(option["name"], texts[""])
        if option["type"] == _NUMBER:
            return min(max(7, option.get("min_value", 7)), option.get("max_value", 7))
        return by_type[option["type"]]

    for path in leaves(tree):
        name, options = " ".join(node["name"] for node in path), path[-1].get("options", ())
        if "description" not in path[0]:
            yield Pointing(name)
            continue
        required = {o["name"]: value(name, o) for o in options if o["required"]}
        yield Slash(name, required)
        if len(options) > len(required):
            yield Slash(name, {o["name"]: value(name, o) for o in options})
        for option in options:
            if option.get("autocomplete"):
                others = {key: given for key, given in required.items() if key != option["name"]}
                yield Typing(name, option["name"], others)


def controls_of(messages):
    for message in messages:
        for control in controls(message):
            values = [option["value"] for option in control.get("options", ())]
            yield Pressing(control["custom_id"], values[:1] or None)


def offered_by(result):
    yield from controls_of(messages_in(result))
    if result.modal:
        form = {key: given or "5" for key, given in form_of(result).items()}
        yield Pressing(result.modal["custom_id"], form=form)


async def all_shown(result):
    """Messages with their controls and files, a form, suggestions."""
    shown = [result.modal, result.autocomplete_choices]
    for message in messages_in(result):
        files = [(await file.read()).decode(errors="replace") for file in message.attachments]
        shown += [markup(message), message.components, files]
    return json.dumps(shown, ensure_ascii=False)


class Ledger:
    """Reads the database from outside the bot, and puts it back as it was when last kept."""

    def __init__(self, url):
        self._live = sqlite3.connect(url.removeprefix("sqlite:///"))
        self._live.row_factory = sqlite3.Row
        self._live.execute("PRAGMA synchronous=OFF")
        self._copy = sqlite3.connect(":memory:")
        self.keep()

    def keep(self):
        self._live.backup(self._copy)
        self.kept, self._version = self.rows(), self._data_version()

    def put_back(self):
        self._copy.backup(self._live)
        self._version = self._data_version()

    @property
    def written(self):
        return self._data_version() != self._version

    def rows(self):
        listed = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        return {
            name: [dict(row) for row in self._live.execute(f'SELECT * FROM "{name}"')]
            for (name,) in self._live.execute(listed).fetchall()
        }

    def close(self):
        self._live.close()
        self._copy.close()

    def _data_version(self):
        return self._live.execute("PRAGMA data_version").fetchone()[0]
