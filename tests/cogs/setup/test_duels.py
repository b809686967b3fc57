import pytest

from bot.storage.sheets import sheets
from tests.support.campaign import make
from tests.support.duels import duel, end_duel
from tests.support.gm import replayed
from tests.support.messages.catalogue import phrase, says
from tests.support.messages.reading import said
from tests.support.messages.refusals import assert_refused
from tests.support.table import labels


async def kept(table):
    async with table.database.read() as connection:
        return {record.name: record for record in await sheets.records(connection)}


async def test_a_duel_runs_from_the_challenge_to_the_write_back(table):
    await table.without_pictures()
    picker = await table.slash(table.one, "duel", opponent=table.two)
    assert table.pinged() == {table.two.id}
    assert_refused(await table.press(table.stranger, "Accept"), "not-a-duellist")
    assert_refused(await table.press(table.one, "Accept"), "needs-the-other")
    await table.press(table.two, "Borin", (await table.press(table.two, "Accept")).response)
    assert says(table.told, "prompt-duel-pick", player=f"<@{table.one.id}>")
    assert not (await table.fight()).begun
    await table.press(table.one, "Aria", picker.followups[-1])
    assert table.pinged() == {table.one.id, table.two.id}
    for player in (table.one, table.two):
        assert not (await table.fight()).begun
        await table.press(player, "Accept")
    fight = await table.fight()
    assert (fight.turn, fight.clock.instigator) == ("Aria", None)
    await table.press(table.one, "Attack")
    table.dice.load(flee=[95])
    await table.slash(table.two, "flee")
    assert says(table.told, "told-stayed", name="Borin")
    await table.press(table.two, "Yield", (await table.press(table.two, "Yield")).response)
    assert says(table.told, "summary-winner", side="Aria")
    assert says(table.tracker, "state-yielded")
    assert await replayed(table) == await table.fight()
    await end_duel(table, table.two)
    characters = await kept(table)
    assert (characters["Aria"].xp, characters["Borin"].wounds) == (1, 7)
    assert await table.row() is None
    assert not [said(m) for m in table.messages() if "GM" in said(m) + str(labels(m))]


@pytest.mark.parametrize("options", [{"character": "Aria"}, {}])
async def test_a_challenger_who_has_a_character_asks_once(table, options):
    await make(table, table.one, "Ysolde")
    await table.slash(table.one, "duel", opponent=table.two, **options)
    asking = [m for m in table.story() if "Accept" in labels(m) or says(m, "prompt-duel-accept")]
    assert [m.id for m in asking] == [table.latest.id]
    assert [table.pinged(m) for m in table.story()] == [{table.two.id}, set()]
    assert await table.fighter(options.get("character", "Ysolde"))


async def test_neither_player_has_power_over_the_other(table):
    await duel(table, "Aria", "Aria")
    before = await table.fight()
    assert [fighter.side for fighter in before.fighters] == ["Aria", "Aria 2"]
    no_gm, outsider = "duel-has-no-gm", "not-a-duellist"
    attempts = [  # with the refusal for Aria's player, Aria 2's and a stranger
        ("gm damage", {"target": "Aria 2", "amount": "9"}, [no_gm] * 3),
        ("gm skip", {}, [no_gm] * 3),
        ("init remove", {"target": "Aria 2"}, [no_gm] * 3),
        ("init add", {"name": "Goblin"}, [no_gm] * 3),
        ("init join", {"character": "Nyx"}, ["duel-begun", "duel-begun", outsider]),
        ("attack", {"target": "Aria 2", "modifier": 50}, [no_gm, "target-self", outsider]),
        ("gm undo", {}, ["nothing-to-undo", "nothing-to-undo", outsider]),
    ]
    for index, member in enumerate((table.one, table.two, table.stranger)):
        for command, options, reasons in attempts:
            assert_refused(await table.slash(member, command, **options), reasons[index])
    assert_refused(await table.slash(table.manager, "gm take-over"), "duel-has-no-gm")
    assert labels((await table.slash(table.one, "init end")).response)[:2] == [
        phrase("button-yield"),
        phrase("button-ask-stop"),
    ]
    assert await table.fight() == before


async def test_a_duellist_cannot_queue_a_modifier_or_undo_alone(table):
    await duel(table)
    queued = await table.slash(table.two, "attack", target="Aria", modifier=50)
    assert_refused(queued, "duel-has-no-gm")
    await table.slash(table.one, "attack", target="Borin")
    hurt = await table.fight()
    assert says(await table.slash(table.two, "gm undo"), "told-proposed-undo")
    assert await table.fight() == hurt


