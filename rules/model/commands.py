"""What a fighter can do with a turn. These are also the steps of a scenario file."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from rules import limits
from rules.action_names import NamedManoeuvre, PlainAction, PlainManoeuvre
from rules.model.squares import Square
from rules.model.values import Count, FreeText, Modifier, Penalty, Value, Zone, invalid
from rules.refusal import Refusal


class FighterCommand(Value):
    by: str


def optional() -> Any:
    """For a later field: a command without it is written, and so digested, as it always was."""
    return Field(None, exclude_if=lambda value: value is None)


class Goal(Value):
    """Where a move goes. With none it closes in, or after the action gets away from all foes."""

    to: Square | None = optional()
    toward: str | None = optional()
    away: str | Literal[True] | None = optional()  # True: from all foes
    cover: Literal[True] | None = optional()

    @model_validator(mode="after")
    def _one_at_most(self) -> Self:
        if len(self.goal) > 1:
            raise invalid(Refusal("several-goals"))
        return self

    @property
    def goal(self) -> dict[str, Any]:
        """As arguments for another move."""
        return {
            key: value for key in Goal.model_fields if (value := getattr(self, key)) is not None
        }


class Stride(Goal):
    """The move that goes with an action."""

    after: bool = False


class TurnCommand(FighterCommand):
    move: Stride | None = optional()


class Attack(TurnCommand):
    do: Literal["attack"] = "attack"
    target: str
    weapon: str | None = None
    aim: Zone | None = None
    martial_art: str | None = None
    modifier: Modifier = 0
    aim_penalty: Penalty = 0


class Dodge(TurnCommand):
    do: Literal["dodge"] = "dodge"
    skill: str | None = None


class PlainCommand(TurnCommand):
    do: PlainManoeuvre


class Pass(TurnCommand):
    do: Literal["pass"] = "pass"


class Improvise(TurnCommand):
    do: Literal["improvise"] = "improvise"
    text: FreeText


class Concentrate(TurnCommand):
    do: Literal["concentrate"] = "concentrate"
    ability: str
    targets: tuple[str, ...] = Field((), max_length=limits.FIGHTERS)
    at: str | None = optional()  # a square or a fighter, for an area


class Use(TurnCommand):
    do: Literal["use"] = "use"
    ability: str
    targets: tuple[str, ...] = Field((), max_length=limits.FIGHTERS)
    at: str | None = optional()  # a square or a fighter, for an area


class ChangeWeapon(TurnCommand):
    do: Literal["change_weapon"] = "change_weapon"
    wielding: tuple[str, ...]


class GrappleCommand(TurnCommand):
    do: Literal["grapple"] = "grapple"
    target: str


class ManoeuvreCommand(TurnCommand):
    do: Literal["manoeuvre"] = "manoeuvre"
    name: NamedManoeuvre
    target: str | None = None


class HandOver(TurnCommand):
    do: Literal["hand_over"] = "hand_over"
    item: str  # or a weapon
    target: str
    count: Count = 1


class Surrender(FighterCommand):
    do: Literal["surrender"] = "surrender"


class Run(FighterCommand, Goal):
    do: Literal["move"] = "move"


class UseDoor(FighterCommand):
    do: Literal["door"] = "door"
    door: Annotated[int, Field(ge=0)]
    open: bool


TurnAction = (
    Attack
    | Dodge
    | PlainCommand
    | Pass
    | Improvise
    | Concentrate
    | Use
    | ChangeWeapon
    | GrappleCommand
    | ManoeuvreCommand
    | HandOver
)
Action = TurnAction | Run | UseDoor | Surrender


def plain_command(by: str, name: PlainAction) -> Dodge | PlainCommand | Pass:
    if name == "dodge":
        return Dodge(by=by)
    return Pass(by=by) if name == "pass" else PlainCommand(by=by, do=name)
