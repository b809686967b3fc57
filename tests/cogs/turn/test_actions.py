"""Every action of a classic turn, by slash command and by buttons."""

import pytest

from tests.support import simulator
from tests.support.table import controls, labels, refusal, said

OGRE = ("Ogre", {"hp": 90, "agility": 1, "intelligence": 1})
IMP = ("Imp", {"hp": 90, "agility": 2, "intelligence": 1})


async def foes_pass(table):
    while (fight := await table.fight()).find(fight.turn).seat is None:
        await table.slash(table.gm, "pass")


async def test_an_aimed_off_hand_attack_by_buttons(table):
    await table.set_up(foes=[OGRE])
    picker = (await table.press(table.one, "More")).response
    await table.press(table.one, "Aim", picker)
    await table.choose(table.one, picker, "Dagger")
    await table.choose(table.one, picker, "Aim: Head")
    await table.restart()
    await table.press(table.one, "Ogre", picker)
    assert "Aria attacks Ogre (Dagger, aiming at the head)" in table.told
    assert "to the head" in table.told
    assert controls(picker) == []


async def test_a_martial_art_by_buttons_and_by_command(table):
    await table.set_up(foes=[OGRE, IMP])
    picker = (await table.press(table.one, "Attack")).response
    await table.press(table.one, "Aim", picker)
    await table.choose(table.one, picker, "Lunge")
    await table.press(table.one, "Imp", picker)
    assert "Attack 10 / 57 ✔ (Strength 62, Fencing +5, Lunge −10)" in table.told
    await foes_pass(table)
    await table.slash(table.one, "attack", target="imp", martial_art="lun")
    assert (await table.fighter("Imp")).hp == 70


async def test_point_blank_and_the_gms_modifiers(table):
    await table.set_up(foes=[("Bandit", {"revealed": True})])
    options = {"target": "Bandit", "aim": "torso", "modifier": -20, "aim_penalty": 5}
    assert "Only the GM" in refusal(await table.slash(table.one, "attack", **options))
    await table.slash(table.gm, "attack", **options)
    assert "(Strength 62, Fencing +5, point blank +10, GM −20)" in table.told
    assert "Aim 10 / 43 ✔ (Dexterity 58, armour −10, distance −5)" in table.told


async def test_a_dodge_with_a_skill(table):
    await table.set_up(foes=[OGRE])
    picker = (await table.press(table.one, "More")).response
    await table.press(table.one, "Dodge + skill", picker)
    assert labels(picker) == ["Second wind"]
    await table.press(table.one, "Second wind", picker)
    assert "Aria will dodge the next attack" in table.told
    assert "Aria dodges!" in said(await table.slash(table.gm, "attack", target="Aria"))
    await table.slash(table.one, "dodge", skill="second")
    assert (await table.fighter("Aria")).spent == (("Second wind", 2),)


async def test_a_free_skill_keeps_the_turn_and_pings_nobody_again(table):
    await table.set_up("Borin", foes=[OGRE])
    await table.press(table.one, "War cry", (await table.press(table.one, "Use")).response)
    assert "free action" in table.told
    assert table.pinged() == set()
    await table.press(table.one, "Attack")
    assert "(Strength 83)" in table.told


async def test_concentrating_then_casting_on_several_targets_by_buttons(table):
    await table.set_up("Selene", foes=[OGRE, IMP])
    picker = (await table.press(table.one, "Use")).response
    await table.press(table.one, "Concentrate: Thunderstorm", picker)
    assert "concentrating (1)" in table.tracker
    await foes_pass(table)
    early = await table.slash(table.one, "use", ability="Thunderstorm")
    assert "2 turns of concentration" in refusal(early)
    await table.press(table.one, "Concentrate: Thunderstorm")
    await foes_pass(table)
    picker = (await table.press(table.one, "Unleash Thunderstorm")).response
    await table.choose(table.one, picker, "Imp", "Ogre")
    fight = await table.fight()
    assert [fighter.hp for fighter in fight.fighters[1:]] == [82, 82]
    assert "14/24 mana" in table.tracker


async def test_targets_named_while_concentrating_are_remembered(table):
    await table.set_up("Selene", foes=[OGRE, IMP])
    for options in ({"target": "imp"}, {}):
        await table.slash(table.one, "concentrate", ability="thunder", **options)
        await foes_pass(table)
    await table.slash(table.one, "use", ability="thunder")
    assert "casts Thunderstorm at Imp\n" in table.told


