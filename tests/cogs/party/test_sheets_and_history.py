from bot.sheets import library
from rules.model.sheet import named
from tests.support import simulator
from tests.support.campaign import Editor, end_fight, fill, kept, make, offered, set_field
from tests.support.messages.catalogue import says
from tests.support.messages.reading import said
from tests.support.messages.refusals import assert_refused
from tests.support.table import controls, labels


async def editor_of(table, character, actor=None):
    actor = actor or table.manager
    command = "party edit" if actor is table.manager else "sheet edit"
    return Editor(table, actor, await table.slash(actor, command, character=character))


async def opened(table, actor, number=1, **options):
    """The card of the change with this number in the history, 1 being the latest."""
    message = (await table.slash(actor, "party history", **options)).response
    await table.choose(actor, message, offered(message)[number - 1])
    return message


async def revert(table, actor, number=1, **options):
    message = await opened(table, actor, number, **options)
    asked = await table.press(actor, "Revert…", message)
    return (
        await table.press(actor, "Revert it", message) if "Revert it" in labels(message) else asked
    )


async def forge(table, actor, verb, change_id):
    return await simulator.forge_press(actor, table.channel, f"e1:{verb}:0::0:0:{change_id}")


async def delete(table, actor, character):
    asked = await table.slash(actor, "sheet delete", character=character)
    await table.press(actor, "Delete", asked.response)


async def test_a_gm_reads_and_edits_any_sheet_and_its_player_is_told_once(table):
    await table.set_up("Aria", "Borin", begin=False)
    for command in ("party show", "party edit"):
        for member in (table.two, table.gm):
            assert_refused(await table.slash(member, command, character="Aria"), "no-gm-role")
        assert await table.suggest(table.two, command, "character") == []
    party = (await table.slash(table.manager, "party show")).response
    assert party.ephemeral
    assert f"<@{table.one.id}> · ⚔️ <#{table.channel.id}>" in said(party)
    assert "34/34 HP · 0 XP · 0 gold" in said(party)
    card = (await table.choose(table.manager, party, "Aria")).response
    assert says(card, "sheet-of-player", player=f"<@{table.one.id}>")
    assert labels(card) == ["Edit", "Portrait", "Delete", "History"]

    editor, before = await editor_of(table, f"<@{table.one.id}>"), len(table.story())
    assert says(editor.message, "sheet-edited-as-gm")
    await editor.send("Characteristics", dexterity=71)
    await editor.send("XP and wounds", xp=900)
    (notice,) = table.story()[before:]
    assert says(notice, "gm-notice-edit", names="Aria", gm=f"<@{table.manager.id}>")
    assert table.pinged(notice) == {table.one.id}
    aria = await kept(table, "Aria", table.one)
    assert (aria.sheet.dexterity, aria.xp) == (71, 900)
    assert says(await table.slash(table.one, "sheet show"), "sheet-changed-by-gm")
    assert "Dexterity 58 → 71" in said(await table.press(table.one, "History", notice))
    assert_refused(await table.press(table.two, "History", notice), "sheet-gone")

    await table.env.advance_time(31 * 60)
    before, editor = len(table.story()), await editor_of(table, "Aria")
    await editor.pick("Triggers")
    assert says(editor.message, "sheet-edited-as-gm")
    await fill(table.manager, await editor.press("Write"), text="At round 2: heals 1d6")
    await editor.press("Save")
    assert len((await kept(table, "Aria")).sheet.triggers) == 1
    assert [table.pinged(each) for each in table.story()[before:]] == [{table.one.id}]


