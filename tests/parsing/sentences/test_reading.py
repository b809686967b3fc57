"""What surrounds the grammar: posts, subjects, the last action, and the words of a reading."""

from dataclasses import replace

import pytest

from bot.parsing.sentences import added_in_words, doubts_in_words, read, subject, understood
from bot.parsing.tagging.post import parts_of
from bot.text.refusals import explain
from bot.text.words import LANGUAGES, Words
from rules.model import commands
from rules.model.combo.parts import AttackPart, Combo, Ready, Repeat
from rules.model.commands import plain_command
from rules.model.fighter import Concentration
from rules.refusal import Refusal
from tests.parsing.sentences.line_ups import FOES, fighter, line_up, seen, shorthand

ENGLISH = Words("en").plain


@pytest.mark.parametrize(
    ("post", "action"),
    [
        ("Elle hésite. [j'esquive] Et si ?", "j'esquive"),
        ("[attaque g1] puis [1 déplacement]", "attaque g1 ; 1 déplacement"),
        ("[color=red]Sang[/color] [carte](https://example.org) [fuite]", "fuite"),
        ("[HRP : désolé du retard] [je passe]", "je passe"),
        ("[b]j'encaisse[/b]", "j'encaisse"),
        ("attaque g1 [1]", "attaque g1 [1]"),
    ],
)
def test_the_action_in_a_post(post, action):
    assert parts_of(post).action == action


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Gobelin 2 attaque Aria", "Gobelin 2"),
        ("le troisième gobelin s'enfuit", "Gobelin 3"),
        ("Il ricane. [g1 : attaque Borin]", "Gobelin 1"),
        ("attaque Gobelin 2", None),
        ("Aria attaque Gobelin 2", None),
    ],
)
def test_the_subject_among_the_gms_fighters(text, name):
    assert subject(text, line_up("classic", "goblins")[0], FOES["goblins"]) == name


def test_a_vague_subject_is_the_one_whose_turn_it_is():
    view, _ = line_up("classic", "goblins")
    with pytest.raises(Refusal, match="ambiguous"):
        subject("le gobelin attaque Aria", view, FOES["goblins"])
    their_turn = replace(view, turn="Gobelin 3")
    assert subject("le gobelin attaque Aria", their_turn, FOES["goblins"]) == "Gobelin 3"


def test_an_ambiguous_name_lists_its_candidates():
    with pytest.raises(Refusal) as refused:
        read("attaque rat", *line_up("classic", "names"))
    assert "Rat 1, Rat 10" in explain(refused.value, ENGLISH)


def test_the_last_goblin_standing_needs_no_number():
    aria, first, second = fighter("Aria", "a"), fighter("Gobelin 1", "b"), fighter("Gobelin 2", "b")
    reading = read("attaque le gob", seen("classic", [aria, replace(first, hp=0), second]), aria)
    assert (reading.command.target, reading.doubts) == ("Gobelin 2", ())


def test_required_complements_are_told():
    reading = read("baguette sur g1, ciblage", *line_up("combo", "goblins"))
    assert reading.added == (Ready(weapon="Baguette de givre"),)
    assert "ready Baguette de givre" in added_in_words(reading.added, ENGLISH)


def test_a_doubt_says_what_was_guessed():
    reading = read("attaque marione", *line_up("classic", "names"))
    assert doubts_in_words(reading.doubts, ENGLISH) == "“marione” was read as “Marianne”."


def test_same_again_drops_the_gms_modifier_and_a_weapon_now_in_hand():
    base = AttackPart(target="Orc", weapon="Arc", modifier=20)
    last = Combo(by="Aria", base=base, repeats=[Repeat()], complements=[Ready(weapon="Arc")])
    reading = read("pareil", *line_up("combo", "duel", main_hand="Arc", off_hand=None), last)
    assert shorthand(reading.command) == "[attack Orc Arc, >]"


@pytest.mark.parametrize(
    ("mode", "done", "meant"),
    [
        ("classic", 1, "concentrate Météore"),
        ("classic", 2, "use Météore"),
        ("combo", 1, "[ritual Météore G2]"),
    ],
)
def test_carrying_on_with_a_concentration(mode, done, meant):
    held = Concentration("Météore", done, ("Gobelin 2",))
    reading = read("je continue", *line_up(mode, "goblins", concentration=held))
    assert shorthand(reading.command) == meant


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "action",
    [
        commands.Attack(by="Aria", target="Orc", weapon="Fists", aim="eye"),
        commands.Dodge(by="Aria"),
        commands.Dodge(by="Aria", skill="Pas de l'ombre"),
        plain_command("Aria", "brace"),
        plain_command("Aria", "flee"),
        plain_command("Aria", "search"),
        commands.Pass(by="Aria"),
        commands.Improvise(by="Aria", text="crie *fort* @everyone"),
        commands.Concentrate(by="Aria", ability="Météore", targets=["Orc"]),
        commands.Use(by="Aria", ability="Potion", targets=["Borin"]),
        commands.ChangeWeapon(by="Aria", wielding=["Dague", "Épée longue"]),
        commands.ChangeWeapon(by="Aria", wielding=[]),
    ],
    ids=shorthand,
)
def test_what_was_understood_reads_back_as_itself(action, language):
    view, aria = line_up("classic", "pair")
    assert read(understood(action, aria, Words(language)), view, aria).command == action


@pytest.mark.parametrize(
    ("text", "targets", "sure"),
    [
        ("bdf sur gob 1 à 3", ("Gobelin 1", "Gobelin 3"), True),
        ("bdf sur les deux premiers gobelins", ("Gobelin 1", "Gobelin 3"), False),
    ],
)
def test_a_range_leaves_out_the_fallen(text, targets, sure):
    _, aria = line_up("classic", "goblins")
    first, second, third = (fighter(name, "foes") for name in FOES["goblins"])
    reading = read(text, seen("classic", [aria, first, replace(second, hp=0), third]), aria)
    assert (reading.command.targets, not reading.doubts) == (targets, sure)
