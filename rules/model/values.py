"""The validated building blocks of everything that users write: sheets, commands, house rules."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field
from pydantic_core import PydanticCustomError

from rules import limits
from rules.dice import expression
from rules.refusal import Refusal


class Value(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    def model_copy(self, *, update: Mapping[str, Any] | None = None, deep: bool = False) -> Self:
        """Like `replace`, it refuses a misspelt field, which pydantic would keep."""
        if unknown := (update or {}).keys() - vars(self).keys():
            raise TypeError(f"{type(self).__name__} has no field {sorted(unknown)}")
        return super().model_copy(update=update, deep=deep)


def invalid(refusal: Refusal) -> PydanticCustomError:
    """Carry a refusal through pydantic, so that it is still told in the reader's language."""
    return PydanticCustomError("refusal", "{reason}", {"reason": refusal.reason, **refusal.details})


def _one_line(text: str) -> str:
    line = " ".join(text.split())
    if not line:
        raise invalid(Refusal("blank"))
    return line


def _number_as_text(value: Any) -> Any:
    return str(value) if type(value) is int else value


def _rollable(text: str) -> str:
    try:
        return expression.parse(text).text
    except Refusal as refusal:
        raise invalid(refusal) from None


Name = Annotated[str, Field(max_length=limits.NAME), AfterValidator(_one_line)]
CarriedName = Annotated[str, Field(max_length=limits.CARRIED_NAME), AfterValidator(_one_line)]
FreeText = Annotated[str, Field(max_length=limits.FREE_TEXT), AfterValidator(_one_line)]
DiceText = Annotated[str, BeforeValidator(_number_as_text), AfterValidator(_rollable)]
Amount = Annotated[int, Field(ge=0, le=limits.AMOUNT)]
Count = Annotated[int, Field(ge=1, le=limits.AMOUNT)]
Modifier = Annotated[int, Field(ge=-limits.MODIFIER, le=limits.MODIFIER)]
Penalty = Annotated[int, Field(ge=0, le=limits.MODIFIER)]

Characteristic = Literal[
    "strength", "dexterity", "agility", "constitution", "intelligence", "magic"
]
Zone = Literal["torso", "leg", "arm", "hand", "foot", "head", "object", "organ", "eye"]
Terrain = Literal["flat", "cluttered", "rough", "very_rough", "impassable"]
Mode = Literal["classic", "combo"]
OutReason = Literal["surrendered", "dead", "fallen"]
