"""Awareness, guards, saves, waiting abilities, leaving the fight and triggers, at random."""

from random import Random
from typing import get_args

from rules.model.sheet import names_of
from rules.model.values import Characteristic, OutReason

_KOBOLD = {"name": "Kobold", "hp": 3, "xp_value": 1}
_OOZE = {"name": "Ooze", "hp": 2, "triggers": [{"when": "down", "do": [{"summon": _KOBOLD}]}]}
_EFFECTS = (
    {"name": "Rage", "modifiers": {"strength": 10, "counter": 10}},
    {"name": "Défi", "turns": 2, "taunt": True},
    {"name": "Sommeil", "turns": 2, "skip": True},
    {"name": "Ombre", "turns": 2, "hidden": True},
)


class Tactician:
    """Adds them to the commands of a seeded fight, from a source of its own."""

    def __init__(self, seed):
        self.rng = Random(f"tactics {seed}")

    def enriched(self, fight, command):
        """The command with a richer sheet, or now and then another in its place. As JSON."""
        rng, step = self.rng, command.model_dump()
        if step["do"] == "add":
            self._equip(fight, step["fighter"])
        elif step["do"] == "scene":
            step["scene"]["hiding_places"] = True
        elif fight.begun and "by" not in step and rng.random() < 0.4:
            return self._gm_step(fight)
        elif "by" in step and rng.random() < 0.5:
            return self._action(fight, fight.find(step["by"]))
        return step

    def _maybe(self, chance, **fields):
        return {key: value for key, value in fields.items() if self.rng.random() < chance}

    def _equip(self, fight, entrant):
        rng, sheet = self.rng, entrant["sheet"]
        for ability in sheet["abilities"]:
            save = {"test": rng.choice(get_args(Characteristic)), "half": rng.random() < 0.5}
            ability |= self._maybe(0.5, save=save, recharge=50)
            ability |= self._maybe(0.2, cooldown=2, locked=True, effect=rng.choice(_EFFECTS))
        for weapon in sheet["weapons"]:
            weapon |= self._maybe(0.2, element="feu", effect=rng.choice(_EFFECTS))
        sheet |= self._maybe(
            0.5,
            weaknesses=["feu"],
            skills={"Escalade": 50},
            armour=[{"name": "Écu", "ac": 10, "shield": True}],
            triggers=self._triggers([ability["name"] for ability in sheet["abilities"]]),
        )
        if entrant["hidden"]:
            entrant |= self._maybe(0.4, noticed_by=self._some_foes(fight, entrant["side"]))

    def _triggers(self, abilities=None):
        """With no list of abilities, a fight's own."""
        rng = self.rng
        whens = [{"round": rng.randint(1, 4)}, {"every": rng.randint(2, 4)}]
        arrival = self._maybe(0.3, count=2, side="foes", at="B2")
        consequences = [{"say": "À moi !"}, {"summon": rng.choice([_KOBOLD, _OOZE]), **arrival}]
        if abilities is not None:
            whens += [{"hp_below": 50}, {"hp_below": 100}, "down", "hits", "is_hit"]
            changes = ({"effect": rng.choice(_EFFECTS)}, {"damage": "1d4"}, {"heal": "1d4"})
            consequences += [change | self._maybe(0.5, on="other") for change in changes]
            consequences += [{"unlock": name} for name in abilities[:1]]
            consequences += [{"out": rng.choice([*get_args(OutReason), "fled"])}] * rng.randint(
                0, 1
            )
        return [
            {"when": rng.choice(whens), "do": rng.sample(consequences, rng.randint(1, 2))}
            for _ in range(rng.randint(1, 3))
        ]

    def _some_foes(self, fight, side):
        return [f.name for f in fight.fighters if f.side != side and self.rng.random() < 0.4]

    def _one_of(self, things):
        return self.rng.choice(names_of(things) or ["Personne"])

    def _action(self, fight, actor):
        rng, sheet = self.rng, actor.sheet
        others = [f for f in fight.fighters if f.standing and f is not actor]
        foe = self._one_of(f for f in others if f.side != actor.side)
        ally = self._one_of(f for f in others if f.side == actor.side)
        guarded = [name for _, name in fight.guards if fight.find(name).side != actor.side]
        gift = self._one_of((*sheet.weapons, *sheet.abilities))
        weighted = [
            (4, {"do": "attack", "target": rng.choice(guarded or [foe])}),
            (3, {"do": "use", "ability": self._one_of(sheet.abilities), "targets": [foe]}),
            (3, {"do": "manoeuvre", "name": "guard", "target": ally}),
            (3, {"do": "manoeuvre", "name": "shove", "target": foe}),
            (2, {"do": "manoeuvre", "name": "hide"}),
            (1, {"do": "manoeuvre", "name": rng.choice(["trip", "disarm"]), "target": foe}),
            (1, {"do": "grapple", "target": foe}),
            (2, {"do": "hand_over", "item": gift, "target": ally}),
            (0.3, {"do": "surrender"}),
        ]
        weights, steps = zip(*weighted, strict=True)
        return {"by": actor.name, **rng.choices(steps, weights)[0]}

    def _gm_step(self, fight):
        rng = self.rng
        if not fight.fighters or rng.random() < 0.15:
            return {"do": "triggers", "triggers": self._triggers()}
        target = rng.choice(fight.fighters)
        abilities, source = target.sheet.abilities, self._one_of(fight.fighters)
        steps = [
            {"do": "out", "reason": None if target.out else rng.choice(get_args(OutReason))},
            {"do": "unlock", "ability": self._one_of(abilities)},
            {"do": "triggers", "triggers": self._triggers(names_of(abilities))},
            {"do": "hide", "noticed_by": self._some_foes(fight, target.side)},
            {"do": "effect", "effect": rng.choice(_EFFECTS), "source": source},
        ]
        return {"target": target.name, **rng.choice(steps)}
