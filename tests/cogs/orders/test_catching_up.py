import pytest
from sqlalchemy import event

from bot.fights.history import catching_up
from bot.storage.fights.fight_rows import open_fights
from tests.support.databases import is_sqlite, outside
from tests.support.gm import gm, ogre_fight
from tests.support.messages.catalogue import phrase, says
from tests.support.messages.reading import said
from tests.support.messages.refusals import assert_refused
from tests.support.table import labels


async def test_it_tells_what_followed_my_last_action_and_lets_me_play(table):
    await ogre_fight(table)
    await table.slash(table.one, "pass", rp="long ago")
    await table.slash(table.two, "pass", rp="also long ago")
    await table.slash(table.gm, "pass")
    await table.slash(table.one, "dodge", rp="my last")
    await table.slash(table.two, "attack", target="Brute", rp="missed this")
    await table.slash(table.gm, "pass")
    result = await table.press(table.one, "Catch up")
    text = said(result)
    assert result.response.ephemeral
    assert "long ago" not in text
    assert (
        text.index(phrase("missed-your-turn", round=3, name="Aria"))
        < text.index("my last")
        < text.index("missed this")
    )
    assert says(text, "missed-can-attack", names="Brute")
    assert "137" not in text
    await table.press(table.one, "Brace", result.response)
    assert (await table.fighter("Aria")).stance == "brace"


async def test_the_tracker_has_the_button_and_a_bystander_gets_no_actions(french_table):
    table = french_table
    await table.set_up(foes=[("Gobelin", 1)])
    result = await table.press(table.stranger, "Rattrapage", table.trackers()[0])
    assert says(result, "missed-title-start", language="fr")
    assert len(labels(result.response)) == 1


async def test_secret_entries_neither_show_nor_push_others_out(table, monkeypatch):
    monkeypatch.setattr(catching_up, "MOST_ENTRIES", 2)
    await ogre_fight(table)
    await table.slash(table.one, "pass", rp="first")
    await table.slash(table.two, "pass", rp="second")
    before = said(await table.slash(table.one, "orders catch-up"))
    await table.slash(table.gm, "init add", name="Lurker", hp=5, hidden=True, count=3)
    assert said(await table.slash(table.one, "orders catch-up")) == before
    assert "first" in before
    assert "Lurker" in said(await table.slash(table.gm, "orders catch-up"))
    await table.slash(table.gm, "pass")
    after = said(await table.slash(table.one, "orders catch-up"))
    assert "first" not in after
    assert says(after, "missed-cut")


async def test_a_long_story_comes_in_pages(table):
    await ogre_fight(table)
    for turn in range(6):
        await table.slash(table.gm, "pass", rp=f"{turn} " + "*" * 400)
    await gm(table, "undo")
    page = (await table.slash(table.one, "orders catch-up")).response
    assert says(page, "missed-can-attack")
    while onward := [label for label in labels(page) if label.endswith("▶")]:
        page = (await table.press(table.one, onward[0], page)).response
    assert not says(page, "missed-title-start")


async def test_it_opens_with_my_state_and_says_that_i_am_away(table):
    await ogre_fight(table)
    assert not says(await table.slash(table.two, "orders catch-up"), "missed-away")
    await table.slash(table.two, "orders away")
    result = await table.slash(table.two, "orders catch-up")
    assert "Borin" in said(result).splitlines()[0]
    assert says(result, "missed-away")
    await table.press(table.two, phrase("button-come-back"), result.response)
    assert not (await table.row()).away


async def test_with_no_fight_it_says_so(table):
    assert_refused(await table.slash(table.one, "orders catch-up"), "no-fight")


async def test_a_queued_action_counts_as_my_last_turn(table):
    await ogre_fight(table, pace="24h")
    await table.slash(table.two, "brace", rp="queued")
    assert "queued" not in said(await table.slash(table.one, "orders catch-up"))
    await table.slash(table.one, "pass", rp="before mine")
    result = await table.slash(table.two, "orders catch-up")
    assert "queued" in said(result)
    assert "before mine" not in said(result)
    assert says(
        await table.press(table.two, "Dodge", result.response), "early-queued", name="Borin"
    )


async def test_the_fights_that_wait_for_me_are_listed_by_deadline(table):
    slow, quick, theirs = map(table.guild.create_text_channel, ("slow", "quick", "theirs"))
    await table.set_up("Aria", channel=theirs)
    await table.slash(table.one, "pass", channel=theirs)
    await table.set_up("Aria", "Borin", channel=slow, pace="2d", name="@Slow")
    await table.set_up("Aria", "Borin", channel=quick, pace="2h")
    await table.set_up("Aria")
    _, *lines = said(await table.slash(table.one, "orders waiting")).splitlines()
    assert len(lines) == 3
    for line, channel in zip(lines, (quick, slow, table.channel), strict=True):
        assert f"/channels/{table.guild.id}/{channel.id} " in line
    assert f"<t:{(await table.row(slow)).schedule.shared.due_at}:R>" in lines[1]
    assert "<t:" not in lines[2]
    await table.slash(table.two, "dodge", channel=quick)
    assert says(await table.slash(table.two, "orders waiting"), "awaiting", count=1)
    assert says(await table.slash(table.stranger, "orders waiting"), "awaiting-none")
    elsewhere = table.env.create_guild("Elsewhere")
    visitor = elsewhere.add_member(table.one.user)
    hall = elsewhere.create_text_channel("hall")
    assert says(await table.slash(visitor, "orders waiting", channel=hall), "awaiting-none")


async def test_looking_for_my_fights_scans_no_table(table):
    if not is_sqlite(table.url):
        pytest.skip("the plan is SQLite's")
    sent = []
    event.listen(table.database.backend.readers, "before_cursor_execute", lambda *a: sent.append(a))
    async with table.database.read() as connection:
        await open_fights(connection, 1, 2)
    query, values = sent[-1][2:4]
    async with outside(table.url) as connection:
        plan = (await connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {query}", values)).all()
    assert "ix_seats_user_id" in str(plan)
    assert "SCAN" not in str(plan)
