import pytest

from bot.text.vocabulary import Vocabulary

ENDINGS = '[endings]\n"" = ", s"\ny = "y, ies"\n'


@pytest.mark.parametrize(
    ("listed", "phrases"),
    [
        ("hit,\nknock  out", ["hit", "knock out"]),
        ("do|does nothing", ["do nothing", "does nothing"]),
        ("or|and? else", ["or else", "and else", "else"]),
        ("~hit|~parry it", ["hit it", "hits it", "parry it", "parries it"]),
        ("?, what", ["?", "what"]),
        ("", []),
    ],
)
def test_the_notation(listed, phrases):
    assert list(Vocabulary(ENDINGS).phrases(listed)) == phrases
