"""What the GM can do to a fight. These are also the steps of a scenario file that have no `by`."""

from dataclasses import dataclass
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from rules import limits
from rules.model import values
from rules.model.battle_map import BattleMap, Ground, Line
from rules.model.commands import optional
from rules.model.fight import Scene
from rules.model.sheet import Ability, Effect, Sheet, Weapon
from rules.model.squares import Block, Square
from rules.model.triggers import Trigger
from rules.refusal import Refusal

Change = Annotated[int, Field(ge=-limits.AMOUNT, le=limits.AMOUNT)]
Names = Annotated[tuple[str, ...], Field(max_length=limits.FIGHTERS)]


class Entrant(values.Value):
    """A fighter about to join."""

    side: values.Name
    sheet: Sheet
    hidden: bool = False
    noticed_by: Names | None = optional()  # the foes from whom it is not hidden
    secret: bool = False
    auto: bool = False
    seat: int | None = None
    at: Square | None = optional()  # on a map; with none, where its side comes in
    # What it brings from earlier fights.
    character: int | None = None
    wounds: values.Amount = 0
    mana_spent: values.Amount = 0
    uses_spent: dict[str, values.Amount] = Field(default_factory=dict, max_length=limits.LIST)


@dataclass(frozen=True)
class Pack:
    """Several of one entrant, as an encounter keeps them."""

    entrant: Entrant
    count: int
    places: tuple[str, ...] = ()  # a square for each, on the encounter's own map


class OnFighter(values.Value):
    do: str
    target: str


class Add(values.Value):
    do: Literal["add"] = "add"
    fighter: Entrant


class Begin(values.Value):
    do: Literal["begin"] = "begin"
    instigator: str | None = None


class Remove(OnFighter):
    do: Literal["remove"] = "remove"


class Rename(OnFighter):
    do: Literal["rename"] = "rename"
    name: values.Name


class Revise(OnFighter):
    """Before the fight begins. The fighter keeps its name, its wounds and what it has spent."""

    do: Literal["revise"] = "revise"
    sheet: Sheet
    uses_spent: dict[str, values.Amount] = Field(default_factory=dict, max_length=limits.LIST)


class Ruling(OnFighter):
    """On a failed flight."""

    do: Literal["ruling"] = "ruling"
    escapes: bool


class ChangeHp(OnFighter):
    do: Literal["hp"] = "hp"
    change: Change


class GiveEffect(OnFighter):
    do: Literal["effect"] = "effect"
    effect: Effect
    source: str | None = optional()  # who causes it, as a taunt needs


class SetMode(values.Value):
    """From the next round on, or at once before the fight begins."""

    do: Literal["mode"] = "mode"
    mode: values.Mode


class RollHp(OnFighter):
    """Like `hp`, with dice."""

    do: Literal["damage", "heal"]
    amount: values.DiceText


class EndEffect(OnFighter):
    do: Literal["end_effect"] = "end_effect"
    effect: str


class SetHidden(OnFighter):
    do: Literal["hide"] = "hide"
    hidden: bool = True
    noticed_by: Names | None = optional()


class SetSecret(OnFighter):
    do: Literal["secret"] = "secret"
    secret: bool = True


class GiveItem(OnFighter):
    do: Literal["give"] = "give"
    item: Ability


class GiveWeapon(OnFighter):
    do: Literal["give_weapon"] = "give_weapon"
    weapon: Weapon


class Take(OnFighter):
    """An item or a weapon; with no count, all of it."""

    do: Literal["take"] = "take"
    item: str
    count: values.Count | None = None


class Disarm(OnFighter):
    do: Literal["disarm"] = "disarm"


class SetSide(OnFighter):
    do: Literal["side"] = "side"
    side: values.Name


class SetSeat(OnFighter):
    do: Literal["seat"] = "seat"
    seat: int | None = None


class SetAuto(OnFighter):
    do: Literal["auto"] = "auto"
    auto: bool = True


