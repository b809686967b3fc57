"""What the GM hands out at the end of a fight."""

from typing import Annotated

from pydantic import Field

from rules import limits
from rules.model.values import Name, Value


class Loot(Value):
    name: Name
    uses: Annotated[int, Field(ge=1, le=limits.AMOUNT)] = 1


class Reward(Value):
    extra_xp: int = 0  # on top of what the fight gives, which can still change
    loot: tuple[Loot, ...] = Field((), max_length=limits.LIST)
