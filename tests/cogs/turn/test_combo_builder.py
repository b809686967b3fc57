import pytest

from bot.fights.play import saved_choices
from rules.gm.commands import ChangeHp, GiveEffect
from rules.model.combo.parts import Combo
from rules.model.sheet import Effect
from tests.support import simulator
from tests.support.builder import Hand, builder, combo_fight, last_combo, until_a_player
from tests.support.table import controls, labels, refusal, said, shown


def public(table):
    return "\n".join(shown(message.content) for message in table.messages())


async def test_a_common_combo_takes_four_taps_and_survives_a_restart(french_table):
    table = french_table
    await combo_fight(table)
    assert labels(table.latest) == [
        "Combo…",
        "Attaquer",
        "Contrer",
        "Plus…",
        "Depuis mon dernier tour",
    ]
    hand = Hand(table, table.one, await table.press(table.one, "Combo…"))
    assert "○○○○○ 0/5 · ⚡ réserve 20" in hand.text
    await hand.do("⚔️ Orc 2", "Répéter")
    assert "●●●○○ 3/5" in hand.text
    await table.restart()
    await hand.do("Déclarer (3)")
    assert hand.text == "✅ Aria · ●●●○○ 3/5 · attaque Orc 2 avec Épée longue, puis encore"
    assert "Aria, combo à 3 points : attaque Orc 2 (Épée longue) ×2" in table.told
    assert (await table.fighter("Aria")).pool == 17


async def test_only_what_is_legal_is_offered(table):
    await combo_fight(table, "Borin")
    hand = await builder(table, table.one)
    assert "Two weapons" not in hand.options
    await hand.do("⚔️ Orc 1")
    assert hand.buttons[:4] == ["Repeat (+2)", "Move (+1)", "Charge (+2)", "Mode…"]
    await hand.do("Repeat")
    assert hand.buttons[:2] == ["Move (+1)", "Mode…"]
    await hand.do("Move")
    assert hand.buttons == ["Declare (5)", "⭐ Save", "Start again"]
    await hand.do("repeat")
    assert "●●●○○ 3/5" in hand.text


async def test_required_complements_are_added_and_the_spell_stays_private(table):
    await combo_fight(table, "Selene", "Nyx")
    hand = await builder(table, table.one)
    await hand.do("Fireball")
    assert not any(label.startswith("Declare") for label in hand.buttons)
    await hand.do("Orc 1", "Orc 2")
    assert "added: components" in hand.text
    await hand.do("Declare (3)")
    assert "cast Fireball on Orc 1 and Orc 2, components" in hand.text
    assert "⚡ 18" in table.tracker
    assert "📣 3 · spell or magic item on Orc 1, Orc 2" in table.tracker
    assert "Fireball" not in public(table)
    assert "📣 3 · cast Fireball" in said(await table.slash(table.one, "init status"))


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
    again = await table.press(table.one, "Same as last round")
    assert "3/5 · attack Orc 2 with Javelin" in said(again)  # it is in hand by now
    await until_a_player(table)
    await table.gm_plays(ChangeHp(target="Orc 2", change=-900))
    hand = Hand(table, table.one, await table.press(table.one, "Same as last round"))
    assert "Nothing is declared yet" in hand.text
    await hand.do("Orc 3", "Declare")
    assert (await last_combo(table)).base.target == "Orc 3"


async def test_a_favourite_follows_its_player_to_a_later_fight(table, monkeypatch):
    monkeypatch.setattr(saved_choices, "MOST_FAVOURITES", 1)
    await combo_fight(table)
    hand = await builder(table, table.one)
    await hand.do("⚔️ Orc 2", "Repeat")
    await hand.fill("⭐ Save", "Flurry")
    assert "1 favourites" in refusal(await hand.fill("⭐ Save", "Other"))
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
    assert "attack Goblin 2 with Longsword, then again, charge" in hand.text
    hand = await builder(table, table.one)
    await hand.do("Delete a favourite", "flurry")
    assert "flurry" not in hand.options


async def test_a_declaration_counts_once_and_only_for_its_author(table):
    await combo_fight(table)
    hand = await builder(table, table.one)
    await hand.do("⚔️ Orc 1")
    (declare,) = [c["custom_id"] for c in controls(hand.message) if "declare" in c["custom_id"]]
    refusal(await simulator.forge_press(table.stranger, table.channel, declare))
    await hand.do("Declare")
    await until_a_player(table)
    assert "Too late" in refusal(await simulator.forge_press(table.one, table.channel, declare))
    assert (await table.fighter("Aria")).pool == 19


