"""Every worked case under tests/scenarios, through `escarmouche replay`."""

import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app

CASES = sorted((Path(__file__).parents[1] / "scenarios").rglob("*.json"))


def cut_to(expected, actual):
    """`actual` with only the keys that `expected` has, at any depth."""
    if isinstance(expected, dict) and isinstance(actual, dict):
        return {key: cut_to(value, actual.get(key, "<missing>")) for key, value in expected.items()}
    if isinstance(expected, list) and isinstance(actual, list) and len(expected) == len(actual):
        return [cut_to(want, got) for want, got in zip(expected, actual, strict=True)]
    return actual


@pytest.mark.parametrize("path", CASES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_worked_case(path):
    run = CliRunner().invoke(app, ["replay", "--json", str(path)], catch_exceptions=False)
    assert run.exit_code == 0, run.output
    result = json.loads(run.stdout)
    result["thresholds"] = {}
    for roll in result["rolls"]:
        result["thresholds"].setdefault(roll["for"], []).append(roll["threshold"])
    expected = {"refused": [], **json.loads(path.read_text(encoding="utf-8"))["expect"]}
    assert cut_to(expected, result) == expected
    assert result["unused_dice"] == {}


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_every_case_can_be_told_in_words(lang):
    for path in CASES:
        run = CliRunner().invoke(app, ["replay", "--lang", lang, str(path)], catch_exceptions=False)
        first = json.loads(path.read_text(encoding="utf-8"))["fighters"][0]["sheet"]["name"]
        assert run.exit_code == 0
        assert first in run.stdout
