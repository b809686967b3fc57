"""The state of a fight in words: the tracker's lines and the closing summary."""

from collections.abc import Mapping

from bot.text.fight import arithmetic, readiness, sides, status
from bot.text.markup import Markup, shorten
from bot.text.narration import combo_lines, gm_lines
from bot.text.words import Words
from rules import rounds
from rules.visibility.view import FighterView, FightView, Presence

_EFFECTS_SHOWN = _ABILITIES_SHOWN = 3
_ABSENCE_MARKS = {"down": "💀", "fled": "🚪", "surrendered": "🏳️", "dead": "☠️", "fallen": "🕳️"}
_LONGEST_DECLARATION = 200


def heading(view: FightView, name: str | None, words: Words, *, closed: bool = False) -> Markup:
    if closed:
        stage = words("stage-closed")
    elif view.phase == "gathering":
        stage = words("stage-gathering")
    else:
        stage = words("stage-round", round=view.round)
    return Markup(f"⚔️ {words.bold(name or words('a-fight'))} · {stage}")


def scene(view: FightView, words: Words) -> Markup:
    setting = view.scene
    notes = [
        words("scene-combo") if rounds.of(view).takes_combos else "",
        words(f"scene-next-{view.next_mode}") if view.next_mode else "",
        gm_lines.ground(setting, words),
        words("scene-auto-flee") if setting.auto_flee else "",
        "" if setting.clear_shot else words("scene-no-clear-shot"),
        "" if setting.hiding_places or view.map else words("scene-nowhere-to-hide"),
    ]
    return words.join(notes, " · ")


def _side_marks(view: FightView) -> dict[str, str]:
    looks = sides.looks(fighter.side for fighter in view.fighters)
    return {side: look.mark for side, look in looks.items()}


def fighter_lines(view: FightView, words: Words) -> list[str]:
    """One line for each of the view's fighters, in its order."""
    marks = _side_marks(view)
    return [_line(view, fighter, marks[fighter.side], words) for fighter in view.fighters]


def health(fighter: Presence, words: Words) -> Markup:
    if fighter.out:
        return words(f"state-{fighter.out}")
    if fighter.yielded:
        return words("state-yielded")
    return (
        words("state-fled") if fighter.state == "fled" else arithmetic.health(fighter.health, words)
    )


def absence_mark(fighter: FighterView) -> str:
    """In place of its side's, for a fighter who no longer stands."""
    return _ABSENCE_MARKS[fighter.out or fighter.state]


def _line(view: FightView, fighter: FighterView, mark: str, words: Words) -> str:
    name = words.text(fighter.name)
    if fighter.state != "standing":
        icon = absence_mark(fighter)
        return " · ".join(filter(None, [f"{icon} ~~{name}~~", health(fighter, words), fighter.at]))
    hp, maximum = fighter.health.hp, fighter.health.maximum
    bar = arithmetic.health_bar(hp, maximum) if hp and maximum else "·"
    name = Markup(f"▶ {words.bold(name)}") if fighter.name == view.turn else name
    line = f"{mark} {name} {bar} {health(fighter, words)}"
    notes = status_notes(view, fighter, words, most=_EFFECTS_SHOWN)
    if view.round and fighter.pool is not None:
        notes.insert(0, pool(fighter, words))
    if fighter.at:
        notes.insert(0, fighter.at)
    if fighter.name in view.newcomers:
        notes.append(words("status-newcomer"))
    if view.phase == "decided":
        return " · ".join([line, *notes])
    declared = shorten(declaration(fighter, words), _LONGEST_DECLARATION)
    return " · ".join([line, *notes]) + (declared and f"\n{declared}")


def pool(fighter: FighterView, words: Words) -> str:
    """Empty in classic rounds, and for a secret sheet."""
    return "" if fighter.pool is None else words("status-pool", pool=Markup(fighter.pool))


def declaration(fighter: FighterView, words: Words) -> str:
    declared = fighter.declaration
    if declared is None:
        return ""
    combo = combo_lines.declaration(declared, words)
    return words("status-declared", cost=declared.cost, combo=combo)


def declarations(view: FightView, words: Words) -> list[str]:
    """This round's, each after its fighter's name."""
    declared = ((f.name, declaration(f, words)) for f in view.fighters if f.state == "standing")
    lines = [f"{words.bold(name)} {text.lstrip()}" for name, text in declared if text]
    return (
        [] if view.phase == "decided" else [shorten(each, _LONGEST_DECLARATION) for each in lines]
    )


def status_notes(view: FightView, fighter: FighterView, words: Words, most: int) -> list[str]:
    notes: list[str] = []
    if fighter.details and fighter.details.sheet.mana:
        notes.append(words("mana-left", mana=fighter.details.mana, most=fighter.details.sheet.mana))
    if hiding := status.hiding(view, fighter, words):
        notes.append(hiding)
    if ally := status.ward(view, fighter):
        notes.append(words("status-guarding", ally=ally.name))
    if fighter.disarmed:
        notes.append(words("status-disarmed"))
    if fighter.stance:
        notes.append(words(f"status-{fighter.stance}"))
    if fighter.concentration:
        notes.append(words("status-concentrating", turns=fighter.concentration))
    if fighter.awaits_ruling:
        notes.append(words("status-fleeing"))
    if fighter.details and (granted := gm_lines.pending(fighter.details.edge, words)):
        notes.append(f"⚖️ {granted}")
    if effects := [status.effect(view, effect, words) for effect in fighter.effects]:
        notes.append(f"🔸 {words.some_of(effects, most)}")
    if fighter.details and fighter.state == "standing":
        waits = readiness.waiting(fighter.details, words).items()
        if waiting := [words.join(wait, " ") for wait in waits]:
            notes.append(words.some_of(waiting, min(most, _ABILITIES_SHOWN)))
    return notes


def legend(view: FightView, words: Words) -> Markup:
    marks = _side_marks(view)
    sides = dict.fromkeys(fighter.side for fighter in view.fighters)
    named = [Markup(f"{marks[side]} {words.text(words.side(side))}") for side in sides]
    return Markup(shorten(" ".join(named), 200))


def summary(view: FightView, words: Words, notes: Mapping[str, str] | None = None) -> list[str]:
    """The outcome, then a line for each fighter, which ends with its note."""
    may_hide_one = view.phase == "decided" and view.scene.refereed and not view.viewer.gm
    lines: list[str] = [
        words("summary-winner", side=words.bold(words.side(view.winner)), rounds=view.round)
        if view.winner
        else words("summary-decided" if may_hide_one else "summary-undecided", rounds=view.round)
    ]
    marks = _side_marks(view)
    for fighter in sorted(view.fighters, key=lambda fighter: (fighter.seat is None, fighter.side)):
        parts = [words.bold(fighter.name), health(fighter, words)]
        if fighter.details and fighter.seat is not None:
            parts.append(words("summary-xp", xp=fighter.details.xp))
        parts.append(words.text((notes or {}).get(fighter.name, "")))
        lines.append(f"{marks[fighter.side]} {words.join(parts, ' · ')}")
    return lines
