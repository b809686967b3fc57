import json

import pytest
from typer.testing import CliRunner

from bot.cli import app

SWORD = {"name": "Épée", "kind": "one_handed", "damage": "5"}
DUEL = {
    "format": 1,
    "fighters": [
        {"side": side, "sheet": {"name": name, "hp": 1, "strength": 50, "weapons": [SWORD]}}
        for side, name in (("heroes", "Éloi"), ("rats", "Rat"))
    ],
}
STRIKE = {"instigator": "Éloi", "steps": [{"by": "Éloi", "do": "attack", "target": "Rat"}]}


@pytest.fixture
def run(tmp_path):
    def run(scenario, *options):
        path = tmp_path / "fight.json"
        path.write_text(json.dumps(scenario), encoding="utf-8")
        return CliRunner().invoke(app, ["forecast", str(path), *options], catch_exceptions=False)

    return run


def test_a_file_with_no_steps_and_no_dice_rolls_its_tie_anew_in_each_run(run):
    result = json.loads(run(DUEL, "--json", "--runs", "1000").stdout)
    assert result["wins"] == pytest.approx({"heroes": 0.5, "rats": 0.5}, abs=0.05)
    assert result["rounds"] == pytest.approx(4 / 3, abs=0.1)
    assert (result["runs"], result["unfinished"]) == (1000, 0)


@pytest.mark.parametrize(("attack", "share"), [([20], 1), ([90], 1 / 3), ([], 2 / 3)])
def test_it_starts_where_the_steps_lead(run, attack, share):
    scenario = DUEL | STRIKE | {"dice": {"tiebreak": [1, 2], "attack": attack}}
    result = json.loads(run(scenario, "--json", "--runs", "199").stdout)
    assert result["wins"] == pytest.approx({"heroes": share, "rats": 1 - share}, abs=0.1)


def test_the_seed_decides_the_result(run):
    first, again, other = (run(DUEL, "--runs", "150", "--seed", seed).stdout for seed in "112")
    assert first == again != other


def test_in_french_with_a_chart(run, tmp_path):
    told = run(
        DUEL | {"mode": "combo"}, "--runs", "20", "--lang", "fr", "--chart", tmp_path / "a.png"
    )
    assert "Pronostic sur 20 combats simulés" in told.stdout
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("scenario", "options", "cause"),
    [
        ({"format": 1}, [], "fighters"),
        (DUEL | {"instigator": "Nobody"}, [], "Nobody"),
        (DUEL, ["--runs", "0"], "--runs"),
        (DUEL, ["--seconds", "nan"], "--seconds"),
    ],
)
def test_bad_input_gets_one_line(run, scenario, options, cause):
    result = run(scenario, *options)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr
