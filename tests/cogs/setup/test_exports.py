import json
import re
from html.parser import HTMLParser
from io import BytesIO
from zipfile import ZipFile

import pytest
from markdown_it import MarkdownIt

from bot.reports import packing
from bot.scenarios import document
from bot.scenarios.replay import replay
from bot.storage.fights import fight_rows
from tests.support import simulator
from tests.support.campaign import end_fight, fill
from tests.support.duels import duel, end_duel
from tests.support.exports import contents, exported
from tests.support.gm import gm, ogre_fight
from tests.support.messages.catalogue import phrase, says
from tests.support.messages.refusals import assert_refused
from tests.support.table import controls, labels

HOSTILE = "<img src=x>[url=a]b[/url]*c*&lt;$x"


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(source)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


@pytest.mark.usefixtures("inline_work")
async def test_what_users_wrote_stays_text_in_every_format(table):
    foe = {"hp": 50, "agility": 1, "intelligence": 1, "side": HOSTILE, "weapon": HOSTILE}
    await table.set_up(foes=[(HOSTILE, {**foe, "damage": "1d6"})], name=HOSTILE)
    await table.slash(table.one, "improvise", text=HOSTILE, rp=HOSTILE)
    await table.slash(table.gm, "attack", target="Aria")
    page = Page((await exported(table, table.one, "html")).partition("<figure>")[0])
    assert "img" not in page.tags
    assert page.text.count(HOSTILE) >= 8
    rendered = Page(MarkdownIt().render(await exported(table, table.one, "markdown")))
    assert rendered.tags == {"h1", "h2", "p", "br", "strong", "em"}
    assert rendered.text.count(HOSTILE) == page.text.count(HOSTILE) - 1  # the page has a <title>
    forum = await exported(table, table.one, "bbcode")
    assert set(re.findall(r"\[/?([a-z]+)", forum)) == {"b", "i", "u"}
    assert "<" not in forum


@pytest.mark.usefixtures("inline_work")
@pytest.mark.parametrize("form", ["markdown", "bbcode", "html"])
async def test_a_story_holds_what_stands_and_what_its_reader_may_see(table, form):
    await ogre_fight(table, ("Lurker", {"hp": 9, "hidden": True, "agility": 2}))
    await table.slash(table.one, "pass", rp="Taken back")
    await gm(table, "undo")
    await table.slash(table.one, "attack", target="Brute")
    await end_fight(table)
    players, gms = [
        re.sub('base64,[^"]*', "", await exported(table, reader, form))
        for reader in (table.one, table.gm)
    ]
    assert "Longsword" in players
    assert says(players, "recap-score", dealt=7, taken=0)
    assert "Taken back" not in players + gms
    for secret in ("Lurker", "137"):
        assert secret in gms
        assert secret not in players


async def test_the_summarys_button_exports_its_own_fight_from_the_pool(table):
    await ogre_fight(table)
    await end_fight(table)
    summary = table.latest
    await table.slash(table.gm, "init start")
    offer = (await table.press(table.one, "📜", summary)).response
    assert labels(offer) == [phrase(f"export-{form}") for form in ("markdown", "bbcode", "html")]
    (file,) = (await table.press(table.one, "Markdown", offer)).followups
    assert file.ephemeral
    assert b"Brute" in contents(table, file)
    forged = controls((await table.press(table.gm, "📜", summary)).response)[-1]["custom_id"]
    assert_refused(
        await simulator.forge_press(table.one, table.channel, forged), "scenario-is-secret"
    )
    elsewhere = table.guild.create_text_channel("other")
    assert_refused(await simulator.forge_press(table.gm, elsewhere, forged), "no-fight")
    assert_refused(
        await table.slash(table.gm, "init log", export="scenario"), "scenario-without-fighters"
    )


@pytest.mark.usefixtures("inline_work")
async def test_a_large_file_is_zipped_and_a_huge_one_refused(table, monkeypatch):
    await ogre_fight(table)
    whole = (await exported(table, table.gm, "scenario")).encode()
    monkeypatch.setattr(packing, "LARGEST_FILE", len(whole) - 1)
    answer = (await table.slash(table.gm, "init log", export="scenario")).response
    assert ZipFile(BytesIO(contents(table, answer))).read("fight.json") == whole
    monkeypatch.setattr(packing, "LARGEST_FILE", 10)
    assert_refused(await table.slash(table.gm, "init log", export="scenario"), "export-too-big")


