"""Aria and Séléné against an orc and two goblins, with names in either language."""

from dataclasses import replace

from bot.parsing.proposals import interpret
from tests.parsing.sentences.line_ups import fighter, seen, shorthand

NAMES = {
    "fr": "Épée, Dague, Arc, Boule de feu, Potion de soin, Hâte, Séléné, Gobelin",
    "en": "Sword, Dagger, Bow, Fireball, Healing potion, Haste, Selene, Goblin",
}


def party(mode, language, *, down=()):
    sword, dagger, bow, fireball, potion, haste, ally, goblin = NAMES[language].split(", ")
    aria = fighter(
        "Aria",
        "heroes",
        weapons=[
            {"name": sword, "kind": "one_handed", "damage": "1d8"},
            {"name": dagger, "kind": "one_handed", "damage": "1d4"},
            {"name": bow, "kind": "fast_missile", "damage": "1d6"},
        ],
        wielding=[sword, dagger],
        abilities=[
            {"name": fireball, "kind": "spell", "damage": "2d6", "targets": 3},
            {"name": potion, "kind": "item", "heal": "8", "uses": 1},
            {"name": haste, "kind": "spell", "effect": {"name": haste, "modifiers": {"tests": 9}}},
        ],
    )
    foes = [fighter(name, "foes") for name in ("Orc", f"{goblin} 1", f"{goblin} 2")]
    foes = [replace(foe, hp=0) if foe.name in down else foe for foe in foes]
    return seen(mode, [aria, fighter(ally, "heroes"), *foes]), aria


def outcome(text, mode, language):
    """What plays, with `else` its fallback; or `?` and the proposals; or `!` and a refusal."""
    heard = interpret(text, *party(mode, language))
    if heard.plays:
        second = heard.plays.fallback
        return _short(heard.plays.command) + (f" else {second}" if second else "")
    if not heard.proposals:
        return "!" + heard.refusal.reason.removeprefix("sentence-")
    return "? " + " | ".join(map(_short, heard.proposals))


def _short(command):
    told = shorthand(command).replace("Goblin ", "G")
    return "GM" if command.do == "improvise" else told
