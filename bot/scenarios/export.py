"""A fight that was played, as a scenario file."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from bot.scenarios.document import as_written, read
from bot.scenarios.replay import replay
from rules.dice import Purpose
from rules.engine import Command
from rules.gm.commands import Add, Begin, SetMap, SetMode, SetScene
from rules.model.fight import Fight
from rules.refusal import Refusal


@dataclass(frozen=True)
class Played:
    title: str | None
    opened: Fight  # with nobody in it yet
    moves: tuple[tuple[Command, Mapping[Purpose, Sequence[int]]], ...]  # each with its dice
    closed: Fight | None  # with the XP that its GM adjusted on closing


def export(played: Played) -> bytes:
    commands = [command for command, _ in played.moves]
    document = {"format": 2, "title": played.title, **_course(played.opened, commands)}
    dice: dict[Purpose, list[int]] = {}
    for _, drawn in played.moves:
        for purpose, faces in drawn.items():
            dice.setdefault(purpose, []).extend(faces)
    document["dice"] = dice
    if played.closed and (extra := _extra_xp(document, played.closed)):
        document["extra_xp"] = extra
    return _written(document)


def _course(opened: Fight, commands: list[Command]) -> dict[str, Any]:
    mode, scene, battle_map = opened.mode, opened.scene, opened.map
    while commands and isinstance(first := commands[0], SetMode | SetScene | SetMap):
        mode, scene = getattr(first, "mode", mode), getattr(first, "scene", scene)
        battle_map = getattr(first, "map", battle_map)
        commands = commands[1:]
    if not any(isinstance(command, Add) for command in commands):
        raise Refusal("scenario-without-fighters")
    # With a map, the file's own fighters must have their squares. Any others join as steps.
    leading = takewhile(lambda c: isinstance(c, Add) and (c.fighter.at or not battle_map), commands)
    fighters = [command.fighter for command in leading if isinstance(command, Add)]
    steps = commands[len(fighters) :]
    start: dict[str, Any] = {"begin": False}
    if steps and isinstance(steps[0], Begin):
        start, steps = {"instigator": steps[0].instigator}, steps[1:]
    return {
        "mode": mode,
        **scene.model_dump(mode="json"),
        **start,
        # In full, so that the file outlives a change of the defaults.
        "house": opened.house.model_dump(mode="json"),
        "map": as_written(battle_map),
        "fighters": as_written(fighters),
        "steps": as_written(steps),
    }


def _extra_xp(document: dict[str, Any], closed: Fight) -> dict[str, int]:
    try:
        earned = {f.name: f.xp for f in replay(read(_written(document))).fight.fighters}
    except Refusal:
        return {}  # the rules have changed since; the file is still the record of the fight
    extra = {f.name: f.xp - earned[f.name] for f in closed.fighters if f.name in earned}
    return {name: xp for name, xp in extra.items() if xp}


def _written(document: dict[str, Any]) -> bytes:
    """A line for each key, fighter and step."""

    def line(value: Any) -> str:
        return json.dumps(value, ensure_ascii=False)

    def block(value: Any) -> str:
        if value and isinstance(value, list):
            return "[\n    " + ",\n    ".join(map(line, value)) + "\n  ]"
        return line(value)

    keys = (f"  {line(k)}: {block(v)}" for k, v in document.items() if v is not None)
    return ("{\n" + ",\n".join(keys) + "\n}\n").encode()
