import pytest

from bot.sheets import goods
from bot.sheets.importing.export import export_csv, export_json, export_xlsx
from bot.sheets.importing.reading import read_file, read_text
from bot.storage.sheets.sheets import CharacterState
from bot.text.baggage.inventory import stowed
from rules.model.sheet import Ability, Sheet, names_of
from rules.refusal import Refusal
from tests.support.trade import goods_in

NOBODY = CharacterState(sheet=Sheet(name="Aria", hp=9))


def given(text, state=NOBODY, language="en"):
    return goods.add(state, goods_in(text, state.sheet), language)


@pytest.mark.parametrize(
    ("text", "coins", "inventory"),
    [
        ("corde, 3 torches, 50 po", 50, {"corde": 1, "torches": 3}),
        ("1,200 gold; 5gp, 12 silver coins", 1205, {"silver coins": 12}),
        ("1 200 pièces d'or et 5 pièces d'argent", 1200, {"pièces d'argent": 5}),
        ("Clé, 2 cles, gold ring, Or x3", 3, {"Clé": 3, "gold ring": 1}),
        ("15 m de corde, Map (old, torn)", 0, {"15 m de corde": 1, "Map (old, torn)": 1}),
    ],
)
def test_a_list_reads_alike_as_a_gift_and_on_a_sheet(text, coins, inventory):
    (imported,) = read_text(f"Nom : Aria\nPV : 9\nInventaire : {text}").sheets
    for sheet in (given(text).sheet, imported):
        assert (sheet.coins, sheet.inventory, sheet.abilities) == (coins, inventory, ())
        assert not sheet.notes


@pytest.mark.parametrize(
    "text",
    [
        "Aria\nHP 9\nGold: 50\nGear:\n- Rope\n- Oil\n- holy water x2",
        "Aria\nPV 9\nBourse : 45 po\nSac : Rope, Oil, 2 holy water et 5 po",
        "Nom;PV;Or;Inventaire\nAria;9;50 po;Rope, Oil, 2 holy water",
        '{"name": "Aria", "hp": 9, "gold": "50 gp", "inventory": ["Rope", "Oil", "2 holy water"]}',
    ],
)
def test_every_import_fills_the_inventory_and_the_purse(text):
    (read,) = read_text(text).read
    expected = Sheet(name="Aria", hp=9, coins=50, inventory={"Rope": 1, "Oil": 1, "holy water": 2})
    assert (read.sheet, read.warnings) == (expected, ())


def test_every_export_reads_back():
    plain = given("corde, 3 torches, 50 po").sheet
    odd = given("2 daggers, Mail (AC 20, torso), Coat (AC 5, torso), =1+1").sheet
    for sheets in ([plain], [odd]):
        for data in (export_csv(sheets, "fr"), export_xlsx(sheets, "en"), export_json(sheets)):
            assert read_file(data, "export").sheets == sheets
    assert "corde, torches ×3" in export_csv([plain], "fr").decode()


@pytest.mark.parametrize("language", ["en", "fr"])
def test_spares_work_for_whoever_gets_them(language):
    state = given("Coat (AC 5, torso), Mail (AC 20, torso), 2 Épée (1d8)", language=language)
    assert (names_of(state.sheet.armour), len(state.sheet.inventory)) == (("Mail",), 2)
    state, coat = goods.take(state, "coat")
    state, sword = goods.take(state, "epees")
    other = goods.add(NOBODY, [coat, sword], language).sheet
    assert (other.armour[0].ac, other.armour[0].zone, other.weapons[0].damage) == (
        5,
        "torso",
        "1d8",
    )
    assert (state.sheet.inventory, state.sheet.weapons) == ({}, other.weapons)


@pytest.mark.parametrize(
    ("name", "count", "reason"),
    [("or", 6, "not-that-much"), ("Potions", 3, "not-that-many"), ("lute", 1, "not-owned")],
)
def test_nobody_parts_with_more_than_they_have(name, count, reason):
    with pytest.raises(Refusal, match=reason):
        goods.take(given("2 potions, 5 gold"), name, count)


def test_only_what_is_no_more_than_a_name_and_a_number_is_stowed():
    stay = [
        Ability(name="Locket", kind="item", flavour="Her mother's."),
        Ability(name="Lockpicks", kind="item", test="dexterity"),
        Ability(name="Orb", kind="item", mana=1),
    ]
    counts = {"Torch": 3, "gold": 50, "20 po": 1, "Rope": None, "Bread": 1}
    items = [Ability(name=name, kind="item", uses=uses) for name, uses in counts.items()]
    sheet = Sheet(name="Aria", hp=9, abilities=[*stay, *items])
    sheet, spent = stowed(sheet, {"Torch": 1, "gold": 10, "Bread": 1})
    assert (sheet.inventory, sheet.coins, spent) == ({"Torch": 2, "Rope": 1}, 60, {})
    assert list(sheet.abilities) == stay
