"""The ready-made bosses and sentries, played through the bot."""

from bot.sheets import ready_made
from bot.text.words import HEROES
from rules.gm.commands import ChangeHp, PlaceFighter
from rules.model.commands import ManoeuvreCommand
from tests.support.messages.catalogue import says
from tests.support.messages.reading import said
from tests.support.messages.refusals import assert_refused


async def set_up(table, key, hero, language="en", begin=True):
    """The GM runs the foes, and the player joins after the encounter was added."""
    await table.slash(table.gm, "init start")
    name = ready_made.encounters(language)[key].name
    added = await table.slash(table.gm, "init encounter", name=name, auto=False)
    await table.slash(table.one, "init join", character=hero)
    if begin:
        await table.slash(table.gm, "init begin", instigator=hero)
    return added


def story(table):
    return "\n".join(map(said, table.story()))


async def test_the_party_creeps_up_on_the_camp_and_the_patrol_comes_in_round_four(table):
    added = await set_up(table, "camp", "Nyx", begin=False)
    assert "begin hidden" in said(added)
    await table.slash(table.gm, "init add", name="Scout", hp=9, side=HEROES)
    await table.slash(table.gm, "init begin", instigator="Nyx")
    fight = await table.fight()
    assert [f.name for f in fight.fighters if f.hidden] == ["Nyx", "Scout"]
    assert "Scout" in said(await table.slash(table.one, "init status"))
    assert fight.find("Sentry 1").at == "H3"
    late = await table.slash(table.gm, "gm scene", heroes_hidden=False)
    assert_refused(late, "too-late-to-begin-hidden")
    while (fight := await table.fight()).clock.round < 4:
        assert not fight.find("Bandit 1")
        await table.slash(table.gm, "gm skip")
    assert fight.find("Bandit 1").at == "G1"
    assert fight.find("Cutthroat 4")


async def test_the_gm_may_have_the_party_seen_from_the_start(table):
    await set_up(table, "camp", "Nyx", begin=False)
    await table.slash(table.gm, "gm scene", heroes_hidden=False)
    await table.slash(table.gm, "init begin")
    assert not (await table.fighter("Nyx")).hidden


async def test_the_ogre_king_calls_his_wolves_rages_then_gives_up(french_table):
    table = french_table
    await set_up(table, "throne", "Aria", "fr")
    await table.gm_plays(ChangeHp(target="Roi ogre", change=-45))
    assert await table.fighter("Loup 2")
    assert "mes toutous" in story(table)
    assert not (await table.fighter("Roi ogre")).unlocked
    await table.gm_plays(ChangeHp(target="Roi ogre", change=-40))
    assert (await table.fighter("Roi ogre")).unlocked == ("Grand moulinet",)
    await table.gm_plays(ChangeHp(target="Roi ogre", change=-40))
    assert says(story(table), "told-out-surrendered", language="fr", name="Roi ogre")


async def test_borin_taunts_a_knight_for_free_then_shoves_it_off_the_ledge(table):
    await set_up(table, "ledges", "Borin")
    knight = "Hollow knight 1"
    await table.gm_plays(
        PlaceFighter(target="Borin", at="F4"), PlaceFighter(target=knight, at="F3")
    )
    await table.slash(table.one, "use", ability="Challenge", target=knight)
    assert (await table.fighter(knight)).effects[0].effect.taunt
    table.dice.load(save=[31])
    await table.gm_plays(ManoeuvreCommand(by="Borin", name="shove", target=knight))
    assert (await table.fighter(knight)).out == "fallen"


async def test_the_ships_crew_is_unseen_until_it_is_searched_for(table):
    await set_up(table, "smugglers", "Aria")
    assert "Cutthroat" not in story(table) + table.tracker
    await table.slash(table.one, "search")
    assert "Cutthroat" in said(await table.slash(table.one, "init status"))
