"""The map that sentences are tried on.

   A B C D E F G H I J K L M N O P Q R S T
1  . . . . . . 1 . . . . . . . . . . . . .     a Aria, b Borin
2  . . . . . . . . . . . . . . . . . . . .     o Orc, 1 and 2 the goblins, t Troll
3  . a . . o . . . . . . . . . . . . . . t
4  . . + . . . . . . . . . . . . . . . . .     a door west of Aria, and one at K8
5  . . . . . . . . . . . . . . . . . . . .
6  b . . . . . . 2 . . . . . . . . . . . .
"""

import re
from dataclasses import replace

from bot.parsing.proposals import interpret
from rules.model.battle_map import BattleMap
from rules.model.combo.parts import Combo
from rules.model.fight import Clock, Fight
from rules.model.viewer import PUBLIC
from rules.visibility.view import view
from tests.parsing.sentences.line_ups import fighter

MAP = BattleMap(
    rows=("." * 20,) * 3 + ("..+" + "." * 17,) + ("." * 20,) * 4,
    doors=({"line": (1, 2, 1, 3)}, {"line": (10, 7, 10, 8)}),
)
SHEET = {
    "weapons": [
        {"name": "Épée", "kind": "one_handed", "damage": "1d8"},
        {"name": "Arc", "kind": "fast_missile", "damage": "1d6"},
    ],
    "abilities": [
        {
            "name": "Boule de feu",
            "kind": "spell",
            "damage": "2d6",
            "area": {"size": 4, "shape": "burst"},
        },
        {
            "name": "Météore",
            "kind": "spell",
            "damage": "6d6",
            "concentration": 2,
            "area": {"size": 4, "shape": "burst"},
        },
        {"name": "Soin", "kind": "spell", "heal": "8"},
    ],
}
FOES = {"Orc": "E3", "Gobelin 1": "G1", "Gobelin 2": "H6", "Troll": "T3"}


def line_up(mode, weapon="sword", foes=None):
    aria = fighter("Aria", "heroes", **SHEET)
    held = "Arc" if weapon == "bow" else "Épée"
    aria = replace(aria, at="B3", main_hand=held, off_hand=None)
    others = [replace(fighter(name, "foes"), at=at) for name, at in (foes or FOES).items()]
    fighters = (aria, replace(fighter("Borin", "heroes"), at="A6"), *others)
    clock = Clock(round=1, order=tuple(each.name for each in fighters), called="Aria")
    return view(Fight(mode=mode, fighters=fighters, clock=clock, map=MAP), PUBLIC), aria


def outcome(text, *setting, foes=None):
    """What is played; or `?` and the proposals; or `!`, the reason and any proposals."""
    heard = interpret(text, *line_up(*setting, foes=foes))
    if heard.plays:
        return shorthand(heard.plays.command)
    offers = " | ".join(shorthand(each) for each in heard.proposals if each.do != "improvise")
    mark = f"!{heard.refusal.reason}" if heard.is_refusal else "?"
    return f"{mark} {offers}".strip()


def shorthand(command):
    if isinstance(command, Combo):
        parts = (command.base, *command.repeats, *command.complements)
        return f"[{', '.join(_flat(part.model_dump()) or 'again' for part in parts)}]"
    return _flat(command.model_dump(exclude={"by"}))


def _flat(fields):
    first = {key: fields.pop(key) for key in ("do", "action") if key in fields}
    move = fields.pop("move", None)
    words = []
    for key, value in (first | fields).items():
        if value is True:
            words.append(key)
        elif value:
            label = [key] if key in ("to", "toward", "away", "at") else []
            words += [*label, *(value if isinstance(value, tuple) else [str(value)])]
    words += [] if move is None else [f"({_flat(move)})"]
    return re.sub(r"Gobelin (?=\d)", "Gob", " ".join(words))
