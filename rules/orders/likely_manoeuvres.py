"""Manoeuvres as a menu offers them: where they are possible, and when one is a likely choice."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import Literal, get_args

from rules import rounds
from rules.action_names import NamedManoeuvre
from rules.actions import options
from rules.actions.manoeuvres import hide, shove
from rules.field import reach
from rules.field.scope import map_of, square_of
from rules.model.combo.parts import Combo
from rules.model.commands import Action, GrappleCommand, ManoeuvreCommand
from rules.model.fighter import Fighter, HealthWord
from rules.model.squares import square_at, xy
from rules.model.values import Characteristic
from rules.orders.likely import playable
from rules.refusal import Refusal
from rules.rounds import closing_in, foresight
from rules.visibility.view import FightView, Presence, details_of

Kind = Literal[NamedManoeuvre, "grapple"]
KINDS: tuple[Kind, ...] = ("shove", "trip", "disarm", "grapple", "guard", "hide")

_FOES_TRIED = 4  # for a shove, nearest first
_GUARDS = 2
_HURT: tuple[HealthWord, ...] = ("near_death", "badly_wounded", "wounded")


@dataclass(frozen=True)
class ManoeuvreChoice:
    kind: Kind
    target: str | None = None
    square: str | None = None  # from which it is made, where that matters

    def command(self, view: FightView, actor: Fighter) -> Action | Combo:
        by = actor.name
        if self.kind == "grapple":
            return GrappleCommand(by=by, target=self.target or "")
        plain = ManoeuvreCommand(by=by, name=self.kind, target=self.target)
        if self.square is None:
            return closing_in.with_cover(view, actor, plain)
        placed = view.map and closing_in.from_square(view, actor, plain, self.square)
        if not placed:  # the GM has moved something since it was offered
            raise Refusal("stale")
        return placed


def targets(view: FightView, actor: Fighter, kind: Kind) -> list[Presence]:
    """Nearest first, however far: a move may come first, or the target may come nearer."""
    others = options.allies(view, actor) if kind == "guard" else options.foes(view, actor)
    return reach.nearest_first(actor, (f for f in others if kind != "disarm" or _may_drop(f)))


def on(view: FightView, actor: Fighter, kind: Kind, target: Presence) -> ManoeuvreChoice:
    """A shove is made from where it sends its target over an edge, if the fighter can get there."""
    return (kind == "shove" and _over_the_edge(view, actor, target)) or ManoeuvreChoice(
        kind, target.name
    )


def hiding(view: FightView, actor: Fighter) -> ManoeuvreChoice | None:
    """If it could hide as things stand, and has someone to hide from."""
    if actor.hidden and not actor.noticed_by:
        return None
    command = playable(view, actor, ManoeuvreChoice("hide").command(view, actor))
    if command and hide.can_hide(view, actor, foresight.of(view, actor, command).acts_from):
        return ManoeuvreChoice("hide")
    return None


def landing(view: FightView, actor: Fighter, command: Action | Combo, target: str) -> str | None:
    """Where a shove would send its target. None if it would knock it over instead."""
    seen, pushed = foresight.of(view, actor, command), view.find(target)
    return shove.landing(view, seen.acts_from, pushed) if seen.acts_from and pushed else None


def likely(view: FightView, actor: Fighter) -> Iterator[ManoeuvreChoice]:
    """A shove over an edge, a shield in front of a hurt ally beside it, and a sneak's hiding."""
    for foe in targets(view, actor, "shove")[:_FOES_TRIED] if view.map else ():
        if choice := _over_the_edge(view, actor, foe):
            yield choice
    if any(piece.shield for piece in actor.armour):
        allies = (f for f in options.allies(view, actor) if reach.in_contact(view, actor, f))
        hurt = [ally for ally in allies if ally.health.word in _HURT]
        for ally in sorted(hurt, key=lambda ally: _HURT.index(ally.health.word))[:_GUARDS]:
            if playable(view, actor, ManoeuvreChoice("guard", ally.name).command(view, actor)):
                yield ManoeuvreChoice("guard", ally.name)
    if _is_a_sneak(view, actor) and (choice := hiding(view, actor)):
        yield choice


def could_play(view: FightView, actor: Fighter, command: Action | Combo) -> bool:
    """At its next call, reach aside."""
    try:
        rounds.checked(view, actor, command, called=False)
    except Refusal:
        return False
    return True


def _over_the_edge(view: FightView, actor: Fighter, foe: Presence) -> ManoeuvreChoice | None:
    if view.map is None:
        return None
    plain = ManoeuvreCommand(by=actor.name, name="shove", target=foe.name)
    for square in sorted(
        _facing_a_drop(view, foe), key=lambda at: reach.metres_between(view, square_of(actor), at)
    ):
        command = closing_in.from_square(view, actor, plain, square)
        if command and playable(view, actor, command):
            return ManoeuvreChoice("shove", foe.name, square)
    return None


def _facing_a_drop(view: FightView, foe: Presence) -> Iterator[str]:
    battle_map, (x, y) = map_of(view), xy(square_of(foe))
    for near in product(range(max(0, x - 1), x + 2), range(max(0, y - 1), y + 2)):
        if near != (x, y) and battle_map.holds(square := square_at(*near)):
            beyond = shove.landing(view, square, foe)
            if beyond and battle_map.ground(beyond) == "drop":
                yield square


def _may_drop(foe: Presence) -> bool:
    """As far as the reader can tell."""
    known = details_of(foe)
    if known is None:
        return not getattr(foe, "disarmed", False)
    return any(w.name == known.main_hand and not w.natural for w in known.sheet.weapons)


def _is_a_sneak(view: FightView, actor: Fighter) -> bool:
    """It has an ability that hides it, or is at its best in Agility. Magic gains nothing by it."""
    if actor.main_weapon(view.house).kind == "magic":
        return False
    if any(ability.effect and ability.effect.hidden for ability in actor.sheet.abilities):
        return True
    others = (key for key in get_args(Characteristic) if key != "agility")
    return all(actor.score("agility") > actor.score(key) for key in others)
