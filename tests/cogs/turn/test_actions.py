"""Every action of a classic turn, by slash command and by buttons."""

import pytest

from tests.support import simulator
from tests.support.messages.catalogue import containing, like, phrase, says
from tests.support.messages.pieces import blows_told, hp, roll
from tests.support.messages.reading import said
from tests.support.messages.refusals import assert_refused
from tests.support.table import controls, labels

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
    assert blows_told(table.told, name="Aria", target="Ogre")
    assert f"Dagger · {phrase('aiming-head')}" in table.told
    assert says(table.told, "on-head")
    assert controls(picker) == []


async def test_a_martial_art_by_buttons_and_by_command(table):
    await table.set_up(foes=[OGRE, IMP])
    picker = await table.open_picker(table.one, "Attack")
    await table.press(table.one, "Aim", picker)
    await table.choose(table.one, picker, "Lunge")
    await table.press(table.one, "Imp", picker)
    assert roll("attack", 10, 57, strength=62, Fencing="+5", Lunge="−10") in table.told
    await foes_pass(table)
    await table.slash(table.one, "attack", target="imp", martial_art="lun")
    assert (await table.fighter("Imp")).hp == 70


async def test_point_blank_and_the_gms_modifiers(table):
    await table.set_up(foes=[("Bandit", {"revealed": True})])
    options = {"target": "Bandit", "aim": "torso", "modifier": -20, "aim_penalty": 5}
    assert_refused(await table.slash(table.one, "attack", **options), "gm-modifiers")
    await table.slash(table.gm, "attack", **options)
    assert (
        roll("attack", 10, 57, strength=62, Fencing="+5", point_blank="+10", gm="−20") in table.told
    )
    assert roll("aim", 10, 43, dexterity=58, armour="−10", distance="−5") in table.told


async def test_a_dodge_with_a_skill(table):
    await table.set_up(foes=[OGRE])
    picker = (await table.press(table.one, "More")).response
    await table.press(table.one, "Dodge + skill", picker)
    assert labels(picker) == ["Second wind"]
    await table.press(table.one, "Second wind", picker)
    assert says(table.told, "told-stance-dodge", name="Aria")
    assert says(
        await table.slash(table.gm, "attack", target="Aria"), "verdict-dodged", target="Aria"
    )
    await table.slash(table.one, "dodge", skill="second")
    assert (await table.fighter("Aria")).spent == (("Second wind", 2),)


async def test_a_free_skill_keeps_the_turn_and_pings_nobody_again(table):
    await table.set_up("Borin", foes=[OGRE])
    await table.press(table.one, "War cry", await table.open_picker(table.one, "Use"))
    assert says(table.told, "told-free")
    assert table.pinged() == set()
    await table.press(table.one, "Attack")
    assert roll("attack", 10, 83, strength=83) in table.told


async def test_concentrating_then_casting_on_several_targets_by_buttons(table):
    await table.without_pictures()
    await table.set_up("Selene", foes=[OGRE, IMP])
    picker = await table.open_picker(table.one, "Use")
    await table.press(table.one, "Concentrate: Thunderstorm", picker)
    assert says(table.tracker, "status-concentrating", turns=1)
    await foes_pass(table)
    too_soon = await table.slash(table.one, "use", ability="Thunderstorm")
    assert_refused(too_soon, "needs-concentration", name="Thunderstorm", done=1, needed=2)
    await table.press(table.one, "Concentrate: Thunderstorm")
    await foes_pass(table)
    picker = (await table.press(table.one, "Unleash Thunderstorm")).response
    await table.choose(table.one, picker, "Imp", "Ogre")
    fight = await table.fight()
    assert [fighter.hp for fighter in fight.fighters[1:]] == [82, 82]
    assert says(table.tracker, "mana-left", mana=14, most=24)


async def test_targets_named_while_concentrating_are_remembered(table):
    await table.set_up("Selene", foes=[OGRE, IMP])
    for options in ({"target": "imp"}, {}):
        await table.slash(table.one, "concentrate", ability="thunder", **options)
        await foes_pass(table)
    await table.slash(table.one, "use", ability="thunder")
    cast = phrase("told-spell", name="Selene", ability="Thunderstorm", count=1, targets="Imp")
    assert says(table.told, "labelled", label=cast, text=like("damage"))


async def test_a_healer_raises_a_fallen_friend(table):
    brute = ("Brute", {"hp": 50, "agility": 200, "damage": "90"})
    await table.set_up("Aria", "Oswin", foes=[brute])
    await table.slash(table.gm, "attack", target="Aria")
    picker = await table.open_picker(table.two, "Use")
    await table.press(table.two, "Healing", picker)
    await table.press(table.two, "Aria", picker)
    assert says(table.told, "told-raised", told=like("labelled", label="Aria", text=hp(5, 34)))


