"""The sentence parser, asked about a turn that is still to come and a target not yet known."""

from bot.parsing import sentences
from rules import rounds
from rules.copying import replace
from rules.limits import AMOUNT
from rules.model.combo.parts import Combo
from rules.model.commands import Action
from rules.model.fight import Scene
from rules.model.fighter import Fighter
from rules.refusal import Refusal
from rules.visibility.view import FightView

# Stand-ins, named in private-use characters. Two a side keep the parser from assuming a target.
CHOSEN, FOE, FRIEND, _OTHER_FRIEND = STAND_INS = ("\ue000", "\ue001", "\ue002", "\ue003")
# What may be otherwise by the time the order is played.
_PASSING = (
    *("target-down", "target-fled", "target-hidden", "not-a-slower-ally", "needs-concentration"),
    *("weapon-not-at-hand", "too-many-targets"),
)


def rested(actor: Fighter) -> Fighter:
    mana = actor.sheet.mana
    return replace(actor, concentration=None, spent=(), free_used=(), mana=mana, pool=AMOUNT)


def command_in(text: str, view: FightView, actor: Fighter) -> Action | Combo:
    """The command, without the required complements that the sentence left unsaid.

    A target that is not named comes out as `FOE` or `FRIEND`. What is doubtful, or could never
    be legal, is refused.
    """
    try:
        return _read(text, _with(view, actor, STAND_INS), actor)
    except Refusal as refusal:
        if refusal.reason != "sentence-needs-target":
            raise _about(refusal, text) from None
    alone = replace(view, fighters=tuple(f for f in view.fighters if f.name == actor.name))
    try:
        return _read(text, _with(alone, actor, (FOE, FRIEND)), actor)
    except Refusal as refusal:
        raise _about(refusal, text) from None


def _read(text: str, view: FightView, actor: Fighter) -> Action | Combo:
    reading = sentences.read(text, view, actor)
    # Orders take no confirming tap, but are shown back, targets included, before any is played.
    if doubts := [doubt for doubt in reading.doubts if doubt.kind not in ("concentration", "ally")]:
        raise Refusal("orders-unsure", words=_shown(doubts[0].typed or text))
    command = reading.command
    try:
        rounds.check(view, actor, command)
    except Refusal as refusal:
        if refusal.reason not in _PASSING:
            raise
    if not (isinstance(command, Combo) and reading.added):
        return command
    return command.model_copy(update={"complements": command.complements[: -len(reading.added)]})


def _with(view: FightView, actor: Fighter, names: tuple[str, ...]) -> FightView:
    model = view.find(actor.name)
    assert model is not None
    added = (
        replace(
            model,
            name=name,
            side=FOE if name in (CHOSEN, FOE) else actor.side,
            state="standing",
            hidden=False,
        )
        for name in names
    )
    return replace(view, fighters=(*view.fighters, *added), scene=Scene())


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
