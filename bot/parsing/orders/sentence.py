"""The sentence parser, asked about a turn that is still to come and a target not yet known."""

from collections.abc import Iterator

from bot.parsing import sentences
from bot.parsing.orders.doubts import OrderDoubt
from rules import rounds
from rules.copying import replace
from rules.limits import AMOUNT, MAP_SIDE
from rules.model.battle_map import BattleMap
from rules.model.combo.parts import Combo
from rules.model.commands import Action, Goal, Run
from rules.model.fight import Scene
from rules.model.fighter import Fighter, Health
from rules.model.sheet import names_of
from rules.refusal import Refusal
from rules.visibility.view import FightView

# Stand-ins, named in private-use characters. Two a side keep the parser from assuming a target.
CHOSEN, FOE, FRIEND, _OTHER_FRIEND = STAND_INS = ("\ue000", "\ue001", "\ue002", "\ue003")
# What may be otherwise by the time the order is played.
_PASSING = (
    *("target-down", "target-fled", "target-hidden", "not-a-slower-ally", "needs-concentration"),
    *("weapon-not-at-hand", "too-many-targets", "too-far", "no-clear-line", "held"),
    *("area-needs-direction", "target-out", "target-unnoticed", "hide-in-sight"),
    *("no-hiding-places", "not-that-many", "already-owned", "weapon-on-the-ground"),
)
# An order concentrates when it must, `doubts.about` asks about the wrong side and a surrender,
# and where a move ends is known only when it is played.
_NO_DOUBTS = ("concentration", "ally", "foe", "short", "nearest", "surrender")
_ANY_MAP = BattleMap(rows=("." * MAP_SIDE,) * MAP_SIDE)


def rested(actor: Fighter) -> Fighter:
    mana, unlocked = actor.sheet.mana, names_of(actor.sheet.abilities)
    actor = replace(actor, cooldowns=(), recharging=(), unlocked=unlocked)
    return replace(actor, concentration=None, spent=(), free_used=(), mana=mana, pool=AMOUNT)


def command_in(
    text: str, view: FightView, actor: Fighter, *, aimed: bool
) -> tuple[Action | Combo, list[OrderDoubt]]:
    """The command without the complements that it merely requires, and what was guessed.

    Unless the text is `aimed` at someone, its target comes out as `FOE` or `FRIEND`. What could
    never be legal is refused.
    """
    best, (view, actor) = None, _all_on_the_map(view, actor)
    for staged in _stagings(text, view, actor, aimed=aimed):
        try:
            command, guesses = _read(text, staged, actor)
        except Refusal as refusal:
            if best or refusal.reason in ("sentence-needs-target", "not-an-ally"):
                unaimed = refusal
                continue
            raise _about(refusal, text) from None
        if best is None or len(guesses) < len(best[1]):
            best = command, guesses
        if not guesses:
            break
    if best is None:
        raise _about(unaimed, text)
    return best


def goal_in(text: str, view: FightView, actor: Fighter) -> tuple[Goal, bool] | None:
    """If the text is a move and nothing else: its goal, and whether that was guessed."""
    staged, actor = _all_on_the_map(replace(view, map=view.map or _ANY_MAP), actor)
    staged = replace(_with(staged, actor, STAND_INS, foes=(CHOSEN, FOE)), mode="classic")
    try:
        reading = sentences.read(text, staged, actor)
    except Refusal as refusal:
        return (Goal(), False) if refusal.reason == "move-needs-goal" else None
    if not isinstance(run := reading.command, Run):
        return None
    if run.to and view.map:
        view.map.check_square(run.to)
    return Goal(**run.goal), any(doubt.kind not in _NO_DOUBTS for doubt in reading.doubts)


def _all_on_the_map(view: FightView, actor: Fighter) -> tuple[FightView, Fighter]:
    """An order is read as if its fighter and its allies stood, even those who have no square."""
    if view.map is None:
        return view, actor
    square = actor.at or next((f.at for f in view.fighters if f.at), "A1")
    placed = tuple(replace(fighter, at=fighter.at or square) for fighter in view.fighters)
    return replace(view, fighters=placed), replace(actor, at=square)


def _stagings(text: str, view: FightView, actor: Fighter, *, aimed: bool) -> Iterator[FightView]:
    """The fight with stand-ins, in each way that may leave the sentence without a doubt."""
    yield _with(view, actor, STAND_INS, foes=(CHOSEN, FOE))
    if CHOSEN in text:
        yield _with(view, actor, STAND_INS, foes=(FOE,))
    if not aimed:
        alone = replace(view, fighters=tuple(f for f in view.fighters if f.name == actor.name))
        yield _with(alone, actor, (FOE, FRIEND), foes=(FOE,))


def _read(text: str, view: FightView, actor: Fighter) -> tuple[Action | Combo, list[OrderDoubt]]:
    reading = sentences.read(text, view, actor)
    doubts = [doubt for doubt in reading.doubts if doubt.kind not in _NO_DOUBTS]
    command = reading.command
    try:
        rounds.check(view, actor, command)
    except Refusal as refusal:
        # Unless it names its weapon, a charge takes the one that suits when it is played.
        unnamed = isinstance(command, Combo) and not getattr(command.base, "weapon", None)
        may_change = view.map and unnamed and refusal.reason == "charge-needs-melee"
        if refusal.reason not in _PASSING and not may_change:
            raise
    if isinstance(command, Combo) and reading.added:
        stated = command.complements[: -len(reading.added)]
        command = command.model_copy(update={"complements": stated})
    return command, [
        OrderDoubt("handing", _shown(text))
        if doubt.kind == "handing"
        else OrderDoubt("guess", _shown(doubt.typed or text))
        for doubt in doubts
    ]


def _with(
    view: FightView, actor: Fighter, names: tuple[str, ...], foes: tuple[str, ...]
) -> FightView:
    model = view.find(actor.name)
    assert model is not None
    added = (
        replace(
            model,
            name=name,
            side=FOE if name in foes else actor.side,
            state="standing",
            hidden=False,
        )
        for name in names
    )
    # What it means to give someone a potion must not depend on how they are today.
    everyone = (
        replace(f, state="standing", health=Health("wounded")) if f.side == actor.side else f
        for f in (*view.fighters, *added)
    )
    return replace(view, fighters=tuple(everyone), scene=Scene())


def _about(refusal: Refusal, text: str) -> Refusal:
    """The refusal as a reader of orders can make sense of it, without the stand-ins."""
    if refusal.reason in ("not-understood", "sentence-negation", "sentence-question"):
        return Refusal("orders-not-understood", words=_shown(text))
    if refusal.reason == "sentence-leftover" and isinstance(
        left := refusal.details["words"], tuple
    ):
        return Refusal("orders-not-understood", words=_shown(" ".join(left)))
    if refusal.reason == "sentence-undecided":
        return Refusal("orders-unknown-words", words=(str(refusal.details["word"]),))
    for key, value in refusal.details.items():
        if isinstance(value, tuple):
            refusal.details[key] = tuple(_shown(name) for name in value if name not in STAND_INS)
        elif isinstance(value, str):
            refusal.details[key] = _shown(value)
    return refusal


def _shown(text: str) -> str:
    return " ".join(text.translate(dict.fromkeys(map(ord, STAND_INS), "…")).split())
