"""Each kind of action that the actor could take, in its plainest form."""

from collections.abc import Iterator, Sequence
from itertools import islice

from rules import rounds
from rules.actions import options
from rules.actions.manoeuvres import hide, shove
from rules.cunning import estimates
from rules.cunning.appraisal import Appraisal, exposed
from rules.cunning.reply import Reply
from rules.cunning.turns import Turns
from rules.field import bits
from rules.field.reach import in_contact
from rules.model.combo.parts import Combo, Counter, Move, TwoWeapons
from rules.model.commands import (
    Action,
    Attack,
    ChangeWeapon,
    Dodge,
    GrappleCommand,
    ManoeuvreCommand,
    Pass,
    PlainCommand,
)
from rules.model.fighter import Fighter
from rules.rounds.combo import completion, cost

Candidates = Iterator[Action | Combo | None]

_TARGETS = 3
_WEAPONS = 3
_OUTCLASSED = 0.7


def by_interest(appraisal: Appraisal, foes: Sequence[Fighter]) -> list[Fighter]:
    """Those on whom a blow would tell most come first, and of equals the nearest."""
    actor, house = appraisal.actor, appraisal.house
    blow = estimates.blow(actor, actor.main_weapon(house), house)

    def interest(foe: Fighter) -> float:
        stance = 0.4 if foe.stance else 1
        disturbed = appraisal.turn_of(foe) if foe.concentration else 0
        return stance * exposed(foe) * (appraisal.loss(foe, blow) + disturbed)

    return sorted(foes, key=lambda foe: -interest(foe))


def attacks(turns: Turns, foes: Sequence[Fighter]) -> Candidates:
    fight, actor = turns.fight, turns.actor
    usable = rounds.of(fight).attack_weapons(actor, fight.house)
    budget = min(actor.pool, cost.cap(actor))
    damage = {w.name: estimates.with_weapon(fight, actor, w, budget) for w in usable}
    usable.sort(key=lambda weapon: -damage[weapon.name])
    at_once = 0.0  # the damage of the best that needs no move
    main = actor.main_weapon(fight.house)
    for rank, weapon in enumerate(usable[:_WEAPONS] + [main] * (main not in usable[:_WEAPONS])):
        if damage[weapon.name] < _OUTCLASSED * at_once and not weapon.element:
            continue
        counts = ((foe, turns.moves_to(foe.at, weapon)) for foe in foes)
        near = [(foe, count) for foe, count in counts if count is not None]
        tried = near[: _TARGETS if weapon == main or not rank else 1]
        tried += [each for each in near if not each[1] and each not in tried][:1]  # with no move
        for foe, count in tried:
            at_once = max(at_once, 0 if count else damage[weapon.name])
            moves = (Move(),) * count
            blows = [turns.whole(Attack(by=actor.name, target=foe.name, weapon=weapon.name), moves)]
            if turns.in_combos and weapon == main and actor.off_hand:
                pair = Combo(by=actor.name, base=TwoWeapons(target=foe.name))
                blows.append(turns.whole(completion.with_required(actor, pair, fight.house), moves))
            yield from (turns.repeated(b) if isinstance(b, Combo) else b for b in blows)


def wrestling(appraisal: Appraisal, turns: Turns, foes: Sequence[Fighter]) -> Candidates:
    """Against the most dangerous foe within reach, and a shove wherever it would end in a drop."""
    by = appraisal.actor.name
    counts = ((foe, turns.moves_to(foe.at, "contact")) for foe in foes)
    near = [(foe, (Move(),) * count) for foe, count in counts if count is not None]
    yield from islice(_over_the_edge(turns, [foe for foe, _ in near]), 2)
    near.sort(key=lambda each: (len(each[1]), -appraisal.output(each[0])))
    for foe, moves in [each for each in near if not each[0].skipping][:1]:
        yield turns.whole(ManoeuvreCommand(by=by, name="trip", target=foe.name), moves)
        hold = turns.whole(GrappleCommand(by=by, target=foe.name), moves)
        yield turns.repeated(hold) if isinstance(hold, Combo) else hold
        if foe.concentration:
            yield turns.whole(ManoeuvreCommand(by=by, name="shove", target=foe.name), moves)
    armed = (each for each in near if not each[0].main_weapon(appraisal.house).natural)
    for foe, moves in islice(armed, 1):
        yield turns.whole(ManoeuvreCommand(by=by, name="disarm", target=foe.name), moves)