async def test_a_healer_raises_a_fallen_friend(table):
    brute = ("Brute", {"hp": 50, "agility": 200, "damage": "90"})
    await table.set_up("Aria", "Oswin", foes=[brute])
    await table.slash(table.gm, "attack", target="Aria")
    picker = (await table.press(table.two, "Use")).response
    await table.press(table.two, "Healing", picker)
    await table.press(table.two, "Aria", picker)
    assert "Aria: 5/34 HP, back in the fight!" in table.told


async def test_a_potion_with_no_target_is_for_oneself_and_runs_out(table):
    await table.set_up(foes=[OGRE])
    assert "Aria uses Potion\n" in said(await table.slash(table.one, "use", ability="potion"))
    await foes_pass(table)
    assert "no uses left" in refusal(await table.slash(table.one, "use", ability="potion"))
    assert [c["value"] for c in await table.suggest(table.one, "use", "ability")] == ["Second wind"]


async def test_changing_weapon_by_buttons_and_by_command(table):
    await table.set_up(foes=[OGRE])
    await table.press(table.one, "Javelin", (await table.slash(table.one, "weapon")).response)
    assert (await table.fighter("Aria")).wielding == ("Javelin",)
    await foes_pass(table)
    await table.slash(table.one, "weapon", weapon="dagger", off_hand="long")
    assert "changes weapon: Dagger + Longsword" in table.told


async def test_an_improvisation_form_opened_before_a_restart_reaches_the_gm(table):
    await table.set_up("Aria", "Borin", foes=[OGRE])
    form = await table.press(
        table.one, "Improvise", (await table.press(table.one, "More")).response
    )
    await table.restart()
    await table.one.submit_modal(form, {"text": "I tip the table over"})
    assert "Aria improvises: *I tip the table over*" in table.told
    assert table.pinged() == {table.gm.id, table.two.id}


async def test_the_gm_rules_on_a_failed_flight_while_play_goes_on(table):
    await table.set_up("Aria", "Borin", foes=[OGRE], terrain="very_rough")
    table.dice.load(flee=[90])
    await table.slash(table.one, "flee")
    failed = table.latest
    assert "Flight 90 / 52 ✘ (Agility 62, terrain −10)" in table.told
    assert table.pinged() == {table.gm.id, table.two.id}
    await table.slash(table.two, "pass")
    assert "GM" in refusal(await table.press(table.one, "GM: Aria escapes", failed))
    await table.press(table.gm, "GM: Aria escapes", failed)
    assert (await table.fighter("Aria")).state == "fled"


async def test_a_ruling_button_does_not_serve_for_a_later_flight(table):
    await table.set_up(foes=[OGRE], terrain="impassable")
    await table.slash(table.one, "flee")
    first = table.latest
    await foes_pass(table)
    assert "Aria did not get away" in table.told
    await table.slash(table.one, "flee")
    assert "Too late" in refusal(await table.press(table.gm, "GM: Aria escapes", first))
    await table.press(table.gm, "GM: Aria stays")
    assert not (await table.fighter("Aria")).awaits_ruling


async def test_the_scene_is_set_when_the_fight_opens(table):
    await table.set_up("Kael", foes=[OGRE], auto_flee=True, clear_shot=False)
    aimed = await table.slash(table.one, "attack", target="Ogre", aim="eye")
    assert "no clear shot" in refusal(aimed)
    assert "Flight" not in said(await table.slash(table.one, "flee"))
    assert (await table.fighter("Kael")).state == "fled"


async def test_a_companion_is_run_by_its_masters_player(table):
    await table.set_up("Kael", foes=[OGRE, ("Automaton", {"player": table.two})])
    await table.slash(table.one, "pass")
    assert table.pinged() == {table.one.id}
    assert "Fang attacks Ogre (Bite)" in said(await table.slash(table.one, "attack", target="Ogre"))
    assert table.pinged() == {table.two.id}
    assert "Automaton passes" in said(await table.slash(table.two, "pass"))


async def test_only_a_fighters_player_or_the_gm_acts_for_it(table):
    await table.set_up("Aria", "Borin", foes=[OGRE])
    before, dodge = await table.row(), controls(table.latest)[1]["custom_id"]
    assert "Aria is not yours" in refusal(await table.slash(table.two, "dodge", as_="Aria"))
    assert "Aria's turn" in refusal(await table.press(table.two, "Dodge"))
    assert "/init join" in refusal(await table.press(table.stranger, "Dodge"))
    elsewhere = table.guild.create_text_channel("elsewhere")
    assert "over" in refusal(await simulator.forge_press(table.one, elsewhere, dodge))
    for command, options in [
        ("add", {"name": "Wolf"}),
        ("remove", {"target": "Aria"}),
        ("end", {}),
    ]:
        assert "GM" in refusal(await table.slash(table.one, f"init {command}", **options))
    assert await table.row() == before
    assert "Aria passes" in said(await table.slash(table.gm, "pass"))


