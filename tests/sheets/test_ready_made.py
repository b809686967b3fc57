from typing import get_args

import pytest

from benchmarks.encounters import measure
from bot.maps.ready_made import maps
from bot.sheets import ready_made
from bot.text.sheet_card import card
from bot.text.words import HEROES, LANGUAGES, Words
from rules.field.places import check_footing
from rules.model.sheet import Ability, AbilityKind, Effect, Talent, Weapon, WeaponKind


def sheets(language):
    collections = (
        ready_made.collection(which, language).values() for which in ("heroes", "monsters")
    )
    return [
        s
        for collection in collections
        for entry in collection
        for s in (entry.sheet, *entry.companions)
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_six_heroes_and_the_monsters_can_be_shown(language):
    assert len(ready_made.collection("heroes", language)) == 6
    assert len(ready_made.collection("monsters", language)) == 19
    for sheet in sheets(language):
        assert sheet.weapons[0].name in "".join(card(sheet, Words(language).plain))


def test_between_them_they_use_every_rule():
    everyone = sheets("en")
    weapons = [weapon for sheet in everyone for weapon in sheet.weapons]
    abilities = [ability for sheet in everyone for ability in sheet.abilities]
    effects = [thing.effect for thing in (*weapons, *abilities) if thing.effect]
    assert {weapon.kind for weapon in weapons} == set(get_args(WeaponKind))
    assert {ability.kind for ability in abilities} == set(get_args(AbilityKind))
    assert {talent for sheet in everyone for talent in sheet.talents} == set(get_args(Talent))
    assert {art.active for sheet in everyone for art in sheet.martial_arts} == {True, False}
    for model, things in ((Weapon, weapons), (Ability, abilities), (Effect, effects)):
        assert set().union(*(t.model_fields_set for t in things)) == set(model.model_fields)


@pytest.mark.parametrize("key", ready_made.encounters("en"))
def test_an_encounters_squares_are_on_its_map(key):
    encounter = ready_made.encounters("en")[key]
    arrivals = [each.at for trigger in encounter.triggers for each in trigger.do if each.at]
    for square in (*arrivals, *(at for pack in encounter.packs for at in pack.places)):
        check_footing(maps("en")[encounter.map].map, square)
    assert all(len(pack.places) in (0, pack.count) for pack in encounter.packs)


@pytest.mark.parametrize("key", ready_made.encounters("en"))
def test_an_encounters_difficulty_still_holds(key):
    encounter = ready_made.encounters("en")[key]
    tally = measure(encounter, range(80))
    share = tally.wins[HEROES]
    assert abs(share - encounter.wins / 100) <= tally.margin(share)


def test_encounters_go_from_easy_to_deadly_and_say_so():
    listed = list(ready_made.encounters("fr").values())
    wins = [encounter.wins for encounter in listed]
    assert wins == sorted(wins, reverse=True)
    assert set(map(ready_made.difficulty_of, wins)) == set(get_args(ready_made.Difficulty))
    notes = [encounter.about(Words("fr").plain) for encounter in listed]
    assert "Facile" in notes[0]
    assert "Mortel" in notes[-1]
    assert max(map(len, notes)) <= 100
