"""Handing an item or a weapon to an ally."""

from collections.abc import Iterator
from contextlib import suppress

from rules.actions import options
from rules.actions.definition import ClassicAction, ComboAction, ComboStep, Cost, Stated, Targets
from rules.actions.items import belongings
from rules.actions.on_map.aiming import Aim
from rules.copying import replace
from rules.model.combo.parts import Combo, HandOverPart
from rules.model.commands import HandOver
from rules.model.fighter import Fighter
from rules.model.sheet import Ability, Weapon, named
from rules.model.tactics_events import HandedOver
from rules.refusal import Refusal
from rules.resolution import targeting
from rules.resolution.mutable_fight import MutableFight
from rules.resolution.targeting import Situation
from rules.visibility.view import Presence, details_of

Gift = HandOver | HandOverPart


class HandOverAction(ClassicAction[HandOver], ComboAction[HandOverPart]):
    do = action = "hand_over"

    def choices(self, situation: Situation, actor: Fighter) -> Iterator[HandOver]:
        """To those whose sheet tells whether they can take it."""
        allies = list(filter(None, map(details_of, options.allies(situation, actor))))
        for thing in belongings.belongings(actor.sheet):
            for ally in allies:
                yield HandOver(by=actor.name, item=thing.name, target=ally.name)

    def check(self, situation: Situation, actor: Fighter, command: HandOver) -> None:
        _check(situation, actor, command)

    def aim(self, situation: Situation, actor: Fighter, command: HandOver) -> Aim:
        return Aim("contact", (command.target,))

    def resolve(self, fight: MutableFight, command: HandOver) -> None:
        _hand_over(fight, command.by, command)

    def as_combo(self, actor: Fighter, command: HandOver) -> Combo:
        base = HandOverPart(item=command.item, target=command.target, count=command.count)
        return Combo(by=command.by, base=base)

    def cost(self, stated: Stated[HandOverPart]) -> Cost:
        return Cost("hand_over", 1)

    def check_base(self, situation: Situation, stated: Stated[HandOverPart]) -> None:
        _check(situation, stated.actor, stated.base)

    def attempt(self, step: ComboStep[HandOverPart]) -> Targets | None:
        if not targeting.allows_now(step.fight, step.actor, step.base.target, "contact"):
            step.tell_lost(step.why_unreached([step.base.target], "contact"))
            return None
        try:
            _check(step.fight, step.actor, step.base)
        except Refusal:
            step.tell_lost("unusable")
            return None
        return ()

    def carry_out(self, step: ComboStep[HandOverPart], targets: Targets) -> None:
        _hand_over(step.fight, step.plan.by, step.base)


def to_give(actor: Fighter) -> dict[str, int]:
    """How many it could hand over of each thing: not what is used up, or on the ground."""
    stocks = {t.name: belongings.stock(actor, t) for t in belongings.belongings(actor.sheet)}
    return {
        name: left or 1 for name, left in stocks.items() if left != 0 and name not in actor.dropped
    }


def takers(situation: Situation, actor: Fighter, item: str) -> list[Presence]:
    """The allies who could take one."""
    able = []
    for ally in options.allies(situation, actor):
        with suppress(Refusal):
            _check(situation, actor, HandOverPart(item=item, target=ally.name))
            able.append(ally)
    return able


def _check(situation: Situation, actor: Fighter, gift: Gift) -> None:
    thing = belongings.owned(actor, gift.item)
    targeting.check_ally(situation, actor, gift.target)
    left = belongings.stock(actor, thing)
    if gift.count > (left := 1 if left is None else left):
        raise Refusal("not-that-many", name=actor.name, item=thing.name, left=left)
    if isinstance(thing, Weapon) and thing.name in actor.dropped:
        raise Refusal("weapon-on-the-ground", name=thing.name)
    if ally := details_of(targeting.existing(situation, gift.target)):
        belongings.gaining(ally, _part_of(actor, thing, gift.count))


def _part_of(giver: Fighter, thing: Ability | Weapon, count: int) -> Ability | Weapon:
    if isinstance(thing, Weapon):
        return thing
    uses = None if thing.uses is None else count
    return thing.model_copy(update={"uses": uses, "locked": giver.is_locked(thing)})


def _hand_over(fight: MutableFight, name: str, gift: Gift) -> None:
    giver = fight[name]
    thing = belongings.owned(giver, gift.item)
    taker = belongings.gaining(fight[gift.target], _part_of(giver, thing, gift.count))
    if isinstance(thing, Ability) and not named(fight[gift.target].sheet.abilities, thing.name):
        taker = _with_spent_charges(taker, giver, thing, gift.count)
    # Changing hands does not make a wand ready sooner.
    waits = {**dict(taker.cooldowns), **{n: t for n, t in giver.cooldowns if n == thing.name}}
    recharging = (*taker.recharging, *(n for n in giver.recharging if n == thing.name))
    fight.put(
        replace(taker, cooldowns=tuple(waits.items()), recharging=tuple(dict.fromkeys(recharging)))
    )
    count = None if belongings.stock(giver, thing) is None else gift.count
    fight.tell(HandedOver(fight.who(name), fight.who(gift.target), thing.name, count))
    belongings.lose(fight, giver, thing, count)


def _with_spent_charges(taker: Fighter, giver: Fighter, item: Ability, count: int) -> Fighter:
    """A magic item that changes hands whole keeps the charges that a rest would give back."""
    if item.kind != "magic_item" or item.uses is None or giver.uses_left(item) != count:
        return taker
    return belongings.restocked(taker, taker.sheet.abilities[-1], item.uses, count)
