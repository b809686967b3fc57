"""A monster's special attack told in a paragraph, as other games' bestiaries do.

"Fire Breath (Recharge 5-6). ... a 15-foot cone. ... a DC 11 Dexterity saving throw, taking
24 (7d6) fire damage on a failed save, or half as much damage on a successful one."
"""

import re

from bot.sheets.importing import vocabulary as v
from bot.sheets.importing.free_text.details import details_of
from bot.sheets.importing.free_text.tactics.saves import save_phrase
from bot.sheets.importing.free_text.tactics.waits import wait_in
from bot.sheets.importing.free_text.tokens import DICE
from rules.model.sheet import Save

_PARAGRAPH = re.compile(
    r"(?P<name>[^.:()]{1,40}) \((?P<wait>[^()]{1,30})\) ?[.:] (?P<before>[^()]*) \d{1,3} ?"
    r"\((?P<dice>\d{1,3}d[-+d\d ]{1,20})\)(?P<type>(?: [^\W\d]+){0,3})(?P<after>.*)"
)


def special_attack(text: str) -> str:
    """As it would be written here, if it has one roll of damage and one save."""
    found = _PARAGRAPH.fullmatch(v.plain(text))
    if not found or not wait_in(found["wait"], "recharge") or len(DICE.findall(found[0])) > 1:
        return ""
    told = details_of(text[slice(*found.span("before"))])
    saves, areas = told.take_all("save"), told.take_all("area")
    if len(saves) != 1 or len(areas) > 1:
        return ""
    language = v.SAVE.language(saves[0].text)
    half = "half" in v.ON_SAVE.within(found["after"])
    details = [
        f"{v.UNIT.word('damage', language)} {found['dice']}",
        *(v.ELEMENT.word(key, language) for key in v.ELEMENT.within(found["type"])[:1]),
        *(area.text for area in areas),
        save_phrase(Save.model_validate({"test": saves[0].value, "half": half}), language),
        text[slice(*found.span("wait"))],
    ]
    return f"{text[: found.end('name')]} ({', '.join(details)})"
