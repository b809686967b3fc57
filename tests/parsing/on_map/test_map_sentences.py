"""The model-written sentences of `cases/`: `typed => outcome`, under `# mode weapon`."""

import json
from itertools import product
from pathlib import Path

import pytest

from bot.parsing.proposals import interpret
from bot.parsing.sentences import doubts_in_words, read, understood
from bot.scenarios import document
from bot.scenarios.replay import replay
from bot.text.words import LANGUAGES, Words
from rules.model.combo.parts import AttackPart, Combo, Counter, Move, UsePart
from rules.model.commands import (
    Attack,
    ChangeWeapon,
    Concentrate,
    Dodge,
    Pass,
    Run,
    Stride,
    Use,
    UseDoor,
)
from tests.parsing.on_map.field import SHEET, line_up, outcome
from tests.parsing.sentences.test_sentences import cases

GOALS = [{"to": "C4"}, {"toward": "Borin"}, {"away": "Orc"}, {"away": True}, {"cover": True}]


@pytest.mark.parametrize(("text", "setting", "meant"), list(cases(Path(__file__).parent)))
def test_sentence(text, setting, meant):
    assert outcome(text, *setting) == meant


def classic_commands():
    yield UseDoor(by="Aria", door=0, open=True)
    yield Use(by="Aria", ability="Boule de feu", at="D6")
    yield Concentrate(by="Aria", ability="Météore", at="F6")
    yield Attack(by="Aria", target="Orc", move=Stride())
    for goal in GOALS:
        yield Run(by="Aria", **goal)
        for move in (Stride(**goal), Stride(**goal, after=True)):
            yield Attack(by="Aria", target="Orc", aim="head", move=move)
            yield Use(by="Aria", ability="Boule de feu", at="F6", move=move)
            yield Use(by="Aria", ability="Soin", targets=("Borin",), move=move)
            yield ChangeWeapon(by="Aria", wielding=("Épée",), move=move)
            yield from (Dodge(by="Aria", move=move), Pass(by="Aria", move=move))


def combos():
    bases = AttackPart(target="Orc"), Counter(), UsePart(ability="Boule de feu", at="F6")
    for goal in GOALS:
        yield Combo(by="Aria", base=Move(**goal))
        yield Combo(by="Aria", base=Move(**goal), complements=(Move(to="A1"),))
        for base, after, count in product(bases, (False, True), (1, 2)):
            yield Combo(by="Aria", base=base, complements=(Move(**goal, after=after),) * count)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("mode", "commands"), [("classic", classic_commands), ("combo", combos)])
def test_a_command_in_words_reads_back_as_itself(mode, commands, language):
    view, aria = line_up(mode, "bow")
    for command in commands():
        line = understood(command, aria, Words(language).plain, view)
        reading = read(line, view, aria)
        assert (reading.command, reading.doubts) == (command, ()), line


def test_a_tie_for_the_nearest_is_proposed():
    foes = {"Orc": "E3", "Troll": "B6", "Rat": "K1"}
    assert outcome("attack the nearest", "classic", foes=foes).startswith(
        "? attack Orc | attack Troll"
    )


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("attack D4", "attack D4"),
        ("attack Wolf A", "attack Wolf A"),
        ("move toward D4", "move toward D4"),
        ("je vais en D4", "move to D4"),
        ("go to D4", "? move to D4 | move toward D4 | attack D4"),
        ("I move toward Wolf A", "move toward Wolf A"),
        ("attack the wolf at A2", "attack Wolf B"),
    ],
)
def test_names_that_look_like_squares(text, meant):
    foes = {"D4": "E3", "Wolf A": "C2", "Wolf B": "A2"}
    assert outcome(text, "classic", foes=foes) == meant


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_square_that_is_too_far_is_said_with_where_the_move_would_end(language):
    heard = interpret("go to T3 and shoot the orc", *line_up("classic", "bow"))
    assert heard.plays is None
    assert "T3" in doubts_in_words(heard.doubts, Words(language))


