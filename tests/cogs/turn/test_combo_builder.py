import pytest

from bot.fights.play import saved_choices
from rules.gm.commands import ChangeHp, GiveEffect
from rules.model.combo.parts import Combo
from rules.model.sheet import Effect
from tests.support import simulator
from tests.support.builder import Hand, builder, combo_fight, last_combo, until_a_player
from tests.support.messages.catalogue import containing, like, phrase, says
from tests.support.messages.pieces import attack, attack_twice
from tests.support.messages.reading import said
from tests.support.messages.refusals import assert_refused
from tests.support.table import controls, labels


async def test_a_common_combo_takes_four_taps_and_survives_a_restart(french_table):
    table = french_table
    await combo_fight(table)
    assert labels(table.latest) == [
        phrase(f"button-{key}", language="fr")
        for key in ("combo", "counter", "more", "catch-up", "details", "panel")
    ]
    hand = Hand(table, table.one, await table.press(table.one, "Combo…"))
    assert f"○○○○○ 0/5 · {phrase('builder-pool', language='fr', pool=20)}" in hand.text
    await hand.do("⚔️ Orc 2", "Répéter")
    assert "●●●○○ 3/5" in hand.text
    await table.restart()
    await hand.do("Déclarer (3)")
    twice = attack_twice("Orc 2", "Épée longue", language="fr")
    assert hand.text == phrase(
        "declared-in-full", language="fr", name="Aria", gauge="●●●○○ 3/5", combo=twice
    )
    assert says(table.told, "verdict-hit", "fr", name="Aria", target="Orc 2", blows=2)
    assert says(
        await table.press(table.two, "Détails"),
        "told-declared",
        language="fr",
        name="Aria",
        cost=3,
        combo=containing(like("declared-attack", target="Orc 2", weapons="Épée longue"), "×2"),
    )
    assert (await table.fighter("Aria")).pool == 17


async def test_only_what_is_legal_is_offered(table):
    await combo_fight(table, "Borin")
    hand = await builder(table, table.one)
    assert phrase("base-two_weapons") not in hand.options
    await hand.do("⚔️ Orc 1")
    assert hand.buttons[:4] == ["Repeat (+2)", "Move (+1)", "Charge (+2)", "Mode…"]
    await hand.do("Repeat", "Move")
    assert hand.buttons[:2] == ["Move (+1)", "Mode…"]
    await hand.do("Move")
    assert hand.buttons == ["Declare (5)", "⭐ Save", "Start again"]
    await hand.do("repeat")
    assert "●●●○○ 3/5" in hand.text


async def test_required_complements_are_added_and_the_spell_stays_private(table):
    await table.without_pictures()
    await combo_fight(table, "Selene", "Nyx")
    hand = await builder(table, table.one)
    await hand.do("Fireball")
    assert not any(label.startswith("Declare") for label in hand.buttons)
    await hand.do("Orc 1", "Orc 2")
    assert added("combo-components") in hand.text
    await hand.do("Declare (3)")
    cast = phrase("combo-cast", ability="Fireball")
    targets = phrase("combo-on", names=f"Orc 1 {phrase('combo-and')} Orc 2")
    assert f"{cast} {targets}, {phrase('combo-components')}" in hand.text
    assert says(table.tracker, "status-pool", pool=18)
    announced = f"{phrase('cost-magic')} {phrase('combo-on', names='Orc 1, Orc 2')}"
    assert says(table.tracker, "status-declared", cost=3, combo=announced)
    assert "Fireball" not in said(table.messages())
    assert says(await table.slash(table.one, "init status"), "status-declared", cost=3, combo=cast)


