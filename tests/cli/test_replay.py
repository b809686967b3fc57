"""`escarmouche replay` on files that are wrong, and the `say` step."""

import json

import pytest
from typer.testing import CliRunner

from bot.cli import app
from tests.support.messages.catalogue import like, says

ARIA = {
    "name": "Aria",
    "hp": 30,
    "agility": 90,
    "weapons": [{"name": "Épée", "kind": "one_handed", "damage": "1d8"}],
}
FIGHTERS = [{"side": "heroes", "sheet": ARIA}, {"side": "foes", "sheet": {"name": "Orc", "hp": 50}}]
ATTACK = {"by": "Aria", "do": "attack", "target": "Orc"}
SHADE = {"side": "foes", "hidden": True, "sheet": {"name": "Ombre", "hp": 5, "agility": 1}}


def scenario(**keys):
    return json.dumps({"format": 1, "fighters": FIGHTERS, **keys}, ensure_ascii=False).encode()


def combo(**keys):
    return scenario(steps=[{"by": "Aria", "do": "combo", "base": {"action": "wait"}, **keys}])


def say(text, by="Aria"):
    return {"by": by, "do": "say", "text": text}


@pytest.fixture
def replay(tmp_path):
    def run(data, *flags):
        (path := tmp_path / "fight.json").write_bytes(data)
        return CliRunner().invoke(app, ["replay", *flags, str(path)], catch_exceptions=False)

    return run


MALFORMED = [
    (b"", "line 1"),
    (b'{"format": 1,\n "fighters": [}', "line 2"),
    (b"[]", "object"),
    (b"[" * 5000, "recursion"),
    (b"\xff\xfe\x00", "Save it as UTF-8"),
    (scenario(format=3, steps=3), "format: "),
    (scenario(colour="red"), "colour: "),
    (scenario(fighters=[]), "fighters: "),
    (scenario(fighters=[FIGHTERS[0], FIGHTERS[0]]), "fighters[1]: "),
    (scenario(fighters=[{"side": "a", "sheet": {"name": "A", "hp": "3"}}]), "[0].sheet.hp: "),
    (scenario(instigator="Nobody"), "instigator: "),
    (scenario(house={"aim_nose": 1}), "house.aim_nose: "),
    (scenario(steps=[ATTACK, {"by": "Aria"}]), "steps[1].do: "),
    (scenario(steps=[{"by": "Aria", "do": "sing"}]), "steps[0].do: "),
    (scenario(steps=["attack"]), "steps[0]: "),
    (scenario(steps=[{**ATTACK, "aim": "nose"}]), "steps[0].aim: "),
    (scenario(steps=[{"by": "Aria", "do": "say"}]), "steps[0].text: "),
    (combo(base={"action": "sing"}), "steps[0].base.action: "),
    (combo(base={}), "steps[0].base.action: "),
    (combo(base={"action": "attack"}), "steps[0].base.target: "),
    (combo(repeats=[{}, {"aim": "nose"}]), "steps[0].repeats[1].aim: "),
    (combo(complements=[{"action": "mode", "name": "x"}]), "steps[0].complements[0].name: "),
    (combo(complements=[{"action": "move"}, {"action": "x"}]), "steps[0].complements[1].action: "),
    (combo(attention={"Orc": -1}), "steps[0].attention.Orc: "),
    (scenario(dice={"luck": [1]}), "dice.luck: "),
    (scenario(dice={"attack": [0]}), "dice.attack[0]: "),
    (scenario(dice={"attack": [50, 101]}), "dice.attack[1]: "),
    (scenario(steps=[ATTACK]), "steps[0]: dice.attack[0]: "),
    (scenario(steps=[say("attack")], dice={"attack": [20]}), "steps[0]: dice.damage[0]: "),
    (scenario(steps=[ATTACK], dice={"attack": [20], "damage": [9]}), "steps[0]: dice.damage[0]: "),
    (scenario(mode="combo", dice={"pool": [1, 11]}), "dice.pool[1]: "),
]


@pytest.mark.parametrize(("data", "place"), MALFORMED, ids=[place for _, place in MALFORMED])
def test_a_bad_file_gets_one_line_that_names_the_place(replay, data, place):
    run = replay(data, "--json")
    assert (run.exit_code, run.stdout) == (2, "")
    assert len(run.stderr.splitlines()) == 1
    assert place in run.stderr


def test_a_missing_file_is_named(tmp_path):
    run = CliRunner().invoke(app, ["replay", str(tmp_path / "none.json")])
    assert run.exit_code == 2
    assert "none.json" in run.stderr


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_as_editors_save_it(replay, encoding):
    run = replay(scenario().decode().encode(encoding), "--json")
    assert json.loads(run.stdout)["fighters"]["Aria"]["wielding"] == ["Épée"]


def test_a_sentence_cannot_name_a_hidden_foe(replay):
    steps = [say("attaque Ombre")]
    hidden = replay(scenario(fighters=[*FIGHTERS, SHADE], steps=steps)).stdout
    refusal = next(line for line in hidden.splitlines() if "Nobody here" in line)
    assert refusal in replay(scenario(steps=steps)).stdout


def test_a_hidden_fighter_knows_its_own_name(replay):
    steps = [say("I pass"), say("pass", "Orc"), say("Ombre attaque Aria", "Ombre")]
    run = replay(
        scenario(fighters=[*FIGHTERS, SHADE], steps=steps, dice={"attack": [90]}), "--json"
    )
    result = json.loads(run.stdout)
    assert (result["refused"], result["rolls"][0]["by"]) == ([], "Ombre")


def test_a_guess_or_an_unknown_speaker_is_refused(replay):
    run = replay(scenario(steps=[say("je me défends"), say("je passe", "Nobody")]), "--json")
    assert json.loads(run.stdout)["refused"] == [0, 1]


def test_same_again_is_the_speakers_own_last_action(replay):
    steps = [say("pareil"), ATTACK, say("pass", "Orc"), say("pareil")]
    result = json.loads(replay(scenario(steps=steps, dice={"attack": [90, 90]}), "--json").stdout)
    assert result["refused"] == [0]
    assert [roll["by"] for roll in result["rolls"]] == ["Aria", "Aria"]


@pytest.mark.parametrize("mode", ["classic", "combo"])
def test_a_proposal_is_a_step_that_plays(replay, mode):
    steps = [say("I'll hit the orc next turn"), {"by": "Orc", "do": "pass"}, say("help")]
    keys = {"mode": mode, "instigator": "Aria", "dice": {"pool": [5, 1], "attack": [99]}}
    result = json.loads(replay(scenario(steps=steps[::2], **keys), "--json").stdout)
    assert (result["refused"], result["rolls"], result["proposals"]["1"]) == ([0, 1], [], [])
    best = result["proposals"]["0"][0]
    steps = [best] if mode == "classic" else [steps[1], best]
    result = json.loads(replay(scenario(steps=steps, **keys), "--json").stdout)
    assert (result["refused"], result["proposals"], len(result["rolls"])) == ([], {}, 1)


def test_the_story_tells_what_would_be_proposed(replay):
    told = replay(scenario(steps=[say("I glare at the orc")])).stdout
    assert says(told, "replay-proposal", what=like("combo-attack", target="Orc"))
