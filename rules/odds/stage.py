"""A fight rebuilt from a view, set for one fighter to act. What is secret is left blank."""

from dataclasses import dataclass
from functools import lru_cache

from rules import rounds
from rules.copying import replace
from rules.dice import ScriptedDice
from rules.model.combo.announcement import Declaration
from rules.model.combo.parts import Combo, Counter
from rules.model.fight import Fight
from rules.model.fighter import NO_TRAIL, Fighter, Stance, State
from rules.model.sheet import Sheet
from rules.model.values import OutReason
from rules.refusal import Refusal
from rules.resolution.mutable_fight import MutableFight
from rules.rounds.combo import cost, declaration
from rules.rounds.rebuilding import at_turn_of, rebuilding
from rules.visibility.view import FighterView, FightView

_fighter = rebuilding(
    Fighter,  # whose sheet is a secret
    blank="""main_hand off_hand spent xp xp_claimed yielded concentration effects free_used
    awaits_ruling failed_flight edge tiebreak seat character secret auto pool moved dropped
    at trail parting_round noticed_by spotted left_from cooldowns recharging unlocked fired
    summoned""",
)


@dataclass(frozen=True)
class Stage:
    fight: Fight
    actor: Fighter
    secret: frozenset[str]
    unknown_counters: frozenset[str]  # their owners

    def mutable(self) -> MutableFight:
        """For declaring, which draws no die."""
        return MutableFight(self.fight, ScriptedDice({}))


def set_stage(view: FightView, name: str) -> Stage:
    fighters = {seen.name: seen.details or _stand_in(seen, view) for seen in view.fighters}
    fighters[name] = _ready_to_act(view, name)
    fight = at_turn_of(view, fighters, name)
    secret = frozenset(seen.name for seen in view.fighters if seen.details is None)
    stage = Stage(fight, fighters[name], secret, frozenset())
    return _with_counters(stage, view) if rounds.of(view).takes_combos else stage


def _ready_to_act(view: FightView, name: str) -> Fighter:
    """As on its own turn, and whatever its pool: a pool changes no roll."""
    seen = view.find(name)
    if seen is None:
        raise Refusal("no-such-fighter", name=name)
    if seen.details is None:
        raise Refusal("odds-of-a-secret", name=name)
    if seen.state != "standing":
        raise Refusal("odds-out-of-the-fight", name=name)
    actor = seen.details
    if view.turn != name:
        actor = rounds.of(view).at_next_call(view, actor)
    return replace(actor, pool=cost.cap(actor), trail=NO_TRAIL)


def _stand_in(seen: FighterView, view: FightView) -> Fighter:
    """It strikes no parting blow, whose numbers would be made up."""
    blank = _blank(seen.name, seen.side, seen.state, seen.hidden, seen.stance, seen.out)
    if seen.noticed_by or seen.spotted:
        blank = replace(blank, noticed_by=seen.noticed_by, spotted=seen.spotted)
    if seen.at is None:
        return blank
    return replace(blank, at=seen.at, trail=seen.trail, parting_round=view.round or 1)


@lru_cache(maxsize=1024)
def _blank(
    name: str, side: str, state: State, hidden: bool, stance: Stance | None, out: OutReason | None
) -> Fighter:
    sheet, hp = Sheet(name=name, hp=1), int(state != "down")
    return _fighter(
        sheet=sheet,
        side=side,
        hp=hp,
        mana=0,
        fled=state == "fled",
        hidden=hidden,
        stance=stance,
        out=out,
    )


def _with_counters(stage: Stage, view: FightView) -> Stage:
    """Arm the counters that foes have declared, as far as the viewer has heard them."""
    fight, unknown = stage.mutable(), set()
    for seen in view.fighters:
        heard = seen.declaration
        if seen.side == stage.actor.side or heard is None or not _has_counters(heard):
            continue
        combo = _combo(seen.name, heard)
        if seen.details is None or combo is None:
            unknown.add(seen.name)
            continue
        try:
            plan = declaration.plan_of(fight, seen.details, combo)
        except (Refusal, KeyError):  # It names what has since left the sheet or the fight.
            unknown.add(seen.name)
            continue
        faster = fight.order.index(seen.name) < fight.order.index(stage.actor.name)
        fight.plans[seen.name] = replace(plan, turn_has_come=faster)
    if not fight.plans and not unknown:
        return stage
    return replace(stage, fight=fight.freeze(), unknown_counters=frozenset(unknown))


def _has_counters(heard: Declaration) -> bool:
    return heard.action == "counter" or any(isinstance(p, Counter) for p in heard.complements)


def _combo(name: str, heard: Declaration) -> Combo | None:
    if heard.combo or heard.action != "counter":
        return heard.combo
    return Combo(
        by=name,
        base=Counter(target=next(iter(heard.targets), None)),
        complements=heard.complements,
        attention=dict(heard.attention) or None,
    )
