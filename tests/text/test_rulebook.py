import pytest

from bot.text import rulebook
from bot.text.words import LANGUAGES, Words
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