async def test_a_potion_with_no_target_is_for_oneself_and_runs_out(table):
    await table.set_up(foes=[OGRE])
    await table.slash(table.gm, "gm damage", target="Aria", amount="1")
    drunk = await table.slash(table.one, "use", ability="potion")
    alone = phrase("told-ability", name="Aria", ability="Potion", count=0, targets="")
    assert says(drunk, "labelled", label=alone, text=like("healing", amount=1))
    await foes_pass(table)
    assert_refused(
        await table.slash(table.one, "use", ability="potion"), "no-uses-left", name="Potion"
    )
    assert [c["value"] for c in await table.suggest(table.one, "use", "ability")] == ["Second wind"]


async def test_changing_weapon_by_buttons_and_by_command(table):
    await table.set_up(foes=[OGRE])
    await table.press(table.one, "Javelin", (await table.slash(table.one, "weapon")).response)
    assert (await table.fighter("Aria")).wielding == ("Javelin",)
    await foes_pass(table)
    await table.slash(table.one, "weapon", weapon="dagger", off_hand="long")
    assert says(table.told, "told-weapon_changed", weapons="Dagger + Longsword")


async def test_an_improvisation_form_opened_before_a_restart_reaches_the_gm(table):
    await table.set_up("Aria", "Borin", foes=[OGRE])
    form = await table.press(
        table.one, "Improvise", (await table.press(table.one, "More")).response
    )
    await table.restart()
    await table.one.submit_modal(form, {"text": "I tip the table over"})
    assert says(table.told, "told-improvised", name="Aria", text="*I tip the table over*")
    assert table.pinged() == {table.gm.id, table.two.id}


async def test_the_gm_rules_on_a_failed_flight_while_play_goes_on(table):
    await table.set_up("Aria", "Borin", foes=[OGRE], terrain="very_rough")
    table.dice.load(flee=[90])
    await table.slash(table.one, "flee")
    failed = table.latest
    assert roll("flee", 90, 52, "failure", agility=62, terrain="−10") in table.told
    assert table.pinged() == {table.gm.id, table.two.id}
    await table.slash(table.two, "pass")
    assert_refused(await table.press(table.one, "GM: Aria escapes", failed), "gm-only")
    await table.press(table.gm, "GM: Aria escapes", failed)
    assert (await table.fighter("Aria")).state == "fled"


async def test_a_ruling_button_does_not_serve_for_a_later_flight(table):
    await table.set_up(foes=[OGRE], terrain="impassable")
    await table.slash(table.one, "flee")
    first = table.latest
    await foes_pass(table)
    assert says(table.told, "told-stayed", name="Aria")
    await table.slash(table.one, "flee")
    assert_refused(await table.press(table.gm, "GM: Aria escapes", first), "stale")
    await table.press(table.gm, "GM: Aria stays")
    assert not (await table.fighter("Aria")).awaits_ruling


async def test_the_scene_is_set_when_the_fight_opens(table):
    await table.set_up("Kael", foes=[OGRE], auto_flee=True, clear_shot=False)
    aimed = await table.slash(table.one, "attack", target="Ogre", aim="eye")
    assert_refused(aimed, "no-clear-shot")
    assert not says(await table.slash(table.one, "flee"), "roll-flee")
    assert (await table.fighter("Kael")).state == "fled"


async def test_a_companion_is_run_by_its_masters_player(table):
    await table.set_up("Kael", foes=[OGRE, ("Automaton", {"player": table.two})])
    await table.slash(table.one, "pass")
    assert table.pinged() == {table.one.id}
    bitten = await table.slash(table.one, "attack", target="Ogre")
    assert blows_told(bitten, name="Fang", target="Ogre")
    assert "Bite" in said(bitten)
    assert table.pinged() == {table.two.id}
    assert says(await table.slash(table.two, "pass"), "told-pass", name="Automaton")


async def test_only_a_fighters_player_or_the_gm_acts_for_it(table):
    await table.set_up("Aria", "Borin", foes=[OGRE])
    before, dodge = await table.row(), controls(table.latest)[1]["custom_id"]
    assert_refused(await table.slash(table.two, "dodge", as_="Aria"), "not-yours", name="Aria")
    assert_refused(await table.press(table.two, "Dodge"), "turn-of-another", name="Aria")
    assert_refused(await table.press(table.stranger, "Dodge"), "not-in-fight")
    elsewhere = table.guild.create_text_channel("elsewhere")
    assert_refused(await simulator.forge_press(table.one, elsewhere, dodge), "fight-over")
    for command, options in [
        ("add", {"name": "Wolf"}),
        ("remove", {"target": "Aria"}),
        ("end", {}),
    ]:
        assert_refused(await table.slash(table.one, f"init {command}", **options), "gm-only")
    assert await table.row() == before
    assert says(await table.slash(table.gm, "pass"), "told-pass", name="Aria")


