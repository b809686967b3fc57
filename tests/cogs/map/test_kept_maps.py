import json

import pytest

from bot.fights import privacy
from bot.maps.ready_made import maps
from bot.sheets.ready_made import encounters
from bot.storage.sheets import pictures
from tests.support import databases, simulator
from tests.support.campaign import end_fight
from tests.support.maps import share_of, squares, universal_vtt
from tests.support.messages.catalogue import says
from tests.support.messages.refusals import assert_refused
from tests.support.portraits import RED, colours_kept

pytestmark = pytest.mark.usefixtures("inline_work")


async def on_an_upload(table):
    await table.set_up(begin=False)
    await table.slash(table.gm, "map set", file=("inn.dd2vtt", universal_vtt()))
    await table.slash(table.gm, "map place", fighters="Aria", at="A8")
    await table.slash(table.gm, "map place", fighters="goblins", at="J1")


async def swept(table):
    await simulator.as_the_bot(table.env, pictures.drop_unused(table.database, table.guild.id, 0))
    return await colours_kept(table)


@pytest.mark.usefixtures("pictures")
async def test_a_saved_map_outlives_its_fight_with_its_picture_and_starts(table):
    await on_an_upload(table)
    assert says(await table.slash(table.gm, "map save", name="Old Inn"), "map-saved")
    assert_refused(await table.slash(table.gm, "map save", name="old inn"), "map-name-taken")
    await table.slash(table.gm, "init remove", target="Aria")
    await end_fight(table)
    assert await swept(table) == [RED]
    assert_refused(await table.slash(table.two, "init start", map="Old Inn"), "unknown-map")
    await table.set_up(map="Old Inn", begin=False)
    assert (await squares(table))["Aria"] == "A8"
    assert await share_of(RED, table.trackers()[-1]) > 0.1
    partly = await table.slash(table.gm, "map save", name="Old", delete=True)
    assert_refused(partly, "map-whole-name")
    assert says(await table.slash(table.gm, "map save", name="Old Inn", delete=True), "map-deleted")
    await table.slash(table.gm, "map off")
    assert await swept(table) == [RED], "an undo could bring it back"
    await end_fight(table)
    assert await swept(table) == []


async def test_a_saved_encounter_keeps_its_map_and_places(table):
    await on_an_upload(table)
    before = await squares(table)
    await table.slash(table.gm, "bestiary save_encounter", name="Brawl")
    await end_fight(table)
    assert await swept(table) == [RED]
    await table.set_up(foes=(), begin=False)
    assert says(
        await table.slash(table.gm, "init encounter", name="Brawl"), "encounter-map-brought"
    )
    assert await squares(table) == before
    await table.slash(table.gm, "map set", name="arena")
    assert says(await table.slash(table.gm, "init encounter", name="Brawl"), "encounter-map-other")
    assert (await table.fight()).map == maps("en")["arena"].map


@pytest.mark.parametrize("key", encounters("en"))
async def test_a_ready_made_encounter_brings_a_map_in_the_same_step(table, key):
    encounter = encounters("en")[key]
    await table.set_up(foes=(), begin=False)
    added = await table.slash(table.gm, "init encounter", name=encounter.name)
    assert says(added, "encounter-map-brought")
    assert (await table.fight()).map == maps("en")[encounter.map].map
    await table.slash(table.gm, "gm undo")
    assert await squares(table) == {"Aria": None}


@pytest.mark.usefixtures("pictures")
async def test_the_picture_is_read_once_and_is_in_no_state(table, monkeypatch):
    await on_an_upload(table)
    wanted, by_key = [], pictures.by_key

    async def watched(connection, guild_id, keys):
        wanted.extend(filter(None, keys := list(keys)))
        return await by_key(connection, guild_id, keys)

    monkeypatch.setattr(pictures, "by_key", watched)
    await table.slash(table.gm, "init begin")
    await table.slash(table.gm, "pass")
    assert await share_of(RED, table.latest) > 0.1
    assert wanted == []
    assert len((await table.fight()).map.model_dump_json()) < 600


async def test_erasure_takes_maps_their_names_and_their_pictures(table):
    await on_an_upload(table)
    await table.slash(table.gm, "map save", name="Zorglub")
    await table.slash(table.gm, "map set", name="arena")
    await table.slash(table.gm, "map set", name="Zorglub")
    await table.slash(table.gm, "bestiary save_encounter", name="Brawl")
    await table.slash(table.gm, "map paint", squares="B2", ground="cover")
    exported = await privacy.export(table.database, table.gm.id, 0)
    assert exported["fights"][0]["free_text"] == ["Zorglub"]
    assert "Zorglub" in json.dumps(exported["maps"])
    await simulator.as_the_bot(
        table.env, privacy.erase(table.env.bot.services.fights, table.gm.id, 0)
    )
    stored = str(await databases.contents(table.url))
    assert "zorglub" not in stored.lower()
    assert maps("en")["arena"].map.name in stored
    assert await share_of(RED, (await table.slash(table.one, "map show")).response) < 0.02
