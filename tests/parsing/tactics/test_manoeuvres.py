"""Model-written and model-labelled sentences and orders: `typed => outcome`, under `# mode map`."""

from pathlib import Path

import pytest

from bot.parsing.proposals import interpret
from bot.parsing.sentences import understood
from bot.text.words import LANGUAGES, Words
from rules import rounds
from tests.parsing.sentences.test_sentences import cases
from tests.parsing.tactics.bridge import line_up, orders, outcome

UNNOTICED = {"hidden": True, "spotted": True, "noticed_by": ("Borin",)}
NEW = ("hide", "guard", "shove", "trip", "disarm", "grapple", "hand_over", "surrender")


@pytest.mark.parametrize(("text", "setting", "meant"), list(cases(Path(__file__).parent, "sent*")))
def test_sentence(text, setting, meant):
    assert outcome(text, *setting) == meant


@pytest.mark.parametrize(("text", "setting", "meant"), list(cases(Path(__file__).parent, "ord*")))
def test_orders(text, setting, meant):
    assert orders(text, *setting) == meant


@pytest.mark.parametrize(
    ("text", "changes", "meant"),
    [
        ("je donne ma potion à Borin", {"Borin": {"hp": 0}}, "use Potion Borin"),
        ("I hand Borin my potion", {"Borin": {"hp": 0}}, "!target-down use Potion Borin"),
        ("je m'interpose", {"Borin": {"out": "dead"}}, "guard Séléné"),
        ("I shove the orc", {"Orc": {"out": "surrendered"}}, "!target-out"),
        ("je le pousse dans le vide", {"Orc": {"out": "fallen"}}, "shove Gob1"),
        ("I trip the orc", {"Orc": UNNOTICED}, "!target-unnoticed"),
        ("j'attaque", {"Orc": UNNOTICED}, "attack Gob1"),
        ("j'attaque", {"Orc": UNNOTICED, "Gobelin": {"hp": 0}}, "!target-unnoticed"),
        ("I shove the orc", {"Orc": {"hidden": True}}, "!sentence-unknown-fighter"),
    ],
)
def test_who_is_there_to_be_meant(text, changes, meant):
    assert outcome(text, "classic", **changes) == meant


@pytest.mark.parametrize(
    "text",
    [
        *("I pass Borin with my sword", "je lui donne de l'épée", "je tends mon épée vers Borin"),
        *("I guard it", "shove it, orc", "Borin s'interpose", "L'orc se rend", "I hide Borin"),
    ],
)
def test_with_one_friend_and_one_foe_a_figure_of_speech_still_does_not_play(text):
    gone = {"out": "dead"}
    assert not interpret(text, *line_up("classic", Séléné=gone, Gobelin=gone)).plays


def test_a_shove_that_can_reach_no_drop_says_so_and_one_that_faces_it_plays():
    text = "push the orc off the bridge"
    assert outcome(text, "classic", "map", Aria={"at": "E2"}) == "shove Orc"
    heard = interpret(text, *line_up("classic", "map", Orc={"at": "C1"}))
    assert [doubt.kind for doubt in heard.doubts] == ["no-drop"]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("mode", ["classic", "combo"])
@pytest.mark.parametrize("ground", ["nomap", "map"])
def test_each_action_reads_back_as_itself(language, mode, ground):
    view, aria = line_up(mode, ground)
    commands = list(rounds.legal_actions(view, aria, *NEW))
    assert len(commands) > len(NEW)
    for command in commands:
        line = understood(command, aria, Words(language).plain, view)
        heard = interpret(str(line), view, aria)
        assert heard.plays, line
        assert heard.plays.command == rounds.of(view).as_played(aria, command, view.house), line
