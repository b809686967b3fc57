"""Databases left by each release open, and play goes on from the buttons that it posted.

The folders beside this file never change. If a test here fails, mend the upgrade.
"""

from pathlib import Path

import pytest

from bot.storage import codec
from bot.storage.compressed import decompressed
from tests.frozen.thawing import HOUR, NOTES, thaw
from tests.support import simulator
from tests.support.builder import last_combo
from tests.support.campaign import fill, form_of, kept, press_verb
from tests.support.messages.reading import is_refusal, markup, said
from tests.support.messages.refusals import accepted, assert_refused

RELEASES = sorted(notes.parent for notes in Path(__file__).parent.glob("*/notes.json"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
async def old(release, table, tmp_path):
    return await thaw(table, release, "fights", tmp_path / "thawed.sqlite3")


@pytest.fixture
async def unfinished(release, table, tmp_path):
    return await thaw(table, release, "unfinished", tmp_path / "thawed.sqlite3")


def test_there_is_a_frozen_database():
    assert RELEASES


async def test_everything_is_as_it_was_left(old, table):
    for name in old.notes["fights"].keys() - {"closed"}:
        left = old.visit(name)
        fight = await table.fight()
        assert (fight.turn, {f.name: f.hp for f in fight.fighters}) == (left["turn"], left["hp"])
        for command in ("init status", "init log"):
            accepted(await table.slash(table.one, command))
    old.visit("unsent")
    assert sum("Jamais annoncé" in said(message) for message in table.story()) == 1
    assert (await kept(table, "Zélie", table.one)).sheet.hp == 23
    assert "Europe/Paris" in said(await table.slash(table.two, "orders settings"))

    old.visit("closed")
    assert_refused(await old.press("closed", table.one, "attack"), "fight-over")
    await table.set_up("Zélie", foes=[("Basilic", 1)])
    accepted(await table.slash(table.gm, "init encounter", name="Le pont"))
    row = await table.row()
    assert (row.language, row.fight.mode, row.fight.house.pool_die) == ("fr", "combo", 12)
    assert {fighter.name: fighter.hp for fighter in row.fight.fighters} == {
        "Zélie": 23,
        "Basilic": 77,
        "Ogre": 500,
    }


async def test_every_fight_goes_on_from_its_old_buttons(old, table):
    gm, one, two = table.gm, table.one, table.two
    for name in ("gathering", "combo_gathering"):
        accepted(await old.press(name, gm, "begin"))
        assert (await table.fight()).begun
    assert await old.plays("turn", two, "attack") == [("Borin", "attack")]
    assert await old.plays("duel", one, "attack") == [("Aria", "attack")]
    assert await old.plays("queued", one, "attack") == [("Aria", "attack"), ("Borin", "attack")]
    assert any("Bien avant mon tour" in said(message) for message in table.story())
    assert await old.plays("orders", one, "attack") == [("Aria", "attack"), ("Oswin", "brace")]
    assert await old.plays("ruling", gm, "ruling") == [(None, "ruling")]
    assert not (await table.fighter("Aria")).standing

    accepted(await old.follow(await old.press("hidden_turn", gm, "gm-turn"), gm, "act"))
    assert (await table.entries())[-1].command.by == "Spy"

    in_a_menu = any(":likely:" in button for button in old.visit("declaring")["buttons"])
    accepted(await old.press("declaring", gm, "likely" if in_a_menu else "attack"))
    fight = await table.fight()
    assert fight.clock.round == 2
    assert fight.find("Orc").hp < old.visit("declaring")["hp"]["Orc"]
    for button, values in old.visit("building")["buttons"].items():
        accepted(await simulator.forge_press(one, table.channel, button, values))

    earned = (await kept(table, "Aria", one)).xp
    assert earned > 0
    accepted(await old.follow(await old.press("decided", gm, "end"), gm, "close"))
    assert await table.row() is None
    assert (await kept(table, "Aria", one)).xp > earned


async def test_undo_and_the_clock_still_work(old, table):
    old.visit("turn")
    accepted(await table.slash(table.gm, "gm undo"))
    fight = await table.fight()
    assert (fight.turn, fight.find("Ogre").hp) == ("Aria", 500)

    for _ in range(2 * 24 + 2):  # a deadline missed while the bot was off starts again
        await table.env.advance_time(HOUR)
    old.visit("deadline")
    assert any(entry.automatic and entry.command for entry in await table.entries())
    old.visit("paused")
    assert not any(entry.automatic and entry.command for entry in await table.entries())
    accepted(await old.press("paused", table.gm, "carry-on"))
    assert (await table.row()).schedule.wake_at


async def latest(table, kind):
    """The fight's latest event of this stored kind."""
    return [e for entry in await table.entries() for e in entry.events if e.kind == kind][-1]


@pytest.mark.parametrize("name", NOTES)
async def test_every_entry_snapshot_and_sheet_decodes(release, name, table, tmp_path):
    old = await thaw(table, release, name, tmp_path / "thawed.sqlite3")
    for command, events, version in old.rows("SELECT command, events, version FROM entries"):
        assert command is None or codec.COMMAND.load(command, version)
        codec.EVENTS.load(events, version)
    for state, version in old.rows("SELECT state, version FROM fights"):
        codec.FIGHT.load(state, version)
    for state, version in old.rows("SELECT state, version FROM snapshots"):
        codec.FIGHT.load(decompressed(state), version)
    members = {member.id: member for member in (table.gm, table.one, table.two)}
    for sheet, owner, hp in old.rows("SELECT name, owner_id, hp FROM sheets"):
        assert (await kept(table, sheet, members[owner])).sheet.hp == hp


@pytest.mark.usefixtures("inline_work")
async def test_every_history_can_be_told(unfinished, table):
    fought = {channel for (channel,) in unfinished.rows("SELECT channel_id FROM fights")}
    for name, channel in unfinished.channels.items():
        left = unfinished.visit(name)
        if left["hp"]:
            fight = await table.fight()
            assert fight.turn == left["turn"]
            assert {fighter.name: fighter.hp for fighter in fight.fighters} == left["hp"]
        if channel.id in fought:
            told = accepted(await table.slash(table.gm, "init log", export="markdown"))
            assert told.response.attachments, name


async def test_a_favourite_plays_from_its_menu_and_by_its_name(unfinished, table):
    one = table.one
    loaded = accepted(await unfinished.press("favourite", one, "combo-favourite"))
    accepted(await unfinished.follow(loaded, one, "combo-declare"))
    combo = await last_combo(table)
    assert (combo.by, combo.base.target, len(combo.repeats)) == ("Aria", "Orc 2", 1)
    assert (await latest(table, "moved")).charge

    unfinished.visit("half_built_combo")
    loaded = accepted(await table.slash(one, "combo", actions="Rafale"))
    accepted(await unfinished.follow(loaded, one, "combo-declare"))
    assert await last_combo(table) == combo


async def test_drafts_are_resumed_and_saved(unfinished, table):
    gm, one, two = table.gm, table.one, table.two
    assert await unfinished.plays("half_built_combo", one, "combo-declare") == [("Aria", "combo")]
    combo = await last_combo(table)
    assert (combo.base.target, len(combo.repeats)) == ("Orc 2", 1)
    assert (await latest(table, "spoke")).text == "Pour le roi !"

    form = await unfinished.press("refused_sheet", one, "sheet_new")
    if "hp" in form_of(form):  # the first release's form
        assert form_of(form)["hp"] == "beaucoup"
        accepted(await fill(one, form, hp=31))
    else:
        assert form_of(form)["numbers"] == "HP beaucoup"
        accepted(await press_verb(one, await fill(one, form, numbers="HP 31"), "import"))
    assert (await kept(table, "Maëlle", one)).sheet.hp == 31

    form = await unfinished.press("refused_weapon", one, "edit_form")
    accepted(await fill(one, form, damage="1d10"))
    weapon = (await kept(table, "Mira", one)).sheet.weapons[-1]
    assert (weapon.name, weapon.kind, str(weapon.damage)) == ("Épée", "two_handed", "1d10")

    assert (await kept(table, "Imp")).sheet.hp == 137
    accepted(await unfinished.press("importing", gm, "import"))
    assert [(await kept(table, name)).sheet.hp for name in ("Imp", "Élan")] == [5, 6]

    accepted(await unfinished.press("half_built_order", two, "order-save"))
    accepted(await table.slash(two, "orders away"))
    accepted(await table.slash(one, "pass"))
    blow = await latest(table, "attacked")
    assert (blow.who.name, blow.target.name, blow.aim) == ("Borin", "Ogre", "head")


async def test_sentences_are_played_on_a_tap_and_only_once(unfinished, table):
    gm, one, two = table.gm, table.one, table.two
    assert await unfinished.plays("guess", one, "confirm-sentence") == [("Aria", "attack")]
    assert (await table.fighter("Orc")).hp < unfinished.visit("guess")["hp"]["Orc"]

    accepted(await unfinished.press("not_understood", one, "confirm-sentence"))
    assert (await latest(table, "improvised")).text == "juggles three turnips"

    assert await unfinished.plays("echo", one, "queue-again") == []
    for actor in (two, gm):
        accepted(await table.slash(actor, "pass"))
    assert (await table.fighter("Ogre")).hp < unfinished.visit("echo")["hp"]["Ogre"]
    assert (await latest(table, "spoke")).text == "Et encore"

    assert_refused(await unfinished.press("sealed", one, "unseal"), "not-your-button")
    answer = await unfinished.press("sealed", gm, "unseal")
    assert answer.response.ephemeral
    before = len(await table.entries())
    accepted(await unfinished.follow(answer, gm, "confirm-sentence"))
    (blow,) = (entry.command for entry in (await table.entries())[before:])
    assert (blow.by, blow.do, blow.target) == ("Ogre", "attack", "Borin")

    left, post = unfinished.visit("played_post"), unfinished.posts["played_post"]
    assert_refused(await one.context_menu(table.channel, "Play this", post), "already-played")
    assert (await table.fighter("Ogre")).hp == left["hp"]["Ogre"]
    fresh = await one.send(table.channel, markup(post))
    accepted(await one.context_menu(table.channel, "Play this", fresh))
    assert (await table.fighter("Ogre")).hp < left["hp"]["Ogre"]


async def test_the_gms_and_the_duellists_decisions_are_carried_out(unfinished, table):
    gm, one, two = table.gm, table.one, table.two
    accepted(await unfinished.press("review", gm, "close"))
    assert await table.row() is None
    hero = await kept(table, "Ysolde", one)
    assert hero.xp == 25
    assert hero.sheet.inventory == {"Rope": 1, "Gem": 3}

    corrected = await unfinished.press("correction", gm, "correct")
    if is_refusal(corrected):  # a release that words the preview otherwise asks again
        assert_refused(corrected, "preview-outdated")
        blow = next(
            e for e in reversed(await table.entries()) if e.command and e.command.do == "attack"
        )
        await table.press(
            gm, "Correct", (await table.slash(gm, "gm correct", entry=blow.number)).response
        )
    assert (await table.fighter("Ogre")).hp == 500

    accepted(await unfinished.press("attempt", gm, "rule-verdict"))
    ruled = await latest(table, "ruled")
    assert (ruled.who.name, ruled.verdict) == ("Aria", "success")

    accepted(await unfinished.press("challenged", two, "duel-accept"))
    if (await table.row()).schedule.accepted is not None:  # the first release asked only one
        accepted(await table.press(one, "Accept"))
    assert (await table.fight()).begun

    assert_refused(await unfinished.press("undo_proposed", one, "duel-agree"), "needs-the-other")
    accepted(await unfinished.press("undo_proposed", two, "duel-agree"))
    fight = await table.fight()
    assert fight.turn == "Aria"
    assert fight.find("Borin").hp > unfinished.visit("undo_proposed")["hp"]["Borin"]

    accepted(await unfinished.press("stop_proposed", two, "duel-agree"))
    assert await table.row() is None

    accepted(await unfinished.press("yielding", one, "duel-yield"))
    assert not (await table.fighter("Aria")).standing


async def test_deletions_are_confirmed_and_a_departed_server_expires(unfinished, table):
    assert await kept(table, "Brouillon")
    accepted(await unfinished.press("sheet_deletion", table.one, "sheet_deleted"))
    assert await kept(table, "Brouillon") is None

    assert unfinished.rows("SELECT name FROM encounters") == [("Le gué",)]
    accepted(await unfinished.press("encounter_deletion", table.gm, "encounter_deleted"))
    assert not unfinished.rows("SELECT name FROM encounters")

    async def pool_die_of_a_new_fight(channel):
        unfinished.visit(channel)
        accepted(await table.slash(table.gm, "init start"))
        return (await table.fight()).house.pool_die

    assert await pool_die_of_a_new_fight("sheet_deletion") == 12
    accepted(await unfinished.press("reset", table.manager, "config-reset"))
    assert await pool_die_of_a_new_fight("reset") != 12

    assert await kept(table, "Oubliée")
    accepted(await unfinished.press("erasure", table.two, "privacy-erase"))
    assert await kept(table, "Oubliée") is None
    assert not unfinished.rows("SELECT 1 FROM seats WHERE user_id = ?", table.two.id)

    servers = "SELECT DISTINCT guild_id FROM fights"
    assert len(unfinished.rows(servers)) == 2
    assert unfinished.rows("SELECT left_at FROM departures") == [(unfinished.notes["frozen_at"],)]
    await table.env.advance_time(31 * 24 * HOUR)
    assert unfinished.rows(servers) == [(table.guild.id,)]
