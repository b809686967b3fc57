"""Where a GM is in the panel: the fighters picked, and the page of the list."""

from collections.abc import Collection
from dataclasses import dataclass

from bot.ui.routes import Route, ref
from rules.model.sheet import names_of
from rules.visibility.view import FighterView, FightView

SIDE = "side."  # in a menu, before the reference of a whole side


@dataclass(frozen=True)
class Focus:
    """It fits a control's id as one bit a fighter, and is dropped if the names have changed."""

    names: Collection[str] = ()
    page: int | None = None  # None for that of the called fighter

    @classmethod
    def of(cls, route: Route, view: FightView) -> "Focus":
        """From the second and third arguments. The first is for a refused form's draft."""
        roster, stamp = _roster(view)
        stamped, _, bits = route.argument(1).partition(".")
        picked = int(bits) if stamped == stamp and bits.isdecimal() else 0
        names = [name for place, name in enumerate(roster) if picked >> place & 1]
        return cls(names, route.number(2) if route.argument(2) else None)

    def arguments(self, view: FightView) -> tuple[object, ...]:
        roster, stamp = _roster(view)
        bits = sum(1 << place for place, name in enumerate(roster) if name in self.names)
        return 0, f"{stamp}.{bits}" if bits else "", "" if self.page is None else self.page

    def fighters(self, view: FightView) -> list[FighterView]:
        return [fighter for fighter in view.fighters if fighter.name in self.names]


def picked(view: FightView, values: Collection[str]) -> list[str]:
    """Those that a menu's values stand for, one by one or by their side."""
    return [f.name for f in view.fighters if ref(f.name) in values or SIDE + ref(f.side) in values]


def _roster(view: FightView) -> tuple[list[str], str]:
    names = sorted(names_of(view.fighters))
    return names, ref("\n".join(names))[:6]
