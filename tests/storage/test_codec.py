import pytest

from bot.storage import codec, upgrades
from bot.storage.errors import Unreadable
from rules.model.fight import Fight
from rules.model.fighter import Fighter
from rules.model.sheet import Sheet
from rules.refusal import Refusal

FIGHT = Fight(fighters=(Fighter(sheet=Sheet(name="Orc", hp=9), side="foes", hp=9, mana=0),))
STORED = codec.FIGHT.dump(FIGHT)


def test_a_fight_that_is_read_again_is_not_decoded_again():
    first, second = (codec.FIGHT.load(STORED, codec.VERSION) for _ in range(2))
    assert first == FIGHT
    assert second is first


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


def test_a_newer_version_is_refused_even_if_its_text_is_remembered():
    codec.FIGHT.load(STORED, codec.VERSION)
    with pytest.raises(Refusal) as refused:
        codec.FIGHT.load(STORED, codec.VERSION + 1)
    assert refused.value.reason == "newer-version"
