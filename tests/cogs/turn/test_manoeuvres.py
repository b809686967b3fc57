"""Manoeuvres, handing over and surrender, and what a player is told before choosing."""

import pytest

from rules.gm import commands as gm
from rules.model.battle_map import BattleMap
from rules.model.events import EffectGained
from rules.model.fight import FOES, Scene
from rules.model.sheet import Effect, Sheet
from tests.cogs.turn.test_menu import SLOW, offered, until_called
from tests.support.builder import Hand, builder
from tests.support.duels import duel
from tests.support.messages.catalogue import phrase, says
from tests.support.messages.reading import said
from tests.support.messages.refusals import assert_refused
from tests.support.table import controls

MODES = pytest.mark.parametrize("mode", ["classic", "combo"])
SCORES = {"hp": 30, "strength": 60, "dexterity": 60, "constitution": 60, "intelligence": 50}
SWORD = {"name": "Sword", "kind": "one_handed", "damage": "1d8"}
POTIONS = {"name": "Potion", "kind": "item", "heal": "5", "uses": 3}
LEDGE = ["........", ".....__.", "........"]
RUINS = ["........", "..#.....", "..#.....", "..#.....", "........"]


async def fight(table, mode="classic", *, rows=None, places=None, foes=("Orc",), die=10, **sheet):
    """Aria is called, with Borin at her side. She is the fastest."""
    await table.set_up("Aria", "Borin", foes=(), begin=False, mode=mode)
    entrants = [gm.Entrant(side=FOES, sheet=Sheet(name=n, **SLOW), secret=True) for n in foes]
    own = {**SCORES, "agility": 50, "weapons": [SWORD], "abilities": [POTIONS], **sheet}
    table.dice.load(pool=[die])
    await table.gm_plays(
        gm.Revise(target="Aria", sheet=Sheet(name="Aria", **own)),
        gm.Revise(target="Borin", sheet=Sheet(name="Borin", agility=20, **SCORES)),
        *(gm.Add(fighter=entrant) for entrant in entrants),
        *([gm.SetMap(map=BattleMap(rows=rows), places=places)] if rows else []),
        gm.Begin(),
    )
    await until_called(table, "Aria")


async def more(table, player=None):
    player = player or table.one
    label = phrase("button-more", (await table.row()).language)
    return Hand(table, player, await table.press(player, label))


async def gained(table):
    events = (event for entry in await table.entries() for event in entry.events)
    return [(e.who.name, e.effect) for e in events if isinstance(e, EffectGained)]


async def test_more_offers_what_is_possible_and_plays_a_trip(table):
    await fight(table)
    hand = await more(table)
    assert [option.split()[1].rstrip("…") for option in hand.options] == [
        *("Shove", "Trip", "Disarm", "Grapple", "Guard", "Hide", "Hand")
    ]
    await hand.do("🦵 Trip…")
    assert "Orc: 60%" in hand.text
    await hand.do("Orc")
    assert await gained(table) == [("Orc", "Prone")]


async def test_each_manoeuvre_has_its_option_and_can_be_queued(french_table):
    table = french_table
    await fight(table, "combo")
    for typed, reason in [
        ({"manoeuvre": "trip", "aim": "head"}, "manoeuvre-is-no-blow"),
        ({"manoeuvre": "shove", "target": "Aria"}, "target-self"),
    ]:
        refused = await table.slash(table.one, "attack", **{"target": "Orc", **typed})
        assert_refused(refused, reason, "fr")
    assert_refused(await table.slash(table.one, "brace", guard="Orc"), "not-an-ally", "fr")
    assert [c["value"] for c in await table.suggest(table.two, "brace", "guard")] == ["Aria"]
    queued = await table.slash(table.two, "brace", guard="ari")
    assert "protège Aria" in said(queued)
    await table.slash(table.one, "attack", target="orc", manoeuvre="grapple")
    assert await gained(table) == [("Orc", "Held")]
    await until_called(table, "Aria")
    assert not says(table.latest, "note-guarded", "fr")  # declared, but still secret
    await table.slash(table.one, "pass")
    await until_called(table, "Aria")
    assert says(table.latest, "note-guarded", "fr", names="Borin")


