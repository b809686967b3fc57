import re

import pytest

from bot.storage import codec
from bot.storage.fights import snapshots
from rules.gm.commands import ChangeHp
from tests.support.gm import gm, ogre_fight, replayed, whole_log
from tests.support.messages.catalogue import like, phrase, says
from tests.support.messages.refusals import assert_refused
from tests.support.table import labels


async def test_downing_the_wrong_target_is_undone_after_a_restart(table):
    """Hit points, stance, effects, XP and the turn return, and the log shows the undo."""
    await table.set_up("Aria", foes=[("Giant rat", 2)])
    await table.slash(table.one, "pass")
    await table.slash(table.gm, "brace")
    await table.slash(table.gm, "pass")
    await gm(table, "effect", target="Giant rat 1", name="Rage")
    before, offered = await table.row(), table.prompt
    assert before.fight.find("Giant rat 1").stance == "brace"
    table.dice.load(attack=[1], damage=[8])
    await table.slash(table.one, "attack", target="Giant rat 1")
    assert (await table.fighter("Giant rat 1")).state == "down"
    await table.restart()
    await gm(table, "undo")
    after = await table.row()
    assert after.fight == before.fight == await replayed(table)
    assert after.prompt == before.prompt + 2
    assert table.pinged() == {table.one.id}
    assert_refused(await table.press(table.one, "Dodge", offered), "stale")
    *_, mistake, undoing = await table.entries()
    assert (mistake.undone_by, mistake.dice["damage"]) == (undoing.number, [8])
    log = await whole_log(table, table.one)
    heading = phrase("log-undone", number=f"#{mistake.number}")
    _, struck_out, *_ = log[log.index(heading) :].splitlines()
    assert says(struck_out, "told-attacked", name="Aria", target="Giant rat 1")
    assert says(log, "told-undone")


async def test_undo_takes_the_automatic_play_with_it_and_then_holds_it(table):
    await table.set_up("Aria", foes=[("Goblin", {"count": 2, "auto": False})])
    await table.slash(table.one, "pass")
    await gm(table, "auto", target="Goblin 2")
    before = await table.fight()
    await table.slash(table.gm, "pass")
    assert (await table.fight()).turn == "Aria"
    await gm(table, "undo")
    assert await table.fight() == before

    await gm(table, "auto", target="Goblin 1, Aria")
    paused = await table.fight()
    await table.press(table.one, "Carry on")
    await gm(table, "undo")
    await table.restart()
    await gm(table, "co-gm", member=table.two)
    assert (await table.row()).held
    assert await table.fight() == paused
    assert says(table.prompt, "prompt-held")
    await table.press(table.one, "Carry on")
    assert not (await table.row()).held
    assert paused != await table.fight() == await replayed(table)


async def test_repeated_undos_walk_back_as_far_as_states_are_kept(table, monkeypatch):
    monkeypatch.setattr(snapshots, "KEPT", 3)
    await ogre_fight(table)
    for _ in range(4):
        await gm(table, "damage", target="Aria, Brute", amount="1")
    for hp in (134, 135, 136):
        await gm(table, "undo")
        assert (await table.fighter("Brute")).hp == hp
    assert_refused(await table.slash(table.gm, "gm undo"), "nothing-to-undo", limit=3)


async def correct(table, number):
    preview = (await gm(table, "correct", entry=number)).response
    return await table.press(table.gm, "Correct", preview)


