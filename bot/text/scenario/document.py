"""The scenario format, and reading it."""

from typing import Annotated, Literal

from pydantic import Field, JsonValue, ValidationError
from pydantic_core import ErrorDetails

from bot.text.decoding import decode
from bot.text.refusals import path_of, refusal_for
from rules import limits
from rules.dice import Purpose
from rules.engine import Command
from rules.fight import Fight, Scene
from rules.gm_commands import Entrant
from rules.house import HouseRules
from rules.refusal import Refusal
from rules.values import Mode

_ANY_DIE = ("damage", "heal", "pool")


class Scenario(Scene):
    format: Literal[1]
    title: JsonValue = None
    mode: Mode = "classic"
    instigator: str | None = None
    house: HouseRules = HouseRules()
    fighters: tuple[Entrant, ...] = Field(min_length=1, max_length=limits.FIGHTERS)
    steps: tuple[Command, ...] = ()
    dice: dict[Purpose, tuple[Annotated[int, Field(ge=1, le=limits.SIDES)], ...]] = Field(
        default_factory=dict
    )
    expect: JsonValue = None

    def empty_fight(self) -> Fight:
        scene = Scene(**{key: getattr(self, key) for key in Scene.model_fields})
        return Fight(mode=self.mode, house=self.house, scene=scene)


def read(data: bytes) -> Scenario:
    """Refuses a malformed file, naming the place."""
    try:
        scenario = Scenario.model_validate_json(decode(data), strict=True)
    except ValidationError as error:
        faults = error.errors()
        # A file of another format may be wrong in many ways; that one explains the rest.
        fault = next((fault for fault in faults if fault["loc"] == ("format",)), faults[0])
        raise refusal_for(fault, _place(fault)) from None
    for purpose, faces in scenario.dice.items():
        for index, face in enumerate(faces):
            if face > 100 and purpose not in _ANY_DIE:
                place = f"dice.{purpose}[{index}]"
                raise Refusal("impossible-face", face=face, sides=100, place=place)
    return scenario


def _place(fault: ErrorDetails) -> str:
    location = list(fault["loc"])
    if location[:1] == ["steps"] and len(location) > 2:
        del location[2]  # pydantic's note of which kind of step this is
    return path_of(location)