@pytest.mark.parametrize(
    ("command", "options", "cause"),
    [
        ("attack", {"target": "Aria"}, "itself"),
        ("attack", {"target": "Ogre", "weapon": "Javelin"}, "not in hand"),
        ("attack", {"target": "Ogre", "weapon": "Bazooka"}, "Longsword, Dagger, Javelin, Fists"),
        ("attack", {"target": "Ogre", "aim": "eye", "martial_art": "Lunge"}, "cannot be combined"),
        ("attack", {"target": "Ogre", "martial_art": "Fencing"}, "passive"),
        ("attack", {"target": "Ogre", "rp": "x" * 501}, "500 characters"),
        ("attack", {"target": "x" * 6000}, "Nobody here"),
        ("attack", {"target": " "}, "Nobody here"),
        ("dodge", {"skill": "Potion"}, "cannot go with a dodge"),
        ("use", {"ability": "Meteor"}, "Second wind, Potion"),
        ("use", {"ability": "Potion", "target": "Aria, Ogre"}, "at most 1 target"),
        ("concentrate", {"ability": "Potion"}, "needs no concentration"),
        ("weapon", {"weapon": "Javelin", "off_hand": "Dagger"}, "one-handed"),
        ("weapon", {"weapon": "Longsword", "off_hand": "Dagger"}, "Already in hand"),
        ("improvise", {"text": "x" * 501}, "500 characters"),
        ("init start", {}, "already has a fight"),
        ("init join", {"character": "Aria"}, "already"),
        ("init join", {"character": "Gandalf"}, "Borin"),
        ("init join", {"character": "Nyx", "side": "x" * 41}, "40 characters"),
    ],
)
async def test_a_players_bad_input_is_named_privately_and_spends_nothing(
    table, command, options, cause
):
    await table.set_up(foes=[OGRE])
    before = await table.row()
    assert cause in refusal(await table.slash(table.one, command, **options))
    assert await table.row() == before


async def test_a_gms_bad_input_is_named_privately_and_changes_nothing(table):
    await table.set_up(foes=[], begin=False)
    before = await table.row()
    for command, options, cause in [
        ("init begin", {}, "two sides"),
        ("pass", {}, "not begun"),
        ("init add", {"name": "Kraken"}, "hit points"),
        ("init add", {"name": "x" * 41, "hp": 1}, "40 characters"),
        ("init add", {"name": "Wolf", "count": 0}, "At least 1"),
        ("init add", {"name": "Wolf", "count": 10**15}, "100 fighters"),
        ("init add", {"name": "Imp", "hp": 0}, "Hit points: At least 1"),
        ("init add", {"name": "Imp", "hp": 3, "strength": 201}, "Strength: At most 200"),
    ]:
        assert cause in refusal(await table.slash(table.gm, command, **options))
    assert await table.row() == before


async def test_a_player_can_withdraw_before_the_fight_begins(table):
    await table.set_up("Aria", "Borin", begin=False)
    assert "GM" in refusal(await table.slash(table.one, "init remove", target="Borin"))
    assert "Aria leaves" in said(await table.slash(table.one, "init remove", target="Aria"))


async def test_status_offers_the_turns_buttons_if_the_prompt_is_lost(table):
    await table.set_up(foes=[OGRE])
    await table.manager.delete(table.latest)
    status = await table.slash(table.one, "init status")
    assert "Longsword: 1d8, one-handed, in hand" in said(status)
    await table.press(table.one, "Attack", status.response)
    assert "Aria attacks Ogre" in table.told


async def test_roll_and_help_need_no_fight(french_table):
    table = french_table
    table.dice.load(damage=[3, 4])
    rolled = await table.slash(table.one, "roll", dice="2D6 + 1")
    assert said(rolled) == f"🎲 <@{table.one.id}> lance 2d6+1 [3, 4] → 8"
    assert table.pinged() == set()
    assert (await table.slash(table.one, "roll", secret=True)).response.ephemeral
    page = (await table.slash(table.one, "help")).response
    for topic in labels(page):
        await table.press(table.one, topic, page)
        assert said(await table.press(table.one, topic, page)).startswith(topic)


async def test_a_disarmed_fighter_is_offered_its_weapon_before_it_punches(table):
    await table.set_up(foes=[("Ogre", {"hp": 90})], mode="combo")
    await table.slash(table.gm, "combo", actions="disarm Aria")
    await table.slash(table.one, "pass")
    await table.slash(table.gm, "pass")
    picker = (await table.press(table.one, "Attack")).response
    await table.choose(table.one, picker, "Longsword")
    await table.press(table.one, "Ogre", picker)
    assert "Aria attacks Ogre (Longsword" in table.told
