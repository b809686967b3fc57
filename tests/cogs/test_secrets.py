"""Two fights that differ only in the GM's secrets look the same to a player."""

import re

import pytest

from tests.support.messages.catalogue import says
from tests.support.messages.pieces import roll
from tests.support.messages.reading import markup, said
from tests.support.messages.refusals import accepted, assert_refused
from tests.support.table import controls


def as_seen(table, channel, viewer):
    """Text and controls, without the fight's own id."""
    return [
        (
            markup(message),
            [re.sub(r":\d+:", ":", c["custom_id"], count=1) for c in controls(message)],
        )
        for message in table.messages(channel, viewer)
    ]


async def play(table, channel, *, secrets):
    async def gm(command, **options):
        await table.slash(table.gm, command, channel=channel, **options)

    lurker = {"hidden": True, "agility": 1, "intelligence": 1}
    await gm("init start")
    await table.slash(table.one, "init join", channel=channel, character="Aria")
    if secrets:
        await gm("init add", name="Goblin", **lurker)
        await gm("init add", name="Wolf", count=2, side="Lurkers", **lurker)
    sheet = {"hp": 210, "dexterity": 77, "magic": 9} if secrets else {"hp": 200}
    await gm("init add", name="Goblin", **sheet)
    await gm("init add", name="Wolf", count=2, agility=10)
    await gm("init begin")
    await table.slash(table.one, "attack", channel=channel, target="Goblin", aim="hand")
    if secrets:
        await gm("init add", name="Troll", **lurker)
        await gm("init remove", target="Wolf A")
    await gm("attack", target="Aria")
    for name in ("Goblin A", "Troll", "Wolf B"):
        await table.slash(table.one, "init status", channel=channel, fighter=name)
        await table.slash(table.one, "pass", channel=channel, as_=name)
    await table.slash(table.one, "init status", channel=channel)
    return as_seen(table, channel, table.one)


async def test_hidden_fighters_and_other_numbers_leave_no_trace_or_gap(table):
    plain = await play(table, table.channel, secrets=False)
    busy = await table.slash(table.one, "sheet delete", character="Aria")
    await table.press(table.one, "Delete", busy.response)
    secret = await play(table, table.guild.create_text_channel("other"), secrets=True)
    assert len(plain) > 10
    assert secret == plain


async def play_on_a_map(table, channel, *, secrets):
    """Returns what a player reads, and the pictures that they are shown."""

    async def gm(command, **options):
        accepted(await table.slash(table.gm, command, channel=channel, **options))

    lurker = {"hidden": True, "agility": 1, "intelligence": 1}
    await gm("init start")
    await table.slash(table.one, "init join", channel=channel, character="Aria")
    await gm("init add", name="Orc", distance=20, agility=1)
    if secrets:  # where the next ones would stand, next to Aria, and too far for the field
        await gm("init add", name="Wolf", count=3, distance=12, **lurker)
        await gm("init add", name="Troll", at="L8", **lurker)
        await gm("init add", name="Spider", distance=150, **lurker)
    await gm("init add", name="Goblin", count=3, distance=12, agility=1)
    await table.slash(table.one, "map show", channel=channel)
    await gm("map set", name="crypt")
    if secrets:
        await gm(
            "map place", fighters="Troll", at=(await table.fight(channel)).find("Aria").at + ":D6"
        )
    await gm("init begin")
    await table.slash(table.one, "map show", channel=channel)
    await table.press(table.one, "Move", table.messages(channel, table.two)[-1])
    await table.slash(table.one, "odds", channel=channel, action="I attack the orc")
    await table.slash(table.one, "attack", channel=channel, target="Orc")
    await table.slash(table.one, "move", channel=channel, to="Orc")
    await gm("gm damage", target="Aria", amount="99")
    if secrets:
        await gm("map place", fighters="Troll", at=(await table.fight(channel)).find("Aria").at)
    await gm("gm heal", target="Aria", amount="5")
    await table.slash(table.one, "init status", channel=channel)
    files = [file for m in table.messages(channel, table.one) for file in m.attachments]
    return as_seen(table, channel, table.one), [await file.read() for file in files]


@pytest.mark.parametrize("setting", ["on", "off"])
async def test_hidden_fighters_leave_no_trace_on_a_map(table, pictures, setting):
    await table.slash(table.manager, "config pictures", pictures=setting)
    plain = await play_on_a_map(table, table.channel, secrets=False)
    busy = await table.slash(table.one, "sheet delete", character="Aria")
    await table.press(table.one, "Delete", busy.response)
    secret = await play_on_a_map(table, table.guild.create_text_channel("other"), secrets=True)
    assert bool(plain[1]) == (setting == "on")
    assert secret[0] == plain[0]
    assert secret[1] == plain[1]


async def test_a_field_opened_for_a_hidden_fighter_does_not_give_its_distance(table):
    fields = []
    for distance in (6, 90):
        channel = table.guild.create_text_channel(f"at-{distance}")
        foes = [("Wolf", {"hidden": True, "distance": distance})]
        await table.set_up(foes=foes, channel=channel, begin=False)
        fight = await table.fight(channel)
        fields.append((fight.map, fight.find("Aria").at))
    assert fields[0] == fields[1]


async def test_a_hidden_fighter_appears_when_it_strikes(table):
    await table.without_pictures()
    await table.set_up(foes=[("Goblin", 1), ("Assassin", {"hidden": True})], begin=False)
    await table.slash(table.gm, "init begin", instigator="Assassin")
    assert "Assassin" not in table.told + table.tracker
    panel = await table.press(table.gm, "Play (GM)")
    await table.press(table.gm, "Attack", panel.response)
    assert says(table.told, "told-revealed", name="Assassin")
    assert says(table.told, "term-sneak")
    assert "Assassin" in table.tracker


async def test_a_search_finds_the_hidden(table):
    await table.set_up(foes=[("Goblin", {"hidden": True})])
    assert_refused(
        await table.slash(table.one, "attack", target="Goblin"), "unknown-fighter", name="Goblin"
    )
    await table.press(table.one, "Search")
    assert says(table.told, "told-revealed", name="Goblin")


async def test_commands_that_name_a_secret_are_answered_privately(table):
    await table.set_up(foes=[("Shaman", {"agility": 200}), ("Wolf", {"hidden": True})], begin=False)
    assert (await table.slash(table.gm, "init add", name="Imp", hp=44)).response.ephemeral
    await table.slash(table.gm, "init begin")
    focused = await table.slash(table.gm, "concentrate", ability="Lightning")
    assert focused.response.ephemeral
    assert "Lightning" in said(focused)
    assert says(table.told, "told-concentrated-secretly", name="Shaman")
    assert (await table.slash(table.gm, "init remove", target="Wolf")).response.ephemeral


async def test_a_revealed_monster_shows_its_numbers(table):
    await table.without_pictures()
    await table.set_up(foes=[("Orc", {"revealed": True, "agility": 200})])
    await table.slash(table.gm, "attack", target="Aria")
    assert roll("attack", 10, 58, strength=58) in table.told
    assert "34/34" in table.tracker
