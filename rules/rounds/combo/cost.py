"""The table of actions, and what a combo costs."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules.actions import legality
from rules.model.combo.parts import AttackPart, Combo, Ready, TwoWeapons, UsePart
from rules.model.fighter import Fighter
from rules.model.house import HouseRules
from rules.rounds.combo import hands

CAP = 5
HYPERACTIVE_CAP = 6


@dataclass(frozen=True)
class Row:
    haste: int
    repeat: int | None = None  # None: it cannot be repeated
    focus: int = 0


BASE_ACTIONS = {
    "counter": Row(1),
    "move": Row(1),
    "wait": Row(1),
    "immediate": Row(1),
    "magic": Row(2, focus=1),
    "manoeuvre": Row(2, focus=2),
    "ritual": Row(5, focus=2),
    "unarmed": Row(1, repeat=1),
    "one_handed": Row(1, repeat=2),
    "two_handed": Row(2, repeat=2),
    "bite": Row(2, repeat=2),
    "two_weapons": Row(2, repeat=2),
    "fast_missile": Row(2, repeat=2, focus=1),
    "grapple": Row(2, repeat=2, focus=1),
    "slow_missile": Row(3, repeat=3, focus=1),
}
COMPLEMENTS = {
    "move": 1,
    "charge": 2,
    "components": 1,
    "targeting": 1,
    "mode": 1,
    "ready": 1,
    "counter": 1,
}


@dataclass(frozen=True)
class Item:
    """`what` is a key of `BASE_ACTIONS`, `repeat`, or `extra_` and a key of `COMPLEMENTS`."""

    what: str
    haste: int
    optional: bool = False  # the combo stays legal without it


@dataclass(frozen=True)
class Price:
    items: tuple[Item, ...]
    adjustment: int
    cap: int

    @property
    def total(self) -> int:
        return max(1, sum(item.haste for item in self.items) + self.adjustment)

    def to_drop(self, limit: int) -> tuple[Item, ...]:
        """Few and cheap items without which the total is within a limit; none if that cannot be."""
        excess = self.total - limit
        spare = sorted((item for item in self.items if item.optional), key=lambda item: item.haste)
        dropped: list[Item] = []
        while spare and excess > 0:
            item = next((item for item in spare if item.haste >= excess), spare[-1])
            spare.remove(item)
            dropped.append(item)
            excess -= item.haste
        return tuple(dropped) if excess <= 0 < limit else ()


def cap(actor: Fighter) -> int:
    return HYPERACTIVE_CAP if "hyperactive" in actor.sheet.talents else CAP


def row_name(actor: Fighter, combo: Combo, house: HouseRules) -> str:
    """The base action's key in `BASE_ACTIONS`. Refuses a weapon or ability not on the sheet."""
    base = combo.base
    if isinstance(base, AttackPart):
        return hands.weapons_of(actor, combo, house)[0].kind
    if isinstance(base, UsePart):
        return "magic" if legality.owned_ability(actor, base.ability).magical else "immediate"
    return base.action


def row(actor: Fighter, combo: Combo, house: HouseRules) -> Row:
    return BASE_ACTIONS[row_name(actor, combo, house)]


def attention_left(actor: Fighter, combo: Combo, house: HouseRules) -> int:
    """The points to spread over foes, once the base action has taken its focus."""
    return max(0, actor.attention(house) - row(actor, combo, house).focus)


def price(actor: Fighter, combo: Combo, house: HouseRules) -> Price:
    """What the combo would cost, legal or not."""
    name = row_name(actor, combo, house)
    base = BASE_ACTIONS[name]
    repeats = (Item("repeat", base.repeat or base.haste, optional=True),) * len(combo.repeats)
    items = (Item(name, base.haste), *repeats, *_complements(actor, combo))
    return Price(items, actor.modifier("combo_cost"), cap(actor))


def _complements(actor: Fighter, combo: Combo) -> Iterator[Item]:
    strikes = isinstance(combo.base, AttackPart | TwoWeapons)
    for part in combo.complements:
        haste, optional = COMPLEMENTS[part.action], part.action not in ("components", "targeting")
        if isinstance(part, Ready):
            deft = "weapon_in_hand" in actor.sheet.talents and part.weapon not in actor.dropped
            haste, optional = 0 if deft or hands.frees_off_hand(part) else haste, not strikes
            actor = hands.readied(actor, part)
        yield Item(f"extra_{part.action}", haste, optional)
