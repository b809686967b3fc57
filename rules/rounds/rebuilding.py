"""A fight made again from a view, for looking ahead from one fighter's turn."""

from collections.abc import Callable, Mapping
from inspect import signature
from typing import ParamSpec, TypeVar

from rules import rounds
from rules.copying import replace
from rules.model.fight import Clock, Fight
from rules.model.fighter import Fighter
from rules.visibility.view import FightView

_P = ParamSpec("_P")
_T = TypeVar("_T")


def rebuilding(cls: Callable[_P, _T], *, blank: str) -> Callable[_P, _T]:
    """A constructor that lets no field take its default, but for those named as `blank`."""
    needed = set(signature(cls).parameters) ^ set(blank.split())  # a misspelt blank fails too

    def build(*args: _P.args, **kwargs: _P.kwargs) -> _T:
        if missing := needed - kwargs.keys():
            raise TypeError(
                f"a rebuilt value must copy from the view, or leave blank: {sorted(missing)}"
            )
        return cls(*args, **kwargs)

    return build


_fight = rebuilding(Fight, blank="departed next_mode plans agenda acting attacks hurt_by triggers")
_clock = rebuilding(Clock, blank="waiting calls interrupted instigator resolving")


def playing_before(view: FightView, order: tuple[str, ...], name: str) -> tuple[str, ...]:
    """Those whose turn starts between this fighter's choice and its own turn."""
    return order[: order.index(name)] if rounds.of(view).takes_combos else ()


def at_turn_of(view: FightView, fighters: Mapping[str, Fighter], name: str) -> Fight:
    """With these fighters alone, in this order."""
    order = tuple(fighters)
    ended = set(playing_before(view, order, name))  # a turn's start ends a stance or a guard
    return _fight(
        mode=view.mode,
        house=view.house,
        scene=view.scene,
        map=view.map,
        guards=tuple(g for g in view.guards if fighters.keys() >= set(g) and g[0] not in ended),
        fighters=tuple(
            replace(f, stance=None) if f.stance and f.name in ended else f
            for f in fighters.values()
        ),
        clock=_clock(round=view.round or 1, order=order, called=name),
    )
