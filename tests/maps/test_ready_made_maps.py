import pytest

from bot.maps.ready_made import maps
from rules.field import walking
from rules.field.grid import grid_of
from rules.model.battle_map import GROUNDS
from rules.model.squares import squares_in


def test_each_map_is_named_in_both_languages_and_is_otherwise_the_same():
    assert len(maps("en")) >= 8
    for key, english in maps("en").items():
        french = maps("fr")[key]
        assert english.about != french.about
        assert english.map.name != french.map.name
        assert english.map == french.map.model_copy(update={"name": english.map.name})


@pytest.mark.parametrize("key", maps("en"))
def test_three_sides_have_room_and_can_walk_anywhere_without_opening_a_door(key):
    battle_map = maps("en")[key].map
    grid = grid_of(battle_map)
    footing = set(filter(grid.has_footing, range(len(grid.symbols))))
    zones = [set(map(grid.index, squares_in(block))) & footing for block in battle_map.starts]
    assert len(zones) == 3
    assert min(map(len, zones)) >= 4
    assert len(set().union(*zones)) == sum(map(len, zones))
    assert set(walking.within(grid, min(zones[0]), 1_000, ())) == footing
    assert set(grid.symbols) == set(GROUNDS)
