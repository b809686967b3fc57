from tests.support.gm import gm, ogre_fight, replayed
from tests.support.messages.catalogue import containing, like, phrase, says
from tests.support.messages.pieces import hp, roll, terms
from tests.support.messages.reading import said
from tests.support.messages.refusals import assert_refused
from tests.support.table import controls, labels


async def test_damage_and_healing_take_dice_and_keep_secret_numbers(table):
    await ogre_fight(table)
    table.dice.load(damage=[4, 5, 6, 6])
    answer = await gm(table, "damage", target="aria, brute", amount="2d6")
    assert "125/137" in said(answer)
    dealt = like("gm-damage", what=f"{phrase('damage', amount=9)} (2d6 [4, 5])", name="Aria")
    assert says(table.told, "told-gm-health", change=dealt, health=hp(25, 34))
    untold = like("gm-damage-unknown", name="Brute")
    assert says(table.told, "told-gm-health", change=untold, health=like("health-scratched"))
    await gm(table, "heal", target="Aria", amount="200/2")
    assert says(table.told, "gm-hit-points", amount=9)
    for amount, reason, details in (
        ("-3", "amount-not-positive", {}),
        ("lots", "dice-unexpected", {"place": "amount", "text": "lots"}),
    ):
        assert_refused(
            await table.slash(table.gm, "gm damage", target="Aria", amount=amount),
            reason,
            **details,
        )
    assert await replayed(table) == await table.fight()


async def test_effects_are_ready_made_in_both_languages_or_custom(french_table):
    table = french_table
    await ogre_fight(table)
    for typed in ("stunned", "Étourdi", "hate", "invisible", "pois"):
        await gm(table, "effect", target="Borin", name=typed)
    await gm(table, "effect", target="Borin", name="Poison", turns=0, damage="2d4")
    await gm(table, "effect", target="Borin", name="Malédiction", turns=4, strength=-20, armour=5)
    borin = await table.fighter("Borin")
    names = ["Étourdissement", "Hâte", "Invisibilité", "Poison", "Malédiction"]
    assert [active.name for active in borin.effects] == names
    assert (borin.effects[3].turns_left, borin.effects[3].effect.damage) == (None, "2d4")
    assert borin.effects[4].effect.modifiers == {"strength": -20, "ac": 5}
    assert borin.hidden
    offered = await table.suggest(table.gm, "gm end-effect", "name", fighter="Borin")
    assert [choice["value"] for choice in offered] == names
    await gm(table, "end-effect", fighter="Borin", name="invisibility")
    assert says(table.told, "told-revealed", language="fr", name="Borin")
    missing = await table.slash(table.gm, "gm end-effect", fighter="Borin", name="Rage")
    assert_refused(
        missing, "no-such-effect", language="fr", effect="Rage", known=containing(names[0])
    )


async def test_hiding_and_revealing_a_fighter_or_its_numbers(table):
    await table.without_pictures()
    await ogre_fight(table)
    await gm(table, "reveal", target="Brute", numbers=True)
    assert "137/137" in table.tracker
    await gm(table, "hide", target="Brute", numbers=True)
    assert "137" not in table.tracker
    await gm(table, "hide", target="Brute")
    assert "Brute" not in table.tracker
    before = len(table.story())
    await gm(table, "damage", target="Brute", amount="3")
    await gm(table, "effect", target="Brute", name="Haste")
    await gm(table, "auto", target="Brute")
    await gm(table, "side", target="Brute", side="Giants")
    assert len(table.story()) == before
    await gm(table, "reveal", target="Brute")
    assert "Giants" in table.tracker


