"""What a player will do next, for their eyes only."""

from bot.fights.seen_fight import SeenFight
from bot.parsing import sentences
from bot.storage.fights.schedule import QueuedAction
from bot.text.markup import shorten, timestamp
from bot.text.refusals import explain
from bot.text.words import Words
from bot.ui.card import Card, Controls, Row
from bot.ui.inputs import Option
from bot.ui.routes import ref
from bot.ui.turn.prompt import action_row
from rules.model.combo.parts import Combo, Manoeuvre
from rules.model.combo.plan import targets_named
from rules.model.commands import Action
from rules.model.fighter import Fighter
from rules.model.viewer import PUBLIC
from rules.orders.fallbacks import as_playable, suits
from rules.refusal import Refusal

_LONGEST_CHOICE = 1_000
_LONGEST_ROLEPLAY = 400
_MOST_FALLBACKS = 24


def next_action(seen_fight: SeenFight, actor: Fighter, words: Words) -> Card:
    """The fighter's choice and the ways to change it, then the reader's other fighters."""
    name, label, seen = actor.name, words.plain, seen_fight.view.find(actor.name)
    kept, controls = seen_fight.queued.get(name), Controls(seen_fight.fight_ref)
    lines = (
        _choice(seen_fight, actor, kept, words) if kept else [_no_choice(seen_fight, actor, words)]
    )
    if seen and seen_fight.user_behind(seen) in seen_fight.away and not PUBLIC.sees(actor):
        lines.append(words("early-still-away"))
    others = [f for f in seen_fight.run_by_reader if f.name != name]
    if undecided := [words.bold(f.name) for f in others if f.name in seen_fight.choosing]:
        lines.append(words("early-others", names=words.some_of(undecided)))
    last = [controls.button(label("button-withdraw"), "withdraw", ref(name))] if kept else []
    if seen_fight.by_post and name != seen_fight.view.turn and name not in seen_fight.watching:
        last.append(controls.button(label("button-wait-and-see"), "wait-and-see", ref(name)))
    if kept and not kept.foiled and any(rp for _, rp, _ in kept.steps()):
        last.append(controls.button(label("button-drop-rp"), "drop-rp", ref(name)))
    others.sort(key=lambda fighter: fighter.name not in seen_fight.choosing)
    anytime = Controls(seen_fight.fight_ref.any_prompt())
    switches = [anytime.button(f"▸ {f.name}", "next-action", ref(f.name)) for f in others[:3]]
    rows = [
        action_row(seen_fight, seen, words) if seen else [],
        _fallbacks(seen_fight, actor, kept, words) if kept and kept.ready else [],
        last,
        switches,
    ]
    return Card("\n".join(lines), rows)


def intention(seen_fight: SeenFight, actor: Fighter, words: Words) -> str:
    """What it will do at its next turn, in one line."""
    if kept := seen_fight.queued.get(actor.name):
        return _choice(seen_fight, actor, kept, words)[0]
    return words(f"early-{_state(seen_fight, actor)}", name=words.bold(actor.name))


def _state(seen_fight: SeenFight, actor: Fighter) -> str:
    if actor.name == seen_fight.view.turn:
        return "called"
    if actor.auto:
        return "auto"
    if actor.name in seen_fight.watching:
        return "watching"
    if actor.concentration and seen_fight.by_post:
        return "concentrating"
    return "none" if PUBLIC.sees(actor) else "hidden"


def _no_choice(seen_fight: SeenFight, actor: Fighter, words: Words) -> str:
    name = actor.name
    due_at = seen_fight.round_deadline if name in seen_fight.choosing else None
    due_at = seen_fight.deadline if name == seen_fight.view.turn else due_at
    deadline = words("prompt-deadline", when=timestamp(due_at)) if due_at else ""
    return words.join([intention(seen_fight, actor, words), deadline], "\n")


def _choice(seen_fight: SeenFight, actor: Fighter, kept: QueuedAction, words: Words) -> list[str]:
    steps = kept.steps()
    what = words.join((sentences.understood(each, actor, words) for each, *_ in steps), " · ")
    key = "early-foiled" if kept.foiled else "early-queued"
    lines = [shorten(words(key, name=words.bold(actor.name), what=what), _LONGEST_CHOICE)]
    if kept.foiled:
        command, _, fallback = steps[0]
        try:
            as_playable(seen_fight.view, actor, command, fallback)
        except Refusal as refusal:
            lines.append(explain(refusal, words))
        return lines
    if said := [words.italic(rp) for _, rp, _ in steps if rp]:
        lines.append(shorten(words("early-rp", text=words.join(said, " · ")), _LONGEST_ROLEPLAY))
    if names := [words.bold(fallback) for *_, fallback in steps if fallback]:
        lines.append(words("early-fallback", name=words.some_of(names)))
    if kept.unused_fallback:
        lines.append(words("early-fallback-unused", name=words.bold(kept.unused_fallback)))
    if _flees(kept.command) and not (PUBLIC.sees(actor) or seen_fight.view.scene.auto_flee):
        lines.append(words("early-hidden-flight", name=words.bold(actor.name)))
    return [*lines, words("early-secret" if kept.command else "early-only-free")]


def _flees(command: Action | Combo | None) -> bool:
    if isinstance(command, Combo):
        return isinstance(command.base, Manoeuvre) and command.base.name == "flee"
    return command is not None and command.do == "flee"


def _fallbacks(seen_fight: SeenFight, actor: Fighter, kept: QueuedAction, words: Words) -> Row:
    view, command, label = seen_fight.view, kept.command, words.plain
    aimed = targets_named(command) if command else []
    if command is None or aimed == [actor.name]:
        return []
    choices = [
        Option(f.name, ref(f.name), chosen=f.name == kept.fallback)
        for f in view.fighters
        if f.name not in aimed and suits(view, actor, command, f.name)
    ][:_MOST_FALLBACKS]
    if kept.fallback:
        choices.append(Option(label("no-fallback"), "-"))
    controls = Controls(seen_fight.fight_ref)
    return controls.menu(label("menu-fallback"), choices, "fallback", ref(actor.name))