@pytest.mark.parametrize("mode", ["classic", "combo"])
async def test_undo_needs_both_and_lapses_when_play_goes_on(table, mode):
    await duel(table, mode=mode)
    before = await table.fight()
    first, second = (table.one, table.two) if before.turn == "Aria" else (table.two, table.one)
    await table.slash(first, "pass")
    await table.press(first, "Ask to undo")
    lapsing = table.latest
    assert table.pinged() == {second.id}
    assert_refused(await table.press(first, "Agree"), "needs-the-other")
    assert_refused(await table.press(table.stranger, "Agree"), "not-a-duellist")
    await table.slash(second, "pass")
    assert_refused(await table.press(second, "Agree", lapsing), "proposal-lapsed")
    await table.slash(second, "gm undo")
    asked = table.latest
    await table.restart()
    await table.press(first, "Agree", asked)
    assert_refused(await table.press(first, "Agree", asked), "proposal-lapsed")
    for member in (first, second):
        await table.slash(member, "gm undo")
    assert await table.fight() == before


async def test_a_duel_never_blocks_its_channel(table):
    assert_refused(await table.slash(table.one, "duel", opponent=table.one), "bad-opponent")
    for member, told in ((table.two, "told-declined"), (table.one, "told-withdrawn")):
        await table.slash(table.one, "duel", opponent=table.two, character="Aria")
        assert_refused(await table.press(table.stranger, "Decline"), "not-a-duellist")
        await table.press(member, "Decline")
        assert (says(table.told, told), await table.row()) == (True, None)

    await table.slash(table.one, "duel", opponent=table.two)
    assert_refused(await table.slash(table.gm, "init start"), "duel-already-open")
    assert_refused(await table.slash(table.gm, "init end"), "duel-not-abandoned", minutes=15)
    await table.env.advance_time(16 * 60)
    await end_duel(table, table.gm)

    await duel(table)
    await table.press(table.one, "Ask to stop", (await table.slash(table.one, "init end")).response)
    await table.press(table.two, "Agree")
    assert says(table.told, "summary-undecided", rounds=1)

    await table.slash(table.one, "duel", opponent=table.two)
    for player in (table.two, table.one):
        await table.press(player, "Accept")
    assert (await table.fight()).begun  # each with their active character
    await table.env.advance_time(86_400)
    assert_refused(await table.slash(table.gm, "init end"), "duel-not-abandoned", minutes=15)
    await end_duel(table, table.manager)
    assert says(await table.slash(table.gm, "init start"), "told-opened")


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
    assert says(table.told, "told-yielded", language="fr", name="Croc")
    assert says(table.told, "summary-winner", language="fr", side="Nyx")
    assert not [m for m in table.messages() if "MJ" in said(m) + str(labels(m))]


async def test_duellists_bring_their_own_characters_as_the_last_fight_left_them(table):
    await make(table, table.one, "Ysolde", 25)
    await make(table, table.two, "Tristan", 30)
    for _ in range(2):
        await table.slash(table.one, "duel", opponent=table.two)
        await table.press(table.two, "Accept")
        await table.press(table.one, "Accept")
        if (await table.fight()).turn == "Tristan":
            await table.slash(table.two, "pass")
        table.dice.load(damage=[6])
        await table.slash(table.one, "attack", target="Tristan")
        hurt, xp = (await table.fighter("Tristan")).hp, (await table.fighter("Ysolde")).xp
        before = await kept(table)
        assert hurt < before["Tristan"].hp_left
        assert "GM" not in assert_refused(
            await table.slash(table.two, "sheet rest"), "rest-in-fight", name="Tristan"
        )
        await table.press(table.two, "Yield", (await table.slash(table.two, "init end")).response)
        await end_duel(table, table.one)
        after = await kept(table)
        assert after["Tristan"].hp_left == hurt
        assert after["Ysolde"].xp == before["Ysolde"].xp + xp > before["Ysolde"].xp


async def test_refusals_in_a_duel_do_not_send_anyone_to_a_gm(table):
    await duel(table)
    assert_refused(await table.slash(table.stranger, "init join"), "not-a-duellist")
    assert "GM" not in assert_refused(
        await table.slash(table.one, "dodge", as_="Borin"), "not-yours", name="Borin"
    )
    modified = await table.slash(table.one, "combo", actions="attack Borin modifier +10")
    assert says(modified, "refused-duel-has-no-gm")
    assert labels(modified.response) == ["Attack Borin"]
    offer = await table.slash(table.one, "combo", actions="I juggle")
    assert "GM" not in said(offer) + str(labels(offer.response))
    await table.press(table.one, "Improvise it", offer.response)
    assert "I juggle" in table.told
