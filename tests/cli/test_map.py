"""`escarmouche map`"""

import json

from PIL import Image
from typer.testing import CliRunner

from bot.cli import app
from tests.support.maps import plain, universal_vtt


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def test_its_output_is_a_scenarios_map_and_reads_back(tmp_path):
    (file := tmp_path / "inn.dd2vtt").write_bytes(universal_vtt())
    printed = run("map", file, "--picture", tmp_path / "out.png").stdout
    written = json.loads(printed)
    assert (written["cell"], written["walls"][0]) == (1.5, [5, 0, 5, 3])
    assert written["doors"] == [{"line": [5, 3, 5, 4], "open": False}]
    assert Image.open(tmp_path / "out.png").format == "PNG"
    fighters = [
        {"side": side, "at": at, "sheet": {"name": side, "hp": 9, "agility": agility}}
        for side, at, agility in (("a", "A1", 10), ("b", "J8", 90))
    ]
    file.write_text(json.dumps({"format": 2, "map": written, "fighters": fighters}))
    assert run("map", file).stdout == printed
    assert run("replay", file).exit_code == 0


def test_a_refusal_is_one_line(tmp_path):
    (file := tmp_path / "yard.png").write_bytes(plain())
    refused = run("map", file)
    assert (refused.exit_code, refused.stderr.count("\n")) == (2, 1)
    assert "columns" in refused.stderr
    assert json.loads(run("map", file, "--columns", 5).stdout) == {"rows": ["....."] * 4}
    assert run("map", file, "--columns", 5, "--picture", tmp_path / "no" / "a.png").exit_code == 2
    with file.open("wb") as huge:
        huge.truncate(101 << 20)
    assert "100 MB" in run("map", file).stderr