async def closed_fight(table):
    async with table.database.read() as connection:
        return (await fight_rows.latest_in(connection, table.channel.id)).fight


async def replayed(table, member):
    source = await exported(table, member, "scenario")
    return json.loads(source), replay(document.read(source.encode())).fight


@pytest.mark.usefixtures("inline_work")
@pytest.mark.parametrize("mode", ["classic", "combo"])
async def test_duellists_get_the_scenario_once_it_is_closed_wounds_included(table, mode):
    await duel(table)
    await table.press(table.one, "Attack")
    await table.press(table.two, "Yield", (await table.press(table.two, "Yield")).response)
    await end_duel(table, table.two)
    await table.slash(table.one, "duel", opponent=table.two, character="Aria", mode=mode)
    await table.press(table.two, "Accept")
    await table.press(table.one, "Accept")
    assert_refused(
        await table.slash(table.one, "init log", export="scenario"), "scenario-is-secret"
    )
    await table.slash(table.one, "attack", target="Borin")
    await table.press(table.two, "Yield", (await table.press(table.two, "Yield")).response)
    await end_duel(table, table.two)
    file, fight = await replayed(table, table.one)
    assert file["fighters"][1]["wounds"] == 7
    assert fight == await closed_fight(table)
    assert_refused(
        await table.slash(table.stranger, "init log", export="scenario"), "scenario-is-secret"
    )


@pytest.mark.usefixtures("inline_work")
async def test_the_xp_that_the_gm_adjusts_is_in_the_scenario(table):
    await ogre_fight(table)
    review = (await table.slash(table.gm, "init end")).response
    await fill(table.gm, await table.choose(table.gm, review, "Aria"), xp=25)
    await end_fight(table)
    file, fight = await replayed(table, table.gm)
    assert file["extra_xp"] == {"Aria": 25}
    assert "begin" not in file
    assert file["house"]["critical_success"] == 5
    assert fight == await closed_fight(table)


@pytest.mark.usefixtures("inline_work")
@pytest.mark.parametrize("form", ["markdown", "bbcode", "html"])
async def test_the_gm_can_take_the_story_that_a_bystander_gets(table, form):
    await ogre_fight(table)
    await table.slash(table.gm, "init add", name="Lurker", hp=5, hidden=True)
    own = await table.slash(table.gm, "init log", export=form)
    assert says(own, "export-secrets-gm")
    assert b"Lurker" in contents(table, own.response)
    shared = await table.press(table.gm, phrase("button-export-public"), own.response)
    assert says(shared, "export-public")
    assert contents(table, shared.followups[-1]).decode() == await exported(
        table, table.stranger, form
    )


@pytest.mark.usefixtures("inline_work")
async def test_a_players_copy_warns_only_if_it_holds_their_secrets(table):
    await table.set_up("Aria", "Borin", mode="combo", foes=[("Rat", {"hp": 50, "auto": True})])
    await table.slash(table.gm, "gm damage", target="Aria", amount="1")
    await table.slash(table.one, "use", ability="Potion")
    plain = await table.slash(table.stranger, "init log", export="markdown")
    assert labels(plain.response) == []
    await table.slash(table.two, "pass")
    own = await table.slash(table.one, "init log", export="markdown")
    assert says(own, "export-secrets-player")
    assert says(contents(table, own.response).decode(), "story-player-copy")
    shared = await table.press(table.one, phrase("button-export-public"), own.response)
    assert not says(contents(table, shared.followups[-1]).decode(), "story-player-copy")


@pytest.mark.usefixtures("inline_work")
async def test_no_story_tells_of_the_clock(table):
    await table.set_up("Aria", "Borin", pace="1d")
    before = [await exported(table, reader, "markdown") for reader in (table.gm, table.one)]
    await table.slash(table.gm, "gm pace extend", by="1d")
    for command in ("pause", "resume", "nudge"):
        await table.slash(table.gm, f"gm pace {command}")
    await table.slash(table.gm, "gm pace set", pace="2d")
    await table.slash(table.two, "brace")
    assert [await exported(table, reader, "markdown") for reader in (table.gm, table.one)] == before
