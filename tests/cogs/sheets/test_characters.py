from rules.gm.commands import ChangeHp, Rename
from rules.model.sheet import names_of
from tests.support import simulator
from tests.support.campaign import Editor, end_fight, fill, form_of, kept, make, offered
from tests.support.messages.catalogue import containing, phrase, says
from tests.support.messages.reading import said
from tests.support.messages.refusals import assert_refused
from tests.support.table import controls, labels

BLOCK = "Nom : Ysolde\nPV : 28\nForce : 55\nArme : Épée 1d8\nElle aime la pluie"


async def test_xp_wounds_mana_and_uses_carry_over_and_rest_restores(table):
    await table.set_up("Aria", "Selene")
    await table.slash(table.two, "use", ability="Fireball", target="Goblin 1")
    await table.gm_plays(ChangeHp(target="Aria", change=-20))
    await table.slash(table.one, "use", ability="potion")
    aria, selene = await table.fighter("Aria"), await table.fighter("Selene")
    assert (await kept(table, "Aria")).wounds == 0
    assert_refused(await table.slash(table.one, "sheet rest"), "rest-in-fight", name="Aria")
    await end_fight(table)

    await table.slash(table.gm, "init start")
    for player in (table.one, table.two):
        assert says(await table.press(player, "Join"), "joined-as")
    again = await table.fighter("Aria")
    assert (again.hp, again.spent) == (aria.hp, aria.spent) != (34, ())
    assert (await table.fighter("Selene")).mana == selene.mana < selene.sheet.mana
    await end_fight(table)
    assert (await kept(table, "Selene")).xp == selene.xp > 0

    rested = await table.slash(table.one, "sheet rest")
    assert says(rested, "sheet-hp", hp=34, most=34)
    assert (await kept(table, "Aria")).uses_spent == dict(aria.spent)
    await table.press(table.one, "Rest and restock", rested.response)
    assert (await kept(table, "Aria")).uses_spent == {}


async def test_the_gm_adjusts_xp_and_hands_out_loot_once(table):
    await table.set_up()
    asked = await table.slash(table.gm, "init end")
    form = await table.choose(table.gm, asked.response, "Aria")
    refused = await fill(table.gm, form, xp="lots", loot="Rope\n2 potion\nGem x3")
    assert_refused(refused, "not-a-whole-number", place="xp")
    await table.restart()
    review = await fill(table.gm, await table.press(table.gm, "Correct", refused.response), xp=25)
    assert f"{phrase('summary-xp', xp=25)} · 🎁 Rope ×1, potion ×2, Gem ×3" in said(review)
    before = await kept(table, "Aria")
    assert before.xp == 0
    await table.press(table.gm, "End the fight", review.response)
    assert says(table.told, "told-looted", name="Aria", loot=containing("Rope ×1"))
    assert says(table.told, "summary-xp", xp=25)
    assert_refused(await table.press(table.gm, "End the fight", asked.response), "fight-over")
    after = await kept(table, "Aria")
    uses = {ability.name: ability.uses for ability in before.sheet.abilities}
    uses |= {"Potion": uses["Potion"] + 2}
    assert after.sheet.inventory == {"Rope": 1, "Gem": 3}
    assert (after.xp, {a.name: a.uses for a in after.sheet.abilities}) == (25, uses)


async def test_those_who_fled_were_removed_or_were_renamed_are_written_back(table):
    await table.set_up("Aria", "Kael", begin=False, auto_flee=True)
    await table.slash(table.gm, "init begin", instigator="Aria")
    await table.gm_plays(*(ChangeHp(target=name, change=-5) for name in ("Aria", "Kael", "Fang")))
    await table.slash(table.one, "flee")
    await table.gm_plays(Rename(target="Fang", name="Rex"))
    await table.slash(table.gm, "init remove", target="Kael")
    assert_refused(await table.slash(table.two, "sheet rest"), "rest-in-fight", name="Kael")
    await table.slash(table.two, "init join", character="Kael")
    assert (await table.fighter("Kael")).hp == (await kept(table, "Kael")).sheet.hp - 5
    assert await table.fighter("Fang") is None
    await table.slash(table.gm, "init remove", target="Kael")
    await end_fight(table)
    assert [(await kept(table, name)).wounds for name in ("Aria", "Kael", "Fang")] == [5, 5, 5]


