"""Variants of a promising command: its aim, its martial art, its shape as a combo, its moves."""

from collections.abc import Iterator, Sequence
from itertools import islice

from rules import actions
from rules.actions import legality, options
from rules.copying import replace
from rules.cunning import estimates
from rules.cunning.appraisal import Appraisal
from rules.cunning.candidates import Candidates
from rules.cunning.judging import Judge
from rules.cunning.turns import Turns, adding
from rules.field import bits
from rules.field.reach import extent_of, has_open_shot, reaches
from rules.model.combo.parts import (
    AttackPart,
    Charge,
    Combo,
    Counter,
    ModePart,
    Move,
    Repeat,
    Ritual,
    TwoWeapons,
)
from rules.model.combo.plan import moves_in
from rules.model.commands import Action, Attack, Concentrate, TurnCommand
from rules.model.values import Zone

_MOST_SQUARES = 30


def places(judge: Judge, turns: Turns) -> list[str]:
    """The other squares that one move reaches, the best first. Of very many, an even sample."""
    if not (turns.mover and turns.speed):
        return []
    mover = turns.mover
    free = list(bits.members(mover.free & ~(1 << mover.start)))
    squares = map(mover.grid.name, free[:: 1 + len(free) // (_MOST_SQUARES + 1)])
    return sorted(squares, key=lambda square: -judge.standing(replace(turns.actor, at=square)))


def shapes(appraisal: Appraisal, turns: Turns, command: Action | Combo) -> Candidates:
    """Other ways to spend the pool on the same base action."""
    if not isinstance(combo := command, Combo):
        return
    strikes = isinstance(combo.base, AttackPart | TwoWeapons)
    if isinstance(combo.base, Counter):
        yield turns.paid(adding(combo, ModePart(name="defensive")))
    if combo.repeats:
        yield combo.model_copy(update={"repeats": combo.repeats[:-1]})
    if "reflex_defence" in turns.actor.sheet.talents and not isinstance(combo.base, Ritual):
        yield turns.paid(adding(combo, Counter()))
    if not strikes:
        return
    yield turns.paid(adding(combo, ModePart(name="offensive")))
    yield turns.paid(adding(combo, ModePart(name="powerful")))
    walks = any(isinstance(part, Move) for part in combo.complements)
    if (walks or not turns.mover) and actions.weapons_of(turns.actor, combo, appraisal.house)[
        0
    ].melee:
        yield turns.paid(adding(_in_place(combo), Charge()))


def deliveries(appraisal: Appraisal, command: Action | Combo) -> Candidates:
    """Aimed at the zones that promise most, or with a martial art."""
    blow = command.base if isinstance(command, Combo) else command
    if not isinstance(blow, Attack | AttackPart):
        return
    weapon = legality.owned_weapon(appraisal.actor, blow.weapon, appraisal.house)
    if zones := _zones(appraisal, blow.target, beside=weapon.melee):
        yield _delivered(command, [{"aim": zone} for zone in zones])
    for art in options.active_arts(appraisal.actor)[:2]:
        yield _delivered(command, [{"martial_art": art.name}])


def _zones(appraisal: Appraisal, name: str, *, beside: bool) -> list[Zone]:
    house, target, gains = appraisal.house, appraisal.roster[name], {}
    for zone, effect in house.zone_effects.items():
        armour = sum(piece.ac for piece in target.armour if piece.zone == zone)
        skill = appraisal.actor.score("dexterity") - house.aim_penalty(zone) - armour
        if skill > 0:
            harm = -appraisal.effect(target, effect, beside=beside)
            gains[zone] = estimates.check_chance(skill) * harm
    return sorted((zone for zone in gains if gains[zone] > 0), key=lambda zone: -gains[zone])[:2]


def _delivered(command: Action | Combo, ways: Sequence[dict[str, str]]) -> Action | Combo:
    """Each blow in the next of these ways."""
    if not isinstance(command, Combo):
        return command.model_copy(update=ways[0])
    ranks = range(1, 1 + len(command.repeats))
    repeats = tuple(Repeat().model_copy(update=ways[rank % len(ways)]) for rank in ranks)
    base = command.base.model_copy(update=ways[0])
    return command.model_copy(update={"base": base, "repeats": repeats})


def moves(turns: Turns, command: Action | Combo, squares: Sequence[str]) -> Candidates:
    """From a better square, or followed by a move to one."""
    base = command.base if isinstance(command, Combo) else command
    charges = isinstance(command, Combo) and Charge() in command.complements
    if not squares or charges or isinstance(base, Ritual | Concentrate | Move):
        return
    fight, actor, plain = turns.fight, turns.actor, _unmoving(command)
    if any(move.to for move in moves_in(command)):  # it has its square
        return
    if not moves_in(command):
        yield from (turns.whole(plain, [Move(to=s, after=True)]) for s in _safest(turns, squares))
    if isinstance(plain, Combo):
        aim = actions.approach_aim(fight, actor, plain)
    else:
        aim = actions.of_command(plain).aim(fight, actor, plain)
    target = fight.find(next(iter(aim.names), None))
    if target and target.at and target is not actor and turns.mover:
        grid, most = turns.mover.grid, extent_of(fight, aim.means).normal
        point = grid.index(target.at)
        shots = (
            square
            for square in squares
            if grid.distance(grid.index(square), point) <= most
            if has_open_shot(grid, grid.index(square), point)
        )
        yield from (turns.whole(plain, [Move(to=square)]) for square in islice(shots, 1))


def _safest(turns: Turns, squares: Sequence[str]) -> Iterator[str]:
    """The best, and if that leaves a foe's contact, the best of those that do not."""
    fight, actor = turns.fight, turns.actor
    foes = (f for f in fight.fighters if f.standing and f.side != actor.side)
    beside = [foe for foe in foes if reaches(fight, actor.at, foe.at, "contact")]
    kept = (s for s in squares if all(reaches(fight, s, foe.at, "contact") for foe in beside))
    yield from dict.fromkeys((squares[0], *islice(kept, 1)))


def _unmoving(command: Action | Combo) -> Action | Combo:
    if isinstance(command, Combo):
        return _in_place(command)
    moves = isinstance(command, TurnCommand)
    return command.model_copy(update={"move": None}) if moves else command


def _in_place(combo: Combo) -> Combo:
    parts = tuple(part for part in combo.complements if not isinstance(part, Move))
    return combo.model_copy(update={"complements": parts})