async def test_the_menu_walks_round_a_foe_to_shove_it_over_the_edge(table):
    places = {"Aria": "B1", "Borin": "A3", "Orc": "E2", "Rat": "H3"}
    await fight(table, rows=LEDGE, places=places, foes=("Orc", "Rat"))
    (label,) = (label for label in offered(table.latest) if "Shove" in label)
    assert label.startswith(phrase("menu-likely-shove", target="Orc"))
    table.dice.load(save=[90])
    await table.choose(table.one, table.latest, label)
    assert ((await table.fighter("Aria")).at, (await table.fighter("Orc")).out) == ("D2", "fallen")


@MODES
@pytest.mark.parametrize(("move", "out"), [({}, "fallen"), ({"move": "E1"}, None)])
async def test_the_command_faces_the_edge_too_unless_it_names_a_square(table, mode, move, out):
    await fight(table, mode, rows=LEDGE, places={"Aria": "D1", "Borin": "A3", "Orc": "E2"})
    table.dice.load(save=[90])
    await table.slash(table.one, "attack", target="Orc", manoeuvre="shove", **move)
    assert (await table.fighter("Orc")).out == out
    assert (await table.fighter("Aria")).at == move.get("move", "D2")


async def test_the_odds_of_a_surrender_and_of_a_guard_say_what_they_are(table):
    await fight(table)
    surrender = await table.slash(table.one, "odds", action="I surrender")
    assert says(surrender, "odds-leaves", chance="100%")
    assert says(await table.slash(table.one, "odds", action="guard Borin"), "odds-guard-holds")


async def test_the_menu_does_not_aim_a_cone_at_friends_alone(table):
    cone = {"name": "Breath", "kind": "skill", "damage": "1d6"}
    cone["area"] = {"shape": "cone", "size": 6}
    places = {"Aria": "A1", "Borin": "B1", "Orc": "T1"}
    await fight(table, rows=["." * 20], places=places, abilities=[cone])
    assert not [label for label in offered(table.latest) if "Borin" in label]


async def test_the_shove_picker_and_the_builder_say_where_it_lands(table):
    await fight(table, "combo", rows=LEDGE, places={"Aria": "E1", "Borin": "A3", "Orc": "E2"})
    hand = await more(table)
    await hand.do("🫸 Shove…")
    assert says(hand.message, "shove-drop", square="F2")
    hand = await builder(table, table.one)
    await hand.do("Shove")
    assert says(hand.message, "shove-to", square="E3")
    table.dice.load(save=[90])
    await hand.do("Face the edge (+1)", "Declare (3)")
    assert (await table.fighter("Orc")).out == "fallen"


async def test_hiding_takes_cover_on_the_way(table):
    places = {"Aria": "B1", "Borin": "A5", "Orc": "H1"}
    await fight(table, rows=RUINS, places=places, agility=80)
    assert offered(table.latest)["🌫️ Hide"].startswith("80%")
    await table.slash(table.one, "dodge", hide=True)
    aria = await table.fighter("Aria")
    assert aria.hidden
    assert aria.at != "B1"
    await until_called(table, "Aria")
    assert says(table.latest, "note-hidden", names="Orc")
    assert "🌫️ Hide" not in offered(table.latest)


async def test_a_combo_pays_for_the_moves_to_a_far_hiding_place(table):
    rows = ["." * 12, "..#" + "." * 9, "..#" + "." * 9]
    await fight(table, "combo", rows=rows, places={"Aria": "G1", "Borin": "H3", "Orc": "L1"})
    hand = await builder(table, table.one)
    await hand.do("Hide", "Declare (4)")
    assert (await table.fighter("Aria")).hidden


