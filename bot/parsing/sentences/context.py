"""Who and what the words of a sentence refer to, in this fight."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from bot.parsing.tagging.tokens import Fit, Token
from rules import rounds
from rules.actions import options
from rules.field import geometry
from rules.model.combo import plan
from rules.model.combo.parts import Combo
from rules.model.commands import Action, Stride
from rules.model.fighter import Fighter
from rules.refusal import Refusal
from rules.resolution import targeting
from rules.visibility.perception import perceives
from rules.visibility.view import FightView

DoubtKind = Literal[
    "word",
    "target",
    "action",
    "negation",
    "spread",
    "concentration",
    "ally",
    "foe",
    "aside",
    "aim",
    "item",
    "flight",
    "dice",
    "idle",
    "time",
    "speaker",
    "speech",
    "frame",
    "player",
    "goal",
    "goals",
    "no-goal",
    "one-move",
    "distance",
    "short",
    "square",
    "nearest",
    "stays",
    "door",
    "which-door",
    "surrender",
    "handing",
    "how-many",
    "in-sight",
    "edge",
    "no-drop",
]


@dataclass(frozen=True)
class Doubt:
    """A guess that could change the action or the target. Its words are `doubt-<kind>`."""

    kind: DoubtKind
    typed: str = ""
    meant: str = ""


class Context:
    def __init__(
        self,
        view: FightView,
        actor: Fighter,
        last: Action | Combo | None,
        narrated: Sequence[str] = (),
        pick: int | None = None,
    ) -> None:
        """`narrated` are the fighters named around the action, the nearest first.

        Where the words leave a choice, `pick` takes the likeliest (0) or a later one.
        """
        self.view, self.actor, self.last = view, actor, last
        self.narrated = [name for name in narrated if name != actor.name]
        self.is_named = actor.name in narrated
        self.pick = pick
        self.rounds = rounds.of(view)
        self.weapons = actor.weapons(view.house)
        self.foes = tuple(foe.name for foe in options.foes(view, actor))
        self.allies = tuple(f.name for f in view.fighters if f.side == actor.side)
        self.doubts: list[Doubt] = []
        self.excluded: set[str] = set()
        self.mentioned: list[Token] = []  # every fighter that the sentence names
        self.retreats = False  # from one of them, who is then no likelier a target than another
        self.stays = False  # "without moving"
        self.nearest_of: Sequence[str] = ()  # those among whom "the nearest" was taken
        self.uncounted: list[Stride] = []  # the moves that are to go as far as their goal
        self._previous: tuple[str, ...] = ()
        self._previous_hostile = True
        self._standing = {f.name for f in view.fighters if f.state == "standing"}
        self._unnoticed = {f.name for f in view.fighters if not perceives(actor, f)}
        self._present = tuple(f.name for f in view.fighters if f.side == actor.side and not f.gone)

    def doubt(self, kind: DoubtKind, typed: str = "", meant: str = "") -> None:
        if (doubt := Doubt(kind, typed, meant)) not in self.doubts:
            self.doubts.append(doubt)

    def exclude(self, tokens: Iterable[Token]) -> None:
        self.excluded.update(name for token in tokens for name in token.names)

    def allowed(self, name: str) -> str:
        """Refuse a default that the sentence has ruled out."""
        if name in self.excluded:
            raise Refusal("sentence-negation")
        return name

    def choose(self, candidates: Sequence[str], refusal: Refusal) -> str:
        """For a choice that the words leave open."""
        likely = (*self.narrated, *self._last_targets(), *sorted(candidates, key=self._distance))
        ranked = list(
            dict.fromkeys(n for n in likely if n in candidates and n not in self.excluded)
        )
        if self.pick is None or self.pick >= len(ranked):
            raise refusal
        return ranked[self.pick]

    def one(self, token: Token, *preferences: Iterable[str]) -> str:
        """The name meant. Each preference in turn narrows the candidates, if any is left."""
        names = token.names
        for preferred in map(set, preferences):
            names = tuple(name for name in names if name in preferred) or names
        if len(names) > 1:
            refusal = Refusal("sentence-ambiguous", name=token.typed, candidates=names)
            return self.choose(names, refusal)
        if token.fit == Fit.GUESS:
            self.doubt("word", token.typed, names[0])
        return names[0]

    def targets(self, mentions: Sequence[Token], *, hostile: bool = True) -> tuple[str, ...]:
        """Those named; a pronoun counts only where nobody is."""
        other = any(token.role == "other" for token in mentions)
        named = [token for token in mentions if token.role in ("fighter", "self")]
        found = [name for token in named for name in self._named(token, hostile, other)]
        groups = [token for token in mentions if token.role == "all"]
        if groups and not found:
            found = self._group(groups[-1], hostile)
        elif other and not found:
            found = self._named(
                Token("fighter", typed=mentions[0].typed, names=self.foes), True, other
            )
        elif mentions and not found:
            found = [self.implied(hostile=hostile)]
        if found:
            self._previous, self._previous_hostile = tuple(found), hostile
        return tuple(found)

    def implied(self, *, hostile: bool = True) -> str:
        """The target that was left unnamed, or that a pronoun stands for."""
        side = self.foes if hostile else tuple(n for n in self._present if n != self.actor.name)
        if self._previous and hostile == self._previous_hostile:
            return self.allowed(self._previous[-1])
        if self._previous:
            name = self._previous[-1]
        elif self.mentioned and not self.pick:
            name = self._named(self.mentioned[0], hostile, other=False)[0]
            if len(side) > 1 and (self.retreats or len({t.names for t in self.mentioned}) > 1):
                self.doubt("target", meant=name)
        else:
            return self._presumed(side, hostile)
        if name not in side:
            self.doubt("target", meant=name)
        return self.allowed(name)

    def _presumed(self, side: tuple[str, ...], hostile: bool) -> str:
        if hostile and not side and (unnoticed := sorted(self._unnoticed & self._standing)):
            targeting.check(self.view, self.actor, unnoticed[0], "contact")
        refusal = Refusal("sentence-needs-target", candidates=side)
        if self.pick is not None:
            return self.choose(side, refusal)
        if len(side) == 1 and self.narrated[:1] in ([], [side[0]]):
            return self.allowed(side[0])
        again = self._last_targets() if hostile else ()
        likely = (name for name in (*self.narrated, *again) if name in side)
        if (name := next(likely, side[0] if len(side) == 1 else None)) is None:
            raise refusal
        self.doubt("target", meant=name)
        return self.allowed(name)

    def _named(self, token: Token, hostile: bool, other: bool) -> list[str]:
        if token.role == "self":
            return [self.actor.name]
        if not token.names:
            raise Refusal("sentence-needs-target", candidates=())
        in_play = self._standing - self._unnoticed if hostile else token.names
        if token.plural and (len(token.names) > 1 or token.number):
            names = [n for n in token.names if n in in_play and n not in self.excluded]
            if names and token.number in (None, len(names)):
                return names
            raise Refusal("sentence-ambiguous", name=token.typed, candidates=token.names)
        taken = {*self.excluded, *((self._previous or self._last_targets()) if other else ())}
        rest = [name for name in token.names if name not in taken]
        name = self.one(
            token,
            in_play,
            self._standing if hostile else self._present,
            rest,
            set(token.names) - {self.actor.name},
        )
        return [name]

    def _group(self, token: Token, hostile: bool) -> list[str]:
        friendly = token.value == "allies" or not hostile
        side = self._present if friendly else self.foes
        everyone = self._previous if len(self._previous) > 1 else side
        names = [name for name in everyone if name not in self.excluded]
        if not names or token.number not in (None, len(names)):
            raise Refusal("sentence-needs-target", candidates=side)
        return names

    def _distance(self, name: str) -> int:
        fighter, origin = self.view.find(name), self.actor.at
        return geometry.distance(origin, fighter.at) if origin and fighter and fighter.at else 0

    def _last_targets(self) -> tuple[str, ...]:
        part = self.last.base if isinstance(self.last, Combo) else self.last
        return plan.targets_of(part) if part else ()
