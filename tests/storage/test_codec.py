import pytest

from bot.storage import codec, upgrades
from bot.storage.errors import Unreadable
from rules.model.fight import Fight
from rules.model.fighter import Fighter
from rules.model.sheet import Sheet
from rules.refusal import Refusal
from tests.rules.strategies import play_through

FIGHT = Fight(fighters=(Fighter(sheet=Sheet(name="Orc", hp=9), side="foes", hp=9, mana=0),))
STORED = codec.FIGHT.dump(FIGHT)


@pytest.fixture
def two_fights():
    return codec.Remembered(codec.FIGHT, characters=2 * len(STORED))


def test_a_fight_is_decoded_only_if_its_text_has_changed(two_fights):
    assert two_fights.load(1, two_fights.dump(1, FIGHT), codec.VERSION) is FIGHT
    changed = STORED.replace('"foes"', '"orcs"')
    first, second = (two_fights.load(1, changed, codec.VERSION) for _ in range(2))
    assert first.fighters[0].side == "orcs"
    assert second is first


@pytest.mark.parametrize("one_line", [False, True])
@pytest.mark.parametrize("mode", ["classic", "combo"])
def test_a_fight_is_stored_the_same_whatever_was_stored_before_it(mode, one_line):
    fights = codec.Remembered(codec.FIGHT, characters=10**6)
    for played in play_through(3, mode, tactical=True):
        if one_line:  # as earlier releases wrote it
            fights.load(1, codec.FIGHT.dump(played.before).replace("\n", ""), codec.VERSION)
        assert fights.dump(1, played.after) == codec.FIGHT.dump(played.after)


def test_a_state_that_was_edited_by_hand_is_written_afresh():
    fights = codec.Remembered(codec.FIGHT, characters=10**6)
    edited = fights.load(1, "{\n" + STORED.replace("\n", "")[1:] + "\n", codec.VERSION)
    assert fights.dump(1, Fight(fighters=edited.fighters)) == STORED


def test_the_fight_that_was_used_least_recently_is_forgotten(two_fights):
    for fight_id in (1, 2, 2, 2):
        two_fights.dump(fight_id, FIGHT)
    two_fights.load(1, STORED, codec.VERSION)
    two_fights.dump(3, FIGHT)
    kept = [two_fights.load(fight_id, STORED, codec.VERSION) is FIGHT for fight_id in (1, 3, 2)]
    assert kept == [True, True, False]


@pytest.mark.parametrize("older", [False, True])
@pytest.mark.parametrize(
    ("kind", "text"),
    [
        (codec.FIGHT, STORED.replace('"side":"foes"', '"side":7')),
        (codec.FIGHT, STORED[:-9]),
        (codec.FIGHT, '{"fighters":[{"sheet":[]}]}'),
        (codec.SCHEDULE, '{"early":{"Orc":{"seat":1,"command":{"do":"juggle"}}}}'),
        (codec.COMMAND, "[]"),
        (codec.EVENTS, '[["juggled",{}]]'),
        (codec.EVENTS, "[7]"),
        (codec.EVENTS, '[["undone",{"events":[{}]}]]'),
        (codec.EVENTS, '[["undone",{}]]'),
    ],
)
def test_damage_is_unreadable_whether_or_not_the_row_is_upgraded(kind, text, older, monkeypatch):
    version = codec.VERSION
    if older:
        monkeypatch.setattr(codec, "VERSION", version + 1)
        monkeypatch.setitem(upgrades.STEPS, version + 1, {"Sheet": lambda sheet: sheet["hp"]})
    with pytest.raises(Unreadable):
        kind.load(text, version)


def test_a_newer_version_is_refused_even_if_its_text_is_remembered(two_fights):
    two_fights.dump(1, FIGHT)
    with pytest.raises(Refusal) as refused:
        two_fights.load(1, STORED, codec.VERSION + 1)
    assert refused.value.reason == "newer-version"
