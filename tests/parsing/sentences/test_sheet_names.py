"""A name on a ready-made sheet is read as that name, whatever the vocabulary says."""

import pytest

from bot.parsing.sentences import read
from bot.text.words import LANGUAGES
from rules.model.combo.parts import Combo
from rules.model.fighter import Fighter
from tests.parsing.sentences.line_ups import fighter, seen
from tests.sheets.test_ready_made import sheets

WORDINGS = {
    "en": ("{} on Zorg", "I use {} on Zorg", "{} Zorg"),
    "fr": ("{} sur Zorg", "j'utilise {} sur Zorg", "{} Zorg"),
}


def named_things():
    for language in LANGUAGES:
        for sheet in sheets(language):
            arts = [art for art in sheet.martial_arts if art.active]
            kinds = {"weapon": sheet.weapons, "martial_art": arts, "ability": sheet.abilities}
            for field, things in kinds.items():
                for thing in things:
                    label = f"{language}-{sheet.name}-{thing.name}"
                    yield pytest.param(language, sheet, field, thing.name, id=label)


@pytest.mark.parametrize(("language", "sheet", "field", "name"), list(named_things()))
def test_a_name_on_the_sheet_is_played(language, sheet, field, name):
    main_hand = next(iter(sheet.first_wielding), None)
    actor = Fighter(sheet=sheet, side="a", hp=9, mana=sheet.mana, main_hand=main_hand, pool=20)
    for mode in ("classic", "combo"):
        view = seen(mode, [actor, fighter("Zorg", "b"), fighter("Ugluk", "b")])
        for text in (w.format(n) for w in WORDINGS[language] for n in (name, name.lower())):
            reading = read(text, view, actor)
            command = reading.command
            part = command.base if isinstance(command, Combo) else command
            assert getattr(part, field, None) == name, text
            assert (getattr(part, "targets", None) or (part.target,)) == ("Zorg",), text
            assert {doubt.kind for doubt in reading.doubts} <= {"concentration"}, text