async def test_a_correction_keeps_later_turns_and_happens_once(table):
    await ogre_fight(table)
    await table.slash(table.one, "attack", target="Borin")
    number, hurt = (await table.row()).last_entry, (await table.fighter("Borin")).hp
    await table.slash(table.two, "attack", target="Brute")
    later = await table.fight()
    offered = await table.gm.autocomplete(table.channel, "gm correct", "entry", "")
    assert offered[1]["value"] == number
    blow = phrase("told-attacked", name="Aria", target="Borin", how="Longsword")
    assert f"{blow} 💥 {phrase('damage', amount=7)}" in offered[1]["name"]
    preview, twin = [await gm(table, "correct", entry=number) for _ in range(2)]
    assert says(
        preview,
        "labelled",
        label="Borin",
        text=like("correction-hp", change="+7", hp=hurt, to=hurt + 7),
    )
    assert await table.fight() == later
    await table.press(table.gm, "Correct", preview.response)
    now = await table.fight()
    assert (now.find("Borin").hp, now.find("Brute"), now.clock) == (
        hurt + 7,
        later.find("Brute"),
        later.clock,
    )
    assert says(
        table.told,
        "told-health-corrected",
        change=like("corrected-healing", name="Borin", amount=7),
    )
    assert "#" not in table.told
    assert_refused(
        await table.press(table.gm, "Correct", twin.response), "already-corrected", number=number
    )
    await gm(table, "undo")
    await correct(table, number)
    assert await table.fight() == now == await replayed(table)
    for entry, reason, details in (
        (1, "nothing-to-correct", {"number": 1}),
        (999, "no-such-entry", {"last": number + 4}),
        (number + 2, "entry-undone", {"number": number + 2}),
    ):
        assert_refused(await table.slash(table.gm, "gm correct", entry=entry), reason, **details)


async def test_a_correction_does_only_what_its_preview_showed(table):
    await ogre_fight(table)
    await gm(table, "damage", target="Aria", amount="10")
    preview = await gm(table, "correct", entry=(await table.row()).last_entry)
    await gm(table, "heal", target="Aria", amount="6")
    assert_refused(await table.press(table.gm, "Correct", preview.response), "preview-outdated")


async def _secrets(table):
    await gm(table, "test", target="Aria", characteristic="magic", secret=True)
    await gm(table, "damage", target="Lurker", amount="2")
    await correct(table, (await table.row()).last_entry)
    await gm(table, "give", fighter="Brute", item="Crown")
    await gm(table, "undo")


@pytest.mark.parametrize("mode", ["classic", "combo"])
async def test_two_fights_that_differ_only_in_secrets_have_the_same_log(table, mode):
    logs = []
    for hidden in ([], [("Lurker", {"hp": 9, "hidden": True, "agility": 150, "intelligence": 9})]):
        table.channel = table.guild.create_text_channel(f"fight-{len(hidden)}")
        await ogre_fight(table, *hidden, mode=mode)
        await gm(table, "effect", target="Borin", name="Poison")
        quiet = len(table.story())
        if hidden:
            await _secrets(table)
        assert len(table.story()) == quiet
        while (await table.fight()).clock.round < 3:
            await table.slash(table.gm, "pass")
        logs.append(await whole_log(table, table.one))
    assert logs[0] == logs[1]
    numbers = [int(number) for number in re.findall(r"^#(\d+)", logs[1], re.MULTILINE)]
    assert numbers == list(range(1, len(numbers) + 1))
    assert not re.search("Lurker|Crown|137", logs[1])
    assert not says(logs[1], "told-secret-test")
    assert "Lurker" in await whole_log(table, table.gm)
    assert await replayed(table) == await table.fight()


async def test_a_page_of_a_long_log_loads_only_its_own_entries(table, monkeypatch):
    await ogre_fight(table)
    await table.gm_plays(*[ChangeHp(target="Aria", change=0)] * 300)
    loaded, load = [], codec.EVENTS.load
    monkeypatch.setattr(codec.EVENTS, "load", lambda *row: loaded.append(row) or load(*row))
    for reader in (table.gm, table.one):
        page = await table.slash(reader, "init log", entry=100)
        assert says(page, "log-title", first=93, last=100, total=305)
        assert says(
            await table.press(reader, "Newer", page.response), "log-title", first=101, last=108
        )
    assert len(loaded) == 4 * 8


async def test_a_long_entry_comes_in_parts_and_the_log_outlives_the_fight(table):
    await table.set_up("Aria", foes=[("Goblin", {"count": 30, "auto": True})], mode="combo")
    table.dice.load(attack=[90] * 30)
    await table.slash(table.gm, "pass")
    await table.press(table.gm, "End", (await table.slash(table.gm, "init end")).response)
    page = await table.slash(table.gm, "init log")
    assert labels(page.response) == [
        phrase(f"button-{key}") for key in ("log-first", "log-older", "export-fight")
    ]
    log = await whole_log(table, table.gm)
    assert "(1/" in log
    assert says(log, "told-opened")