async def test_a_revert_keeps_later_changes_is_recorded_and_is_done_once(table):
    editor = await editor_of(table, "Aria", table.one)
    await editor.send("Characteristics", dexterity=200)
    await editor.send("XP and wounds", xp=9999)
    await editor.send("XP and wounds", xp=10_004)
    message = await opened(table, table.manager, 2, character="aria")
    assert "XP 0 → 9999" in said(message)
    await table.press(table.manager, "Revert…", message)
    assert "XP 10004 → 5" in said(message)
    assert (await kept(table, "Aria")).xp == 10_004
    confirm = controls(message)[0]["custom_id"]
    await table.restart()
    await table.press(table.manager, "Revert it", message)
    assert says(message, "revert-done")
    assert says(table.latest, "gm-notice-revert", names="Aria")
    again = await simulator.forge_press(table.manager, table.channel, confirm)
    assert_refused(again, "already-reverted")
    aria = await kept(table, "Aria")
    assert (aria.xp, aria.sheet.dexterity) == (5, 200)
    history = (await table.slash(table.one, "party history")).response
    assert offered(history)[0] == "1 · Revert · Aria"
    assert says(history, "change-status-reverted")

    await (await editor_of(table, "Aria")).send("Characteristics", dexterity=90)
    refused = await revert(table, table.manager, 5)
    assert_refused(refused, "changed-since", name="Aria", fact="Dexterity")
    history = (await table.slash(table.one, "party history")).response
    await table.press(table.one, "2/2", history)
    assert offered(history) == ["1 · Ready-made hero · Aria"]


async def test_a_player_reads_only_their_own_side_and_reverts_only_their_own_edits(table):
    await table.set_up("Aria", "Borin")
    await table.slash(table.gm, "gm damage", target="Aria", amount="7")
    await table.slash(table.gm, "gm damage", target="Borin", amount="9")
    await end_fight(table)
    assert "Borin" in said(await opened(table, table.manager))
    fight = await opened(table, table.one)
    assert "Hit points left 34 → 27" in said(fight)
    assert labels(fight) == ["History"]
    assert "Borin" not in said(fight) + said(await table.slash(table.one, "party history"))
    refused = await table.slash(table.one, "party history", character="Borin")
    assert_refused(refused, "history-not-yours", name="Borin")
    await (await editor_of(table, "Aria")).send("General", hp=20)
    for change_id, reason in ((2, "change-gone"), (3, "revert-for-gms"), (4, "revert-for-gms")):
        assert_refused(await forge(table, table.one, "sheet-reverted", change_id), reason)
    assert_refused(await forge(table, table.stranger, "sheet-change", 3), "change-gone")

    await set_field(table, table.one, "Aria", name="Arya")
    await revert(table, table.one)
    assert (await kept(table, "Aria")).sheet.hp == 20

    await table.slash(table.gm, "init start")
    await table.slash(table.two, "init join", character="Borin")
    refused = await forge(table, table.manager, "sheet-reverted", 3)
    assert_refused(refused, "held-by-fight", name="Borin", channel=f"<#{table.channel.id}>")
    assert (await kept(table, "Aria")).wounds == 7
    await end_fight(table)
    await forge(table, table.manager, "sheet-reverted", 3)
    assert (await kept(table, "Aria")).wounds == (await kept(table, "Borin", table.two)).wounds == 0


async def test_a_deleted_character_comes_back_as_it_was_with_its_companion(table, monkeypatch):
    await make(table, table.one, "Fang")
    await make(table, table.one, "Mira")
    await table.slash(table.one, "sheet companion", character="Fang", master="Mira")
    mira = await kept(table, "Mira")
    await delete(table, table.one, "Mira")
    for actor, values in ((table.one, [f"#{mira.id} Mira"]), (table.two, [])):
        found = await table.suggest(actor, "party history", "character", "mir")
        assert [choice["value"] for choice in found] == values
    assert says(await opened(table, table.one, character="Mira"), "change-deleted")

    await make(table, table.one, "mira")
    refused = await revert(table, table.manager, character=f"#{mira.id} Mira")
    assert_refused(refused, "name-taken-since", name="Mira")
    assert says(await revert(table, table.manager), "revert-done")  # which deletes the new one
    await revert(table, table.manager, character=f"#{mira.id} Mira")
    back = await kept(table, "Mira")
    assert (back.id, back.state, back.active) == (mira.id, mira.state, True)
    assert (await kept(table, "Fang")).master_id == mira.id

    await delete(table, table.one, "Fang")
    await delete(table, table.one, "Mira")
    await revert(table, table.manager, character="Fang")
    assert (await kept(table, "Fang")).master_id is None
    monkeypatch.setitem(library.LIMITS, "characters", 1)
    refused = await revert(table, table.manager, character="Mira")
    assert_refused(refused, "no-room-for-character", limit=1)
    assert await kept(table, "Mira") is None