@pytest.mark.parametrize(
    ("hero", "command", "options", "declared"),
    [
        ("Aria", "dodge", {}, "1/5 · counter (generic)"),
        ("Aria", "brace", {}, "2/5 · brace"),
        ("Aria", "search", {}, "2/5 · search"),
        ("Aria", "flee", {}, "2/5 · flee"),
        ("Aria", "pass", {}, "1/5 · wait"),
        ("Aria", "weapon", {"weapon": "Javelin"}, "2/5 · wait, ready Javelin"),
        ("Aria", "improvise", {"text": "kick the table"}, "2/5 · manoeuvre “kick the table”"),
        ("Aria", "attack", {"target": "orc 1", "weapon": "Dagger"}, "added: ready Dagger"),
        ("Selene", "attack", {"target": "orc 1"}, "added: targeting"),
        ("Selene", "use", {"ability": "Fireball", "target": "orc 1"}, "added: components"),
        ("Selene", "use", {"ability": "Thunderstorm"}, "5/5 · ritual Thunderstorm"),
        ("Selene", "concentrate", {"ability": "Thunderstorm"}, "5/5 · ritual Thunderstorm"),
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
    assert "On whom?" in other.text
    picker = await table.slash(table.one, "concentrate", ability="Thunderstorm")
    await table.choose(table.one, picker.response, "Orc 1", "Orc 2")
    assert (await table.fighter("Orc 2")).hp < 900


async def test_a_free_ability_leaves_the_combo_to_declare(table):
    await combo_fight(table, "Borin")
    await (await builder(table, table.one)).do("Free: War cry")
    assert "Rage" in table.tracker
    assert (await table.fight()).turn == "Borin"
    assert "Combo…" in labels(table.latest)


async def test_in_classic_rounds_a_combo_is_priced_and_the_gm_can_switch(table):
    await table.set_up("Aria", "Borin", foes=(("Orc", {"hp": 900, "agility": 1}),))
    before = await table.fight()
    priced = said(await table.slash(table.two, "combo", actions="attack the orc twice"))
    assert "●●●●○ 4/5" in priced
    assert "/init mode" in priced
    hand = await builder(table, table.one)
    await hand.do("⚔️ Orc", "Repeat")
    assert "3/5" in hand.text
    assert not any(label.startswith("Declare") for label in hand.buttons)
    refusal(await table.slash(table.one, "init mode", mode="combo"))
    assert await table.fight() == before
    await table.slash(table.gm, "init mode", mode="combo")
    assert "combos from the next round" in table.tracker
    for _ in range(3):
        assert "Combo…" not in labels(table.latest)
        await table.slash(table.gm, "pass")
    assert "Combo…" in labels(table.latest)


async def test_a_hidden_fighter_declares_without_a_trace(table):
    await table.set_up(
        foes=(("Goblin", 1), ("Wraith", {"hp": 9, "agility": 1, "hidden": True})), mode="combo"
    )
    assert (await table.fight()).turn == "Wraith"
    hand = await builder(table, table.gm)
    await hand.do("Generic counter", "Declare")
    assert "Wraith" in hand.text
    assert "Wraith" not in public(table)
    assert "📣 1" not in table.tracker


async def test_the_tracker_names_the_effects_of_the_rules_in_its_language(french_table):
    await combo_fight(french_table)
    await french_table.gm_plays(GiveEffect(target="Aria", effect=Effect(name="Prone", turns=1)))
    assert "À terre (1)" in french_table.tracker


async def test_any_of_a_hundred_long_names_can_be_targeted(table):
    name = "*_" * 18
    await table.set_up(
        foes=((name, {"count": 99, "hp": 9, "agility": 1, "auto": True}),), mode="combo"
    )
    assert "▶ Aria" in table.tracker
    hand = await builder(table, table.one)
    await hand.do("Two weapons", "2/5", "3/5", "4/5", "5/5")
    target = hand.buttons[18].split(" · ")[0]
    await hand.do(hand.buttons[18], "Declare")
    assert (await last_combo(table)).base.target == target


async def test_an_undone_combo_is_not_the_last_one(table):
    await combo_fight(table)
    await table.slash(table.one, "attack", target="Orc 1")
    await until_a_player(table)
    await table.slash(table.one, "attack", target="Orc 2")
    await table.slash(table.gm, "gm undo")
    assert "attack Orc 1" in said(await table.press(table.one, "Same as last round"))
