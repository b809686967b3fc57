"""Odds on private cards. Working them out takes time: build these cards off the event loop."""

import time
from collections.abc import Iterable, Sequence

from bot.text.fight import arithmetic, odds_words, sides
from bot.text.markup import Markup, paginate, shorten
from bot.text.refusals import explain
from bot.text.words import Words
from bot.ui import rendering
from bot.ui.card import Card
from rules import rounds
from rules.action_names import PlainAction
from rules.actions import options
from rules.actions.on_map.aiming import area_of
from rules.copying import replace
from rules.field.reach import nearest_first
from rules.model.combo.parts import Combo, Ritual
from rules.model.commands import Action, Attack, Concentrate, Dodge, Use, plain_command
from rules.model.fighter import Concentration, Fighter
from rules.model.sheet import Ability, named
from rules.odds import Odds, odds
from rules.odds.script import aimed_at
from rules.refusal import Refusal
from rules.rounds import closing_in
from rules.rounds.combo import cost
from rules.visibility.view import FightView

Labelled = tuple[str, Action | Combo]

_SECONDS_A_CARD = 1.0
_ROOM = 500  # beside the longest combo
_NAMES_A_LINE = 4
_AT_A_GLANCE: tuple[PlainAction, ...] = ("brace", "flee")


def in_full(view: FightView, command: Action | Combo, understood: str, words: Words) -> Card:
    command = _with_targets(view, command)
    cast = _once_concentrated(view, command)
    lines: list[str] = [*odds_words.full(_odds(*(cast or (view, command))), words)]
    if cast:
        lines.append(words.small(words("odds-once-concentrated")))
    lines.insert(1, "> " + shorten(understood, _ROOM))
    if isinstance(command, Combo) and not rounds.of(view).takes_combos:
        lines.append(explain(Refusal("combo-in-classic"), words))
    whole = Card("\n".join(lines), colour=_colour(view, command.by))
    # What is left out matters more than the sentence that the reader has just typed.
    return (
        whole
        if rendering.text(whole) == whole.body
        else replace(whole, body=[lines[0], *lines[2:]])
    )