async def test_items_and_weapons_change_hands(table):
    await ogre_fight(table)
    await gm(table, "give", fighter="Aria", item="Elixir", count=2, heal="5")
    await gm(table, "give", fighter="Aria", item="elixir")
    await gm(table, "give", fighter="Borin", item="Elixir")
    await gm(table, "take", fighter="Aria", item="elix", count=1)
    await gm(table, "damage", target="Aria", amount="9")
    await table.slash(table.one, "use", ability="Elixir", target="Aria")
    aria, borin = await table.fighter("Aria"), await table.fighter("Borin")
    assert (aria.hp, aria.uses_left(aria.sheet.abilities[-1])) == (30, 1)
    assert borin.sheet.abilities[-1].heal == "5"
    await gm(table, "take", fighter="Aria", item="Longsword")
    assert "Longsword" not in (await table.fighter("Aria")).wielding
    await gm(table, "give", fighter="Borin", item="Maul", damage="2d6", weapon_kind="two_handed")
    await table.slash(table.two, "weapon", weapon="Maul")
    assert (await table.fighter("Borin")).wielding == ("Maul",)
    await gm(table, "give", fighter="Brute", item="Crown")
    assert "Crown" not in table.told


async def test_reinforcements_and_changes_of_player(table):
    await ogre_fight(table)
    await table.slash(table.gm, "init add", name="Goblin", count=2, auto=True)
    assert says(table.told, "told-joined", names="Goblin 1, Goblin 2", count=2)
    await gm(table, "player", fighter="Aria", player=table.stranger)
    assert table.pinged() == {table.stranger.id}
    assert_refused(await table.slash(table.one, "pass"), "not-in-fight")
    await table.press(table.stranger, "Dodge")
    table.dice.load(ability=[90])
    await gm(table, "auto", target="Borin")
    assert "Borin" in table.told
    assert (await table.fight()).turn == "Brute"
    await gm(table, "skip")
    assert (await table.fight()).clock.round == 2
    assert "Goblin 1" in (await table.fight()).order


async def test_the_scene_modifiers_and_tests(table):
    await table.without_pictures()
    await ogre_fight(table)
    await gm(table, "scene", terrain_penalty=30, clear_shot=False)
    assert f"{phrase('terrain-impassable')} (−30)" in table.told
    await gm(table, "scene", terrain="flat")
    scene = (await table.fight()).scene
    assert (scene.terrain_penalty, scene.clear_shot) == (None, False)
    assert_refused(await table.slash(table.gm, "gm scene"), "nothing-given")
    await gm(table, "modifier", target="Aria", modifier=-20, aim_penalty=15)
    assert says(table.tracker, "edge-modifier", value="−20")
    before = len(table.story())
    secret = await gm(table, "test", target="Aria", characteristic="strength", secret=True)
    assert roll("test", 10, 62) in said(secret)
    assert len(table.story()) == before
    await table.slash(table.one, "attack", target="Borin", aim="leg")
    assert terms(gm="−20") in table.told
    assert terms(distance="−15") in table.told
    await gm(table, "test", target="Aria", characteristic="strength", modifier=5)
    assert roll("test", 10, 67, strength=62, gm="+5") in table.told


async def test_handing_over_the_turn_pings_who_gets_it(table):
    await ogre_fight(table)
    old = table.latest
    await gm(table, "turn", fighter="Borin")
    assert table.pinged() == {table.two.id}
    assert_refused(await table.press(table.one, "Dodge", old), "stale")
    await table.slash(table.two, "pass")
    assert table.pinged() == {table.one.id}


async def test_an_improvised_action_is_ruled_on_with_buttons(table):
    await ogre_fight(table)
    await table.slash(table.one, "improvise", text="I topple the statue")
    story = table.latest
    assert_refused(await table.press(table.one, "GM: rule on Aria", story), "gm-only")
    panel = (await table.press(table.gm, "GM: rule on Aria", story)).response
    await table.choose(table.gm, panel, "Strength")
    assert roll("test", 10, 62) in table.told
    await table.choose(table.gm, panel, "Brute")
    form = await table.press(table.gm, "Damage", panel)
    await table.gm.submit_modal(form, {"text": "It lands on his foot.", "damage": "7"})
    assert says(table.told, "told-ruled", name="Brute", ruling="*It lands on his foot.*")
    assert (await table.fighter("Brute")).hp == 130

    first = (await table.press(table.gm, "GM: rule on Aria", story)).response
    second = (await gm(table, "ruling", fighter="Aria")).response
    await table.press(table.gm, "It works", first)
    assert says(table.told, "told-ruled", name="Aria", ruling=like("ruled-success"))
    assert_refused(await table.press(table.gm, "It works", second), "panel-used")


