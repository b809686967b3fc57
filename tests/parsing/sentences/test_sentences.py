"""The model-written sentences of `cases/`: `typed => meant`, under `# mode foes [again]`.

`!reason` is a refusal, and `?` marks a reading that needs confirming.
"""

from pathlib import Path

import pytest

from tests.parsing.sentences.line_ups import outcome


def cases(folder=Path(__file__).parent, pattern="*"):
    for path in sorted((folder / "cases").glob(pattern)):
        for line in filter(None, path.read_text(encoding="utf-8").splitlines()):
            if line.startswith("# "):
                setting = line.split()[1:]
            else:
                text, meant = line.rsplit(" => ", 1)
                yield pytest.param(text, setting, meant, id=f"{'-'.join(setting)}: {text}")


@pytest.mark.parametrize(("text", "setting", "meant"), list(cases()))
def test_sentence(text, setting, meant):
    assert outcome(text, *setting) == meant