@MODES
async def test_hiding_in_plain_view_is_not_offered_and_spends_nothing(table, mode):
    await fight(table, mode, rows=LEDGE, places={"Aria": "A1", "Borin": "A3", "Orc": "H1"})
    before = await table.fight()
    assert "🌫️ Hide" not in (await more(table)).options
    assert mode == "classic" or "Hide" not in (await builder(table, table.one)).options
    asked = await table.slash(table.one, "dodge", hide=True)
    key = "caution-in-sight" if mode == "combo" else "refused-hide-in-sight"
    assert says(asked, key, names="Orc")
    assert await table.fight() == before


async def test_with_no_map_the_scene_allows_hiding(table):
    await fight(table, "combo")
    hand = await more(table)
    await table.gm_plays(gm.SetScene(scene=Scene(hiding_places=False)))
    assert "🌫️ Hide" not in (await more(table)).options
    assert_refused(await table.slash(table.one, "dodge", hide=True), "no-hiding-places")
    await table.gm_plays(gm.SetScene(scene=Scene(hiding_places=True)))
    await hand.do("🌫️ Hide")
    assert (await table.fighter("Aria")).hidden


async def test_a_shield_is_offered_to_a_hurt_ally(table):
    await fight(table, armour=[{"name": "Shield", "ac": 10, "shield": True}])
    assert not any("Guard" in label for label in offered(table.latest))
    await table.gm_plays(gm.ChangeHp(target="Borin", change=-20))
    private = (await table.press(table.one, "▶ Play", table.latest)).response
    await table.choose(table.one, private, "🛡️ Guard Borin · 10/30 HP")
    assert (await table.fight()).guards == (("Aria", "Borin"),)


async def potions(table):
    fighters = (await table.fight()).fighters
    return {f.name: f.uses_left(a) for f in fighters for a in f.sheet.abilities if f.seat}


@MODES
async def test_handing_over_by_button_takes_a_count(table, mode):
    await fight(table, mode)
    hand = await (more(table) if mode == "classic" else builder(table, table.one))
    if mode == "classic":
        await hand.do("🎁 Hand over an item…", "Potion ×3", "Potion ×2", "Borin")
    else:
        await hand.do("Hand over an item", "Potion ×3", "×2", "Declare")
    assert await potions(table) == {"Aria": 1, "Borin": 2}


async def test_handing_over_by_command(table):
    await fight(table)
    things = await table.suggest(table.one, "use", "ability", give_to="Borin")
    assert [thing["value"] for thing in things] == ["Potion", "Sword"]
    (picked_first,) = await table.suggest(table.one, "use", "ability")
    for typed, reason in [
        ({"give_to": "Borin", "count": 4}, "not-that-many"),
        ({"give_to": "Borin", "count": 0}, "too-low"),
        ({"give_to": "Orc"}, "not-an-ally"),
        ({"give_to": "Borin", "target": "Aria"}, "give-or-use"),
        ({"count": 2}, "count-needs-taker"),
    ]:
        assert_refused(await table.slash(table.one, "use", ability="Potion", **typed), reason)
    await table.slash(table.one, "use", ability=picked_first["name"], give_to="Borin", count=3)
    assert await potions(table) == {"Borin": 3}


async def test_a_surrender_is_confirmed_then_done_at_once_even_out_of_turn(table):
    await fight(table, "combo")
    turn = table.latest
    assert_refused(await table.slash(table.two, "flee", surrender=True, as_="Aria"), "not-yours")
    asked = await table.slash(table.two, "flee", surrender=True, rp="Mercy!")
    assert (await table.fighter("Borin")).standing
    await table.press(table.two, phrase("button-confirm-surrender"), asked.response)
    assert ((await table.fighter("Borin")).out, (await table.fight()).turn) == (
        "surrendered",
        "Aria",
    )
    assert "Mercy!" in table.told
    hand = Hand(table, table.one, await table.press(table.one, "More", turn))
    await hand.do("Surrender", phrase("button-confirm-surrender"))
    assert (await table.fight()).winner == (await table.fighter("Orc")).side