def _over_the_edge(turns: Turns, foes: Sequence[Fighter]) -> Candidates:
    fight, mover = turns.fight, turns.mover
    if not (fight.map and mover):
        return
    grid = mover.grid
    for foe in foes:
        assert foe.at is not None
        point = grid.index(foe.at)
        for origin in map(grid.name, bits.members(grid.beside(1 << point) & mover.free)):
            square = shove.landing(fight, origin, foe)
            if square and fight.map.ground(square) == "drop":
                push = ManoeuvreCommand(by=turns.actor.name, name="shove", target=foe.name)
                yield turns.whole(push, [Move(to=origin)] * (origin != turns.actor.at))
                break


def defences(appraisal: Appraisal, turns: Turns, reply: Reply) -> Candidates:
    actor, fight = appraisal.actor, appraisal.fight
    menaces = sorted(reply.on_actor(actor.at), key=lambda menace: -menace.chance * menace.harm)
    if turns.in_combos:
        beside = [
            f for f in reply.foes if f.name in appraisal.heard and in_contact(fight, actor, f)
        ]
        beside.sort(key=lambda foe: -appraisal.threat(foe))
        for name in dict.fromkeys(f.name for f in (*(m.foe for m in menaces[:1]), *beside[:1])):
            yield turns.whole(Combo(by=actor.name, base=Counter(target=name, flexible=True)))
    if menaces:
        yield turns.whole(Dodge(by=actor.name))
        yield turns.whole(PlainCommand(by=actor.name, do="brace"))
        skills = () if turns.in_combos else options.dodge_skills(actor, fight.house)
        helpful = (a for a in skills if (a.heal or a.effect) and not options.is_meant_for_foes(a))
        yield from (Dodge(by=actor.name, skill=skill.name) for skill in islice(helpful, 2))
    wards = sorted(
        appraisal.allies, key=lambda ally: -sum(m.chance * m.harm for m in reply.on_ally(ally.name))
    )
    counts = ((ally, turns.moves_to(ally.at, "contact")) for ally in wards[:2])
    for ally, count in counts:
        if count is not None and reply.on_ally(ally.name):
            guard = ManoeuvreCommand(by=actor.name, name="guard", target=ally.name)
            yield turns.whole(guard, (Move(),) * count)


def others(turns: Turns, foes: Sequence[Fighter], places: Sequence[str]) -> Candidates:
    """`places` are the squares that it can move to, the best first."""
    fight, actor = turns.fight, turns.actor
    if not actor.hidden or actor.noticed_by:
        squares = (actor.at, *places)
        for square in islice((s for s in squares if hide.can_hide(fight, actor, s)), 1):
            hiding = ManoeuvreCommand(by=actor.name, name="hide")
            yield turns.whole(hiding, [Move(to=square)] * (square != actor.at))
    if turns.in_combos:
        yield Combo(by=actor.name, base=Move(to=places[0])) if places else None
        yield rounds.of(fight).as_played(actor, Pass(by=actor.name), fight.house)
    else:
        # Only one that it could use at once, or it might change back and forth for ever.
        stowed = (weapon for weapon in actor.sheet.weapons if not actor.has_at_hand(weapon))
        best = sorted(stowed, key=lambda weapon: -estimates.with_weapon(fight, actor, weapon))
        for weapon in best[:_WEAPONS]:
            if any(turns.moves_to(foe.at, weapon) is not None for foe in foes):
                yield ChangeWeapon(by=actor.name, wielding=(weapon.name,))
