"""`/map show`: all of the map from the reader's view, as a picture or as its sketch."""

from collections.abc import Collection

from bot.fights.seen_fight import SeenFight
from bot.maps import doors
from bot.text.fight import sides
from bot.text.markup import Markup, width
from bot.text.words import Words
from bot.ui.card import Attachment, Card, Controls, Picture
from rules.field.goals import Mover
from rules.field.scope import map_of
from rules.model.battle_map import SYMBOLS, BattleMap
from rules.model.fighter import Fighter
from rules.model.squares import column_name, square_at
from rules.visibility.view import FighterView, FightView

_LONGEST_SKETCH = 1000  # in a message; a longer one is a file
_WIDEST_SPACED = 11  # columns that fit a phone with a space after each
_NAMED = 8  # doors, and hidden fighters


def walker(seen_fight: SeenFight) -> Fighter | None:
    """Whose reach is shown: the reader's fighter that is called, or else their next to play."""
    called = seen_fight.view.find(seen_fight.view.turn)
    own = (*([called] if called and called.mine else []), *seen_fight.run_by_reader)
    return next((f.details for f in own if f.details and f.details.standing and f.at), None)


def reach_of(view: FightView, fighter: Fighter | None) -> list[str]:
    return Mover(view, fighter, fighter.speed(view.house)).reachable() if fighter else []


def whole_map(
    seen_fight: SeenFight,
    reach: Collection[str],
    picture: Attachment | None,
    words: Words,
    page: int,
) -> Card:
    view, battle_map, mover = seen_fight.view, map_of(seen_fight.view), walker(seen_fight)
    lines: list[str] = []
    if mover:
        key = "map-reach" if picture else "map-reach-text"
        speed = mover.speed(view.house)
        lines.append(words(key, name=words.bold(mover.name), square=mover.at or "", metres=speed))
    if hidden := [f"{f.name} ({f.at})" for f in view.fighters if f.hidden and f.at]:
        lines.append(words("map-hidden", names=words.some_of(hidden, _NAMED)))
    sketch = _sketch(view, battle_map, reach)
    fits = width(sketch) <= _LONGEST_SKETCH
    as_text = [Markup(f"```\n{sketch}\n```") if fits else "", *_squares(view, words)]
    controls = Controls(seen_fight.fight_ref.any_prompt())
    return Card(
        lines if picture else [*lines, *filter(None, as_text)],
        [] if picture else [[controls.pager(page, "map-show")]],
        heading=_heading(battle_map, words),
        foot="\n".join(_legend(battle_map, words, drawn=picture is not None)),
        colour=sides.NEUTRAL,
        picture=picture and Picture(picture, list(filter(None, as_text))),
        files=[] if picture or fits else [Attachment("map.txt", sketch.encode())],
    )


def _heading(battle_map: BattleMap, words: Words) -> str:
    cell = f"{battle_map.cell:g}".replace(".", "," if words.language == "fr" else ".")
    name = words.bold(battle_map.name or words("map-unnamed"))
    size = {"columns": battle_map.width, "rows": battle_map.height}
    return words("map-heading", name=name, cell=cell, **size)


def _legend(battle_map: BattleMap, words: Words, *, drawn: bool) -> list[str]:
    """Only what this map has."""
    symbols = "".join(battle_map.rows)
    lines = [
        words.join(["" if drawn else Markup(f"`{symbol}`"), words(f"map-legend-{ground}")], " ")
        for ground, symbol in SYMBOLS.items()
        if symbol in symbols and ground != "open"
    ]
    for key, state in (("map-doors-closed", False), ("map-doors-open", True)):
        named = zip(doors.names(battle_map), battle_map.doors, strict=True)
        if listed := [name for name, door in named if door.open == state]:
            lines.append(words(key, doors=words.some_of(listed, _NAMED)))
    if battle_map.walls and not drawn:
        lines.append(words("map-walls-not-shown"))
    return list(lines)


def _squares(view: FightView, words: Words) -> list[str]:
    looks = sides.looks(fighter.side for fighter in view.fighters)

    def line(fighter: FighterView) -> str:
        mark = looks[fighter.side].mark if fighter.state == "standing" else "💀"
        return f"{mark} {words.text(fighter.name)} · {fighter.at}"

    return [line(fighter) for fighter in view.fighters if fighter.at]


def _sketch(view: FightView, battle_map: BattleMap, reach: Collection[str]) -> str:
    """`@` is a standing fighter, and `*` open ground within reach."""
    standing = {fighter.at for fighter in view.fighters if fighter.state == "standing"}
    space, reached = " " * (battle_map.width <= _WIDEST_SPACED), set(reach)
    digits = len(str(battle_map.height))
    letters = [column_name(x).rjust(2) for x in range(battle_map.width)]
    lines = [" " * (digits + 1) + space.join(name[i] for name in letters) for i in (0, 1)]

    def shown(square: str, symbol: str) -> str:
        if square in standing:
            return "@"
        return "*" if symbol == SYMBOLS["open"] and square in reached else symbol

    for y, row in enumerate(battle_map.rows):
        squares = (shown(square_at(x, y), symbol) for x, symbol in enumerate(row))
        lines.append(f"{y + 1:>{digits}} {space.join(squares)}")
    return "\n".join(line for line in lines if line.strip())
