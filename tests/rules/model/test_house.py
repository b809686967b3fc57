"""The manual's table of house rules."""

import re
from pathlib import Path

from rules.model.house import SERVER_DEFAULTS


def test_the_manual_lists_every_house_rule_with_its_default():
    manual = (Path(__file__).parents[3] / "docs" / "rules.md").read_text(encoding="utf-8")
    table = manual.split("## House rules")[1]
    listed = dict(re.findall(r"^\| `(\w+)` \| (\S+) \|", table, re.MULTILINE))
    defaults = {key: str(value).lower() for key, value in SERVER_DEFAULTS}
    assert listed == defaults | {"zone_effects": "[Zones](#zones)"}
