"""A plain action is offered everywhere once it is defined, so it needs all of its words."""

import pytest

from bot.parsing import sentences
from bot.parsing.orders.reader import read_orders
from bot.text.words import LANGUAGES, Words
from rules import rounds
from rules.action_names import PLAIN_MANOEUVRES
from rules.model.commands import plain_command
from rules.model.viewer import GM
from rules.orders.parts import Plain
from rules.visibility.view import view
from tests.rules.arena import Arena

KEYS = ("button", "base", "combo", "orders", "told", "roll")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", PLAIN_MANOEUVRES)
def test_a_plain_action_has_its_words_and_is_understood_in_them(name, language):
    words = Words(language).plain
    assert [f"{key}-{name}" for key in KEYS if not words.has(f"{key}-{name}")] == []
    for mode in ("classic", "combo"):
        fight = Arena(mode, H={}, F={})
        seen, actor, said = view(fight.fight, GM), fight["H"], words(f"orders-{name}")
        meant = rounds.of(seen).as_played(actor, plain_command("H", name), seen.house)
        assert sentences.read(said, seen, actor, None).command == meant
        assert [order.then for order in read_orders(said, seen, actor).orders] == [Plain(do=name)]