async def test_a_companion_is_not_tied_again_to_a_master_that_is_gone(table):
    await table.slash(table.one, "sheet use", character="Kael")
    await table.slash(table.one, "sheet companion", character="Fang")
    await delete(table, table.one, "Kael")
    assert_refused(await revert(table, table.manager, 2), "master-gone", name="Fang")


async def test_a_transfer_is_reverted_on_both_sides_or_on_neither(table):
    async def potions():
        both = [await kept(table, name) for name in ("Aria", "Mira")]
        return [left(record) for record in both if record]

    def left(record):
        potion = named(record.sheet.abilities, "Potion")
        return potion.uses - record.uses_spent.get("Potion", 0) if potion else 0

    await table.slash(table.one, "sheet use", character="Aria")
    await make(table, table.two, "Mira")
    await table.slash(table.one, "give", item="Potion", to="Mira")
    assert await potions() == [0, 1]
    own_side = await opened(table, table.two)
    assert "+ Potion ×1" in said(own_side)
    assert ("Aria" in said(own_side), labels(own_side)) == (False, ["History"])
    await revert(table, table.manager)
    assert await potions() == [1, 0]
    assert table.pinged() == {table.one.id, table.two.id}
    await revert(table, table.manager)
    assert await potions() == [0, 1]

    asked = await table.press(
        table.two, "Erase", (await table.slash(table.two, "privacy")).response
    )
    await table.press(table.two, "Erase everything", asked.response)
    assert_refused(await revert(table, table.manager), "one-sided-transfer")
    assert await potions() == [0]


async def test_the_party_and_its_history_fit_their_pages_in_french(french_table):
    table, name = french_table, "*_" * 19
    await make(table, table.one, f"{name}0")
    for number in range(1, 9):
        await table.slash(table.one, "sheet copy", character=f"{name}0", new_name=f"{name}{number}")
    party = (await table.slash(table.manager, "party show")).response
    assert says(party, "overview-reserve", language="fr")
    assert (len(offered(party)), said(party).count("20/20 PV")) == (8, 8)
    await table.press(table.manager, "2/2", party)
    assert len(offered(party)) == 1
    await table.press(table.manager, "Historique", party)
    assert said(party).count("Nouveau personnage") == 5


async def test_under_approval_a_players_revert_counts_once_a_gm_has_approved_it(table):
    await (await editor_of(table, "Aria", table.one)).send("General", hp=10)
    await table.slash(table.manager, "config approval", changes="approved")
    for number in (1, 2):  # the same edit, which the first request pushes down the list
        await revert(table, table.one, number)
    assert (await kept(table, "Aria")).sheet.hp == 10
    history = await table.slash(table.one, "party history")
    assert said(history).count("waiting for a GM") == 1
    assert not says(history, "change-status-reverted")
    assert_refused(await forge(table, table.manager, "sheet-reverted", 3), "never-applied")
    request = await opened(table, table.manager)
    for label in ("Review", "Approve"):
        await table.press(table.manager, label, request)
    assert (await kept(table, "Aria")).sheet.hp == 34
    assert says(await opened(table, table.one), "change-approved-by", gm=f"<@{table.manager.id}>")
    assert_refused(await forge(table, table.one, "sheet-reverted", 2), "already-reverted")
