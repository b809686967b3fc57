"""A small fight to try one rule in. A die that a test does not script shows 90, or its highest."""

from collections import deque

from rules.engine import apply
from rules.model.battle_map import BattleMap
from rules.model.events import Damaged, Rolled
from rules.model.fight import Fight, Scene
from rules.model.house import HouseRules
from rules.refusal import Refusal
from tests.rules.strategies import COMMAND

SWORD = {"name": "Sword", "kind": "one_handed", "damage": "4"}
DAGGER = {"name": "Dagger", "kind": "one_handed", "damage": "2"}
BOW = {"name": "Bow", "kind": "fast_missile", "damage": "3"}
STUN = {"name": "Stun", "turns": 1, "skip": True}


class Arena:
    """Fighters are `name=sheet fields`, fastest first. A name that starts with H is a hero's.

    Everyone has a sword, 50 hit points and 50 in each characteristic.
    """

    def __init__(
        self, mode="combo", *, house=None, scene=None, instigator=None, on=None, **fighters
    ):
        """`on` is a map's fields."""
        house, scene = HouseRules(**house or {}), Scene(**scene or {})
        self.fight = Fight(mode=mode, house=house, scene=scene, map=on and BattleMap(**on))
        self.events, self._faces = [], {}
        for rank, (name, fields) in enumerate(fighters.items()):
            self.add(name, **{"modifiers": {"initiative": 100 - 10 * rank}, **fields})
        self.do("begin", instigator=instigator)

    def roll(self, purpose, sides):
        scripted = self._faces.get(purpose)
        return scripted.popleft() if scripted else min(90, sides)

    def dice(self, **faces):
        self._faces.update({purpose: deque(listed) for purpose, listed in faces.items()})

    def add(self, name, *, hidden=False, secret=False, seat=None, at=None, **fields):
        scores = ("strength", "dexterity", "agility", "constitution", "intelligence", "magic")
        sheet = {"name": name, "hp": 50, "weapons": [SWORD], **dict.fromkeys(scores, 50), **fields}
        side = "heroes" if name.startswith("H") else "foes"
        entrant = {"side": side, "sheet": sheet, "hidden": hidden, "secret": secret, "seat": seat}
        self.do("add", fighter={**entrant, "at": at})

    def do(self, do, **keys):
        self.fight, events = apply(self.fight, COMMAND.validate_python({"do": do, **keys}), self)
        self.events += events
        return events

    def act(self, by, do, **keys):
        """Whoever is called before this fighter passes."""
        for _ in self.fight.fighters:
            if self.fight.turn not in (by, None):
                self.do("pass", by=self.fight.turn)
        return self.do(do, by=by, **keys)

    def combo(self, by, base, *complements, **keys):
        return self.act(by, "combo", base=base, complements=complements, **keys)

    def finish_round(self):
        number = self.fight.clock.round
        while self.fight.turn and self.fight.clock.round == number:
            self.do("pass", by=self.fight.turn)

    def refusal(self, by, do, **keys):
        try:
            self.act(by, do, **keys)
        except Refusal as refusal:
            return refusal
        raise AssertionError("not refused")

    def __getitem__(self, name):
        return self.fight.find(name)

    def told(self, kind):
        return [event for event in self.events if event.kind == kind]

    def rolls(self, purpose):
        """Who rolled, and against what threshold."""
        rolled = (event for event in self.events if isinstance(event, Rolled))
        return [(event.who.name, event.threshold) for event in rolled if event.purpose == purpose]

    @property
    def hits(self):
        damaged = (event for event in self.events if isinstance(event, Damaged))
        return [(e.who.name, e.amount) for e in damaged if e.cause in ("blow", "ability")]


def part(action, target=None, **keys):
    return {"action": action, **({"target": target} if target else {}), **keys}
