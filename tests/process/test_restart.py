from tests.process.party import Party, all_told, query, times_played
from tests.standin.driver import answer_to, button, until
from tests.standin.faults import Fail, Hold
from tests.standin.world import Rejection
from tests.support.messages.catalogue import says
from tests.support.messages.reading import said
from tests.support.messages.refusals import assert_refused


async def test_a_fight_killed_midway_is_finished_with_the_old_buttons(standin, run_bot, tmp_path):
    bot = await run_bot()
    party = Party(standin, await standin.add_channel(locale="fr"))
    gm, player, channel = party.gm, party.player, party.channel
    await party.told(gm.slash("init start"))
    suggested = await gm.autocomplete("init add", "name", "gobel")
    assert "Gobelin" in [choice["value"] for choice in suggested.choices]
    await party.told(player.slash("init join", character="Aria"))
    await party.told(gm.slash("init add", name="Gobelin", hp=12, damage="1", auto=True))
    await party.told(gm.slash("init begin", instigator="Aria"))
    stale = party.story[-1]
    await party.told(player.slash("pass"))
    (tracker,) = await until(lambda: all_told(tmp_path) and channel.pins)
    before = party.story

    await bot.kill()
    bot = await run_bot()

    refused = await party.attack(stale)
    assert_refused(await answer_to(refused), "stale")
    assert times_played(tmp_path, refused) == 0
    assert party.story == before
    assert times_played(tmp_path, await party.told(party.attack(before[-1]))) == 1
    while not button(party.story[-1], "end"):
        await party.told(party.attack())
    asked = await gm.press(party.story[-1], button(party.story[-1], "end"))
    confirmation = await until(lambda: button(asked.reply, "close"))
    await gm.press(asked.reply, confirmation)
    await until(lambda: all_told(tmp_path) and not tracker.pinned)
    # The recap's chart may or may not have followed it yet.
    assert any(
        says(m, "told-closed", language="fr") and says(m, "summary-winner", language="fr")
        for m in channel.public[-2:]
    )
    assert query(tmp_path, "SELECT closed_at FROM fights")
    assert await bot.terminate() == 0


async def test_what_a_kill_left_untold_is_told_once(standin, launch, run_bot, tmp_path):
    bot = await run_bot()
    party = await Party.fighting(standin)
    await until(lambda: all_told(tmp_path) and party.channel.pins)
    before = party.story

    # Committed, but nothing gets through to Discord.
    standin.faults[:] = [Fail("answer", 404, 10062), unsent := Hold("send")]
    attack = await party.attack(wait=False)
    await bot.until(lambda: unsent.reached)
    await bot.kill()
    assert times_played(tmp_path, attack) == 1
    assert party.story == before

    # Told at the next start, which is killed before it learns that it was.
    standin.faults[:] = [unconfirmed := Hold("send", applied=True)]
    bot = await launch()
    await bot.until(lambda: unconfirmed.reached)
    await bot.kill()
    assert not all_told(tmp_path)

    await run_bot()
    await until(lambda: all_told(tmp_path))
    (told,) = party.story[len(before) :]
    assert f"<@{party.player.id}>" in said(told)

    # A reply is posted but reported as failed, and a second try would find it expired.
    async def lose_the_reply(call, proceed):
        result = await proceed()
        if call.name == "answer":
            standin.faults[:] = [Fail("answer", 404, 10062)]
            raise Rejection(502)
        return result

    standin.faults[:] = [lose_the_reply]
    assert times_played(tmp_path, await party.told(party.attack(told))) == 1
    await until(lambda: all_told(tmp_path))
    assert len(party.story) == len(before) + 2
