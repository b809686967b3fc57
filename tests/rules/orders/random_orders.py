"""Varied orders for a given fighter, grown from a seeded source."""

from typing import get_args

from bot.text.labels import stem
from rules.actions.items.belongings import belongings
from rules.model.combo.plan import NOBODY, targets_named
from rules.model.sheet import names_of
from rules.model.values import Zone
from rules.orders import parts
from rules.orders.commands import retarget_combo
from tests.rules.strategies import random_combo

_PICKS: list[parts.Pick] = ["any", "most_wounded", "concentrating"]


def _one(rng, literal):
    return rng.choice(get_args(literal))


def _called(rng, names):
    return parts.Called(names=rng.sample(names, rng.randint(1, min(2, len(names)))))


def _linked(rng, others):
    return parts.Linked(link=_one(rng, parts.Link), of=rng.choice([None, *others]))


def _target(rng, others, families):
    if others and rng.random() < 0.3:
        return _called(rng, others)
    if rng.random() < 0.2:
        return _linked(rng, others)
    if families and rng.random() < 0.3:
        family, group = rng.choice(families)
        pick = rng.choice(["most_wounded", "concentrating"])
        return parts.Among(group=group, pick=pick, family=family)
    return parts.Among(group=rng.choice(["allies", "team", "foes"]), pick=rng.choice(_PICKS))


def _condition(rng, others):
    who = parts.Among(group=rng.choice(["allies", "team", "foes"]))
    who = _called(rng, others) if others and rng.random() < 0.4 else who
    who = _linked(rng, others) if rng.random() < 0.15 else who
    level = {"compare": _one(rng, parts.Comparison), "amount": rng.choice([0, 2, 30, 50, 100])}
    percent = rng.random() < 0.7
    return rng.choice(
        [
            parts.HealthIs(who=rng.choice([who, parts.SELF]), percent=percent, **level),
            parts.ManaIs(percent=percent, **level),
            parts.StatusIs(who=who, status=_one(rng, parts.Status), negated=rng.random() < 0.4),
            parts.StatusIs(who=parts.SELF, status="hidden", negated=percent),
            parts.RoundIs(**level),
            parts.EveryOtherRound(odd=rng.random() < 0.5),
        ]
    )


def _conditions(rng, others, actor):
    when = [_condition(rng, others) for _ in range(rng.choice([0, 0, 1, 1, 2, 3]))]
    if when and rng.random() < 0.25:
        ready = (parts.AbilityIs(ability=a.name) for a in actor.sheet.abilities)
        when[-1] = rng.choice([parts.Cornered(), *ready])
    if when and rng.random() < 0.25:
        when[0] = parts.EveryFewRounds(rounds=rng.randint(2, 5), first=rng.randint(1, 9))
    return when


def _deed(rng, situation, actor, others, *, combos):
    families = [
        (stem(f.name), "team" if f.side == actor.side else "foes") for f in situation.fighters
    ]
    target = _target(rng, others, families)
    arts = [art.name for art in actor.sheet.martial_arts if art.active]
    delivery = [{}, {"aim": _one(rng, Zone)}, *({"martial_art": art} for art in arts)]
    weapon = rng.choice([None, *names_of(actor.weapons(situation.house))])
    ally = parts.Among(group="allies", pick=rng.choice(_PICKS))
    deeds = [
        parts.Strike(target=target, weapon=weapon, **rng.choice(delivery)),
        parts.UseBest(role=_one(rng, parts.Role), target=rng.choice([None, parts.SELF, target])),
        parts.Plain(do=_one(rng, parts.Untargeted)),
        parts.OrderedManoeuvre(
            do=rng.choice(["grapple", "trip", "shove", "disarm"]), target=target
        ),
        parts.OrderedManoeuvre(do="guard", target=ally),
        *(parts.Give(item=thing.name, target=ally) for thing in belongings(actor.sheet)[:1]),
        *(
            parts.UseNamed(ability=ability.name, target=rng.choice([target, parts.SELF]))
            for ability in actor.sheet.abilities
        ),
    ]
    if combos:
        combo = random_combo(rng, situation, actor)
        opened = retarget_combo(combo, next(iter(targets_named(combo)), NOBODY), NOBODY)
        deeds += [parts.GivenCombo(combo=combo), parts.GivenCombo(combo=opened, target=target)]
    return rng.choice(deeds)


def random_orders(rng, situation, actor, *, combos=True, most=5):
    others = [name for name in names_of(situation.fighters) if name != actor.name]
    orders = [
        parts.Order(
            when=_conditions(rng, others, actor),
            then=_deed(rng, situation, actor, others, combos=combos),
        )
        for _ in range(rng.randint(1, most))
    ]
    return parts.Orders(orders=orders)


def with_moves(rng, fight, orders):
    """The orders, with what a map adds to some of them."""

    def move():
        whom = rng.choice([None, _target(rng, names_of(fight.fighters), [])])
        goal = rng.choice(["toward", "away", "cover", "to", "stay"])
        return parts.OrderedMove(goal=goal, whom=whom, square=rng.choice(["A1", "C3", "Z99"]))

    def deed(old):
        if isinstance(old, parts.GivenCombo) or rng.random() < 0.3:
            return old
        moving = old.model_copy(update={"move": move()})
        charge = parts.Strike(target=parts.Among(group="foes", pick="nearest"), charge=True)
        return rng.choice([moving, moving, moving, charge, parts.Go(move=move())])

    return parts.Orders(orders=[parts.Order(when=o.when, then=deed(o.then)) for o in orders.orders])
