"""What a campaign stores is exported, erased, purged, backed up and upgraded like the rest."""

import json
import re
from collections import Counter

from sqlalchemy import text

from bot.storage import codec, upgrades
from bot.storage.backup import back_up, restore
from bot.storage.servers import departures, servers
from bot.storage.sheets import called_tests, changes
from tests.cogs.server.test_privacy import erase, everything, export
from tests.frozen import test_campaign as frozen
from tests.storage.backup import test_backup
from tests.storage.test_upgrades import classes_in
from tests.support import simulator
from tests.support.campaign import kept
from tests.support.databases import contents
from tests.support.messages.reading import is_refusal, said
from tests.support.messages.refusals import accepted, assert_refused
from tests.support.trade import has

database_url, today, campaign = frozen.database_url, frozen.today, frozen.campaign
blank_url = test_backup.blank_url

TABLES = {"sheet_changes", "changed_sheets", "called_tests", "called_rolls", "former_members"}


async def test_an_export_has_ones_own_side_and_erasing_leaves_nothing_to_revert(campaign, table):
    manager, one, two = table.manager, table.one, table.two
    campaign.visit("request")
    secret = await table.slash(manager, "party test", skill="Magic", players="Mira", secret=True)
    await table.press(one, "Roll", secret.response or table.latest)

    mine = await export(table, one)
    (gift,) = (part for part in mine["changed_sheets"] if part["cause"] == "transfer")
    assert (gift["before"]["sheet"]["coins"], gift["after"]["sheet"]["coins"]) == (30, 20)
    assert gift["created_at"] <= campaign.notes["frozen_at"]
    assert [part["status"] for part in mine["changed_sheets"]].count("waiting") == 1
    asked = {each["on"]: "attempt" in each for each in mine["called_rolls"]}
    assert asked == {"agility": True, "strength": True, "magic": False}
    assert not re.findall(f"Bran|Le pont|{two.id}|{manager.id}", json.dumps(mine))
    gms = json.dumps(await export(table, manager))
    assert "Le pont craque" in gms
    assert not re.findall(f"Mira|Bran|{one.id}|{two.id}", gms)
    assert (await export(table, table.stranger))["former_members"] == []  # they have just acted

    ids = [change for (change,) in campaign.rows("SELECT id FROM sheet_changes")]
    theirs = {part["change_id"] for part in mine["changed_sheets"]}
    await erase(table, one)
    assert not re.findall(f"Mira|Fantôme|Bras de fer|{one.id}", await everything(table))
    left = [change for (change,) in campaign.rows("SELECT id FROM sheet_changes")]
    assert set(ids) - set(left) == theirs - {gift["change_id"]}
    for change in theirs:
        press = f"e1:sheet-reverted:0::0:0:{change}"
        assert is_refusal(await simulator.forge_press(manager, table.channel, press))
    assert is_refusal(await campaign.press("request", manager, "request"))
    assert_refused(await campaign.press("challenge", two, "challenge-accept"), "test-gone")
    assert await kept(table, "Mira") is None
    assert await has(table, "Bran") == {"gold": 10, "torches": 1}
    assert "Bran" in said(accepted(await table.slash(manager, "party history")))
    accepted(await campaign.press("party_test", two, "call-roll"))

    await erase(table, manager)
    assert not re.findall(f"Le pont|Le gué|{manager.id}", await everything(table))


async def test_it_is_restored_with_its_counters_and_purged_with_its_server(
    campaign, blank_url, table, tmp_path
):
    async with table.database.write() as connection:
        last = {}
        for name in ("sheet_changes", "called_tests"):
            ((last[name],),) = campaign.rows(f"SELECT max(id) FROM {name}")
            await connection.execute(text(f"DELETE FROM {name} WHERE id = {last[name]}"))
    await back_up(table.url, tmp_path / "backup.gz")
    await restore(blank_url, tmp_path / "backup.gz", replace=False)
    restored = await contents(blank_url)
    assert restored == await contents(table.url)
    assert all(restored[name] for name in TABLES)

    table.url = blank_url
    await table.restart()
    accepted(await table.slash(table.manager, "party reward", who="Mira", xp=1))
    accepted(await table.slash(table.manager, "party test", skill="Magic"))
    stored = await contents(blank_url)
    for name, deleted in last.items():  # an old button must not reach a new row
        assert max(row[0] for row in stored[name]) == deleted + 1

    async with table.database.write(server=table.guild.id) as connection:
        while await departures.purge_some(connection, table.guild.id):
            pass
    in_use = {name for name, rows in (await contents(blank_url)).items() if rows}
    assert in_use <= {"alembic_version", "registrations"}


async def test_an_upgrade_step_reaches_each_of_its_stored_objects(campaign, table, monkeypatch):
    async def stored():
        async with table.database.read() as connection:
            history = await changes.latest(connection, table.guild.id, most=100)
            tests = [await called_tests.by_id(connection, table.guild.id, n) for n in (1, 2)]
        states = [(part.before, part.after) for change in history for part in change.parts]
        return states, [(test.question, test.attempts) for test in tests]

    before = await stored()
    held, reached = Counter(classes_in(before)), Counter()
    assert {"CharacterState", "Weapon", "Question", "SkillAttempt", "SkillRoll"} <= set(held)
    steps = {cls: lambda _, cls=cls: reached.update([cls]) for cls in held}
    monkeypatch.setattr(codec, "VERSION", codec.VERSION + 1)
    monkeypatch.setitem(upgrades.STEPS, codec.VERSION, steps)
    assert await stored() == before
    assert reached == held

    steps["Prices"] = lambda prices: prices.update(magic=prices.pop("strength"))
    async with table.database.read() as connection:
        assert (await servers.load(connection, table.guild.id)).prices.magic.xp == 7