def at_a_glance(view: FightView, actor: Fighter, words: Words) -> Card:
    """The ordinary actions of a turn."""
    by, weapon = actor.name, words.weapon(actor.main_weapon(view.house).name)
    _odds(view, plain_command(by, "brace"))  # refuses for a fighter that is out of the fight
    attacks = [(foe.name, Attack(by=by, target=foe.name)) for foe in options.foes(view, actor)]
    dodging = words("roll-counter" if rounds.of(view).takes_combos else "roll-dodge")
    others: list[Labelled] = [(dodging, Dodge(by=by))]
    others += [(words(f"roll-{do}"), plain_command(by, do)) for do in _AT_A_GLANCE]
    lines = [words.bold(words("odds-title", name=by))]
    if blows := compared(view, attacks, words, room=3 * _ROOM // 2):
        lines += [words.bold(words("odds-attacking", weapon=weapon)), *blows, Markup()]
    uses = [
        (_ability_label(view, actor, ability, words), likely_use(view, actor, ability))
        for ability in options.affordable(actor, view.house)
    ]
    if powers := compared(view, uses, words, once_concentrated=True):
        lines += [words.bold(words("odds-using")), *powers, Markup()]
    lines += [words.bold(words("odds-otherwise")), *compared(view, others, words)]
    caveats = dict.fromkeys(line for line in lines if line.startswith(words.small("")))
    text = "\n".join([*(line for line in lines if line not in caveats), *caveats])
    return Card(text, small_print=words("odds-hint"), colour=_colour(view, by))


def _colour(view: FightView, name: str) -> int:
    fighter = view.find(name)
    return sides.colour_of(view, fighter.side) if fighter else sides.NEUTRAL


def likely_use(view: FightView, actor: Fighter, ability: Ability) -> Use:
    """On the targets of its concentration, or else on as many as it can take of the likely ones."""
    hostile = options.is_meant_for_foes(ability)
    reachable = nearest_first(actor, options.ability_targets(view, actor, ability))
    likely = tuple(other.name for other in reachable if (other.side != actor.side) == hostile)
    targets = (
        actor.planned_targets(ability.name)
        or likely[: 1 if area_of(view, ability) else ability.targets]
    )
    return Use(by=actor.name, ability=ability.name, targets=targets)


def _ability_label(view: FightView, actor: Fighter, ability: Ability, words: Words) -> Markup:
    label = words.join(
        [ability.name, words.some_of(likely_use(view, actor, ability).targets, 2)], " → "
    )
    waits = actor.progress(ability) < rounds.of(view).turns_before_use(ability)
    return words("odds-after-concentrating", label=label) if waits else label


def _with_targets(view: FightView, command: Action | Combo) -> Action | Combo:
    """A concentration can start with no target, but a spell has odds only against someone."""
    part = command.base if isinstance(command, Combo) else command
    seen = view.find(command.by)
    if not isinstance(part, Use | Concentrate | Ritual) or part.targets:
        return command
    if not (seen and seen.details and (known := named(seen.details.sheet.abilities, part.ability))):
        return command
    return aimed_at(command, likely_use(view, seen.details, known).targets)


def compared(
    view: FightView,
    choices: Iterable[Labelled],
    words: Words,
    room: int = _ROOM,
    *,
    once_concentrated: bool = False,
    apart: bool = False,
) -> list[Markup]:
    """A line for each, shared by the same odds unless `apart`, then what the odds leave out.

    They go above the buttons: on a phone a button has no room for them.
    """
    alike: dict[tuple[Markup, str], list[str]] = {}
    caveats: dict[Markup, None] = {}
    deadline, cut = time.thread_time() + _SECONDS_A_CARD, False
    for label, command in choices:
        if cut := time.thread_time() > deadline:
            break
        try:
            cast = _once_concentrated(view, command) if once_concentrated else None
            found = _odds(*(cast or (view, command)))
        except Refusal:
            continue  # choosing it will say why
        if figures := odds_words.short(found, words):
            alike.setdefault((figures, label if apart else ""), []).append(label)
        caveats |= dict.fromkeys(odds_words.caveats(found, words))
    lines: list[str] = [_line(labels, figures, words) for (figures, _), labels in alike.items()]
    pages = paginate(lines, room)
    more = [words("odds-others")] if cut or pages[1:] else []
    notes = [words.small(words.join(["*", caveat], " ")) for caveat in caveats]
    return [*map(Markup, pages[:1]), *more, *notes]


def in_short(view: FightView, command: Action | Combo, words: Words) -> Markup:
    """For a menu's option, which has no room for what the odds leave out."""
    try:
        return odds_words.short(replace(_odds(view, command), gaps=frozenset()), words)
    except Refusal:
        return Markup()


def on_zone(view: FightView, attack: Attack, words: Words) -> Markup:
    """The chance that the blow lands on the zone that it aims at. Empty if it is not known."""
    try:
        found = _odds(view, attack)
    except Refusal:
        return Markup()
    chances = (a.made * a.on_zone for a in found.attempts if a.on_zone is not None)
    if (chance := next(chances, None)) is None:
        return Markup()
    figure = words("odds-short-zone", chance=arithmetic.percent(chance, words))
    return words.join([figure, "*" * bool(found.gaps)], "")


def _line(labels: Sequence[str], figures: Markup, words: Words) -> Markup:
    if not any(labels):
        return Markup(f"🎲 {figures}")
    return Markup(
        "🎲 " + words("labelled", label=words.some_of(labels, _NAMES_A_LINE), text=figures)
    )


def _once_concentrated(
    view: FightView, command: Action | Combo
) -> tuple[FightView, Action | Combo] | None:
    """The moment when a spell that still needs concentration is cast: until then nothing rolls."""
    part = command.base if isinstance(command, Combo) else command
    seen = view.find(command.by)
    if not (
        isinstance(part, Use | Concentrate | Ritual) and part.targets and seen and seen.details
    ):
        return None
    ability = named(seen.details.sheet.abilities, part.ability)
    if ability is None:
        return None
    needed = rounds.of(_weighing(view, command)).turns_before_use(ability)
    if seen.details.progress(ability) >= needed:
        return None
    caster = replace(seen.details, concentration=Concentration(ability.name, needed, part.targets))
    fighters = tuple(replace(f, details=caster) if f is seen else f for f in view.fighters)
    if isinstance(command, Concentrate):
        command = Use(by=command.by, ability=ability.name, targets=part.targets)
    return replace(view, fighters=fighters), command


def _odds(view: FightView, command: Action | Combo) -> Odds:
    seen = view.find(command.by)
    if seen and seen.details and not isinstance(command, Combo):
        command = rounds.of(view).as_meant(seen.details, command, view.house)
    if seen and seen.details and view.map:
        rounds.check(
            _weighing(view, command), replace(seen.details, pool=cost.cap(seen.details)), command
        )
        command = closing_in.with_approach(view, seen.details, command)
    return odds(_weighing(view, command), command)


def _weighing(view: FightView, command: Action | Combo) -> FightView:
    """A combo can be weighed in classic rounds too."""
    return replace(view, mode="combo") if isinstance(command, Combo) else view