ORC = {"action": "attack", "target": "Orc 1", "weapon": "Longsword"}


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        (
            "⚔️ Orc 1|Aim or martial art: attack|Aim: Head|Repeat|Target: repeat|Orc 2"
            "|Aim or martial art: repeat|Lunge|Charge",
            {
                "base": {**ORC, "aim": "head"},
                "repeats": [{"target": "Orc 2", "martial_art": "Lunge"}],
                "complements": [{"action": "charge"}],
            },
        ),
        (
            "⚔️ Orc 1|Move (|Before or after: additional move|After|Mode…|powerful|Counter"
            "|Target: additional counter|Orc 2|When to react: additional counter|Flexible|Back"
            "|Attention|+1 Orc 2|+1 Orc 2|+1 Orc 1|Back|In concert with an ally|Borin",
            {
                "base": ORC,
                "complements": [
                    {"action": "move", "after": True},
                    {"action": "mode", "name": "powerful"},
                    {"action": "counter", "target": "Orc 2", "flexible": True},
                ],
                "attention": {"Orc 1": 1, "Orc 2": 2},
                "with": "Borin",
            },
        ),
        (
            "Attack: Javelin|Orc 1",
            {
                "base": {**ORC, "weapon": "Javelin"},
                "complements": [{"action": "ready", "weapon": "Javelin"}],
            },
        ),
        (
            "Generic counter|When to react: counter|Watching|Back|Ready a weapon|ready Javelin",
            {
                "base": {"action": "counter", "watch": True},
                "complements": [{"action": "ready", "weapon": "Javelin"}],
            },
        ),
        ("Two weapons|Orc 2", {"base": {"action": "two_weapons", "target": "Orc 2"}}),
        ("Grapple|Orc 2", {"base": {"action": "grapple", "target": "Orc 2"}}),
        ("Trip|Orc 1", {"base": {"action": "manoeuvre", "name": "trip", "target": "Orc 1"}}),
        (
            "Potion|Borin|Components or targeting|targeting",
            {
                "base": {"action": "use", "ability": "Potion", "targets": ["Borin"]},
                "complements": [{"action": "targeting"}],
            },
        ),
    ],
)
async def test_every_kind_of_part_is_within_reach(table, steps, expected):
    await combo_fight(table, "Aria", "Borin")
    await table.slash(table.gm, "gm damage", target="Borin", amount="1")
    await table.slash(table.two, "pass")
    hand = await builder(table, table.one)
    await hand.do(*steps.split("|"), "Declare")
    assert await last_combo(table) == Combo.model_validate({"by": "Aria", **expected})


async def test_actions_in_words_and_a_line_of_roleplay(table):
    await combo_fight(table)
    hand = await builder(table, table.one, rp="Catch!")
    await hand.fill("Another manoeuvre…", "throw sand")
    await hand.do("Dexterity", "Target: manoeuvre", "Orc 2", "Declare (2)")
    base = (await last_combo(table)).base
    assert (base.name, base.test, base.target) == ("throw sand", "dexterity", "Orc 2")
    assert "Catch!" in table.told
    await until_a_player(table)
    hand = await builder(table, table.one)
    await hand.fill("Extended action…", "pick the lock")
    await hand.do("Declare (5)")
    assert (await last_combo(table)).base.text == "pick the lock"


async def test_same_as_last_round_is_one_tap_until_the_target_falls(table):
    await combo_fight(table, foes=3)
    await table.slash(table.one, "attack", target="Orc 2", weapon="Javelin")
    await until_a_player(table)
    again = await table.press(table.one, "Same combo")
    assert costing(3, attack("Orc 2", "Javelin")) in said(again)  # it is in hand by now
    await until_a_player(table)
    await table.gm_plays(ChangeHp(target="Orc 2", change=-900))
    hand = Hand(table, table.one, await table.press(table.one, "Same combo"))
    assert says(hand.text, "builder-not-the-same")
    await hand.do("Orc 3", "Declare")
    assert (await last_combo(table)).base.target == "Orc 3"


