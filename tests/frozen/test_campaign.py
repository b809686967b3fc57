"""A campaign goes on from what each release left of it, and from what today's code would leave."""

import pytest

from bot.text.durations import DAY
from tests.frozen import freeze
from tests.frozen.test_frozen import RELEASES
from tests.frozen.thawing import CAMPAIGN, notes_of, thaw
from tests.support.campaign import kept, offered
from tests.support.maps import squares
from tests.support.messages.catalogue import says
from tests.support.messages.reading import said
from tests.support.messages.refusals import accepted
from tests.support.portraits import GREEN, colour_shown
from tests.support.trade import has

WITH_A_CAMPAIGN = [folder for folder in RELEASES if notes_of(folder, CAMPAIGN).exists()]

pytestmark = pytest.mark.usefixtures("inline_work")


@pytest.fixture
def database_url(sqlite_url):
    """Freezing reads the file itself."""
    return sqlite_url


@pytest.fixture
async def today(table, tmp_path_factory, inline_work):
    """A folder with the campaign as this code would freeze it, staged once for all tests."""
    folder = tmp_path_factory.getbasetemp() / "unreleased"
    if not notes_of(folder, CAMPAIGN).exists():
        await freeze.freeze_campaign(table, folder)
    return folder


@pytest.fixture
async def campaign(today, table, tmp_path):
    return await thaw(table, today, CAMPAIGN, tmp_path / "thawed.sqlite3")


async def play_on(old, table):
    """From the buttons of every scene."""
    manager, one, two = table.manager, table.one, table.two
    accepted(
        await old.follow(await old.press("request", manager, "request"), manager, "request-approve")
    )
    assert (await kept(table, "Mira")).sheet.dexterity == 71
    accepted(await table.slash(manager, "config approval", changes="free"))

    accepted(await old.press("purchase", one, "xp_buy"))
    mira = await kept(table, "Mira")
    assert (mira.sheet.strength, mira.xp) == (41, 93)

    assert await has(table, "Bran") == {"gold": 10, "torches": 1}
    for scene in ("gift", "deleted"):
        asked = await old.press(scene, manager, "sheet-revert")
        assert says(await old.follow(asked, manager, "sheet-reverted"), "revert-done")
    assert await has(table, "Bran") == {}
    assert await has(table, "Mira") == {"gold": 30, "torches": 3, "Healing potion": 2, "Axe": 1}
    assert await kept(table, "Fantôme", one)

    accepted(await old.press("proposal", manager, "party_confirm"))
    assert "Le gué" in table.told
    assert (await kept(table, "Bran")).xp == 5

    table.dice.load(test=[30, 20])
    accepted(await old.press("challenge", two, "challenge-accept"))
    assert says(table.told, "told-opposed-won", name="Mira", other="Bran")

    old.visit("mapped")
    assert await colour_shown(await table.slash(one, "sheet show", character="Aria")) == GREEN
    assert all((await squares(table)).values())
    assert await old.plays("mapped", one, "act") == [("Aria", "dodge")]
    accepted(await table.slash(table.gm, "pass"))
    assert (await table.fighter("Bandit 2")).at
    assert any("Le cor sonne." in said(message) for message in table.story())

    old.visit("departed")
    assert (await table.row()).away == {table.stranger.id}
    accepted(await table.slash(table.stranger, "init status"))
    assert not (await table.row()).away

    old.visit("party_test")
    await table.env.advance_time(DAY)
    for text in ("2 of 2", "Mira · success · 10 / 35", "Bran"):
        assert text in table.told
    accepted(await table.slash(table.gm, "init start", map="L'auberge"))


@pytest.mark.parametrize(
    "release", [*WITH_A_CAMPAIGN, None], ids=lambda folder: folder.name if folder else "today"
)
async def test_a_campaign_goes_on_from_its_old_buttons(release, today, table, tmp_path):
    await play_on(await thaw(table, release or today, CAMPAIGN, tmp_path / "old.sqlite3"), table)


async def test_the_first_releases_characters_take_part_in_a_campaign(table, tmp_path):
    await thaw(table, RELEASES[0], "fights", tmp_path / "thawed.sqlite3")
    manager, one, two = table.manager, table.one, table.two

    async def slash(actor, command, **options):
        return accepted(await table.slash(actor, command, **options))

    party = said(await slash(manager, "party show"))
    assert all(name in party for name in ("Zélie", "Aria", "Borin"))
    await slash(two, "sheet use", character="Borin")  # who is in a fight of that release
    await slash(one, "sheet use", character="Zélie")
    assert "/ 30" in said(await slash(one, "roll", dice="Agilité -10"))
    await slash(manager, "party reward", who="Zélie", xp=40, coins=12, items="corde")
    await slash(one, "give", item="5 po, corde", to=two.mention)
    assert await has(table, "Zélie") == {"gold": 7}
    assert (await has(table, "Borin", two)).items() >= {("gold", 5), ("corde", 1)}
    await slash(manager, "party rest", who="Zélie")
    history = (await slash(manager, "party history", character="Zélie")).response
    await table.choose(manager, history, offered(history)[0])
    for _ in ("asked", "confirmed"):
        accepted(await table.press(manager, "Revert", history))
    assert await has(table, "Zélie") == {"gold": 12, "corde": 1}
    call = await slash(manager, "party test", skill="Force", players="Zélie")
    assert "10 / 40" in said(await table.press(one, "Lancer", call.response))
