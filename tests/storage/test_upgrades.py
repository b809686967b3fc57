"""The frozen databases, with some keys spelt as an older release might have, under real steps."""

import gzip
import re
import shutil
from collections import Counter
from dataclasses import fields, is_dataclass

import pytest
from pydantic import BaseModel
from sqlalchemy import select

from bot.storage import codec, upgrades
from bot.storage.compressed import decompressed
from bot.storage.fights import fight_rows
from bot.storage.fights.schedule import Taken
from bot.storage.servers import servers
from bot.storage.sheets import sheets
from bot.storage.tables import snapshots
from bot.storage.users import free_text
from rules.model.events import Event
from rules.model.fighter import GmModifiers, Trail
from tests.frozen import test_frozen as frozen
from tests.frozen.thawing import NOTES, thaw
from tests.text.test_catalogues import ROOT

# By class: the made-up old key, and today's.
RENAMED = {
    "Sheet": ("bounty", "xp_value"),
    "Term": ("origin", "source"),
    "Combo": ("encores", "repeats"),
    "Declaration": ("encores", "repeats"),
    "OrderDraft": ("provided", "when"),
    "Order": ("provided", "when"),
    "Called": ("labels", "names"),
    "Attendance": ("labels", "names"),
    "Reward": ("bonus", "extra_xp"),
    "Schedule": ("onlookers", "watching"),
    "HouseRules": ("pool_faces", "pool_die"),
}
PROSE = ("Bien avant mon tour", "Jamais annoncé", "En garde", "Je renverse", "La corde tient")


def renaming(old, new):
    def step(node):
        if old in node:
            node[new] = node.pop(old)

    return step


@pytest.fixture
def add_version(monkeypatch):
    def add(steps):
        monkeypatch.setattr(codec, "VERSION", codec.VERSION + 1)
        monkeypatch.setitem(upgrades.STEPS, codec.VERSION, steps)

    return add


@pytest.fixture
def release(tmp_path, add_version):
    """Two versions lead to today's keys, through a spelling that only the second step knows."""
    folder = shutil.copytree(frozen.RELEASES[0], tmp_path / "release")
    for file in folder.glob("*.sql.gz"):
        rows = gzip.decompress(file.read_bytes()).decode().split("\n")
        for old, new in RENAMED.values():
            key = re.compile(rf'(?<="){new}(?=\\?":)')
            rows = [row if ",'form'," in row else key.sub(old, row) for row in rows]
        file.write_bytes(gzip.compress("\n".join(rows).encode()))
    add_version({name: renaming(old, f"{old}2") for name, (old, _) in RENAMED.items()})
    add_version({name: renaming(f"{old}2", new) for name, (old, new) in RENAMED.items()})
    return folder


old, unfinished = frozen.old, frozen.unfinished
test_fights_and_settings_open = frozen.test_everything_is_as_it_was_left
test_fights_go_on = frozen.test_every_fight_goes_on_from_its_old_buttons
test_snapshots_and_schedules_work = frozen.test_undo_and_the_clock_still_work
test_favourites_play = frozen.test_a_favourite_plays_from_its_menu_and_by_its_name
test_drafts_are_resumed = frozen.test_drafts_are_resumed_and_saved
test_rewards_are_given = frozen.test_the_gms_and_the_duellists_decisions_are_carried_out


def test_every_version_has_steps_and_they_name_classes():
    assert sorted(upgrades.STEPS) == list(range(2, codec.VERSION + 1))
    source = [*ROOT.glob("bot/**/*.py"), *ROOT.glob("rules/**/*.py")]
    classes = re.findall(r"^class (\w+)", "".join(p.read_text("utf-8") for p in source), re.M)
    assert {name for steps in upgrades.STEPS.values() for name in steps} <= set(classes)


def stored_values(thawed):
    for kind, column, table in (
        (codec.FIGHT, "state", "fights"),
        (codec.FIGHT, "state", "snapshots"),
        (codec.SCHEDULE, "tempo", "fights"),
        (codec.COMMAND, "command", "entries"),
        (codec.EVENTS, "events", "entries"),
    ):
        query = f"SELECT DISTINCT {column}, version FROM {table} WHERE {column} IS NOT NULL"
        for text, version in thawed.rows(query):
            yield kind, decompressed(text) if table == "snapshots" else text, version


