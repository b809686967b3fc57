"""Things and money as people type them, in a list or on a pasted sheet."""

import pytest

from bot.sheets import loot
from bot.sheets.importing.reading import read_text
from rules.refusal import Refusal


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("Deux torches et cent po", {"torches": 2, "gold": 100}),
        ("Une corde et une carte", {"corde": 1, "carte": 1}),
        ("three healing potions and a rope", {"healing potions": 3, "rope": 1}),
        ("Two handed sword, Seven League Boots", {"Two handed sword": 1, "Seven League Boots": 1}),
        ("One handed axe, flint and steel", {"One handed axe": 1, "flint and steel": 1}),
        ("deux cents clous, 2 gold rings", {"deux cents clous": 1, "gold rings": 2}),
    ],
)
def test_numbers_in_words_count_unless_they_are_part_of_a_name(typed, read):
    assert {item.name: item.uses for item in loot.read_loot(typed)} == read


@pytest.mark.parametrize(
    ("reason", "lists"),
    [
        ("xp-is-no-thing", ["rope, 50 XP", "50xp", "100 points d'expérience"]),
        ("odd-coins", ["1k gold", "2d6 po", "1,5 po", "5 gold each", "50 po chacun"]),
        ("odd-coins", ["mille po", "deux cents pièces d'or", "a hundred gold"]),
    ],
)
def test_xp_and_unreadable_gold_never_become_things(reason, lists):
    for typed in lists:
        with pytest.raises(Refusal) as refused:
            loot.read_loot(typed)
        assert refused.value.reason == reason, typed


@pytest.mark.parametrize(
    ("line", "coins", "inventory"),
    [
        ("Bourse : 12 pa", 0, {"pa": 12}),
        ("Bourse : 35 po 12 pa", 35, {"pa": 12}),
        ("Purse: 1,200gp, 8sp", 1200, {"sp": 8}),
    ],
)
def test_only_the_gold_of_a_pasted_purse_is_gold(line, coins, inventory):
    (sheet,) = read_text(f"Nom : Lyra\nPV 10\n{line}", "fr").sheets
    assert (sheet.coins, sheet.inventory, sheet.notes) == (coins, inventory, ())


def test_a_pasted_item_works_when_its_number_is_a_word():
    (sheet,) = read_text("Nom : Lyra\nPV 10\nInventaire : trois potions de soin", "fr").sheets
    assert [(item.uses, bool(item.heal)) for item in sheet.abilities] == [(3, True)]
