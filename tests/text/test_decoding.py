from itertools import combinations

import pytest

from bot.text.decoding import decode
from rules.refusal import Refusal

NAMES = ("Araignée géante", "Goule", "Élémentaire de feu", "Sorcière", "Maître d'armes", "Guêpe")


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_a_short_french_table_is_read_as_it_was_saved(encoding):
    for names in (*combinations(NAMES, 1), *combinations(NAMES, 2), NAMES):
        text = "Nom;PV\r\n" + "".join(f"{name};10\r\n" for name in names)
        assert decode(text.encode(encoding)) == text


def test_a_picture_is_not_text():
    with pytest.raises(Refusal, match="not-text"):
        decode(b"\x89PNG\r\n\x1a\n" + bytes(range(256)))