def classes_in(value):
    if isinstance(value, BaseModel):
        yield type(value).__name__
        value = vars(value)
    elif is_dataclass(value):
        yield type(value).__name__
        value = [getattr(value, field.name) for field in fields(value)]
    if isinstance(value, dict | list | tuple):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from classes_in(inner)


@pytest.mark.parametrize("name", NOTES)
async def test_a_step_reaches_each_object_of_its_class_once(
    name, release, table, tmp_path, add_version
):
    thawed = await thaw(table, release, name, tmp_path / "thawed.sqlite3")
    values = [(kind, kind.load(text, version)) for kind, text, version in stored_values(thawed)]
    held, reached = Counter(classes_in([value for _, value in values])), Counter()
    add_version({cls: lambda _, cls=cls: reached.update([cls]) for cls in held})
    for kind, value in values:
        assert kind.load(kind.dump(value), codec.VERSION - 1) == value
    fighters = [f for kind, value in values if kind is codec.FIGHT for f in value.fighters]
    left_out = Counter(
        Trail=sum(f.trail == Trail() for f in fighters),
        GmModifiers=sum(f.edge == GmModifiers() for f in fighters),
    )
    assert reached == held - left_out
    assert name == "fights" or held["Undone"]


async def test_old_fights_can_be_given_house_rules_that_servers_and_new_fights_are_not(
    old, table, add_version
):
    add_version({"Fight": lambda fight: fight["house"].update(bonus_divisor=7)})
    old.visit("turn")
    assert (await table.fight()).house.bonus_divisor == 7
    async with table.database.read() as connection:
        assert (await servers.load(connection, table.guild.id)).house.bonus_divisor == 10
    old.visit("closed")
    await table.slash(table.gm, "init start")
    assert (await table.fight()).house.bonus_divisor == 10


async def test_sheets_that_are_copied_as_text_are_upgraded_on_the_way(old, table):
    async with table.database.write() as connection:
        before = await sheets.records(connection)
        assert any(record.joined_as for record in before)
        packed = await sheets.packed(connection, sheets.sheets.c.id > 0)
        by_name = {each.name: each for each in packed}
        await sheets.overwrite(connection, {record.id: by_name[record.name] for record in before})
        assert [r.sheet for r in await sheets.records(connection)] == [r.sheet for r in before]


@pytest.mark.parametrize("name", NOTES)
async def test_erasing_blanks_old_rows_and_leaves_them_readable(name, release, table, tmp_path):
    thawed = await thaw(table, release, name, tmp_path / "thawed.sqlite3")

    def prose():
        today = (kind.dump(kind.load(*stored)) for kind, *stored in stored_values(thawed))
        return set(re.findall("|".join(PROSE), "".join(today)))

    assert prose()
    async with table.database.write() as connection:
        for (fight_id,) in thawed.rows("SELECT id FROM fights"):
            for seat in await fight_rows.seats_of(connection, fight_id):
                await free_text.blank(connection, fight_id, seat.user_id, ())
    assert not prose()


async def test_no_step_changes_the_text_by_which_the_log_is_searched(unfinished):
    """Such a step needs the searches in `log` and `catching_up` to match both spellings."""
    who = '{"name":"Aria","side":"players","seat":1,"hidden":false,"secret":false}'
    queued = (codec.EVENTS, f'[["unprompted",{{"who":{who},"why":"early"}}]]', 1)
    kinds = "|".join(Event.kinds)
    searched = re.compile(rf'"by":"[^"]*"|"why":"early"|\["(?:{kinds})",')
    for kind, text, version in (queued, *stored_values(unfinished)):
        if kind in (codec.COMMAND, codec.EVENTS):
            assert searched.findall(kind.dump(kind.load(text, version))) == searched.findall(text)


@pytest.mark.parametrize("upgraded", [False, True])
async def test_a_snapshot_is_of_todays_version_and_is_copied_if_it_can_be(
    table, add_version, monkeypatch, upgraded
):
    await table.set_up()
    before, dumped, dump = await table.fight(), [], codec.FIGHT.dump
    if upgraded:
        add_version({})
    monkeypatch.setattr(codec.FIGHT, "dump", lambda fight: dumped.append(fight) or dump(fight))
    await table.slash(table.gm, "pass")
    assert (before in dumped) == upgraded
    async with table.database.read() as connection:
        newest = select(snapshots).order_by(snapshots.c.first_entry.desc())
        row = (await connection.execute(newest)).first()
    assert (row.version, row.state) == (codec.VERSION, dump(before))
    assert codec.TAKEN.load(row.taken, row.version) == Taken()