async def test_a_favourite_follows_its_player_to_a_later_fight(table, monkeypatch):
    monkeypatch.setattr(saved_choices, "MOST_FAVOURITES", 1)
    await combo_fight(table)
    hand = await builder(table, table.one)
    await hand.do("⚔️ Orc 2", "Repeat")
    await hand.fill("⭐ Save", "Flurry")
    assert_refused(await hand.fill("⭐ Save", "Other"), "too-many-favourites", limit=1)
    await hand.do("Charge")
    await hand.fill("⭐ Save", "flurry")
    ending = await table.slash(table.gm, "init end")
    await table.press(table.gm, "End the fight", ending.response)

    await table.set_up(foes=(("Goblin", 2),), mode="combo")
    await until_a_player(table)
    assert "flurry" not in (await builder(table, table.gm)).options
    assert [c["value"] for c in await table.suggest(table.one, "combo", "actions")] == ["flurry"]
    hand = await builder(table, table.one)
    await hand.do("flurry", "Goblin 2", "Declare (5)")
    assert f"{attack_twice('Goblin 2', 'Longsword')}, {phrase('combo-charge')}" in hand.text
    hand = await builder(table, table.one)
    await hand.do("Delete a favourite", "flurry")
    assert "flurry" not in hand.options


async def test_a_declaration_counts_once_and_only_for_its_author(table):
    await combo_fight(table)
    hand = await builder(table, table.one)
    await hand.do("⚔️ Orc 1")
    (declare,) = [c["custom_id"] for c in controls(hand.message) if "declare" in c["custom_id"]]
    assert_refused(
        await simulator.forge_press(table.stranger, table.channel, declare), "not-your-button"
    )
    await hand.do("Declare")
    await until_a_player(table)
    assert_refused(await simulator.forge_press(table.one, table.channel, declare), "stale")
    assert (await table.fighter("Aria")).pool == 19


def costing(points, *pieces):
    return f"{points}/5 · {' '.join(pieces)}"


def added(key, **variables):
    return phrase("sentence-added", complements=phrase(key, **variables))


WAIT_AND_READY = f"{phrase('combo-wait')}, {phrase('combo-ready', weapon='Javelin')}"
KICK = phrase("combo-manoeuvre"), phrase("combo-quoted", text="kick the table")
RITUAL = costing(5, phrase("combo-ritual"), "Thunderstorm")


@pytest.mark.parametrize(
    ("hero", "command", "options", "declared"),
    [
        ("Aria", "dodge", {}, costing(1, phrase("combo-counter"), phrase("combo-generic"))),
        ("Aria", "brace", {}, costing(2, phrase("combo-brace"))),
        ("Aria", "search", {}, costing(2, phrase("combo-search"))),
        ("Aria", "flee", {}, costing(2, phrase("combo-flee"))),
        ("Aria", "pass", {}, costing(1, phrase("combo-wait"))),
        ("Aria", "weapon", {"weapon": "Javelin"}, costing(2, WAIT_AND_READY)),
        ("Aria", "improvise", {"text": "kick the table"}, costing(2, *KICK)),
        (
            "Aria",
            "attack",
            {"target": "orc 1", "weapon": "Dagger"},
            added("combo-ready", weapon="Dagger"),
        ),
        ("Selene", "attack", {"target": "orc 1"}, added("combo-targeting")),
        ("Selene", "use", {"ability": "Fireball", "target": "orc 1"}, added("combo-components")),
        ("Selene", "use", {"ability": "Thunderstorm"}, RITUAL),
        ("Selene", "concentrate", {"ability": "Thunderstorm"}, RITUAL),
    ],
)
async def test_a_classic_command_declares_its_smallest_combo_privately(
    table, hero, command, options, declared
):
    await combo_fight(table, hero, "Nyx")
    answer = await table.slash(table.one, command, **options)
    assert answer.response.ephemeral
    assert declared in said(answer)
    assert (await table.fight()).turn == "Nyx"