async def test_an_aimed_hit_and_a_failed_flight_can_be_ruled_on(table):
    await ogre_fight(table)
    await table.slash(table.one, "attack", target="Borin", aim="hand")
    story = table.latest
    await table.press(
        table.gm, "Disarm", (await table.press(table.gm, "GM: aimed", story)).response
    )
    assert (await table.fighter("Borin")).main_hand is None
    panel = (await table.press(table.gm, "GM: aimed", story)).response
    assert len(controls(panel)[0]["options"]) == 22
    await table.choose(table.gm, panel, "Injured arm")
    assert says(table.told, "told-effect_gained", name="Borin", effect=like("ready-hurt-arm"))
    table.dice.load(flee=[95])
    await table.slash(table.two, "flee")
    assert phrase("button-stays", name="Borin") in labels(table.latest)
    await gm(table, "ruling", fighter="Borin", verdict="success", text="Through the window")
    assert (await table.fighter("Borin")).fled


async def test_co_gms_handing_over_and_taking_over(table):
    await ogre_fight(table)
    await gm(table, "co-gm", member=table.stranger)
    assert table.pinged() == {table.gm.id, table.stranger.id}
    assert "137" in said(await table.slash(table.stranger, "gm damage", target="Brute", amount="1"))
    for command in ("gm hand-over", "gm co-gm"):
        assert_refused(await table.slash(table.stranger, command, member=table.one), "lead-gm-only")
    await gm(table, "hand-over", member=table.two)
    assert (await table.row()).gm_ids == (table.two.id, table.stranger.id)
    assert_refused(await table.slash(table.gm, "gm undo"), "gm-only")
    await table.slash(table.stranger, "gm co-gm", member=table.stranger, remove=True)
    assert_refused(await table.slash(table.one, "gm take-over"), "managers-only")
    await table.slash(table.manager, "gm take-over")
    assert says(table.told, "told-gm-taken")
    asked = await table.slash(table.manager, "gm undo")
    await table.press(table.manager, phrase("button-undo-step"), asked.response)
    assert (await table.fighter("Brute")).hp == 137
    assert (await table.row()).gm_ids == (table.manager.id,)
    assert (await table.fighter("Borin")).seat is not None


async def test_a_player_gets_neither_commands_nor_suggestions(table):
    await ogre_fight(table, ("Lurker", {"hp": 5, "hidden": True}))
    await gm(table, "damage", target="Lurker", amount="1")
    before = await table.row()
    for name in ("Lurker", "Nobody"):
        tried = await table.slash(table.one, "gm damage", target=name, amount="1")
        assert_refused(tried, "gm-only")
        assert name not in said(tried)
    for command, option in (("gm damage", "target"), ("gm give", "item"), ("gm correct", "entry")):
        assert await table.one.autocomplete(table.channel, command, option, "") == []
        assert await table.gm.autocomplete(table.channel, command, option, "")
    assert await table.row() == before


async def test_a_gm_who_is_away_is_not_asked_about_a_flight(table):
    await table.set_up(foes=[("Brute", {"hp": 9, "agility": 1, "intelligence": 1, "auto": True})])
    await table.slash(table.gm, "orders away")
    table.dice.load(flee=[95])
    await table.slash(table.one, "flee")
    assert says(table.told, "told-stayed", name="Aria")
    assert not says(table.told, "prompt-ruling")
