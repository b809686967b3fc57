"""The scenario format, and reading it."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, JsonValue, ValidationError
from pydantic_core import ErrorDetails

from bot.text.decoding import decode
from bot.text.refusals import path_of, refusal_for
from rules import limits
from rules.dice import Purpose
from rules.engine import Command
from rules.gm.commands import Entrant
from rules.model.battle_map import BattleMap
from rules.model.combo.parts import Combo, Manoeuvre
from rules.model.commands import FighterCommand
from rules.model.fight import Fight, Scene
from rules.model.house import FORMAT_2_DEFAULTS, HouseRules
from rules.model.sheet import Sheet
from rules.model.triggers import Trigger
from rules.model.values import Mode
from rules.refusal import Refusal

_TAGS = ("do", "action")
_ANY_DIE = ("damage", "heal", "pool")
_ADDED_MANOEUVRES = ("shove", "guard", "hide")  # in format 1 they are a player's own words


class Say(FighterCommand):
    """An action or a combo as a sentence."""

    do: Literal["say"] = "say"
    text: str


Step = Annotated[Command | Say, Field(discriminator="do")]


class Scenario(Scene):
    format: Literal[1, 2]
    title: JsonValue = None
    mode: Mode = "classic"
    instigator: str | None = None
    begin: bool = True  # or else the steps start before the fight does, and one of them begins it
    house: HouseRules = HouseRules()
    map: BattleMap | None = None
    triggers: tuple[Trigger, ...] = Field((), max_length=limits.TRIGGERS)
    fighters: tuple[Entrant, ...] = Field(max_length=limits.FIGHTERS)
    steps: tuple[Step, ...] = ()
    dice: dict[Purpose, tuple[Annotated[int, Field(ge=1, le=limits.SIDES)], ...]] = Field(
        default_factory=dict
    )
    extra_xp: dict[str, int] = Field(default_factory=dict)  # by fighter, after the last step
    expect: JsonValue = None

    def empty_fight(self) -> Fight:
        scene = Scene(**{key: getattr(self, key) for key in Scene.model_fields})
        stated = {key: getattr(self.house, key) for key in self.house.model_fields_set}
        house = (FORMAT_2_DEFAULTS if self.format == 2 else self.house).model_copy(update=stated)
        return Fight(mode=self.mode, house=house, scene=scene, map=self.map, triggers=self.triggers)


def read(data: bytes) -> Scenario:
    """Refuses a malformed file, naming the place."""
    try:
        scenario = Scenario.model_validate_json(decode(data), strict=True)
    except ValidationError as error:
        faults = error.errors()
        # A file of another format may be wrong in many ways; that one explains the rest.
        fault = next((fault for fault in faults if fault["loc"] == ("format",)), faults[0])
        raise _refusal(fault) from None
    if scenario.begin and not scenario.fighters:  # else its steps may add them, after a map
        raise Refusal("scenario-without-fighters", place="fighters")
    if scenario.instigator is not None and not scenario.begin:
        raise Refusal("instigator-without-begin", place="instigator")
    if scenario.map and scenario.format < 2:
        raise Refusal("map-needs-format-2", place="map")
    for index, entrant in enumerate(scenario.fighters if scenario.map else ()):
        if entrant.at is None:
            raise Refusal("missing", place=f"fighters[{index}].at")
    _check_references(scenario)
    for purpose, faces in scenario.dice.items():
        for index, face in enumerate(faces):
            if face > 100 and purpose not in _ANY_DIE:
                place = f"dice.{purpose}[{index}]"
                raise Refusal("impossible-face", face=face, sides=100, place=place)
    if scenario.format == 1:
        return scenario.model_copy(update={"steps": tuple(map(_in_words, scenario.steps))})
    return scenario


def _check_references(scenario: Scenario) -> None:
    sides = {entrant.sheet.name: entrant.side for entrant in scenario.fighters}
    for index, entrant in enumerate(scenario.fighters):
        for name in entrant.noticed_by or ():
            if sides.get(name, entrant.side) == entrant.side:
                reason = "not-a-foe" if name in sides else "no-such-fighter"
                raise Refusal(reason, name=name, place=f"fighters[{index}].noticed_by")
    for index, trigger in enumerate(scenario.triggers):
        try:
            trigger.check_for_a_fight()
        except Refusal as refusal:
            raise Refusal(refusal.reason, place=f"triggers[{index}]") from None


def _in_words(step: Command | Say) -> Command | Say:
    base = step.base if isinstance(step, Combo) else None
    if not (isinstance(base, Manoeuvre) and base.name in _ADDED_MANOEUVRES):
        return step
    return step.model_copy(update={"base": base.model_copy(update={"name": base.name.title()})})


def as_written(value: Any) -> Any:
    """As a file holds it, without the keys that hold their default."""
    if isinstance(value, Sheet):  # the key of its portrait means nothing outside the database
        value = value.model_copy(update={"portrait": None})
    if isinstance(value, BattleMap) and (value.walls or value.picture):
        bare = as_written(value.model_copy(update={"walls": "", "picture": None}))
        return bare | ({"walls": as_written(value.wall_lines)} if value.walls else {})
    if isinstance(value, BaseModel):
        return {
            field.alias or name: as_written(getattr(value, name))
            for name, field in type(value).model_fields.items()
            if name in _TAGS or getattr(value, name) != field.get_default(call_default_factory=True)
        }
    if isinstance(value, dict):
        return {key: as_written(item) for key, item in value.items()}
    return [as_written(item) for item in value] if isinstance(value, list | tuple) else value


def _refusal(fault: ErrorDetails) -> Refusal:
    place, context = _place(fault["loc"]), fault.get("ctx", {})
    if "discriminator" not in context:
        return refusal_for(fault, place)
    place += "." + context["discriminator"].strip("'")
    if "expected_tags" in context:
        return Refusal("not-one-of", expected=context["expected_tags"], place=place)
    return Refusal("missing", place=place)


def _place(location: Sequence[int | str]) -> str:
    """Without pydantic's notes of which kind of step, base action or complement it was reading."""
    path = list(location)
    if path[:1] == ["steps"]:
        del path[2:3]
        if path[2:3] == ["base"]:
            del path[3:4]
        elif path[2:3] == ["complements"]:
            del path[4:5]
    return path_of(path)