@pytest.mark.parametrize(
    ("command", "options", "reason", "details"),
    [
        ("attack", {"target": "Aria"}, "target-self", {}),
        (
            "attack",
            {"target": "Ogre", "weapon": "Javelin"},
            "weapon-not-at-hand",
            {"name": "Javelin"},
        ),
        (
            "attack",
            {"target": "Ogre", "weapon": "Bazooka"},
            "unknown-weapon",
            {"known": f"Longsword, Dagger, Javelin, {phrase('fists')}"},
        ),
        (
            "attack",
            {"target": "Ogre", "aim": "eye", "martial_art": "Lunge"},
            "aim-with-martial-art",
            {"name": "Lunge"},
        ),
        (
            "attack",
            {"target": "Ogre", "martial_art": "Fencing"},
            "passive-martial-art",
            {"name": "Fencing"},
        ),
        ("attack", {"target": "Ogre", "rp": "x" * 501}, "too-long", {"place": "rp", "limit": 500}),
        ("attack", {"target": "x" * 6000}, "unknown-fighter", {}),
        ("attack", {"target": " "}, "unknown-fighter", {}),
        ("dodge", {"skill": "Potion"}, "not-a-dodge-skill", {"name": "Potion"}),
        ("use", {"ability": "Meteor"}, "unknown-ability", {"known": "Second wind, Potion"}),
        ("use", {"ability": "Potion", "target": "Aria, Ogre"}, "too-many-targets", {"limit": 1}),
        ("concentrate", {"ability": "Potion"}, "no-concentration-needed", {"name": "Potion"}),
        ("weapon", {"weapon": "Javelin", "off_hand": "Dagger"}, "cannot-pair", {}),
        ("weapon", {"weapon": "Longsword", "off_hand": "Dagger"}, "already-in-hand", {}),
        ("improvise", {"text": "x" * 501}, "too-long", {"place": "text", "limit": 500}),
        ("init start", {}, "fight-already-open", {}),
        ("init join", {"character": "Aria"}, "already-joined", {"name": "Aria"}),
        (
            "init join",
            {"character": "Gandalf"},
            "unknown-character",
            {"known": containing("Borin")},
        ),
        (
            "init join",
            {"character": "Nyx", "side": "x" * 41},
            "too-long",
            {"place": "side", "limit": 40},
        ),
    ],
)
async def test_a_players_bad_input_is_named_privately_and_spends_nothing(
    table, command, options, reason, details
):
    await table.set_up(foes=[OGRE])
    before = await table.row()
    assert_refused(await table.slash(table.one, command, **options), reason, **details)
    assert await table.row() == before


async def test_a_gms_bad_input_is_named_privately_and_changes_nothing(table):
    await table.set_up(foes=[], begin=False)
    before = await table.row()
    for command, options, reason, details in [
        ("init begin", {}, "needs-two-sides", {}),
        ("pass", {}, "not-begun", {}),
        ("init add", {"name": "Kraken"}, "unknown-monster", {"name": "Kraken"}),
        ("init add", {"name": "x" * 41, "hp": 1}, "too-long", {"place": "name", "limit": 40}),
        ("init add", {"name": "Wolf", "count": 0}, "too-low", {"place": "count", "limit": 1}),
        ("init add", {"name": "Wolf", "count": 10**15}, "too-many-fighters", {"limit": 100}),
        ("init add", {"name": "Imp", "hp": 0}, "too-low", {"place": "hp", "limit": 1}),
        (
            "init add",
            {"name": "Imp", "hp": 3, "strength": 201},
            "too-high",
            {"place": "strength", "limit": 200},
        ),
    ]:
        assert_refused(await table.slash(table.gm, command, **options), reason, **details)
    assert await table.row() == before


async def test_a_player_can_withdraw_before_the_fight_begins(table):
    await table.set_up("Aria", "Borin", begin=False)
    assert_refused(await table.slash(table.one, "init remove", target="Borin"), "gm-only")
    assert says(
        await table.slash(table.one, "init remove", target="Aria"), "told-removed", name="Aria"
    )


async def test_status_offers_the_turns_buttons_if_the_prompt_is_lost(table):
    await table.set_up(foes=[OGRE])
    await table.manager.delete(table.latest)
    status = await table.slash(table.one, "init status")
    sword = said(status).partition("Longsword")[2].partition("Dagger")[0]
    assert all(part in sword for part in ("1d8", phrase("kind-one_handed"), phrase("card-in-hand")))
    await table.press(table.one, "Attack", status.response)
    assert blows_told(table.told, name="Aria", target="Ogre")


async def test_roll_and_help_need_no_fight(french_table):
    table = french_table
    table.dice.load(damage=[3, 4])
    rolled = await table.slash(table.one, "roll", dice="2D6 + 1")
    assert said(rolled) == phrase(
        "rolled", language="fr", player=f"<@{table.one.id}>", dice="2d6+1 [3, 4]", total=8
    )
    assert table.pinged() == set()
    assert (await table.slash(table.one, "roll", secret=True)).response.ephemeral


async def test_a_disarmed_fighter_is_offered_its_weapon_before_it_punches(table):
    await table.set_up(foes=[("Ogre", {"hp": 90})], mode="combo")
    await table.slash(table.gm, "combo", actions="disarm Aria")
    await table.slash(table.one, "pass")
    await table.slash(table.gm, "pass")
    picker = (await table.press(table.one, "Attack")).response
    await table.choose(table.one, picker, "Longsword")
    await table.press(table.one, "Ogre", picker)
    assert blows_told(table.told, name="Aria", target="Ogre")
    assert " · Longsword · Attack" in table.told
