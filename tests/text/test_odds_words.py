from collections import Counter
from fractions import Fraction

import pytest

from bot.text.fight import forecast_words, odds_words
from bot.text.fight.arithmetic import decimal, percent
from bot.text.markup import width
from bot.text.words import LANGUAGES, Words
from rules.forecast.even import EvenFight
from rules.forecast.tally import Tally
from rules.forecast.trial import Trial
from rules.gm.commands import Entrant
from rules.model.commands import Attack, FighterCommand, Use
from rules.model.viewer import GM, Viewer
from rules.odds import odds
from rules.visibility.view import view
from tests.rules.arena import Arena
from tests.rules.strategies import play_through

EN, FR = Words("en").plain, Words("fr").plain
LONG = [f"{'*' * 37}{number:03}" for number in range(99)]


def test_only_what_is_certain_reads_as_certain():
    shares = (0, Fraction(1, 999), 0.5, 0.999, 1)
    assert [percent(share, EN) for share in shares] == ["0%", "<1%", "50%", ">99%", "100%"]
    assert [decimal(n, FR) for n in (0.01, 4.25, 7, 123.6)] == ["<0,1", "4,3", "7", "124"]


def test_the_gm_and_a_player_read_the_same_blow():
    foe = {"secret": True, "hp": 9, "armour": [{"name": "Hide", "ac": 20}]}
    fight = Arena("classic", H={"seat": 1}, F=foe).fight
    attack = Attack(by="H", target="F", aim="leg")
    gms, mine = (odds(view(fight, who), attack) for who in (GM, Viewer(seats=frozenset({1}))))
    assert odds_words.short(gms, EN) == "40% · 🎯 16% · ≈4.3 dmg · KO 40%"
    assert odds_words.short(mine, EN) == "50% · 🎯 20% · ≈5.4 dmg*"
    assert odds_words.full(gms, EN) == [
        "Odds · H",
        "Sword → F: 40% to hit (roll alone 50%, critical 5%, to the leg 16%)",
        "F: 4.3 damage on average · KO 40%",
    ]
    assert odds_words.full(mine, FR)[-1].startswith("Sans compter ce que tu ignores")


@pytest.mark.parametrize("language", LANGUAGES)
def test_any_action_can_be_worded(language):
    words = Words(language)
    played = [
        p for seed in range(8) for mode in ("classic", "combo") for p in play_through(seed, mode)
    ]
    for step in played:
        if isinstance(step.command, FighterCommand) and not step.refusal:
            found = odds(view(step.before, GM), step.command)
            assert width(odds_words.short(found, words.plain)) <= 40
            assert len(odds_words.full(found, words)) > 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_odds_and_forecast_fit_a_message(language):
    spell = {"name": LONG[0], "kind": "spell", "test": "magic", "damage": "1d8", "targets": 99}
    foes = {name: {"hp": 5, "magic_resistance": 10} for name in LONG}
    fight = Arena("classic", H={"abilities": [spell]}, **foes).fight
    found = odds(view(fight, GM), Use(by="H", ability=LONG[0], targets=LONG))
    tally = Tally({name: name for name in LONG}, Counter(LONG), 1, 1, Counter({3: 50, 9: 51}))
    words = Words(language)
    for lines in (odds_words.full(found, words), forecast_words.summary(tally, words, asked=999)):
        assert width("\n".join(lines)) <= 2000
        assert not any("***" in line for line in lines)


@pytest.mark.parametrize(
    ("wins", "verdict"),
    [
        ({1: 5, 2: 45, 3: 90}, "An even fight: F × 2"),
        ({1: 5, 2: 90}, "No number makes an even fight. The nearest: F × 2"),
        ({0: 80, 1: 99}, "The fight is hard enough as it is: F × 0"),
        ({64: 0, 98: 0}, "Even F × 98 is not enough, and the fight has no room for more."),
        ({1: 5}, "Time ran out. The nearest so far: F × 1"),
    ],
)
def test_the_verdict_on_an_even_fight(wins, verdict):
    arena, sides = Arena("classic", H={}, F={}), {"H": "heroes", "F": "foes"}
    tried = {
        number: Tally(sides, Counter(foes=won, heroes=100 - won), last_rounds=Counter({4: 100}))
        for number, won in wins.items()
    }
    search = EvenFight(Trial(arena.fight), Entrant(side="foes", sheet=arena["F"].sheet), tried)
    assert forecast_words.even_fight(search, EN)[0] == verdict


def test_a_list_of_targets_has_one_conjunction():
    assert Words("fr").all_of(["Gobelin 1", "Gobelin 2", "Orc"]) == "Gobelin 1, Gobelin 2 et Orc"
    assert [Words("en").all_of(names) for names in ([], ["Orc"], ["Orc", "Imp"])] == [
        "",
        "Orc",
        "Orc and Imp",
    ]
