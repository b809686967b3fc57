"""What a player will do next, for their eyes only."""

from bot.fights.early import as_playable, targets_of
from bot.fights.sitting import Sitting
from bot.storage.tempo import Early
from bot.text import sentences
from bot.text.markup import shorten
from bot.text.refusals import explain
from bot.text.words import Words
from bot.ui.prompt import action_row, timestamp
from bot.ui.routes import ref
from bot.ui.screen import MENU_OPTIONS, MESSAGE_LENGTH, Controls, Row, Screen, option
from rules.fighter import Fighter
from rules.refusal import Refusal


def next_action(sitting: Sitting, actor: Fighter, words: Words) -> Screen:
    """The fighter's choice and the ways to change it, then the reader's other fighters."""
    name, label, seen = actor.name, words.plain, sitting.view.find(actor.name)
    kept, controls = sitting.early.get(name), Controls(sitting.stamp)
    lines = _choice(sitting, actor, kept, words) if kept else [_no_choice(sitting, actor, words)]
    others = [f for f in sitting.run_by_reader if f.name != name]
    if undecided := [words.bold(f.name) for f in others if f.name in sitting.choosing]:
        lines.append(words("early-others", names=words.some_of(undecided)))
    last = [controls.button(label("button-withdraw"), "withdraw", ref(name))] if kept else []
    if sitting.by_post and name != sitting.view.turn and name not in sitting.watching:
        last.append(controls.button(label("button-wait-and-see"), "wait-and-see", ref(name)))
    others.sort(key=lambda fighter: fighter.name not in sitting.choosing)
    anytime = Controls(sitting.stamp.any_prompt())
    last += [anytime.button(f"▸ {f.name}", "next-action", ref(f.name)) for f in others[:3]]
    rows = [
        action_row(sitting, seen, words) if seen else [],
        _fallbacks(sitting, actor, kept, words) if kept and kept.ready else [],
        last,
    ]
    return Screen(shorten("\n".join(lines), MESSAGE_LENGTH), rows)


def _no_choice(sitting: Sitting, actor: Fighter, words: Words) -> str:
    name = actor.name
    if name == sitting.view.turn:
        state = "called"
    elif name in sitting.watching:
        state = "watching"
    else:
        state = "concentrating" if actor.concentration and sitting.by_post else "none"
    due_at = sitting.round_deadline if name in sitting.choosing else None
    due_at = sitting.deadline if state == "called" else due_at
    deadline = words("prompt-deadline", when=timestamp(due_at)) if due_at else ""
    return words.join([words(f"early-{state}", name=words.bold(name)), deadline], "\n")


def _choice(sitting: Sitting, actor: Fighter, kept: Early, words: Words) -> list[str]:
    commands = [*kept.free, *filter(None, [kept.command])]
    what = words.join((sentences.understood(each, actor, words) for each in commands), " · ")
    key = "early-foiled" if kept.foiled else "early-queued"
    lines = [shorten(words(key, name=words.bold(actor.name), what=what), MESSAGE_LENGTH // 2)]
    if kept.foiled:
        try:
            as_playable(sitting.view, actor, commands[0], kept.fallback)
        except Refusal as refusal:
            lines.append(explain(refusal, words))
        return lines
    if kept.fallback:
        lines.append(words("early-fallback", name=words.bold(kept.fallback)))
        if sitting.view.mode == "combo":
            lines.append(words("early-fallback-in-combos"))
    return [*lines, words("early-secret" if kept.command else "early-only-free")]


def _fallbacks(sitting: Sitting, actor: Fighter, kept: Early, words: Words) -> Row:
    aimed = targets_of(kept.command) if kept.command else ()
    fighters, label = sitting.view.fighters, words.plain
    sides = {f.side == actor.side for f in fighters if f.name in aimed and f.name != actor.name}
    choices = [
        option(f.name, ref(f.name), chosen=f.name == kept.fallback)
        for f in fighters
        if f.state == "standing" and f.name not in aimed and (f.side == actor.side) in sides
    ][: MENU_OPTIONS - 1]
    if kept.fallback:
        choices.append(option(label("no-fallback"), "-"))
    controls = Controls(sitting.stamp)
    return controls.menu(label("menu-fallback"), choices, "fallback", ref(actor.name))
