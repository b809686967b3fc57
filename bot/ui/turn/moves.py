"""Moving by buttons: the picker, the warning before a risky move, and the offer of a run.

Odds and walks take time: build these off the event loop.
"""

from collections.abc import Iterator

from bot.fights.seen_fight import SeenFight
from bot.text.fight import map_words, sides
from bot.text.markup import capitalised
from bot.text.words import Words
from bot.ui.card import Button, Card, Controls, Form, Row
from bot.ui.inputs import Option, TextField
from bot.ui.routes import by_ref, ref
from rules import rounds
from rules.field import places, reach
from rules.field.scope import known_to, map_of, square_of
from rules.model.combo.parts import Combo
from rules.model.commands import Action, Attack, Dodge, Goal, Stride, UseDoor
from rules.model.fighter import Fighter
from rules.model.squares import square_named
from rules.orders import likely
from rules.refusal import Refusal
from rules.rounds import cautions, closing_in, foresight
from rules.rounds.cautions import Cautions
from rules.rounds.combo import cost
from rules.visibility.view import FightView

_FIGHTERS_OFFERED = 12
_TARGETS_OFFERED = 4


def goal_token(goal: Goal) -> str:
    """Short enough for a control's id."""
    ((kind, value),) = goal.goal.items()
    return kind if value is True else f"{kind}.{value if kind == 'to' else ref(value)}"


def goal_from(view: FightView, token: str) -> Goal:
    kind, _, value = token.partition(".")
    if kind == "to":
        return Goal(to=square_named(value))
    if kind in ("toward", "away") and value:
        return Goal(**{kind: by_ref(view.fighters, value).name})
    if kind not in ("away", "cover"):
        raise Refusal("unknown-button")
    return Goal(**{kind: True})


def command_from(view: FightView, actor: Fighter, token: str) -> Action | Combo:
    """A goal alone; or with `dodge`, or with `before` or `after` and a target, after a slash."""
    goal_part, how, target = (*token.split("/"), "", "")[:3]
    goal = goal_from(view, goal_part)
    stride = Stride(**goal.goal, after=how == "after")
    if how == "dodge":
        return Dodge(by=actor.name, move=stride)
    if how:
        return Attack(by=actor.name, target=by_ref(view.fighters, target).name, move=stride)
    return closing_in.going(view, actor, goal, run=None)


def picker(seen_fight: SeenFight, actor: Fighter, words: Words) -> Card:
    view, label = seen_fight.view, words.plain
    map_of(view)
    if actor.held and not rounds.of(view).takes_combos:
        raise Refusal("held", name=actor.name)
    controls = Controls(seen_fight.fight_ref, (ref(actor.name),))
    anytime = Controls(seen_fight.fight_ref.any_prompt())
    key = "move-picker-combo" if rounds.of(view).takes_combos else "move-picker"
    speed = actor.speed(view.house)
    text = words(
        key, name=words.bold(actor.name), square=square_of(actor), speed=speed, run=2 * speed
    )
    buttons = [
        controls.button(label("button-to-square"), "go-square"),
        anytime.button(label("button-see-map"), "map-show"),
        *door_buttons(seen_fight, actor, words),
    ]
    rows = [
        controls.menu(
            label("menu-go"), _legal(view, actor, _goings(view, actor, label), label), "go"
        ),
        controls.menu(
            label("menu-go-and"),
            _legal(view, actor, _with_actions(view, actor, label), label),
            "go",
            "",
        ),
        buttons,
    ]
    return Card(text, rows, colour=sides.colour_of(view, actor.side))


def door_buttons(
    seen_fight: SeenFight, actor: Fighter, words: Words, *, to_open: bool = False
) -> list[Button]:
    view, controls = seen_fight.view, Controls(seen_fight.fight_ref, (ref(actor.name),))
    doors = (
        each for each in rounds.legal_actions(view, actor, "door") if isinstance(each, UseDoor)
    )
    return [
        controls.button(
            words.plain(
                "button-open-door" if door.open else "button-close-door",
                square=places.door_square(view, door.door),
            ),
            "door",
            door.door,
            int(door.open),
        )
        for door in doors
        if door.open or not to_open
    ]


