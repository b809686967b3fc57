"""What standing orders are made of. They are stored, so these names last."""

from typing import Annotated, Literal

from pydantic import Field

from rules import limits
from rules.action_names import PlainAction, TargetedManoeuvre
from rules.model.combo.parts import Combo
from rules.model.commands import optional
from rules.model.squares import Square
from rules.model.values import Amount, Count, Name, Value, Zone

MOST_ORDERS = 10
MOST_CONDITIONS = 3  # of one order

# `allies` leaves out the fighter itself, and `team` counts it in.
Group = Literal["self", "allies", "team", "foes"]
Pick = Literal["any", "most_wounded", "concentrating", "nearest"]
Link = Literal["target", "attacker"]
Comparison = Literal["under", "at_most", "exactly", "at_least", "over"]
Status = Literal["standing", "out", "concentrating", "adjacent", "hidden", "prone"]
Role = Literal["damage", "healing", "hindrance", "boost", "free", "recharged"]
Untargeted = Literal[PlainAction, "hide", "surrender"]
Targeted = Literal["guard", "grapple", TargetedManoeuvre]


class Among(Value):
    """In a condition, any one of the group will do."""

    group: Group
    pick: Pick = "any"
    # Only those with these words in their name, newcomers included. Left out when there is none,
    # since buttons hold a digest of the orders as they are stored.
    family: Name | None = Field(None, exclude_if=lambda name: name is None)


class Called(Value):
    """A blow goes to the first of them within reach, and an ability to as many as it can."""

    names: tuple[Name, ...] = Field(min_length=1, max_length=limits.FIGHTERS)


class Linked(Value):
    """The one that a fighter last attacked, or those who last attacked it."""

    link: Link
    of: Name | None = None  # None for the fighter itself


Whom = Among | Called | Linked
SELF = Among(group="self")
ANY_FOE = Among(group="foes")


class HealthIs(Value):
    check: Literal["health"] = "health"
    who: Whom = SELF
    compare: Comparison
    amount: Amount
    percent: bool = True


class ManaIs(Value):
    check: Literal["mana"] = "mana"
    compare: Comparison
    amount: Amount
    percent: bool = False


class StatusIs(Value):
    """`out` is down or gone, and `adjacent` is standing in contact with the fighter itself.

    With `negated`, the condition is that nobody of `who` is so.
    """

    check: Literal["status"] = "status"
    who: Whom
    status: Status
    negated: bool = False

    @property
    def means_gone(self) -> bool:
        return self.status == ("standing" if self.negated else "out")


class AbilityIs(Value):
    """Ready: unlocked, waiting for nothing, and within its user's means."""

    check: Literal["ready"] = "ready"
    ability: Name
    negated: bool = False


class Cornered(Value):
    """The fighter has failed to flee, or cannot even try."""

    check: Literal["cornered"] = "cornered"


class RoundIs(Value):
    check: Literal["round"] = "round"
    compare: Comparison
    amount: Amount


class EveryOtherRound(Value):
    check: Literal["parity"] = "parity"
    odd: bool = True


class EveryFewRounds(Value):
    check: Literal["every"] = "every"
    rounds: int = Field(ge=2, le=limits.AMOUNT)
    first: Amount


Condition = Annotated[
    HealthIs
    | ManaIs
    | StatusIs
    | AbilityIs
    | Cornered
    | RoundIs
    | EveryOtherRound
    | EveryFewRounds,
    Field(discriminator="check"),
]


class OrderedMove(Value):
    """Where to go on a map. With no map it is dropped."""

    goal: Literal["toward", "away", "cover", "to", "stay"]
    whom: Whom | None = optional()  # toward or away from; None for the deed's target, or all foes
    square: Square | None = optional()  # for `to`


class Strike(Value):
    """With no weapon, the best at hand; with no aim and no martial art, the best art."""

    do: Literal["attack"] = "attack"
    target: Whom = ANY_FOE
    weapon: Name | None = None
    aim: Zone | None = None
    martial_art: Name | None = None
    move: OrderedMove | None = optional()
    charge: Literal[True] | None = optional()


class UseNamed(Value):
    """If the ability needs concentration, that comes first."""

    do: Literal["use"] = "use"
    ability: Name
    target: Whom
    move: OrderedMove | None = optional()


class UseBest(Value):
    """Suits any sheet. With no target: a foe, its user, or for healing whoever is in danger."""

    do: Literal["use_best"] = "use_best"
    role: Role
    target: Whom | None = None
    move: OrderedMove | None = optional()


class Plain(Value):
    """`hide` is passed over while the fighter is hidden."""

    do: Untargeted
    move: OrderedMove | None = optional()


class OrderedManoeuvre(Value):
    """It passes over those who are already prone, held or disarmed, as it would leave them."""

    do: Targeted
    target: Whom = ANY_FOE
    move: OrderedMove | None = optional()

    @property
    def helps(self) -> bool:
        return self.do == "guard"


class Give(Value):
    """It passes over those who have that many already."""

    do: Literal["hand_over"] = "hand_over"
    item: Name
    count: Count = 1
    target: Whom
    move: OrderedMove | None = optional()

    @property
    def helps(self) -> bool:
        return True


class Go(Value):
    """A turn spent on moving. It is passed over once there is nowhere better to go."""

    do: Literal["move"] = "move"
    move: OrderedMove


class GivenCombo(Value):
    """`target` stands in for any empty name. Required complements are added when it is played."""

    do: Literal["combo"] = "combo"
    combo: Combo
    target: Whom = ANY_FOE


class Cunning(Value):
    """Whatever looks best, once each choice has been played out."""

    do: Literal["cunning"] = "cunning"
    move: None = optional()  # it chooses its own


Deed = Annotated[
    Strike | UseNamed | UseBest | Plain | OrderedManoeuvre | Give | Go | GivenCombo | Cunning,
    Field(discriminator="do"),
]


class Order(Value):
    when: tuple[Condition, ...] = Field((), max_length=MOST_CONDITIONS)  # all must hold
    then: Deed


class Orders(Value):
    """The first order that applies and can be carried out is played."""

    orders: tuple[Order, ...] = Field((), max_length=MOST_ORDERS)
