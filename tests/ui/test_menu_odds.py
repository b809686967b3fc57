"""Odds that are kept from one menu for another are those that it would have worked out."""

from random import Random

import pytest

from bot.fights.seen_fight import SeenFight
from bot.storage.fights.fight_rows import FightRow
from bot.text.words import Words
from bot.ui.turn import menu, menu_odds
from rules.copying import replace
from rules.model.viewer import GM, PUBLIC
from rules.odds import likeness
from tests.rules.strategies import play_through


def menus(fights, viewer, language):
    for fight in fights:
        place = {"id": 1, "guild_id": 1, "channel_id": 1, "opened_at": 0}
        seen = SeenFight.of(FightRow(**place, name=None, language="en", fight=fight), viewer)
        if called := seen.view.find(seen.view.turn):
            yield menu.likely_actions(seen, [called], Words(language))


def upset(fight, rng):
    """The same fight, but for what the odds are said not to depend on, and for who is secret."""

    def changed(fighter):
        hp = rng.randint(1, fighter.sheet.hp) if fighter.hp else 0
        mana = rng.randint(0, fighter.sheet.mana)
        return replace(fighter, hp=hp, mana=mana, xp=rng.randrange(9), secret=rng.random() < 0.3)

    return replace(fight, fighters=tuple(map(changed, fight.fighters)))


@pytest.mark.parametrize(("viewer", "language"), [(PUBLIC, "en"), (PUBLIC, "fr"), (GM, "en")])
def test_a_menu_is_the_same_whatever_menus_came_before(viewer, language, monkeypatch):
    monkeypatch.setattr(menu, "_SECONDS_OF_ODDS", 600)
    rng = Random(0)
    played = (play_through(seed, "classic", 40, tactical=seed % 2 == 1) for seed in range(16))
    fights = [upset(step.after, rng) for steps in played for step in steps[7:]]
    hits = menu_odds._kept.cache_info().hits
    remembering = list(menus(fights, viewer, language))
    assert menu_odds._kept.cache_info().hits - hits > 50
    monkeypatch.setattr(likeness, "premises", lambda view, actor: None)
    assert remembering == list(menus(fights, viewer, language))
