"""The fight that sentences and orders about manoeuvres are tried in, with or without its map.

   A B C D E F G H
1  . . . . . . . .     a Aria, b Borin (wounded), s Séléné
2  + . . . . . . g     o Orc, g Gobelin 1
3  . s a . o . . .     + crates, _ a chasm
4  . b . . _ _ . .
"""

from dataclasses import replace

from bot.parsing.orders import describe_orders, read
from bot.parsing.proposals import interpret
from bot.text.words import Words
from rules.model.battle_map import BattleMap
from rules.model.fight import Clock, Fight, Scene
from rules.model.viewer import PUBLIC
from rules.refusal import Refusal
from rules.visibility.view import view
from tests.parsing.on_map.field import shorthand
from tests.parsing.sentences.line_ups import fighter

MAP = BattleMap(rows=("........", "+.......", "........", "....__.."))
SHEET = {
    "weapons": [
        {"name": "Épée", "kind": "one_handed", "damage": "1d8"},
        {"name": "Dague", "kind": "one_handed", "damage": "1d4"},
    ],
    "wielding": ["Épée"],
    "abilities": [
        {"name": "Potion", "kind": "item", "heal": "8", "uses": 3},
        {"name": "Filet", "kind": "item", "uses": 1, "effect": {"name": "Pris", "skip": True}},
        {"name": "Souffle", "kind": "skill", "damage": "3d6", "recharge": 33, "locked": True},
    ],
}
SQUARES = {"Aria": "C3", "Borin": "B4", "Séléné": "B3", "Orc": "E3", "Gobelin 1": "H2"}


def line_up(mode, ground="nomap", **changes):
    """`changes` are fields by fighter."""
    on_map = ground == "map"
    fighters = [fighter("Aria", "heroes", **SHEET), replace(fighter("Borin", "heroes"), hp=12)]
    fighters += [fighter("Séléné", "heroes"), fighter("Orc", "foes"), fighter("Gobelin 1", "foes")]
    fighters = [replace(f, at=SQUARES[f.name] if on_map else None) for f in fighters]
    fighters = [replace(f, **changes.get(f.name.split()[0], {})) for f in fighters]
    fight = Fight(
        mode=mode,
        fighters=tuple(fighters),
        clock=Clock(round=1, order=tuple(SQUARES), called="Aria"),
        scene=Scene(hiding_places=True),
        map=MAP if on_map else None,
    )
    return view(fight, PUBLIC), fighters[0]


def outcome(text, *setting, **changes):
    """What is played; or `?` and the proposals; or `!`, the reason and any proposals."""
    heard = interpret(text, *line_up(*setting, **changes))
    if heard.plays:
        return _short(heard.plays.command)
    offers = " | ".join(_short(each) for each in heard.proposals if each.do != "improvise")
    return f"{f'!{heard.refusal.reason}' if heard.is_refusal else '?'} {offers}".strip()


def _short(command):
    told = shorthand(command).replace("manoeuvre ", "")
    return told.replace(" 1", "") if "hand_over" in told else told


def orders(text, *setting):
    """As they are read back, with `?` and each reason to ask first; or `!` and a refusal."""
    try:
        reading = read(text, *line_up(*setting))
    except Refusal as refusal:
        return f"!{refusal.reason}"
    lines = " | ".join(describe_orders(reading.orders, Words("en").plain))
    return lines + "".join(f" ?{doubt.kind}" for doubt in reading.doubts)
