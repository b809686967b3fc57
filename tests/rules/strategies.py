"""Varied sheets, commands and whole fights for property tests.

Each is grown from one seed, which is far quicker than a Hypothesis draw for every field.
"""

from dataclasses import dataclass, replace
from random import Random
from typing import get_args

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from rules.action_names import KNOWN_MANOEUVRES
from rules.dice import RandomDice, RecordingDice
from rules.engine import Command, apply
from rules.gm.commands import Add, Begin, Entrant
from rules.model.combo.parts import CombatMode, Combo
from rules.model.fight import Fight, Scene
from rules.model.house import FORMAT_2_DEFAULTS, HouseRules
from rules.model.sheet import FISTS, AbilityKind, ModifierKey, Sheet, Talent, WeaponKind, names_of
from rules.model.values import Characteristic, Terrain, Zone
from rules.model.viewer import GM
from rules.orders import tactics
from rules.refusal import Refusal
from rules.rounds.combo.completion import with_required
from rules.visibility.view import view
from tests.rules.field.random_maps import Furnisher, random_map
from tests.rules.random_tactics import Tactician

COMMAND = TypeAdapter(Command)
SIDES = ("heroes", "foes", "foes", "heroes", "wolves")
SEEDS = st.integers(0, 2**32)


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )


def _one(rng, literal):
    return rng.choice(get_args(literal))


def _sometimes(rng, chance, **fields):
    """Each of the fields, with this chance."""
    return {key: value for key, value in fields.items() if rng.random() < chance}


def _some(rng, things, most):
    return rng.sample(list(things), rng.randint(0, min(most, len(things))))


def random_effect(rng):
    key = rng.choice([key for key in get_args(ModifierKey) if key != "speed"])
    size = rng.randint(-2, 2) * (1 if key in ("combo_cost", "free_moves") else 10)
    return {
        "name": rng.choice(["Poison", "Hâte", "Ombre", "Sonné"]),
        "modifiers": {key: size},
        **_sometimes(rng, 0.85, turns=rng.randint(1, 3)),
        **_sometimes(rng, 0.15, damage="1d4", heal="2", skip=True, hidden=True, uncounterable=True),
    }


def _weapon(rng, name):
    return {
        "name": name,
        "kind": rng.choice(["one_handed", _one(rng, WeaponKind)]),
        "damage": rng.choice(["1d6", "2d4+1", "3", "1d4-2"]),
        **_sometimes(rng, 0.15, built_in=True, element="feu", effect=random_effect(rng)),
    }


def _ability(rng, name):
    return {
        "name": name,
        "kind": _one(rng, AbilityKind),
        "targets": rng.randint(1, 3),
        **_sometimes(
            rng, 0.45, test=_one(rng, Characteristic), damage="1d8", effect=random_effect(rng)
        ),
        **_sometimes(rng, 0.25, heal="1d6", mana=3, uses=2, concentration=rng.randint(1, 2)),
        **_sometimes(
            rng, 0.2, free=True, melee=True, components=True, targeting=True, element="feu"
        ),
    }


def random_sheet(rng, name):
    weapons = [_weapon(rng, name) for name in _some(rng, ["Épée", "Dague", "Arc"], 3)]
    light = [weapon["name"] for weapon in weapons if weapon["kind"] == "one_handed"]
    arts = [{"name": "Estoc", "active": True, "attack": 5}, {"name": "Garde", "damage": 1}]
    return Sheet(
        name=name,
        hp=rng.randint(5, 40),
        mana=rng.randint(0, 9),
        xp_value=rng.randint(0, 5),
        weapons=weapons,
        martial_arts=_some(rng, arts, 2),
        abilities=[_ability(rng, name) for name in _some(rng, ["Feu", "Soin", "Ruse"], 3)],
        talents=_some(rng, get_args(Talent), 4),
        **{key: rng.choice([0, 40, 40, 60, 90]) for key in get_args(Characteristic)},
        **_sometimes(
            rng,
            0.4,
            wielding=light[:2],
            armour=[{"name": "Cuir", "zone": _one(rng, Zone), "ac": 20}],
            magic_resistance=20,
            resistances={"feu": 30},
            speed=rng.randint(0, 9),
            attention=rng.randint(0, 4),
        ),
    )


