import pytest

from bot.sheets.history import sheet_changes
from bot.sheets.history.merging import carried_over
from bot.storage.sheets.sheets import CharacterState
from bot.text.refusals import explain
from bot.text.words import LANGUAGES, Words
from rules.model.sheet import Sheet, names_of
from rules.refusal import Refusal

EN, FR = Words("en").plain, Words("fr").plain
SWORD = {"name": "Sword", "kind": "one_handed", "damage": "1d8"}
BOW = {"name": "Bow", "kind": "fast_missile", "damage": "1d6"}
POTION = {"name": "Potion", "kind": "item", "heal": "2d6", "uses": 2}
BOLT = {"name": "Bolt", "kind": "spell", "damage": "1d6", "uses": 3}


def state(**fields):
    own = {key: fields.pop(key) for key in CharacterState.model_fields if key in fields}
    return CharacterState(sheet=Sheet(**{"name": "Aria", "hp": 30, "mana": 9, **fields}), **own)


def test_every_field_of_a_character_has_words():
    fields = {*Sheet.model_fields, *CharacterState.model_fields} - {"sheet", "uses_spent"}
    assert set(sheet_changes.WORDED) == fields
    assert [f for f in fields for each in LANGUAGES if not Words(each).has(f"fact-{f}")] == []


@pytest.mark.parametrize(
    ("before", "after", "told"),
    [
        ({"dexterity": 58}, {"dexterity": 200}, ["Dexterity 58 → 200"]),
        ({"wounds": 18}, {}, ["Hit points left 12 → 30"]),
        ({}, {"mana_spent": 4, "xp": 7}, ["XP 0 → 7", "Mana left 9 → 5"]),
        ({}, {"speed": 12}, ["Speed (m) — → 12"]),
        ({}, {"abilities": [POTION]}, ["+ Potion ×2 (item, heals 2d6)"]),
        ({"abilities": [POTION]}, {}, ["− Potion ×2"]),
        (
            {"abilities": [POTION, BOLT]},
            {"abilities": [POTION, BOLT | {"uses": 9}], "uses_spent": {"Potion": 1}},
            ["Potion ×2 → ×1", "Bolt 3/3 → 9/9"],
        ),
        ({"weapons": [SWORD]}, {"weapons": [SWORD | {"damage": "9d8"}]}, ["Sword: 1d8 → 9d8"]),
        (
            {"weapons": [SWORD, BOW]},
            {"weapons": [SWORD, BOW], "wielding": ["Bow"]},
            ["In hand: Sword → Bow"],
        ),
        ({}, {"armour": [{"name": "Mail", "ac": 20}]}, ["+ Mail (AC 20)"]),
        ({}, {"martial_arts": [{"name": "Kata", "attack": 5}]}, ["+ Kata (passive, +5 to hit)"]),
        ({"skills": {"Stealth": 65}}, {"skills": {"Stealth": 70}}, ["Stealth 65% → 70%"]),
        (
            {"modifiers": {"ac": 5}},
            {"resistances": {"fire": 9}},
            ["− AC +5", "+ Fire resistance 9%"],
        ),
        ({"inventory": {"Rope": 1}}, {"coins": 5}, ["− Rope ×1", "Gold coins 0 → 5"]),
        ({"notes": ["Shy"]}, {"talents": ["relentless"]}, ["+ Relentless", "− 📝 Shy"]),
        ({}, {"master_id": 4, "portrait": "picture-1"}, ["New portrait", "Master: — → Borin"]),
    ],
)
def test_a_change_reads_as_before_and_after(before, after, told):
    assert sheet_changes.lines(state(**before), state(**after), EN, {4: "Borin"}) == told
    assert len(sheet_changes.lines(state(**after), state(**before), FR)) == len(told)


def test_a_conflict_names_its_field_in_the_language_of_the_reader():
    rated = [state(skills={"Nage": rating}) for rating in (10, 20, 30)]
    with pytest.raises(Refusal) as refused:
        carried_over(*rated)
    assert "Compétences › Nage" in explain(refused.value, FR)


def test_a_weapon_that_comes_back_is_in_hand_again():
    back = carried_over(
        state(weapons=[BOW], xp=5), state(weapons=[BOW]), state(weapons=[SWORD, BOW])
    )
    assert (names_of(back.sheet.weapons), back.xp) == (("Sword", "Bow"), 5)