def square_form(controls: Controls, title: str, verb: str, words: Words, *arguments: str) -> Form:
    field = TextField("square", words.plain("form-square"), {}, "C4", required=True, longest=6)
    return controls.form(title, [field], verb, *arguments)


def run_button(seen_fight: SeenFight, actor: Fighter, name: str, words: Words) -> Row:
    """Toward a fighter or a square that is out of reach, or else a door that is in the way."""
    no_way, door = cautions.barred(seen_fight.view, actor, name)
    if door and (opening := door_buttons(seen_fight, actor, words, to_open=True)):
        return opening
    if actor.held or (no_way and not door):
        return []
    goal = Goal(toward=name) if seen_fight.view.find(name) else Goal(to=name)
    text = words.plain("button-run", goal=map_words.goal(goal, words.plain))
    controls = Controls(seen_fight.fight_ref)
    return [controls.button(text, "go", ref(actor.name), goal_token(goal), style="primary")]


def warning(
    seen_fight: SeenFight,
    actor: Fighter,
    command: Action | Combo,
    found: Cautions,
    key: str,
    words: Words,
) -> Card:
    """`key` is that of the pending command."""
    controls, label = Controls(seen_fight.fight_ref), words.plain
    lines = [*map_words.cautions(found, seen_fight.view, actor, words), words("nothing-played")]
    buttons = [controls.button(label("button-anyway"), "anyway", key, style="danger")]
    if found.parting and isinstance(command, Goal):
        token = f"{goal_token(command)}/dodge"
        buttons.insert(
            0, controls.button(label("button-withdraw-safely"), "go", ref(actor.name), token)
        )
    run = run_button(seen_fight, actor, found.out_of_reach, words) if found.out_of_reach else []
    doors = door_buttons(seen_fight, actor, words, to_open=True) if found.door else []
    return Card(lines, [[*(doors or run), *buttons]])


def outcome(view: FightView, actor: Fighter, command: Action | Combo, label: Words) -> list[str]:
    """Where it ends, and what it risks."""
    seen = foresight.of(view, actor, command)
    notes = (
        [label("move-ends-at", square=seen.ends_at)] if seen.ends_at not in (None, actor.at) else []
    )
    return [*notes, *[label("move-risks-parting")] * bool(seen.parting)]


def _goings(view: FightView, actor: Fighter, label: Words) -> Iterator[tuple[str, str]]:
    others = reach.nearest_first(actor, known_to(view, actor))
    others = sorted(others, key=lambda other: other.side == actor.side)[:_FIGHTERS_OFFERED]
    for goal in (Goal(cover=True), Goal(away=True)):
        yield capitalised(map_words.goal(goal, label)), goal_token(goal)
    for other in others:
        goal = Goal(toward=other.name)
        text = [
            capitalised(map_words.goal(goal, label)),
            map_words.distance(view, actor, other, label),
        ]
        yield label.join(text, " · "), goal_token(goal)


def _with_actions(view: FightView, actor: Fighter, label: Words) -> Iterator[tuple[str, str]]:
    yield label("go-withdraw"), "away/dodge"
    foes = [other for other in known_to(view, actor) if other.side != actor.side]
    shoots = not actor.main_weapon(view.house).melee
    for foe in reach.nearest_first(actor, foes)[:_TARGETS_OFFERED]:
        ways = [("cover", "before"), ("away", "before")] * shoots
        for goal, when in (*ways, ("cover", "after"), ("away", "after")):
            yield label(f"go-{goal}-{when}", target=foe.name), f"{goal}/{when}/{ref(foe.name)}"


def _legal(
    view: FightView, actor: Fighter, ways: Iterator[tuple[str, str]], label: Words
) -> list[Option]:
    """Those that can be played, and that lead somewhere."""
    options, structure = [], rounds.of(view)
    for text, token in ways:
        try:
            command = likely.playable(view, actor, command_from(view, actor, token))
        except Refusal:
            continue
        if command is None:
            continue
        if cautions.of(view, actor, command).stays_put or not (
            notes := outcome(view, actor, command, label)
        ):
            continue
        if isinstance(combo := structure.as_played(actor, command, view.house), Combo):
            notes.append(
                label("menu-likely-points", cost=cost.price(actor, combo, view.house).total)
            )
        options.append(Option(text, token, label.join(notes, " · ")))
    return options