def random_entrant(rng, number):
    """No name is part of another, so that a leak can be found by searching for it."""
    players = rng.random() < 0.4
    return Entrant(
        side=SIDES[number % len(SIDES)],
        sheet=random_sheet(rng, f"N{number:03}"),
        seat=number if players else None,
        secret=not players and rng.random() < 0.7,
        hidden=rng.random() < 0.2,
    )


def random_gm_step(rng, fight, number):
    """`number` must be new in this fight."""
    target = rng.choice([*names_of(fight.fighters), "Personne"])
    steps = [
        {"do": "hp", "target": target, "change": rng.choice([-99, -3, 5, 99])},
        {"do": "effect", "target": target, "effect": random_effect(rng)},
        {"do": "add", "fighter": random_entrant(rng, number)},
        {"do": "ruling", "target": target, "escapes": rng.random() < 0.5},
        {"do": "remove", "target": target},
        {"do": "rename", "target": target, "name": f"N{number:03}"},
        {"do": "mode", "mode": rng.choice(["classic", "combo"])},
    ]
    if rng.random() < 0.55:
        return COMMAND.validate_python(_random_intervention(rng, target, number))
    return COMMAND.validate_python(rng.choices(steps, [6, 6, 4, 3, 2, 2, 1])[0])


def _random_intervention(rng, target, number):
    either, effect = rng.random() < 0.5, random_effect(rng)
    on_a_fighter = [
        {"do": rng.choice(["damage", "heal"]), "amount": rng.choice(["2d6", "3", "-1"])},
        {"do": "end_effect", "effect": effect["name"]},
        {"do": "hide", "hidden": either},
        {"do": "secret", "secret": either},
        {"do": "give", "item": {**_ability(rng, rng.choice(["Feu", "Fiole"])), "kind": "item"}},
        {"do": "give_weapon", "weapon": _weapon(rng, rng.choice(["Épée", "Masse"]))},
        {"do": "take", "item": rng.choice(["Épée", "Dague", "Arc", "Feu", "Soin", "Ruse"])},
        {"do": "take", "item": rng.choice(["Feu", "Fiole"]), "count": 1},
        {"do": "side", "side": rng.choice(SIDES)},
        {"do": "seat", "seat": number if either else None},
        {"do": "auto", "auto": either},
        {"do": "edge", **_sometimes(rng, 0.6, modifier=-20, aim_penalty=10, uncounterable=True)},
        {"do": "test", "characteristic": _one(rng, Characteristic), "secret": either},
        *({"do": do} for do in ("turn", "turn", "turn", "disarm", "yield")),
    ]
    change = {"target": target, "hp": rng.randint(-9, 9), "end": ["Ombre"], "restore": [effect]}
    others = [
        {"do": "skip"},
        {"do": "scene", "scene": {"terrain": _one(rng, Terrain), "refereed": either}},
        {"do": "correct", "changes": [change]},
    ]
    return rng.choice([*({"target": target, **step} for step in on_a_fighter), *others])


class _Picker:
    """Names for one fighter's commands: usually sensible, sometimes not."""

    def __init__(self, rng, fight, actor):
        self.rng, self.actor, self.everyone = rng, actor, names_of(fight.fighters)
        self.foes = [f.name for f in fight.fighters if f.side != actor.side and f.standing]

    def target(self):
        sensible = self.foes and self.rng.random() < 0.85
        return self.rng.choice(self.foes if sensible else self.everyone)

    def weapon(self):
        return self.rng.choice([*names_of(self.actor.sheet.weapons), FISTS])

    def ability(self):
        return self.rng.choice(names_of(self.actor.sheet.abilities) or ["Feu"])

    def power(self):
        targets = [self.target() for _ in range(self.rng.choice([0, 1, 1, 1, 2]))]
        return {"ability": self.ability(), "targets": targets}

    def delivery(self):
        return _sometimes(self.rng, 0.15, aim=_one(self.rng, Zone), martial_art="Estoc")

    def attack(self):
        extras = _sometimes(self.rng, 0.3, weapon=self.weapon(), modifier=10, aim_penalty=5)
        return {"target": self.target(), **self.delivery(), **extras}

    def counter(self):
        options = _sometimes(self.rng, 0.5, target=self.target(), watch=True, flexible=True)
        return {"action": "counter", **options}