async def test_in_a_duel_to_surrender_is_to_yield(table):
    await duel(table)
    asked = await table.slash(table.two, "flee", surrender=True)
    await table.press(table.two, "Yield", asked.response)
    assert (await table.fighter("Borin")).yielded
    assert (await table.fight()).decided


async def test_the_aim_picker_gives_each_zone_its_effect_and_odds(french_table):
    table = french_table
    await fight(table, "combo")
    hand = await more(table)
    await hand.do("Visée")
    (menu,) = (c for c in controls(hand.message) if "attack-how" in c["custom_id"])
    notes = {option["value"]: option.get("description") for option in menu["options"]}
    assert notes["leg"].startswith("🎯")
    assert phrase("effect-limping", "fr") in notes["leg"]
    assert notes["leg"].split("%")[0] != notes["eye"].split("%")[0]
    hand = await builder(table, table.one)
    await hand.do("⚔️ Orc", phrase("panel-how", "fr", part="attaque"))
    assert all(says(hand.message, f"effect-{name}", "fr") for name in ("limping", "blinded"))


async def test_an_ability_that_must_wait_says_why(table):
    blast = {"kind": "technique", "damage": "1", "save": {"test": "agility", "half": True}}
    abilities = [
        {**blast, "name": "Roar", "cooldown": 2},
        {**blast, "name": "Breath", "recharge": 33},
        {**blast, "name": "Fury", "locked": True},
    ]
    await fight(table, abilities=abilities)
    assert "Agility" in offered(table.latest)["✨ Roar → Orc"]
    table.dice.load(recharge=[99])
    for name in ("Roar", "Breath"):
        await table.slash(table.one, "use", ability=name, target="Orc")
        await until_called(table, "Aria")
    reasons = [
        phrase("waiting-cooldown", turns=1),
        phrase("waiting-recharge", chance=33),
        phrase("waiting-locked"),
    ]
    suggested = await table.suggest(table.one, "use", "ability")
    assert {choice["name"].split(" · ")[1] for choice in suggested} == set(reasons)
    hand = await more(table)
    await hand.do("Use")
    assert all(reason in hand.text for reason in reasons)
    assert all(button["disabled"] for button in controls(hand.message))
    await table.slash(table.one, "pass")
    assert says(await table.slash(table.one, "use", ability="Roar"), "early-queued")


async def test_a_foe_that_only_an_ally_has_noticed_is_no_target(table):
    await fight(table, foes=("Orc", "Spy"))
    await table.gm_plays(
        gm.GiveEffect(target="Aria", effect=Effect(name="Stung", taunt=True), source="Orc"),
        gm.SetHidden(target="Spy", noticed_by=("Borin",)),
    )
    assert says(table.latest, "note-taunted", names="Orc")
    assert says(table.latest, "note-unaware", names="Spy")
    assert list(offered(table.latest)) == ["⚔️ Attack Orc", "🔎 Search"]
    for option in ("target", "fallback", "at"):
        assert "Spy" not in [c["value"] for c in await table.suggest(table.one, "use", option)]
    await table.slash(table.one, "pass")
    assert "⚔️ Attack Spy" in offered(table.latest)


async def test_attention_is_offered_only_for_a_counter_that_it_could_help(table):
    await fight(table, "combo", foes=("Orc", "Rat"))
    for steps, useful in [
        (["⚔️ Orc"], False),
        (["Targeted counter", "Rat"], False),  # it all goes there anyway
        (["Generic counter"], True),
    ]:
        hand = await builder(table, table.one)
        await hand.do(*steps)
        assert ("Attention" in hand.options) == useful


async def test_a_pool_too_low_for_the_weapon_is_told_what_it_can_do(table):
    crossbow = {"name": "Crossbow", "kind": "slow_missile", "damage": "1"}
    await fight(table, "combo", die=1, weapons=[crossbow], agility=5, intelligence=1)
    instead = "attack (Fists), use (Potion), counter, move or pass"
    assert says(table.latest, "note-low-pool", weapon="Crossbow", instead=instead)
    assert instead in said(await table.slash(table.one, "attack", target="Orc"))
