"""How combo rounds read, in the story and on the tracker."""

from dataclasses import replace

from bot.text.fight import roster
from bot.text.narration import narrate
from bot.text.words import Words
from rules.model.combo.announcement import Declaration
from rules.model.combo.events import ResolutionStarted
from rules.model.events import ModeChanged, Seen
from tests.parsing.sentences.line_ups import line_up

ENGLISH = Words("en").plain


def test_a_round_in_which_nothing_happens_has_no_heading():
    story = narrate(Seen((ResolutionStarted(), ModeChanged("classic"))), ENGLISH)
    assert story == ["🔁 The fight is in classic rounds."]


def test_the_tracker_shows_who_is_disarmed_until_they_draw_a_weapon():
    def line(main_hand):
        view, _ = line_up("combo", "duel", main_hand=main_hand, dropped=("Épée longue",))
        return roster.fighter_lines(view, ENGLISH)[0]

    assert "disarmed" in line(None)
    assert "disarmed" not in line("Arc")


def test_a_decided_fight_lists_no_declarations():
    view, _ = line_up("combo", "duel")
    waiting = replace(view.fighters[0], declaration=Declaration(cost=1, action="wait"))
    view = replace(view, fighters=(waiting,))
    assert "wait" in roster.fighter_lines(view, ENGLISH)[0]
    assert "wait" not in roster.fighter_lines(replace(view, phase="decided"), ENGLISH)[0]