async def test_a_ritual_asks_for_its_targets_in_its_last_round(table):
    await combo_fight(table, "Selene")
    await table.slash(table.one, "concentrate", ability="Thunderstorm")
    await until_a_player(table)
    assert "Thunderstorm" not in str(labels(table.latest))
    other = Hand(table, table.one, await table.press(table.one, "Go on with the ritual"))
    assert says(other.text, "ask-target")
    picker = await table.slash(table.one, "concentrate", ability="Thunderstorm")
    await table.choose(table.one, picker.response, "Orc 1", "Orc 2")
    assert (await table.fighter("Orc 2")).hp < 900


async def test_a_free_ability_leaves_the_combo_to_declare(table):
    await table.without_pictures()
    await combo_fight(table, "Borin")
    await (await builder(table, table.one)).do("Free: War cry")
    assert "Rage" in table.tracker
    assert (await table.fight()).turn == "Borin"
    assert phrase("button-combo") in labels(table.latest)


async def test_in_classic_rounds_a_combo_is_priced_and_the_gm_can_switch(table):
    await table.without_pictures()
    await table.set_up("Aria", "Borin", foes=(("Orc", {"hp": 900, "agility": 1}),))
    before = await table.fight()
    priced = said(await table.slash(table.two, "combo", actions="attack the orc twice"))
    assert "●●●○○ 3/5" in priced
    assert says(priced, "refused-combo-in-classic")
    hand = await builder(table, table.one)
    await hand.do("⚔️ Orc", "Repeat")
    assert "3/5" in hand.text
    assert not any(label.startswith("Declare") for label in hand.buttons)
    assert_refused(await table.slash(table.one, "init mode", mode="combo"), "gm-only")
    assert await table.fight() == before
    await table.slash(table.gm, "init mode", mode="combo")
    assert says(table.tracker, "scene-next-combo")
    for _ in range(3):
        assert phrase("button-combo") not in labels(table.latest)
        await table.slash(table.gm, "pass")
    assert phrase("button-combo") in labels(table.latest)


async def test_a_hidden_fighter_declares_without_a_trace(table):
    await table.without_pictures()
    await table.set_up(
        foes=(("Goblin", 1), ("Wraith", {"hp": 9, "agility": 1, "hidden": True})), mode="combo"
    )
    await table.slash(table.gm, "gm turn", fighter="Wraith")
    hand = await builder(table, table.gm)
    await hand.do("Generic counter", "Declare")
    assert "Wraith" in hand.text
    assert "Wraith" not in said(table.messages())
    assert not says(table.tracker, "status-declared", cost=1)


async def test_the_tracker_names_the_effects_of_the_rules_in_its_language(french_table):
    await french_table.without_pictures()
    await combo_fight(french_table)
    await french_table.gm_plays(GiveEffect(target="Aria", effect=Effect(name="Prone", turns=1)))
    assert f"{phrase('effect-prone', language='fr')} (1)" in french_table.tracker


async def test_any_of_a_hundred_long_names_can_be_targeted(table):
    await table.without_pictures()
    name = "*_" * 18
    await table.set_up(
        foes=((name, {"count": 99, "hp": 9, "agility": 1, "auto": True}),), mode="combo"
    )
    assert "▶ Aria" in table.tracker
    hand = await builder(table, table.one)
    await hand.do("Two weapons", "2/5", "3/5", "4/5", "5/5")
    target = hand.buttons[18].split(" · ")[0]
    await hand.do(hand.buttons[18], "Declare")
    commands = (entry.command for entry in await table.entries())
    assert [c.base.target for c in commands if getattr(c, "by", None) == "Aria"] == [target]


async def test_an_undone_combo_is_not_the_last_one(table):
    await combo_fight(table)
    await table.slash(table.one, "attack", target="Orc 1")
    await until_a_player(table)
    await table.slash(table.one, "attack", target="Orc 2")
    await table.slash(table.gm, "gm undo")
    assert says(await table.press(table.one, "Same combo"), "combo-attack", target="Orc 1")
