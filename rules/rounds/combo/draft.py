"""A combo that is still being put together, and what stands between it and a declaration."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from rules import limits
from rules.actions import options
from rules.actions.concentrate import is_last_round
from rules.actions.items import hand_over
from rules.actions.manoeuvres import hide
from rules.actions.on_map.aiming import area_of
from rules.copying import replace
from rules.model.combo import hands, plan
from rules.model.combo import parts as combo
from rules.model.combo.plan import NOBODY
from rules.model.commands import Goal
from rules.model.fighter import Fighter
from rules.model.sheet import Ability, named, names_of
from rules.refusal import Refusal
from rules.resolution import targeting
from rules.resolution.targeting import is_slower
from rules.rounds import cautions, closing_in
from rules.rounds.cautions import Cautions
from rules.rounds.combo import completion, cost
from rules.rounds.combo.cost import Price
from rules.rounds.combo.legality import check
from rules.visibility.view import FightView, Presence

Part = combo.Base | combo.Repeat | combo.Complement


@dataclass(frozen=True)
class Draft:
    """A *slot* is a place in `parts`. A target still to be chosen is `NOBODY`."""

    view: FightView
    actor: Fighter
    stated: combo.Combo

    @property
    def parts(self) -> tuple[Part, ...]:
        return (self.stated.base, *self.stated.repeats, *self.stated.complements)

    @cached_property
    def whole(self) -> combo.Combo:
        """With what it requires and, on a map, the moves that it needs."""
        whole = completion.with_required(self.actor, self.stated, self.view.house)
        if self.view.map is None or self.blanks or self._fault_of(whole):
            return whole
        closer = closing_in.with_approach(self.view, self.actor, whole)
        return closer if isinstance(closer, combo.Combo) else whole

    @property
    def cautions(self) -> Cautions:
        return cautions.of(self.view, self.actor, self.whole) if self.ready else Cautions()

    @property
    def added(self) -> tuple[combo.Complement, ...]:
        return self.whole.complements[len(self.stated.complements) :]

    @cached_property
    def price(self) -> Price:
        return cost.price(self.actor, self.whole, self.view.house)

    @property
    def ability(self) -> Ability | None:
        base = self.stated.base
        used = base.ability if isinstance(base, combo.UsePart | combo.Ritual) else None
        return named(self.actor.sheet.abilities, used)

    @property
    def is_for_an_ally(self) -> bool:
        base = self.stated.base
        guards = isinstance(base, combo.Manoeuvre) and base.name == "guard"
        return guards or isinstance(base, combo.HandOverPart)

    @property
    def worth_attention(self) -> list[str]:
        """The foes on whom it would change something: attention helps only counters."""
        counters = [part for part in self.parts if isinstance(part, combo.Counter)]
        if not (counters and self.view.house.attention_bonus):
            return []
        foes = list(names_of(options.foes(self.view, self.actor)))
        if any(counter.target is None or counter.flexible for counter in counters):
            useful = foes
        else:
            useful = [name for name in foes if any(c.target == name for c in counters)]
        by_default = [name for name in plan.targets_named(self.stated) if name in foes][:1]
        return [] if useful == by_default else useful

    @property
    def blanks(self) -> list[int]:
        return [slot for slot, part in enumerate(self.parts) if NOBODY in plan.targets_of(part)]

    @cached_property
    def fault(self) -> Refusal | None:
        """Why it could not be declared, even once its targets are chosen."""
        if max(len(self.stated.repeats), len(self.stated.complements) + 2) > limits.LIST:
            return Refusal("too-many", limit=limits.LIST)
        filled = self
        for slot in self.blanks:
            if not (possible := self.candidates(slot)):
                return Refusal("no-target-in-sight")
            filled = filled.aimed(slot, possible[0].name)
        return self._fault_of(completion.with_required(self.actor, filled.stated, self.view.house))

    def _fault_of(self, whole: combo.Combo) -> Refusal | None:
        try:
            check(self.view, self.actor, whole)
            if hide.is_hiding(whole):
                hide.check_scene(self.view)
        except Refusal as refusal:
            return refusal
        return None

    @property
    def ready(self) -> bool:
        return not self.blanks and self.fault is None

    def candidates(self, slot: int) -> list[Presence]:
        """Whom a part may target, the likeliest first."""
        part = self.parts[slot]
        if isinstance(part, combo.Counter):
            return options.foes(self.view, self.actor)
        if isinstance(part, combo.HandOverPart):
            return hand_over.takers(self.view, self.actor, part.item)
        if slot == 0 and self.is_for_an_ally:
            return options.allies(self.view, self.actor)
        if not isinstance(part, combo.UsePart | combo.Ritual):
            return options.opponents(self.view, self.actor)
        if self.ability:
            return options.ability_targets(self.view, self.actor, self.ability)
        return targeting.candidates(self.view, self.actor, "words")

    def changed(self, **fields: object) -> Self:
        return replace(self, stated=self.stated.model_copy(update=fields))

    def adding(self, part: combo.Repeat | combo.Complement) -> Self:
        if isinstance(part, combo.Repeat):
            return self.changed(repeats=(*self.stated.repeats, part))
        return self.changed(complements=(*self.stated.complements, part))

    def without(self, slot: int) -> Self:
        return self._replacing(slot)

    def setting(self, slot: int, **fields: object) -> Self:
        return self._replacing(slot, self.parts[slot].model_copy(update=fields))

    def aimed(self, slot: int, *names: str) -> Self:
        if isinstance(self.parts[slot], combo.UsePart | combo.Ritual):
            return self.setting(slot, targets=names, at=None)
        return self.setting(slot, target=names[0] if names else None)

    def takes_a_square(self, slot: int) -> bool:
        if isinstance(self.parts[slot], combo.Move):
            return self.view.map is not None
        return slot == 0 and bool(self.ability and area_of(self.view, self.ability))

    def at_square(self, slot: int, square: str) -> Self:
        if isinstance(self.parts[slot], combo.Move):
            return self.heading(slot, Goal(to=square))
        return self.setting(slot, targets=(), at=square)

    def heading(self, slot: int, goal: Goal) -> Self:
        return self.setting(slot, **(dict.fromkeys(Goal.model_fields) | goal.goal))

    def with_obvious_targets(self) -> Self:
        """Fill each blank that only one fighter is likely to fill."""
        draft = self
        for slot in self.blanks:
            helps = slot == 0 and self.ability and not options.is_meant_for_foes(self.ability)
            possible = self.candidates(slot)
            likely = [f for f in possible if (f.side == self.actor.side) == bool(helps)]
            if slot == 0 and self.is_for_an_ally:
                likely = possible
            if len(likely) == 1:
                draft = draft.aimed(slot, likely[0].name)
        return draft

    def _replacing(self, slot: int, *new: Part) -> Self:
        if slot == 0:
            return self.changed(base=new[0])
        repeats = self.stated.repeats
        if slot <= len(repeats):
            return self.changed(repeats=(*repeats[: slot - 1], *new, *repeats[slot:]))
        index, complements = slot - len(repeats) - 1, self.stated.complements
        return self.changed(complements=(*complements[:index], *new, *complements[index + 1 :]))


def reused(view: FightView, actor: Fighter, old: combo.Combo) -> Draft:
    """A combo from another round or fight, with a blank for each target that is out of reach."""
    own = plan.renamed(old, lambda name: actor.name if name == old.by else name)
    draft = Draft(view, actor, own)
    for slot in range(len(draft.parts)):
        draft = _retargeted(draft, slot, plan.action_targets(own))
    if isinstance(own.base, combo.AttackPart):  # what the GM granted once is not granted again
        draft = draft.setting(0, modifier=0, aim_penalty=0)
    foes, ally = names_of(options.foes(view, actor)), view.find(own.with_ally)
    follows = ally and ally.side == actor.side and is_slower(view, ally.name, actor.name)
    return draft.changed(
        complements=_still_useful(actor, _without_approach(draft)),
        attention={name: n for name, n in (own.attention or {}).items() if name in foes} or None,
        with_ally=own.with_ally if follows else None,
        fallback=None,
    )


def _retargeted(draft: Draft, slot: int, blows: list[str]) -> Draft:
    part, ability = draft.parts[slot], draft.ability
    names = plan.targets_of(part)
    if not names:
        ends = ability and is_last_round(draft.actor, ability)
        return draft.aimed(slot, NOBODY) if isinstance(part, combo.Ritual) and ends else draft
    reachable = names_of(draft.candidates(slot))
    if left := [name for name in names if name in reachable]:
        return draft.aimed(slot, *left)
    follows = isinstance(part, combo.Repeat) and blows[slot] == blows[slot - 1]
    return draft.aimed(slot) if follows else draft.aimed(slot, NOBODY)


def _without_approach(draft: Draft) -> tuple[combo.Complement, ...]:
    """On a map, the moves that closed in or took cover last time are worked out afresh."""
    if draft.view.map and hide.is_hiding(draft.stated):
        return tuple(
            p for p in draft.stated.complements if not isinstance(p, combo.Move) or p.after
        )
    closes_in = draft.view.map and plan.targets_named(draft.stated)
    return tuple(p for p in draft.stated.complements if not (closes_in and p == combo.Move()))


def _still_useful(
    actor: Fighter, complements: tuple[combo.Complement, ...]
) -> tuple[combo.Complement, ...]:
    """Without the readying of weapons that are already where it would put them."""
    kept: list[combo.Complement] = []
    for part in complements:
        after = hands.readied(actor, part) if isinstance(part, combo.Ready) else None
        if after != actor:
            kept.append(part)
        actor = after or actor
    return tuple(kept)
