"""The fights that sentences are tried in, and a shorthand for commands."""

import re
from dataclasses import replace

from bot.parsing.sentences import read
from rules.model.combo.parts import Combo
from rules.model.commands import Attack
from rules.model.fight import Clock, Fight
from rules.model.fighter import Fighter
from rules.model.sheet import Sheet
from rules.model.viewer import PUBLIC
from rules.refusal import Refusal
from rules.visibility.view import view

ARIA = {
    "weapons": [
        {"name": "Épée longue", "kind": "one_handed", "damage": "1d8"},
        {"name": "Dague", "kind": "one_handed", "damage": "1d4"},
        {"name": "Arc", "kind": "fast_missile", "damage": "1d6"},
        {"name": "Claymore", "kind": "two_handed", "damage": "2d6"},
        {"name": "Griffes", "kind": "unarmed", "damage": "1d4"},
        {"name": "Baguette de givre", "kind": "magic", "damage": "1d6"},
    ],
    "wielding": ["Épée longue", "Dague"],
    "martial_arts": [{"name": "Botte secrète", "active": True}, {"name": "Escrime"}],
    "abilities": [
        {"name": "Boule de feu", "kind": "spell", "damage": "2d6", "targets": 3},
        {"name": "Potion", "kind": "item", "heal": "8", "uses": 1},
        {"name": "Météore", "kind": "spell", "damage": "6d6", "concentration": 2},
        {"name": "Pas de l'ombre", "kind": "skill", "effect": {"name": "Ombre", "hidden": True}},
        {"name": "Cri de guerre", "kind": "technique", "free": True},
        {"name": "Rayon", "kind": "spell", "damage": "4", "components": True, "targeting": True},
    ],
    "talents": ["reflex_defence"],
}
FOES = {
    "goblins": ["Gobelin 1", "Gobelin 2", "Gobelin 3"],
    "pair": ["Gobelin", "Orc"],
    "duel": ["Orc"],
    "names": [
        "Marianne",
        "Anne",
        "Rat 1",
        "Rat 10",
        "Élodie",
        "L'Ogre",
        "Cœur",
        "Garde",
        "Chef orc",
    ],
}


def fighter(name, side, **sheet):
    made = Sheet(name=name, hp=30, **sheet)
    main, off, *_ = (*made.first_wielding, None, None)
    return Fighter(sheet=made, side=side, hp=30, mana=0, main_hand=main, off_hand=off, pool=20)


def seen(mode, fighters, viewer=PUBLIC):
    order = tuple(each.name for each in fighters)
    clock = Clock(round=1, order=order, called=order[0])
    return view(Fight(mode=mode, fighters=tuple(fighters), clock=clock), viewer)


def line_up(mode, foes, **changes):
    aria = replace(fighter("Aria", "heroes", **ARIA), **changes)
    others = [fighter("Borin", "heroes"), *(fighter(name, "foes") for name in FOES[foes])]
    return seen(mode, [aria, *others]), aria


def outcome(text, mode, foes, *extras):
    last = Attack(by="Aria", target=FOES[foes][-1], aim="arm") if "again" in extras else None
    try:
        reading = read(text, *line_up(mode, foes), last)
    except Refusal as refusal:
        return "!" + refusal.reason.removeprefix("sentence-")
    return ("?" if reading.doubts else "") + shorthand(reading.command)


def shorthand(command):
    """A combo is in brackets, with `>` before each repeat. Gobelin 2 is G2."""
    if not isinstance(command, Combo):
        return _part(command)
    parts = [_part(command.base), *(f"> {_part(each)}".strip() for each in command.repeats)]
    parts += sorted(map(_part, command.complements))
    parts += [f"attention {name} {n}" for name, n in (command.attention or {}).items()]
    parts += [f"with {command.with_ally}"] if command.with_ally else []
    return _short(f"[{', '.join(parts)}]")


def _part(part):
    words = []
    fields = part.model_dump(exclude={"by"})
    for key, value in sorted(fields.items(), key=lambda field: field[0] not in ("do", "action")):
        if value:
            words += [key] if value is True else value if isinstance(value, tuple) else [str(value)]
    return _short(" ".join(words))


def _short(text):
    return re.sub(r"Gobelin (?=\d)", "G", text)
