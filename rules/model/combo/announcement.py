"""What a declared combo tells its owner, and the little that it tells everyone else."""

from collections.abc import Collection

from rules import memo
from rules.copying import quick_dataclass, replace
from rules.model.combo import plan as plans
from rules.model.combo.parts import AttackPart, Combo, Complement, Counter, Move
from rules.model.combo.plan import NOBODY, Plan


@quick_dataclass(kw_only=True)
class Declaration:
    cost: int
    action: str  # the base action's line in the table of actions
    weapons: tuple[str, ...] = ()
    targets: tuple[str, ...] = ()
    repeats: tuple[str, ...] = ()  # the target of each
    complements: tuple[Complement, ...] = ()
    attention: tuple[tuple[str, int], ...] = ()  # as stated
    # For its owner and the GM alone:
    combo: Combo | None = None
    spell: bool = False

    def shown(self, unseen: Collection[str], *, in_full: bool) -> "Declaration":
        """Without the fighters that a reader cannot see."""
        assert self.combo is not None
        whole = self
        if unseen:
            combo = plans.renamed(self.combo, lambda name: NOBODY if name in unseen else name)
            whole = _outline(self, combo)
        return whole if in_full else replace(whole, combo=None, spell=False)


@memo.by(id)
def of(plan: Plan) -> Declaration:
    combo = plan.combo
    if isinstance(combo.base, AttackPart) and combo.base.weapon != plan.weapons[0]:
        armed = combo.base.model_copy(update={"weapon": plan.weapons[0]})
        combo = combo.model_copy(update={"base": armed})
    bare = Declaration(cost=plan.cost, action=plan.row, weapons=plan.weapons, spell=plan.spell)
    return _outline(bare, combo)


def _outline(declaration: Declaration, combo: Combo) -> Declaration:
    targets = plans.targets_of(combo.base)
    if not declaration.weapons:
        # An unseen target leaves no gap, and naming only oneself is the same as naming nobody.
        targets = tuple(filter(None, targets))
        targets = () if targets == (combo.by,) else targets
    return replace(
        declaration,
        targets=targets,
        repeats=tuple(plans.action_targets(combo)[1:]) if combo.repeats else (),
        complements=tuple(map(_without_options, combo.complements)),
        attention=tuple((combo.attention or {}).items()),
        combo=combo,
    )


def _without_options(part: Complement) -> Complement:
    """When to move and when to counter are choices of the moment, which foes do not hear."""
    if isinstance(part, Counter):
        return Counter(target=part.target or None)
    return Move() if isinstance(part, Move) else part
