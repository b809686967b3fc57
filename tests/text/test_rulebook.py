import re

import pytest

from bot.text import rulebook
from bot.text.words import LANGUAGES, Words
from rules.model.house import HouseRules
from rules.refusal import Refusal


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("typed", "topic"),
    [
        ("concentrate", "concentration"),
        ("esquiver", "dodge"),
        ("attaquer", "attack"),
        ("potion", "abilities"),
        ("Potions", "abilities"),
        ("armor", "protection"),
        ("fuir", "flight"),
        ("j'esquive", "dodge"),
        ("how does dodging work", "dodge"),
        ("encaissez", "brace"),
    ],
)
def test_a_rule_is_found_by_the_words_that_players_use(typed, topic, language):
    assert rulebook.find(typed, Words(language)) == topic


def test_an_unrelated_word_finds_nothing():
    with pytest.raises(Refusal, match="unknown-rule"):
        rulebook.find("xyzzy", Words("en"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_house_rules_read_as_prose(language):
    words = Words(language)
    other = HouseRules(held_turns=2, failed_use_is_spent=False, cancelled_use_is_spent=True)
    for house in (HouseRules(), other):
        for topic in (rulebook.OVERVIEW, *rulebook.TOPICS):
            text = rulebook.explanation(topic, house, words)
            assert "🏠" not in text
            assert not re.search(r": \*\*\w+\*\*$", text, re.MULTILINE), text
    assert re.search(r"\*\*2\*\* (turns|tours)", rulebook.explanation("manoeuvres", other, words))
    assert rulebook.has_house_rules(rulebook.OVERVIEW, words)
    assert not rulebook.has_house_rules("dodge", words)
