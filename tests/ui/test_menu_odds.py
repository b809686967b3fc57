"""Odds that are kept from one menu for another are those that it would have worked out."""

from random import Random

import pytest

from bot.fights.seen_fight import SeenFight
from bot.storage.fights.fight_rows import FightRow
from bot.text.words import Words
from bot.ui.turn import menu, menu_odds
from rules.copying import replace
from rules.model.fighter import ActiveEffect, GmModifiers
from rules.model.sheet import Effect
from rules.model.triggers import Trigger
from rules.model.viewer import GM, PUBLIC
from rules.odds import likeness
from tests.rules.strategies import play_through


@pytest.fixture(autouse=True)
def _all_the_odds(monkeypatch):
    monkeypatch.setattr(menu, "_SECONDS_OF_ODDS", 600)


def menus(fights, viewer, language, *, out_of_turn=False):
    for fight in fights:
        place = {"id": 1, "guild_id": 1, "channel_id": 1, "opened_at": 0}
        seen = SeenFight.of(FightRow(**place, name=None, language="en", fight=fight), viewer)
        for fighter in seen.view.fighters:
            if out_of_turn or fighter.name == seen.view.turn:
                yield menu.likely_actions(seen, [fighter], Words(language))


def upset(fight, rng):
    """The same fight, but for what the odds are said not to depend on, and for who is secret."""

    def changed(fighter):
        hp = rng.randint(1, fighter.sheet.hp) if fighter.hp else 0
        mana = rng.randint(0, fighter.sheet.mana)
        return replace(fighter, hp=hp, mana=mana, xp=rng.randrange(9), secret=rng.random() < 0.3)

    return replace(fight, fighters=tuple(map(changed, fight.fighters)))


def test_a_menu_is_the_same_whatever_menus_came_before(monkeypatch):
    readers = [(PUBLIC, "en"), (PUBLIC, "fr"), (GM, "en")]
    rng = Random(0)
    played = (play_through(seed, "classic", 40, tactical=seed % 2 == 1) for seed in range(16))
    fights = [upset(step.after, rng) for steps in played for step in steps[7:]]
    menu_odds._kept.cache_clear()
    remembering = [list(menus(fights, *reader)) for reader in readers]
    assert menu_odds._kept.cache_info().hits > 50
    monkeypatch.setattr(likeness, "premises", lambda view, actor: None)
    assert remembering == [list(menus(fights, *reader)) for reader in readers]


def for_all(fight, **changes):
    return replace(fight, fighters=tuple(replace(each, **changes) for each in fight.fighters))


def other_house_rules(fight):
    return fight, replace(fight, house=fight.house.model_copy(update={"bonus_divisor": 3}))


def a_gm_modifier(fight):
    return fight, for_all(fight, edge=GmModifiers(modifier=20))


def a_taunter_who_falls(fight):
    *others, taunter = fight.fighters
    taunt = ActiveEffect(effect=Effect(name="Taunt", taunt=True), turns_left=3, source=taunter.name)
    taunted = tuple(replace(each, effects=(taunt,)) for each in others)
    return [replace(fight, fighters=(*taunted, replace(taunter, hp=hp))) for hp in (1, 0)]


def thorns_that_may_down_the_actor(fight):
    """A fighter who is down adds nothing to its hit."""
    harm = [{"damage": "3", "on": "other"}]
    thorns = tuple(Trigger(when=when, do=harm) for when in ("is_hit", "hits"))

    def thorny(fighter, hp):
        sheet = fighter.sheet.model_copy(update={"triggers": thorns})
        return replace(fighter, sheet=sheet, hp=hp if fighter.name == fight.turn else fighter.hp)

    return [replace(fight, fighters=tuple(thorny(f, hp) for f in fight.fighters)) for hp in (1, 9)]


@pytest.mark.parametrize(
    "pair", [other_house_rules, a_gm_modifier, a_taunter_who_falls, thorns_that_may_down_the_actor]
)
def test_fights_that_differ_in_one_thing_do_not_share_their_odds(pair, monkeypatch):
    played = (play_through(seed, "classic", 20) for seed in range(6))
    fights = [fight for steps in played for step in steps[7::3] for fight in pair(step.after)]
    remembering = list(menus(fights, GM, "en", out_of_turn=True))
    monkeypatch.setattr(likeness, "premises", lambda view, actor: None)
    assert remembering == list(menus(fights, GM, "en", out_of_turn=True))