async def test_what_the_fight_gave_and_took_merges_with_what_the_player_edited(table):
    await table.set_up()
    editor = Editor(table, table.one, await table.slash(table.one, "sheet edit"))
    await editor.send("Characteristics", strength=99)
    await editor.pick("Armour")
    assert_refused(await editor.send("Add", name="Helm", ac=9), "armour-in-fight", name="Aria")
    before = (await table.fighter("Aria")).sheet
    await table.slash(table.gm, "gm give", fighter="Aria", item="Gem", count=2)
    await table.slash(table.gm, "gm take", fighter="Aria", item="Potion")
    await table.slash(table.gm, "gm take", fighter="Aria", item="Longsword")
    await table.slash(table.gm, "gm player", fighter="Aria", player=table.two)
    await table.slash(table.gm, "init remove", target="Aria")
    await table.slash(table.gm, "gm undo")
    await table.gm_plays(ChangeHp(target="Aria", change=-3))
    await end_fight(table)
    after = await kept(table, "Aria", table.one)
    assert (after.sheet.strength, after.wounds, after.sheet.armour) == (99, 3, before.armour)
    changed = set(names_of(after.sheet.abilities)) ^ set(names_of(before.abilities))
    assert (changed, after.sheet.inventory) == ({"Potion"}, {"Gem": 2})
    assert after.sheet.weapons == before.weapons[1:]


async def test_spent_uses_follow_a_rename_until_the_number_is_edited(table):
    await table.set_up(begin=False)
    await table.slash(table.gm, "init begin", instigator="Aria")
    await table.slash(table.gm, "gm damage", target="Aria", amount="1")
    await table.slash(table.one, "use", ability="potion")
    await end_fight(table)
    editor = Editor(table, table.one, await table.slash(table.one, "sheet edit"))
    await editor.pick("Abilities and items")
    await editor.pick("Potion")
    await editor.send("Edit", name="Elixir")
    assert (await kept(table, "Aria")).uses_spent == {"Elixir": 1}
    await editor.send("Cost", uses=3)
    assert (await kept(table, "Aria")).uses_spent == {}


async def test_a_character_in_another_fight_joins_as_a_copy(table):
    other = table.guild.create_text_channel("other")
    await table.set_up(channel=other)
    await table.slash(table.gm, "init start")
    assert says(await table.slash(table.one, "init join"), "joined-as-copy", names="Aria")
    assert_refused(
        await table.slash(table.one, "init join", character="Aria"), "already-joined", name="Aria"
    )
    await table.gm_plays(ChangeHp(target="Aria", change=-9))
    assert says(await table.slash(table.gm, "init end"), "share-unsaved")
    await end_fight(table, other)
    await end_fight(table)
    assert (await kept(table, "Aria")).wounds == 0


async def test_join_uses_the_active_character_with_its_companions_and_can_be_changed(table):
    for name in ("Mira", "Lou", "Owl"):
        await make(table, table.one, name)
    await table.slash(table.one, "sheet use", character="lou")
    await table.slash(table.one, "sheet companion", character="Owl", master="Lou")
    chain = await table.slash(table.one, "sheet companion", character="Lou", master="Mira")
    assert_refused(chain, "companion-chain")
    await table.slash(table.gm, "init start")
    joined = await table.press(table.one, "Join")
    assert names_of((await table.fight()).fighters) == ("Lou", "Owl")
    picker = joined.followups[-1]
    await table.press(table.one, "Play someone else", picker)
    assert offered(picker) == ["Lou", "Mira", "Owl"]
    await table.choose(table.one, picker, "Mira")
    assert names_of((await table.fight()).fighters) == ("Mira",)
    assert says(await table.slash(table.one, "sheet rest", character="Lou"), "sheet-rested")


async def test_someone_who_is_down_is_offered_a_rest_before_joining(table):
    await table.set_up()
    await table.gm_plays(ChangeHp(target="Aria", change=-99))
    await end_fight(table)
    await table.slash(table.gm, "init start")
    asked = await table.press(table.one, "Join")
    assert (await table.fight()).fighters == ()
    await table.press(table.one, "Rest, then join", asked.response)
    assert (await table.fighter("Aria")).hp == 34


async def test_a_newcomer_pastes_a_stat_block_to_join(french_table):
    table = french_table
    await table.slash(table.gm, "init start")
    picker = await table.press(table.one, "Rejoindre")
    refused = await fill(
        table.one, await table.press(table.one, "Coller", picker.response), text="?"
    )
    form = await table.press(table.one, "Corriger", refused.response)
    assert form_of(form) == {"text": "?"}
    preview = await fill(table.one, form, text=BLOCK)
    assert "Elle aime la pluie" in said(preview)
    assert await kept(table, "Ysolde") is None
    await table.restart()
    await table.press(table.one, "Enregistrer et rejoindre", preview.response)
    assert (await table.fighter("Ysolde")).character == (await kept(table, "Ysolde")).id


