import pytest

from bot.fights.play.secrecy import secrecy_of
from rules.model.viewer import GM
from rules.visibility.view import view
from tests.rules.arena import Arena, part
from tests.rules.strategies import COMMAND

BLOW = part("attack", "Orc")


def secrecy(by, do, **keys):
    arena = Arena(
        Hero={"seat": 1},
        Hiding={"seat": 2, "hidden": True},
        Orc={"secret": True},
        Lurker={"hidden": True},
    )
    return secrecy_of(view(arena.fight, GM), COMMAND.validate_python({"do": do, "by": by, **keys}))


def test_a_fighter_is_a_secret_only_if_the_channel_does_not_know_of_it():
    assert secrecy("Lurker", "pass") == "fighter"
    assert secrecy("Hiding", "pass") == "none"


@pytest.mark.parametrize(("target", "expected"), [("Lurker", "options"), ("Hiding", "none")])
def test_naming_an_unseen_fighter_is_a_secret(target, expected):
    assert secrecy("Orc", "attack", target=target) == expected
    assert secrecy("Orc", "use", ability="Bolt", targets=["Hero", target]) == expected
    assert secrecy("Orc", "combo", base=part("attack", target)) == expected


@pytest.mark.parametrize(("by", "expected"), [("Orc", "options"), ("Hero", "none")])
def test_a_secret_sheet_keeps_its_spell_and_its_modifiers(by, expected):
    assert secrecy(by, "concentrate", ability="Bolt") == expected
    assert secrecy(by, "attack", target="Hiding", modifier=10) == expected
    assert secrecy(by, "combo", base=part("attack", "Hiding", aim_penalty=10)) == expected


@pytest.mark.parametrize(
    "combo",
    [
        {"base": part("attack", "Orc", aim="head")},
        {"base": part("use", ability="Bolt")},
        {"base": BLOW, "repeats": [{"martial_art": "Crane"}]},
        {"base": BLOW, "complements": [part("move", after=True)]},
        {"base": BLOW, "with": "Hiding"},
    ],
)
def test_what_foes_do_not_hear_of_a_combo_is_a_secret(combo):
    assert secrecy("Hero", "combo", **combo) == "options"


def test_a_plain_combo_is_a_secret_only_from_hiding():
    assert secrecy("Hero", "combo", base=BLOW, complements=[part("move")]) == "none"
    assert secrecy("Hiding", "combo", base=BLOW) == "options"
