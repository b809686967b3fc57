"""An entry as the fields of a weapon, a piece of armour, a martial art or an ability."""

from itertools import pairwise
from typing import Any

from bot.sheets import ready_things
from bot.sheets.importing import vocabulary as v
from bot.sheets.importing.fields import ABILITY_COUNTS, EFFECT_COUNTS, MODIFIER_KEYS, WEAPON_COUNTS
from bot.sheets.importing.free_text.details import AMOUNTS, Detail, Details, detail_of, is_status
from bot.sheets.importing.free_text.entries import ListedItem
from bot.sheets.importing.free_text.lengths import length_in
from bot.sheets.importing.free_text.tactics.waits import UNCLEAR
from bot.sheets.importing.result import Problem
from rules.copying import replace
from rules.model.sheet import Ability, Effect, fields_of_type

Fields = dict[str, Any]

_MISSILES = ("slow_missile", "fast_missile")


def heals(name: str) -> bool:
    return bool({"heal", "healing"} & set(v.UNIT.within(name)))


class Gear:
    """Builds the fields of one entry, and notes every guess and every detail left unused."""

    def __init__(self, entry: ListedItem, warnings: list[Problem]) -> None:
        self._entry = entry
        self._warnings = warnings
        self.details = Details(entry.details)
        self.details.take("ability")
        self._converted = [detail for detail in self.details if detail.converted]

    def report_unused(self) -> bool:
        left = [d for d in self.details if d.key not in ("wielded", "off_hand")]
        for length in (detail for detail in self._converted if detail not in left):
            self.warn("in-metres", text=length.text, metres=length.value)
        if texts := [d.text for d in left if d.key != "crowd" and d.about != UNCLEAR]:
            self.warn("partly-read", text=", ".join(texts))
        return bool(left)

    def warn(self, reason: str, **details: str) -> None:
        name = self._entry.name or self._entry.text
        self._warnings.append(Problem(self._entry.place, reason, {"name": name, **details}))

    def weapon(self) -> Fields:
        """Its damage is the first amount. An effect told in a sentence is not guessed at."""
        details = self.details
        first, *others = (at for at, d in enumerate(details) if d.key in ("damage", "amount"))
        damage = details[first]
        for at in (other + 1 for other in others):
            if at < len(details) and details[at].key == "wording":
                details[at] = replace(details[at], key="unread")  # "1d8 (1d10 two-handed)"
        effect = None if self._entry.is_prose else self._effect(blow=damage)
        self._leave_other_element(damage)
        details.remove(damage)
        details.flag("bonus")  # the rules add it to every blow
        for bonus in details.take_all("damage_bonus"):
            self.warn("damage-bonus", text=bonus.text)
        name = self._entry.name or v.UNIT.word("attack", v.UNIT.language(self._entry.text)).title()
        kind = self._weapon_kind()
        shoots = kind in (*_MISSILES, "magic")
        if shoots and not details.has("range"):
            self._take_bare_range()
        return {
            "name": name,
            "kind": kind,
            "damage": damage.value,
            "built_in": details.flag("built_in"),
            "element": None if self._entry.is_prose else details.value("element"),
            "effect": effect,
            "flavour": self._entry.flavour or None,
            **self._counts(tuple(key for key in WEAPON_COUNTS if shoots or key != "range")),
        }

    def _take_bare_range(self) -> None:
        """The "30 m" of "Arc (1d6, 30 m)"."""
        for at, (number, unit) in enumerate(pairwise(self.details)):
            text = f"{number.text} {unit.text}"
            if number.key == "number" and (length := length_in(text, "range")):
                self.details[at : at + 2] = [found := detail_of(length, text)]
                self._converted += [found] * found.converted
                return

    def _leave_other_element(self, blow: Detail) -> None:
        """In "1d6, 2d4 fire", the fire is that of dice which go unused."""
        left = self.details
        others = {at for at, d in enumerate(left) if d.key in AMOUNTS and d is not blow}
        for at, detail in enumerate(left):
            if detail.key == "element" and (
                at - 1 in others
                or (at + 1 in others and f"{detail.text} {left[at + 1].text}" in self._entry.text)
            ):
                left[at] = replace(detail, key="aside")

    def _counts(self, keys: tuple[str, ...]) -> Fields:
        return {key: int(count) for key in keys if (count := self.details.value(key))}

    def _bare_number(self) -> str | None:
        numbers = [detail for detail in self.details if detail.key == "number"]
        bare = len(numbers) == 1 and numbers[0].text.isdigit() and not self.details.has("unread")
        return self.details.value("number") if bare else None

    def _weapon_kind(self) -> str:
        name = self._entry.name
        noun = next(iter(v.WEAPON.within(name)), "")
        said = [detail.value for detail in self.details.take_all("wording")]
        said += [word for word in v.WEAPON_WORDING.within(name) if word != "ranged" or noun]
        said += ["ranged"] * (self.details.has("range") and not noun)
        tested = self.details.value("test")
        melee = self.details.flag("melee") or tested == "strength"
        if stated := [word for word in said if word not in ("ranged", "slow", "fast")]:
            # A bow is drawn with two hands, and is still a missile weapon.
            if not (noun in _MISSILES and stated[0].endswith("handed")):
                return stated[0]
        elif tested == "magic" or (noun == "magic" and not melee):
            return "magic"
        if not melee and (noun in _MISSILES or "ranged" in said or tested == "dexterity"):
            slow = "slow" in said or (noun in ("slow_missile", "two_handed") and "fast" not in said)
            return "slow_missile" if slow else "fast_missile"
        if not noun:
            self.warn("guessed-weapon")
        return "one_handed" if noun in ("", "magic", *_MISSILES) else noun

    def armour(self) -> Fields:
        """`ac` is None when the entry gives none."""
        ac = self.details.take_modifiers("ac").get("ac")
        if ac is None and (number := self.details.value("number")):
            ac = int(number)
        name = self._entry.name or v.ARMOUR.word("anywhere", v.STAT.language(self._entry.text))
        zones = (*v.ARMOUR.within(name), *v.ZONE.within(name))
        zone = self.details.value("zone") or next((z for z in zones if z != "anywhere"), None)
        said = [detail for detail in self.details if v.SHIELD.key(detail.text)]
        self.details[:] = [detail for detail in self.details if detail not in said]
        shield = not self.details.flag("no_shield") and (bool(said) or v.is_shield(name))
        return {"name": name, "zone": zone, "ac": ac, "shield": shield}

    def martial_art(self) -> Fields:
        active, passive = self.details.flag("active"), self.details.flag("passive")
        if active == passive:
            self.warn("guessed-passive")
        points = self.details.take_modifiers("attack", "damage")
        return {"name": self._entry.name, "active": active and not passive, **points}

    def ability(self, kind: str) -> Fields:
        details = self.details
        fields: Fields = {
            "name": self._entry.name,
            "kind": kind,
            "flavour": self._entry.flavour or None,
        }
        fields["effect"] = self._effect()
        fields |= self._damage_and_heal(kind)
        fields["test"] = details.value("test")
        fields["element"] = details.value("element") or (fields["damage"] and self._element())
        fields |= self._counts(ABILITY_COUNTS)
        if kind == "item" and "uses" not in fields:
            fields["uses"] = int(self._bare_number() or 1)
            if details.flag("unlimited"):
                del fields["uses"]
        details.flag("unlimited")
        fields |= {key: details.flag(key) for key in fields_of_type(Ability, bool)}
        if save := details.take("save"):
            fields["save"] = {"test": save.value, "half": save.about == "half"}
            if fields["damage"] and not save.about:
                self.warn("guessed-save", text=save.text)
        if area := details.take("area"):
            fields["area"] = {"shape": area.about, "size": int(area.value)}
            if area.about == "burst" and not fields.get("range") and details.flag("centred"):
                fields["range"] = 1  # the least there is
                self.warn("centred")
        if "targets" not in fields:
            self._warn_of_one_target()
        untested = {"test": None} if not fields["test"] and details.flag("no_test") else {}
        fields = self._ready_made(fields) | untested
        if area and "targets" not in fields:
            self.warn("area-one-target")
        return fields

    def _warn_of_one_target(self) -> None:
        for at, detail in enumerate(self.details):
            if detail.key == "unread" and v.CROWD.within(detail.text):
                self.details[at] = replace(detail, key="crowd")
                self.warn("one-target", text=detail.text)

    def _ready_made(self, fields: Fields) -> Fields:
        """What is only named takes that name's meaning. Its written cost and counts win."""
        if self.details or any(fields[key] for key in ("damage", "heal", "effect", "element")):
            return fields
        model = ready_things.ability_called(fields["name"], fields["kind"])
        if model is None:
            return fields
        self.warn("ready-made")
        # An item's uses are already settled, and none means that it is unlimited.
        taken = model.model_dump(exclude={"uses"} if fields["kind"] == "item" else None)
        taken["locked"] = False  # the trigger that unlocks the model does not come with it
        if fields.keys() & {"cooldown", "recharge"}:
            taken |= {"cooldown": 0, "recharge": None}
        return taken | {key: value for key, value in fields.items() if value or type(value) is int}

    def _damage_and_heal(self, kind: str) -> Fields:
        details, name = self.details, self._entry.name
        damage, heal = details.value("damage"), details.value("heal")
        healing = details.flag("heals") or heals(name)
        if not (damage or heal) and (bare := details.take("amount", "hp")):
            remedy = "remedy" in v.ITEM.within(name) and not details.has("element")
            model = ready_things.ability_called(name, kind)
            healing = healing or bool(model and model.heal and not (model.damage or remedy))
            harms = details.has("element", "save") or bool(v.ELEMENT.within(name))
            harms = harms or bool(model and model.damage)
            if not healing and (remedy or bare.key == "hp"):
                healing = True
                if not (remedy and bare.key == "hp"):
                    self.warn("guessed-heal", text=bare.text)
            elif not (healing or harms or v.WEAPON.within(name)):
                self.warn("guessed-damage", text=bare.text)
            damage, heal = (None, bare.value) if healing else (bare.value, None)
        elif heal and not damage:
            damage = details.value("amount")
        return {"damage": damage, "heal": heal}

    def _element(self) -> str | None:
        named = v.ELEMENT.regex.search(v.plain(self._entry.name))
        if not named:
            return None
        self.warn("guessed-element", text=self._entry.name[named.start() : named.end()])
        return v.ELEMENT.key(named[0])

    def _effect(self, *, blow: Detail | None = None) -> Fields | None:
        """`blow` is the damage of the weapon that gives this effect."""
        details, after_a_blow = self.details, blow is not None
        tick = self._take_tick(blow)
        by_name = not after_a_blow and {"hidden", "taunt"} & set(v.STATUS.within(self._entry.name))
        lasts = by_name or details.has("turns", "effect", "status") or tick is not None
        # On a weapon, a bare "+5 Strength" could as well be its bearer's.
        modifiers = details.take_modifiers(*MODIFIER_KEYS) if lasts or not after_a_blow else {}
        if not lasts and not modifiers:
            return None
        statuses = self._take_statuses()
        named = details.value("effect")
        details.flag("effect")
        name = named or (statuses[0].text.capitalize() if statuses else self._entry.name)
        does = {v.STATUS.key(status.text) for status in statuses} or set(v.STATUS.within(name))
        fields: Fields = {key: key in does for key in fields_of_type(Effect, bool)}
        if tick:
            mends = tick.key == "heal" or (tick.key != "damage" and heals(self._entry.name))
            fields["heal" if mends else "damage"] = tick.value
        if not (named or modifiers or any(fields.values())):
            self.warn("empty-effect", effect=name)
        fields |= self._counts(EFFECT_COUNTS)
        if "turns" not in fields and not details.flag("permanent") and not fields["hidden"]:
            brief = fields["skip"] or fields["taunt"]
            self.warn("one-turn-effect" if brief else "endless-effect", effect=name)
            fields["turns"] = 1 if brief else None
        return {"name": name, "modifiers": modifiers, **fields}

    def _take_tick(self, blow: Detail | None) -> Detail | None:
        """The amount of each turn: before "per turn", or else the one that follows a status."""
        left = self.details
        amounts = [at for at, detail in enumerate(left) if detail.key in (*AMOUNTS, "number")]
        several = len(amounts) > 1
        amounts = [at for at in amounts if left[at] is not blow]
        marks = [at for at, detail in enumerate(left) if detail.key == "per_turn"]
        causes = [at for at, each in enumerate(left) if is_status(each) or each.key == "effect"]
        if marks and (before := [at for at in amounts if at < marks[0]]):
            del left[marks[0]]
            return left.pop(before[-1])
        after = [at for at in amounts if causes and at > causes[0] and left[at].key != "number"]
        if after and (several or self.details.has("turns")):
            return left.pop(after[-1])
        return None

    def _take_statuses(self) -> list[Detail]:
        left = self.details
        if not left.has("status") and not any(d.key == "effect" and d.value for d in left):
            both = [at for at, detail in enumerate(left) if is_status(detail)]
            if both:
                left[both[-1]] = replace(left[both[-1]], key="status")
        return self.details.take_all("status")
