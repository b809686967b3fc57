"""The maps that every server has from the start, in both languages."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from bot.text.words import Language
from rules.model.battle_map import BattleMap


@dataclass(frozen=True)
class ReadyMap:
    key: str
    about: str
    map: BattleMap


@cache
def maps(language: Language) -> Mapping[str, ReadyMap]:
    source = (files("bot.maps") / "ready_made.toml").read_text(encoding="utf-8")
    found = {}
    for key, fields in tomllib.loads(source).items():
        about = fields.pop("about")[language]
        fields.update(name=fields["name"][language], rows=fields["rows"].split())
        found[key] = ReadyMap(key, about, BattleMap.model_validate(fields))
    return found
