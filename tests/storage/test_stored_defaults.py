"""Fighters and characters are stored without their defaults, so a default is stored data too."""

import dataclasses
import json
from pathlib import Path
from typing import get_args, get_type_hints

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from bot.storage.sheets.sheets import CharacterState
from rules.model.fighter import Fighter

RELEASED = Path(__file__).with_name("stored_defaults.json")


def defaults(shape, found):
    """By class and field, in everything that `shape` can hold."""
    inner = get_args(shape)
    if isinstance(shape, type) and shape.__name__ not in found:
        if issubclass(shape, BaseModel):
            fields = shape.model_fields
            inner = [field.annotation for field in fields.values()]
            found[shape.__name__] = {
                name: field.get_default(call_default_factory=True)
                for name, field in fields.items()
                if not field.is_required()
            }
        elif dataclasses.is_dataclass(shape):
            inner = get_type_hints(shape).values()
            stated = (f for f in dataclasses.fields(shape) if f.default is not dataclasses.MISSING)
            found[shape.__name__] = {field.name: field.default for field in stated}
    for each in inner:
        defaults(each, found)
    return found


def test_no_released_default_has_changed():
    """To change one, add an upgrade step that writes the old value, then edit the file."""
    now = to_jsonable_python(defaults(tuple[Fighter, CharacterState], {}))
    released = json.loads(RELEASED.read_text(encoding="utf-8"))
    assert released["Sheet"]["strength"] == 40
    kept = {kind: {name: now[kind][name] for name in fields} for kind, fields in released.items()}
    assert kept == released