class SetScene(values.Value):
    do: Literal["scene"] = "scene"
    scene: Scene


class SetGmModifiers(OnFighter):
    """What is left out stays as it is."""

    do: Literal["edge"] = "edge"
    modifier: values.Modifier | None = None
    aim_penalty: values.Penalty | None = None
    uncounterable: bool | None = None


class _OnCharacteristicOrSkill(values.Value):
    characteristic: values.Characteristic | None = optional()
    skill: values.Name | None = optional()

    @model_validator(mode="after")
    def _one_of_them(self) -> Self:
        if (self.characteristic is None) == (self.skill is None):
            raise values.invalid(Refusal("characteristic-or-skill"))
        return self

    @property
    def on(self) -> str:
        return self.characteristic or self.skill or ""


class Opponent(_OnCharacteristicOrSkill):
    target: str


class CallTest(_OnCharacteristicOrSkill, OnFighter):
    do: Literal["test"] = "test"
    modifier: values.Modifier = 0  # never the opponent's
    secret: bool = False
    against: Opponent | None = optional()


class Skip(values.Value):
    do: Literal["skip"] = "skip"


class GiveTurn(OnFighter):
    do: Literal["turn"] = "turn"


class Yield(OnFighter):
    """It needs no turn, so it is not a fighter's step."""

    do: Literal["yield"] = "yield"


class PutOut(OnFighter):
    """With no reason, it brings the fighter back."""

    do: Literal["out"] = "out"
    reason: values.OutReason | None


class Unlock(OnFighter):
    """It also ends a cooldown or a recharge."""

    do: Literal["unlock"] = "unlock"
    ability: str


class SetTriggers(values.Value):
    """All of a fighter's, or with no target the fight's own."""

    do: Literal["triggers"] = "triggers"
    target: str | None = None
    triggers: tuple[Trigger, ...] = Field(max_length=limits.TRIGGERS)


class SetMap(values.Value):
    """None takes the map away. Those who are given no place go where their side comes in."""

    do: Literal["map"] = "map"
    map: BattleMap | None
    places: dict[str, Square] = Field(default_factory=dict, max_length=limits.FIGHTERS)


class PlaceFighter(OnFighter):
    do: Literal["place"] = "place"
    at: Square


class Paint(values.Value):
    do: Literal["paint"] = "paint"
    squares: Block
    ground: Ground


class SetDoor(values.Value):
    do: Literal["set_door"] = "set_door"
    door: Annotated[int, Field(ge=0)]
    open: bool


class AddDoor(values.Value):
    do: Literal["add_door"] = "add_door"
    line: Line
    open: bool = False


class Amendment(values.Value):
    target: str
    hp: Change = 0
    end: tuple[str, ...] = Field((), max_length=limits.LIST)
    restore: tuple[Effect, ...] = Field((), max_length=limits.LIST)
    xp: int = 0
    mana: Change = 0
    uses: dict[str, Change] = Field(default_factory=dict, max_length=limits.LIST)  # by ability
    xp_claimed: bool | None = None  # whether someone has had the XP for knocking it out
    ready: tuple[str, ...] | None = optional()  # abilities whose cooldown or recharge ends


class Correct(values.Value):
    do: Literal["correct"] = "correct"
    changes: tuple[Amendment, ...] = Field(max_length=limits.FIGHTERS)


GmCommand = (
    Add
    | Begin
    | Remove
    | Rename
    | Revise
    | Ruling
    | ChangeHp
    | GiveEffect
    | SetMode
    | RollHp
    | EndEffect
    | SetHidden
    | SetSecret
    | GiveItem
    | GiveWeapon
    | Take
    | Disarm
    | SetSide
    | SetSeat
    | SetAuto
    | SetScene
    | SetGmModifiers
    | CallTest
    | Skip
    | GiveTurn
    | Yield
    | PutOut
    | Unlock
    | SetTriggers
    | Correct
    | SetMap
    | PlaceFighter
    | Paint
    | SetDoor
    | AddDoor
)
