"""What a combo costs: its base action, which knows its own cost, then repeats and complements."""

from collections.abc import Iterator
from operator import attrgetter

from rules import actions
from rules.actions.definition import Cost, Stated
from rules.copying import quick_dataclass
from rules.model.combo import hands
from rules.model.combo.parts import AttackPart, Combo, Ready, TwoWeapons
from rules.model.fighter import Fighter
from rules.model.house import HouseRules

CAP = 5
HYPERACTIVE_CAP = 6
_HASTE = attrgetter("haste")


COMPLEMENTS = {
    "move": 1,
    "charge": 2,
    "components": 1,
    "targeting": 1,
    "mode": 1,
    "ready": 1,
    "counter": 1,
}


@quick_dataclass()
class Item:
    """`what` is a base action's row, `repeat`, or `extra_` and a key of `COMPLEMENTS`."""

    what: str
    haste: int
    optional: bool = False  # the combo stays legal without it


@quick_dataclass()
class Price:
    items: tuple[Item, ...]
    adjustment: int
    cap: int

    @property
    def total(self) -> int:
        return max(1, sum(map(_HASTE, self.items)) + self.adjustment)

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


def of_base(actor: Fighter, combo: Combo, house: HouseRules) -> Cost:
    """Refuses a weapon or an ability that is not on the sheet."""
    return actions.of_base(combo.base).cost(Stated(actor, combo, combo.base, house))


def attention_left(actor: Fighter, combo: Combo, house: HouseRules) -> int:
    """The points to spread over foes, once the base action has taken its focus."""
    return max(0, actor.attention(house) - of_base(actor, combo, house).focus)


def price(actor: Fighter, combo: Combo, house: HouseRules) -> Price:
    """What the combo would cost, legal or not."""
    base = of_base(actor, combo, house)
    repeats = (Item("repeat", base.repeat or base.haste, optional=True),) * len(combo.repeats)
    items = (Item(base.row, base.haste), *repeats, *_complements(actor, combo))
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
