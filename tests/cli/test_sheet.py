"""`escarmouche sheet`"""

import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from tests.cli.test_scenarios import cut_to

SAMPLES = Path(__file__).parents[1] / "sheets" / "importing" / "samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))


def run(*arguments):
    return CliRunner().invoke(app, ["sheet", *map(str, arguments)], catch_exceptions=False)


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_gives_its_fields_and_its_output_reads_back(name, tmp_path):
    printed = run(SAMPLES / name).stdout
    assert cut_to(EXPECTED[name], json.loads(printed)) == EXPECTED[name]
    (tmp_path / "again").write_text(printed, encoding="utf-8")
    assert run(tmp_path / "again").stdout == printed


def test_defaults_are_filled_in_and_warnings_go_to_standard_error():
    result = run(SAMPLES / "forum-decorated.txt", "--lang", "fr")
    (sheet,) = json.loads(result.stdout)
    assert (sheet["speed"], sheet["attention"], sheet["mana"]) == (6, 3, 0)
    assert sheet["wielding"] == ["Hache à 2 mains"]
    assert "ligne 8" in result.stderr
    assert "Aime la bière et déteste les ponts." in result.stderr
    assert "Dextérité, Intelligence, Magie" in result.stderr


@pytest.mark.parametrize(
    ("content", "told"),
    [(None, "a.csv"), ("Hello", "No sheet"), ("Name,HP\nRat,3\nOrc,x", "line 3, column B")],
)
def test_bad_input_exits_2_with_one_line(content, told, tmp_path):
    if content:
        (tmp_path / "a.csv").write_text(content)
    result = run(tmp_path / "a.csv")
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert told in result.stderr