def test_a_scenario_says_its_moves():
    def fighter(side, at, **sheet):
        return {"side": side, "at": at, "sheet": {"hp": 30, **sheet}}

    steps = [{"do": "say", "by": "Aria", "text": t} for t in ("j'attaque l'orc", "je vais en C1")]
    scenario = {
        "format": 2,
        "map": {"rows": ["." * 20]},
        "fighters": [
            fighter("heroes", "A1", name="Aria", agility=99, **SHEET),
            fighter("foes", "T1", name="Orc", agility=1),
        ],
        "steps": steps,
    }
    played = replay(document.read(json.dumps(scenario).encode()))
    assert (played.steps[0].reason, played.steps[0].details["metres"]) == ("too-far", 38)
    assert played.proposals == {0: (Run(by="Aria", toward="Orc"),)}
    assert played.fight.find("Aria").at == "C1"


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("fireball between the orc and the goblin", "at G3 | use Boule de feu Orc | use Boule"),
        ("boule de feu entre l'orc et le gobelin", "at G3 | use Boule de feu Orc | use Boule"),
        ("fireball between E3 and G3", "at F3"),
        ("boule de feu derrière l'orc", "at F3 | use Boule de feu Orc"),
        ("fireball near the goblin", "Goblin"),
        ("boule de feu autour du gobelin", "Goblin"),
        ("fireball next to the orc and the goblin", "Orc | use Boule de feu Goblin"),
        ("boule de feu sur l'orc à côté du gobelin", "Orc"),
    ],
)
def test_an_area_aimed_by_a_landmark_is_proposed(text, first):
    found = outcome(text, "classic", foes={"Orc": "E3", "Goblin": "I3"})
    assert found.startswith(f"? use Boule de feu {first}")


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("I shoot between the orc and the goblin", "? attack Orc Arc | attack Goblin Arc"),
        ("I dodge between the orc and the goblin", "? dodge"),
        ("I go between the orc and the goblin", "? move to E4"),
        ("I shoot the orc behind the goblin", "? attack Orc Arc"),
        ("I shoot the orc next to Borin", "attack Orc Arc"),
        ("I shoot the goblin next to Borin", "? attack Goblin Arc"),
    ],
)
def test_a_place_is_played_only_as_a_true_description(text, start):
    assert outcome(text, "classic", "bow", foes={"Orc": "B6", "Goblin": "I3"}).startswith(start)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("j'attaque G3", "? attack Gob3 | attack Gob1"),
        ("j'attaque G2", "attack Gob2"),
        ("je vais vers G2", "? move to G2 | move toward Gob2 | attack Gob2"),
        ("je m'éloigne de G3", "? move away Gob3 | move away Gob1"),
        ("j'attaque Go3", "attack Gob3"),
        ("attack or1", "attack Orc 1"),
        ("je vais vers Go2", "move toward Gob2"),
    ],
)
def test_short_names_beside_squares(text, meant):
    foes = {"Gobelin 1": "G3", "Gobelin 2": "H7", "Gobelin 3": "E3", "Orc 1": "A2"}
    assert outcome(text, "classic", "bow", foes=foes) == meant


@pytest.mark.parametrize("foes", [("K3", "H7"), ("T8", "R7"), ("C2", "C3")])
@pytest.mark.parametrize("weapon", ["bow", "sword"])
def test_keeping_away_is_never_answered_by_closing_in(weapon, foes):
    setting = line_up("classic", weapon, dict(zip(("Orc", "Goblin"), foes, strict=True)))
    offers = interpret("keep away and shoot", *setting).proposals
    assert offers[0].move.away
    assert all(each.move.away for each in offers if each.do == "attack")
    assert not any(getattr(each, "toward", None) for each in offers)


@pytest.mark.parametrize("mode", ["classic", "combo"])
@pytest.mark.parametrize("text", ["I move 6 m toward the orc", "j'avance de 6 m vers l'orc"])
def test_metres_are_not_a_count_of_moves(text, mode):
    heard = interpret(text, *line_up(mode, foes={"Orc": "K3"}))
    assert [doubt.kind for doubt in heard.doubts] == ["distance"]
    assert "move to E3" in outcome(text, mode, foes={"Orc": "K3"})


@pytest.mark.parametrize(
    "text", ["je sors de mon couvert et je tire sur l'orc", "I leave cover and shoot the orc"]
)
def test_leaving_cover_is_a_move(text):
    assert interpret(text, *line_up("classic", "bow")).refusal is None
    assert outcome(text, "classic", "bow") == "? attack Orc Arc (toward Orc) | attack Orc Arc"