def random_action(rng, fight, actor):
    pick = _Picker(rng, fight, actor)
    steps = [
        *({"do": do} for do in ("dodge", "brace", "flee", "search", "pass")),
        {"do": "attack", **pick.attack()},
        {"do": "use", **pick.power()},
        {"do": "concentrate", **pick.power()},
        {"do": "dodge", "skill": pick.ability()},
        {"do": "improvise", "text": "renverse la table"},
        {"do": "change_weapon", "wielding": [pick.weapon() for _ in range(rng.randint(0, 2))]},
    ]
    return COMMAND.validate_python({"by": actor.name, **rng.choice(steps)})


def random_combo(rng, fight, actor):
    pick = _Picker(rng, fight, actor)
    offensive = [
        {"action": "attack", **pick.attack()},
        {"action": rng.choice(["two_weapons", "grapple"]), "target": pick.target()},
    ]
    others = [
        pick.counter(),
        {"action": rng.choice(["move", "wait"])},
        {"action": rng.choice(["use", "ritual"]), **pick.power()},
        {"action": "ritual", "text": "crochète la serrure"},
        {"action": "manoeuvre", "name": rng.choice(KNOWN_MANOEUVRES)},
        {"action": "manoeuvre", "name": rng.choice(["disarm", "trip"]), "target": pick.target()},
        {"action": "manoeuvre", "name": "feinte", "test": "agility", "target": pick.target()},
    ]
    complements = [
        pick.counter(),
        {"action": "move", "after": rng.random() < 0.5},
        {"action": rng.choice(["move", "charge"])},
        {"action": "mode", "name": _one(rng, CombatMode)},
        {"action": "ready", "weapon": pick.weapon(), "off_hand": rng.random() < 0.3},
    ]
    base = rng.choice(offensive * 2 + others)
    repeat = {**pick.delivery(), **_sometimes(rng, 0.4, target=pick.target())}
    combo = Combo(
        by=actor.name,
        base=base,
        repeats=[repeat] * rng.randint(0, 2) if base in offensive else [],
        complements=_some(rng, complements, 2),
        **_sometimes(rng, 0.2, attention={pick.target(): 1}, with_ally=rng.choice(pick.everyone)),
    )
    try:
        return with_required(actor, combo, fight.house)
    except Refusal:
        return combo


@dataclass(frozen=True)
class Played:
    """One command. A refused one has a `refusal`, no events, and the same fight after."""

    before: Fight
    command: Command
    after: Fight
    events: tuple
    faces: dict
    refusal: Refusal | None = None


def next_command(rng, fight, number):
    actor = fight.find(fight.turn)
    if actor is None or rng.random() < 0.2:
        return random_gm_step(rng, fight, number)
    if rng.random() < 0.15:
        return tactics.choose(view(fight, GM), actor)
    combos = rng.random() < (0.8 if fight.mode == "combo" else 0.02)
    return (random_combo if combos else random_action)(rng, fight, actor)


def play_through(seed, mode, length=60, house=None, *, on_map=False, tactical=False):
    """A `tactical` fight also has what `Tactician` adds, under the house rules of format 2."""
    rng, source = Random(seed), RandomDice(seed)
    scene = Scene(terrain=_one(rng, Terrain), clear_shot=rng.random() < 0.8)
    scene = scene.model_copy(update={"hiding_places": tactical})
    house = house or (FORMAT_2_DEFAULTS if tactical else HouseRules())
    fight, played = Fight(mode=mode, scene=scene, house=house), []
    furnisher, tactician = Furnisher(seed), Tactician(seed)
    fight = replace(fight, map=random_map(furnisher.rng)) if on_map else fight
    entrants = [random_entrant(rng, number) for number in range(rng.randint(2, 6))]
    opening = [
        *(Add(fighter=entrant) for entrant in entrants),
        Begin(instigator=rng.choice([None, entrants[0].sheet.name])),
    ]
    for number in range(length):
        command = opening[number] if number < len(opening) else next_command(rng, fight, number)
        if tactical:
            command = COMMAND.validate_python(tactician.enriched(fight, command))
        if on_map:
            command = COMMAND.validate_python(furnisher.furnished(fight, command))
        dice = RecordingDice(source)
        try:
            played.append(Played(fight, command, *apply(fight, command, dice), dice.faces))
        except Refusal as refusal:
            played.append(Played(fight, command, fight, (), dice.faces, refusal))
        fight = played[-1].after
    return played


def playthroughs(mode):
    """Lists of `Played`. The GM sometimes switches a fight from the mode it began in."""
    return st.builds(play_through, SEEDS, st.just(mode))
