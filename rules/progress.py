"""Spending XP: a server's price table, and what it lets one sheet buy."""

from dataclasses import dataclass
from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from rules import limits
from rules.model import values
from rules.model.house import HouseRules
from rules.model.sheet import Sheet, Talent
from rules.refusal import Refusal

SheetNumber = Literal[values.Characteristic, "hp", "mana", "magic_resistance", "speed", "attention"]
PriceKey = Literal[SheetNumber, "skill", "new_skill", "talent"]
PRICE_KEYS: tuple[PriceKey, ...] = get_args(PriceKey)

# What a sheet can hold, where that is not `limits.CHARACTERISTIC`.
_HIGHEST_CAPS: dict[PriceKey, int] = {
    "hp": limits.AMOUNT,
    "mana": limits.AMOUNT,
    "magic_resistance": limits.MODIFIER,
    "speed": limits.MODIFIER,
    "attention": limits.FIGHTERS,
    "talent": len(get_args(Talent)),
}


class XpPrice(values.Value):
    xp: values.Amount  # of one point; 0 if it is not for sale
    # The highest that XP can buy. For talents, how many; for a new skill, where it starts.
    cap: Annotated[int, Field(ge=1)]


class Prices(values.Value):
    """A ready-made encounter of medium difficulty gives each of four heroes about 20 XP."""

    strength: XpPrice = XpPrice(xp=10, cap=90)
    dexterity: XpPrice = XpPrice(xp=10, cap=90)
    agility: XpPrice = XpPrice(xp=10, cap=90)
    constitution: XpPrice = XpPrice(xp=10, cap=90)
    intelligence: XpPrice = XpPrice(xp=10, cap=90)
    magic: XpPrice = XpPrice(xp=10, cap=90)
    hp: XpPrice = XpPrice(xp=10, cap=100)
    mana: XpPrice = XpPrice(xp=5, cap=100)
    magic_resistance: XpPrice = XpPrice(xp=10, cap=50)
    speed: XpPrice = XpPrice(xp=50, cap=9)
    attention: XpPrice = XpPrice(xp=60, cap=5)
    skill: XpPrice = XpPrice(xp=4, cap=90)
    new_skill: XpPrice = XpPrice(xp=20, cap=40)
    talent: XpPrice = XpPrice(xp=100, cap=3)

    @model_validator(mode="after")
    def _fits_a_sheet(self) -> Self:
        for key in PRICE_KEYS:
            if self.of(key).cap > (highest := _HIGHEST_CAPS.get(key, limits.CHARACTERISTIC)):
                raise values.invalid(Refusal("cap-too-high", limit=highest))
        return self

    def of(self, key: PriceKey) -> XpPrice:
        price: XpPrice = getattr(self, key)
        return price

    def differences(self) -> dict[str, dict[str, int]]:
        """From the defaults, so that a server follows them in all that it has not changed."""
        usual = Prices().model_dump()
        changed = {
            key: {field: value for field, value in price if value != usual[key][field]}
            for key, price in self
        }
        return {key: fields for key, fields in changed.items() if fields}

    def changed(self, differences: dict[str, dict[str, int]]) -> Self:
        now = self.model_dump()
        return self.model_validate({key: now[key] | differences.get(key, {}) for key in now})


@dataclass(frozen=True)
class Upgrade:
    """One thing for sale to one sheet. A talent or a new skill is a single step, from 0."""

    key: PriceKey
    name: str  # of the skill or the talent
    now: int
    price: XpPrice
    room: int  # steps left under the cap

    @property
    def is_gradual(self) -> bool:
        return self.key not in ("talent", "new_skill")

    def affordable(self, xp: int) -> int:
        return max(0, min(self.room, xp // self.price.xp))

    def cost(self, steps: int) -> int:
        return steps * self.price.xp


def upgrades(sheet: Sheet, prices: Prices, house: HouseRules) -> list[Upgrade]:
    """All that is for sale, even at its cap. The new skill has no name yet."""

    def gradual(key: PriceKey, name: str, now: int) -> Upgrade:
        price = prices.of(key)
        return Upgrade(key, name, now, price, max(0, price.cap - now))

    unstated = {"speed": house.default_speed, "attention": house.default_attention}
    found = [
        gradual(key, "", unstated[key] if (now := getattr(sheet, key)) is None else now)
        for key in get_args(SheetNumber)
    ]
    found += [gradual("skill", name, now) for name, now in sheet.skills.items()]
    found.append(
        Upgrade("new_skill", "", 0, prices.new_skill, int(len(sheet.skills) < limits.LIST))
    )
    room = int(len(set(sheet.talents)) < prices.talent.cap and len(sheet.talents) < limits.LIST)
    lacking = (talent for talent in get_args(Talent) if talent not in sheet.talents)
    found += [Upgrade("talent", talent, 0, prices.talent, room) for talent in lacking]
    return [upgrade for upgrade in found if upgrade.price.xp]


def check(upgrade: Upgrade, steps: int, xp: int) -> None:
    if not 0 < steps <= upgrade.room:
        if upgrade.key == "new_skill":
            raise Refusal("skills-full", limit=limits.LIST)
        if upgrade.key == "talent":
            raise Refusal("talents-capped", cap=upgrade.price.cap)
        raise Refusal("upgrade-capped", cap=upgrade.price.cap)
    if upgrade.cost(steps) > xp:
        raise Refusal("not-enough-xp", cost=upgrade.cost(steps), xp=max(0, xp))


def upgraded(sheet: Sheet, upgrade: Upgrade, steps: int) -> Sheet:
    if upgrade.key == "talent":
        return sheet.model_copy(update={"talents": (*sheet.talents, upgrade.name)})
    value = upgrade.now + steps if upgrade.is_gradual else upgrade.price.cap
    if upgrade.key in ("skill", "new_skill"):
        return sheet.model_copy(update={"skills": sheet.skills | {upgrade.name: value}})
    return sheet.model_copy(update={upgrade.key: value})
