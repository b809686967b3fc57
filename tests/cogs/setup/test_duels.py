import pytest

from bot.storage.sheets import sheets
from rules.model.fight import Fight, Scene
from tests.support.campaign import make
from tests.support.gm import replayed
from tests.support.table import labels, refusal, said, shown


async def duel(table, first="Aria", second="Borin", **options):
    await table.slash(table.one, "duel", opponent=table.two, character=first, **options)
    accept = "Accepter" if "Accepter" in labels(table.latest) else "Accept"
    await table.press(table.two, second, (await table.press(table.two, accept)).response)


async def end(table, member):
    return await table.press(
        member, "End the duel", (await table.slash(member, "init end")).response
    )


async def kept(table):
    async with table.database.read() as connection:
        return {record.name: record for record in await sheets.records(connection)}


async def test_a_duel_runs_from_the_challenge_to_the_write_back(table):
    picker = await table.slash(table.one, "duel", opponent=table.two)
    assert table.pinged() == {table.two.id}
    assert "two duellists" in refusal(await table.press(table.stranger, "Accept"))
    assert "has to agree" in refusal(await table.press(table.one, "Accept"))
    await table.press(table.two, "Borin", (await table.press(table.two, "Accept")).response)
    assert "choose your character" in table.told
    assert not (await table.fight()).begun
    await table.press(table.one, "Aria", picker.followups[-1])
    fight = await table.fight()
    assert (fight.turn, fight.clock.instigator) == ("Aria", None)
    await table.press(table.one, "Attack")
    table.dice.load(flee=[95])
    await table.slash(table.two, "flee")
    assert "Borin did not get away" in table.told
    await table.press(table.two, "Yield", (await table.press(table.two, "Yield")).response)
    assert "Victory: Aria" in table.told
    assert "yielded" in table.tracker
    assert await replayed(table, Fight(scene=Scene(refereed=False))) == await table.fight()
    await end(table, table.two)
    characters = await kept(table)
    assert (characters["Aria"].xp, characters["Borin"].wounds) == (1, 7)
    assert await table.row() is None
    assert not [m.content for m in table.messages() if "GM" in m.content + str(labels(m))]


async def test_neither_player_has_power_over_the_other(table):
    await duel(table, "Aria", "Aria")
    before = await table.fight()
    assert [fighter.side for fighter in before.fighters] == ["Aria", "Aria 2"]
    for member in (table.one, table.two, table.stranger):
        for command, options in (
            ("gm damage", {"target": "Aria 2", "amount": "9"}),
            ("gm skip", {}),
            ("init remove", {"target": "Aria 2"}),
            ("init add", {"name": "Goblin"}),
            ("init join", {"character": "Nyx"}),
            ("attack", {"target": "Aria 2", "modifier": 50}),
            ("gm undo", {}),
        ):
            refusal(await table.slash(member, command, **options))
    assert "no GM" in refusal(await table.slash(table.manager, "gm take-over"))
    assert labels((await table.slash(table.one, "init end")).response)[:2] == [
        "Yield",
        "Ask to stop",
    ]
    assert await table.fight() == before


@pytest.mark.parametrize("mode", ["classic", "combo"])
async def test_undo_needs_both_and_lapses_when_play_goes_on(table, mode):
    await duel(table, mode=mode)
    before = await table.fight()
    first, second = (table.one, table.two) if before.turn == "Aria" else (table.two, table.one)
    await table.slash(first, "pass")
    await table.press(first, "Ask to undo")
    lapsing = table.latest
    assert table.pinged() == {second.id}
    assert "has to agree" in refusal(await table.press(first, "Agree"))
    refusal(await table.press(table.stranger, "Agree"))
    await table.slash(second, "pass")
    assert "moved on" in refusal(await table.press(second, "Agree", lapsing))
    await table.slash(second, "gm undo")
    asked = table.latest
    await table.restart()
    await table.press(first, "Agree", asked)
    refusal(await table.press(first, "Agree", asked))
    for member in (first, second):
        await table.slash(member, "gm undo")
    assert await table.fight() == before


async def test_a_duel_never_blocks_its_channel(table):
    assert "neither yourself" in refusal(await table.slash(table.one, "duel", opponent=table.one))
    for member, told in ((table.two, "declined"), (table.one, "withdrawn")):
        await table.slash(table.one, "duel", opponent=table.two, character="Aria")
        refusal(await table.press(table.stranger, "Decline"))
        await table.press(member, "Decline")
        assert (told in table.told, await table.row()) == (True, None)

    await table.slash(table.one, "duel", opponent=table.two)
    assert "already has a duel" in refusal(await table.slash(table.gm, "init start"))
    assert "15 minutes" in refusal(await table.slash(table.gm, "init end"))
    await table.env.advance_time(16 * 60)
    await end(table, table.gm)

    await duel(table)
    await table.press(table.one, "Ask to stop", (await table.slash(table.one, "init end")).response)
    await table.press(table.two, "Agree")
    assert "No winner" in table.told

    await table.slash(table.one, "duel", opponent=table.two)
    await table.press(table.two, "Accept")
    assert (await table.fight()).begun  # each with their active character
    await table.env.advance_time(86_400)
    refusal(await table.slash(table.gm, "init end"))
    await end(table, table.manager)
    assert "open" in said(await table.slash(table.gm, "init start"))


async def test_a_french_duel_never_mentions_a_gm(french_table):
    table = french_table
    await duel(table, "Kaël", "Nyx")
    for _ in range(3):
        called = await table.fighter((await table.fight()).turn)
        player = table.two if called.name == "Nyx" else table.one
        await table.slash(player, "improvise", text="salue")
    await table.press(
        table.one, "Abandonner", (await table.press(table.one, "Abandonner")).response
    )
    assert "Croc abandonne" in table.told
    assert "Victoire : Nyx" in table.told
    assert not [m for m in table.messages() if "MJ" in shown(m.content) + str(labels(m))]


async def test_duellists_bring_their_own_characters_as_the_last_fight_left_them(table):
    await make(table, table.one, "Ysolde", 25)
    await make(table, table.two, "Tristan", 30)
    for _ in range(2):
        await table.slash(table.one, "duel", opponent=table.two)
        await table.press(table.two, "Accept")
        if (await table.fight()).turn == "Tristan":
            await table.slash(table.two, "pass")
        await table.slash(table.one, "attack", target="Tristan")
        hurt, xp = (await table.fighter("Tristan")).hp, (await table.fighter("Ysolde")).xp
        before = await kept(table)
        assert hurt < before["Tristan"].hp_left
        assert "GM" not in refusal(await table.slash(table.two, "sheet rest"))
        await table.press(table.two, "Yield", (await table.slash(table.two, "init end")).response)
        await end(table, table.one)
        after = await kept(table)
        assert after["Tristan"].hp_left == hurt
        assert after["Ysolde"].xp == before["Ysolde"].xp + xp > before["Ysolde"].xp


async def test_refusals_in_a_duel_do_not_send_anyone_to_a_gm(table):
    await duel(table)
    assert "two duellists" in refusal(await table.slash(table.stranger, "init join"))
    assert "GM" not in refusal(await table.slash(table.one, "dodge", as_="Borin"))
    assert "no GM" in refusal(
        await table.slash(table.one, "combo", actions="attack Borin modifier +10")
    )
    offer = await table.slash(table.one, "combo", actions="I juggle")
    assert "GM" not in said(offer) + str(labels(offer.response))
    await table.press(table.one, "Improvise it", offer.response)
    assert "I juggle" in table.told