async def test_copying_deleting_and_the_limit(table):
    await make(table, table.one, "Mira")
    assert "Mira 2" in said(await table.slash(table.one, "sheet copy", character="Mira"))
    asked = await table.slash(table.one, "sheet delete", character="Mira")
    assert await kept(table, "Mira")
    await table.press(table.one, "Delete", asked.response)
    assert await kept(table, "Mira") is None
    assert says(await table.slash(table.one, "sheet show"), "sheet-active")
    rows = "name,hp\n" + "\n".join(f"{'_' * 30}Hero {n},5" for n in range(49))
    preview = await fill(table.one, await table.slash(table.one, "sheet import"), text=rows)
    await table.press(table.one, "Save", preview.response)
    assert_refused(await make(table, table.one, "One more"), "characters-full", limit=50)
    assert "2/5 ▶" in labels((await table.slash(table.one, "sheet list")).response)
    await table.slash(table.gm, "init start")
    await table.slash(table.one, "init join")
    assert len(offered((await table.press(table.one, "Join")).response)) == 50


async def test_a_character_can_be_deleted_in_the_middle_of_a_fight(table):
    await table.set_up()
    asked = await table.slash(table.one, "sheet delete", character="Aria")
    await table.press(table.one, "Delete", asked.response)
    await end_fight(table)
    assert await table.row() is None
    assert await kept(table, "Aria") is None


async def test_nobody_else_reaches_a_sheet_or_the_rewards(table):
    await table.set_up()
    card = (await table.slash(table.one, "sheet show")).response
    editor = (await table.slash(table.one, "sheet edit")).response
    deletion = (await table.slash(table.one, "sheet delete", character="Aria")).response
    ending = (await table.slash(table.gm, "init end")).response
    elsewhere = table.env.create_guild("Other")
    visitors = [
        (table.two, table.channel, (card, editor, deletion, ending)),
        (table.gm, table.channel, (card, editor, deletion)),  # of the fight, not of the server
        (elsewhere.add_member(table.one.user), elsewhere.create_text_channel("x"), (card, editor)),
    ]
    for actor, channel, messages in visitors:
        for control in (c for m in messages for c in controls(m) if c.get("label") != "Cancel"):
            reason = "gm-only" if control in controls(ending) else "sheet-gone"
            values = [control["options"][0]["value"]] if "options" in control else None
            assert_refused(
                await simulator.forge_press(actor, channel, control["custom_id"], values), reason
            )
    assert await table.suggest(table.two, "sheet delete", "character") == []


async def test_loot_works_like_the_item_or_weapon_of_that_name(table):
    chief = {"hp": 9, "weapon": "Skull Maul", "damage": "2d7"}
    await table.set_up("Borin", foes=[("Chief", chief)])
    form = await table.choose(table.gm, (await table.slash(table.gm, "init end")).response, "Borin")
    assert_refused(await fill(table.gm, form, loot="gem " * 11), "loot-name-too-long", limit=40)
    form = await table.choose(table.gm, (await table.slash(table.gm, "init end")).response, "Borin")
    review = await fill(table.gm, form, loot="potion x3, skull maul; Map (old, torn), 50 gold")
    await table.press(table.gm, "End the fight", review.response)
    sheet = (await kept(table, "Borin")).sheet
    assert (sheet.weapons[-1].name, str(sheet.weapons[-1].damage)) == ("Skull Maul", "2d7")
    potion = sheet.abilities[-1]
    assert (potion.name, potion.uses, bool(potion.heal)) == ("Potion", 3, True)
    assert (sheet.inventory, sheet.coins) == ({"Map (old, torn)": 1}, 50)


async def test_a_name_padded_with_nul_is_kept_and_can_join(table):
    text = r'{"name": "Bob\u0000", "hp": 9}'
    preview = await fill(table.one, await table.slash(table.one, "sheet import"), text=text)
    await table.press(table.one, "Save", preview.response)
    await table.slash(table.gm, "init start")
    await table.slash(table.one, "init join", character="Bob")
    assert [fighter.name for fighter in (await table.fight()).fighters] == ["Bob"]
