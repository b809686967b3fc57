"""The forms of the GM's panel. A field is `gm-ask-<key>` in the catalogues, with a `.hint`."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import get_args

from bot.fights.seen_fight import SeenFight
from bot.sheets import ready_effects, ready_things
from bot.text.durations import duration_in_words
from bot.text.fight import skills
from bot.text.narration.combo_lines import effect_name
from bot.text.words import FOES, HEROES, Words
from bot.ui.gm import panel_menus
from bot.ui.inputs import Answers, ChoiceField, Input, MemberField, TextField
from bot.ui.map.forms import door_notes
from bot.ui.rendering import MENU_OPTIONS
from bot.ui.routes import ref
from rules import limits
from rules.actions.items.belongings import belongings
from rules.copying import replace
from rules.field.scope import map_of
from rules.gm.skill_tests import CHARACTERISTICS
from rules.gm.triggers import unavailable
from rules.model.battle_map import Ground
from rules.model.values import Mode, OutReason, Terrain
from rules.visibility.view import FighterView, FightView

_MOST_BOXES = 6


def scene_switches(view: FightView) -> list[str]:
    """A map shows for itself where one can hide."""
    return ["auto_flee", "clear_shot", *([] if view.map else ["hiding_places"])]


@dataclass(frozen=True)
class PanelForms:
    seen_fight: SeenFight
    chosen: Sequence[FighterView]
    typed: Answers  # in the same form, which was refused
    label: Words

    def whom(self) -> list[Input]:
        """Asked only if nobody has been picked. Too many for a menu are named as in a command."""
        view, label = self.seen_fight.view, self.label
        if self.chosen:
            return []
        options = [panel_menus.one_fighter(fighter, label) for fighter in view.fighters]
        options += panel_menus.whole_sides(view, label)
        if len(options) > MENU_OPTIONS:
            return self.by_name()
        labels = {o.value: label.join([o.label, o.description], " · ") for o in options}
        return [self._choice("fighters", labels, required=True, several=True)]

    def by_name(self) -> list[Input]:
        return [self._text("who", required=True, longest=limits.FREE_TEXT)]

    def amount(self) -> list[Input]:
        return [*self.whom(), self._text("amount", required=True)]

    def hp(self) -> list[Input]:
        now = self.chosen[0].health.hp if len(self.chosen) == 1 else None
        about = self.label("gm-ask-hp-about")
        return [replace(self._text("hp", now, required=True), about=about)]

    def effect(self) -> list[Input]:
        label = self.label
        ready = ready_effects.effects(label.language, self.seen_fight.view.house)
        labels = {
            key: f"{effect_name(effect.name, label)} · {ready_effects.summary(effect, label)}"
            for key, effect in ready.items()
        }
        effect = self._choice("effect", labels, required=True)
        return [*self.whom(), effect, self._text("turns"), *self._other("source")]

    def own_effect(self) -> list[Input]:
        details = ("lasts", "damage-a-turn", "heal-a-turn", "tests")
        return [self._text("name", required=True), *map(self._text, details)]

    def lift(self) -> list[Input]:
        borne = (effect.name for fighter in self.chosen for effect in fighter.effects)
        labels = {name: effect_name(name, self.label) for name in borne}
        return [self._one_name("effect", labels)]

    def modifier(self) -> list[Input]:
        details = self.chosen[0].details if len(self.chosen) == 1 else None
        edge = details.edge if details else None
        ticked = ["uncounterable"] if edge and edge.uncounterable else []
        return [
            self._text("modifier", (edge and edge.modifier) or None),
            self._text("aim_penalty", (edge and edge.aim_penalty) or None),
            self._options(["uncounterable"], ticked),
        ]

    def test(self) -> list[Input]:
        opposed = self._other("against")
        opposed += [self._tested("against-on", self.seen_fight.view.fighters)] if opposed else []
        tested = self._tested("characteristic", self.chosen, required=True)
        return [tested, self._text("threshold"), *opposed, self._options(["secret"])]

    def opposed_test(self) -> list[Input]:
        return [
            self._tested("characteristic", self.chosen, required=True),
            *self._other("against", required=True),
            self._tested("against-on", self.seen_fight.view.fighters),
        ]

    def noticed(self) -> list[Input]:
        """It opens on those who have noticed them all."""
        foes = {name: name for name in panel_menus.foes_of(self.seen_fight.view, self.chosen)}
        aware = [name for name in foes if all(name in f.noticed_by for f in self.chosen)]
        if not 0 < len(foes) <= MENU_OPTIONS:
            return [self._text("noticers", ", ".join(aware), longest=limits.FREE_TEXT)]
        return [self._choice("noticers", foes, aware, several=True)]

    def unlock(self) -> list[Input]:
        waiting = (name for f in self.chosen if f.details for name in unavailable(f.details))
        return [self._one_name("ability", {name: name for name in waiting})]

    def out(self) -> list[Input]:
        reasons = self._named("choice-out", get_args(OutReason))
        return [self._choice("reason", reasons, required=True)]

    def give(self) -> list[Input]:
        things = ready_things.known_things(self.seen_fight.view, self.seen_fight.language)
        known = self._choice("known", {thing.name: thing.name for thing in things})
        return [known, self._text("item"), self._text("count")]

    def take(self) -> list[Input]:
        sheets = (fighter.details.sheet for fighter in self.chosen if fighter.details)
        owned = {thing.name: thing.name for sheet in sheets for thing in belongings(sheet)}
        return [self._one_name("taken", owned), self._text("how-many")]

    def side(self) -> list[Input]:
        sides = (HEROES, FOES, *(fighter.side for fighter in self.seen_fight.view.fighters))
        return [
            self._choice("side", {s: self.label.side(s) for s in sides}),
            self._text("new-side"),
        ]

    def rename(self) -> list[Input]:
        return [self._text("name", self.chosen[0].name, required=True)]

    def player(self) -> list[Input]:
        return [MemberField("player", self.label("gm-ask-player"))]

    def say(self) -> list[Input]:
        """Those picked come first, since the menu holds only so many."""
        speakers = {ref(f.name): f.name for f in (*self.chosen, *self.seen_fight.view.fighters)}
        text = self._text("text", required=True, longest=limits.FREE_TEXT)
        return [text, self._choice("speaker", speakers)] if speakers else [text]

    def new_foe(self) -> list[Input]:
        return [
            self._text("foe", required=True),
            *map(self._text, ("hp", "blow", "count")),
            self._options(["auto", "hidden", "revealed", "ally"], ["auto"]),
        ]

    def scene(self) -> list[Input]:
        view = self.seen_fight.view
        scene, switches = view.scene, scene_switches(view)
        modes = self._named("choice-mode", get_args(Mode))
        terrains = self._named("choice-terrain", get_args(Terrain))
        return [
            self._choice("mode", modes, [view.next_mode or view.mode], required=True),
            self._choice("terrain", terrains, [scene.terrain], required=True),
            self._text("terrain_penalty", scene.terrain_penalty),
            self._options(switches, [key for key in switches if getattr(scene, key)]),
        ]

    def pace(self) -> list[Input]:
        pace = self.seen_fight.pace
        ticked = ["wait_for_rulings"] if self.seen_fight.waits_for_rulings else []
        return [
            self._text("pace", pace and duration_in_words(pace, self.label)),
            self._options(["wait_for_rulings"], ticked),
        ]

    def extend(self) -> list[Input]:
        return [self._text("extension", required=True)]

    def gms(self) -> list[Input]:
        changes = self._named("choice-gms", ("add", "remove", "hand-over"))
        member = MemberField("member", self.label("gm-ask-member"), required=True)
        return [member, self._choice("change", changes, ["add"], required=True)]

    def place(self) -> list[Input]:
        return [self._text("at", required=True)]

    def paint(self) -> list[Input]:
        grounds = self._named("choice-ground", get_args(Ground))
        return [
            self._text("squares", required=True),
            self._choice("ground", grounds, required=True),
        ]

    def doors(self) -> list[Input]:
        notes = list(door_notes(map_of(self.seen_fight.view), self.label).items())[:MENU_OPTIONS]
        labels = {name: f"{name} · {state}" for name, state in notes}
        known = [self._choice("doors", labels, several=True)] if labels else []
        return [*known, self._text("new-door", required=not labels)]

    def map_name(self) -> list[Input]:
        return [self._text("map-name", required=True, longest=limits.NAME)]

    def _text(
        self, key: str, value: object = None, *, required: bool = False, longest: int | None = None
    ) -> TextField:
        shown = {key: ["" if value is None else str(value)], **self.typed}
        label, hint = (
            self.label(f"gm-ask-{key}"),
            self.label.attribute(f"gm-ask-{key}", "hint") or "",
        )
        return TextField(
            key, label, shown, hint, required=required, paragraph=key == "text", longest=longest
        )

    def _choice(
        self,
        key: str,
        labels: Mapping[str, str],
        values: Sequence[str] = (),
        *,
        required: bool = False,
        several: bool = False,
    ) -> ChoiceField:
        shown, label = {key: values, **self.typed}, self.label(f"gm-ask-{key}")
        fewest = 1 if several else 2
        boxes = (required or several) and fewest <= len(labels) <= _MOST_BOXES
        return ChoiceField(key, label, shown, labels, required, several, boxes)

    def _one_name(self, key: str, labels: Mapping[str, str]) -> Input:
        """Typed, if a menu cannot hold them."""
        if not 0 < len(labels) <= MENU_OPTIONS:
            return self._text(key, required=True)
        return self._choice(key, labels, list(labels) if len(labels) == 1 else (), required=True)

    def _tested(self, key: str, of: Sequence[FighterView], *, required: bool = False) -> Input:
        """A characteristic, or a skill of theirs. Typed, if a menu cannot hold them."""
        known = skills.of_all(f.details.sheet.skills for f in of if f.details)
        labels = {on: skills.label(on, self.label) for on in (*CHARACTERISTICS, *known)}
        if len(labels) > MENU_OPTIONS:
            return self._text(key, required=required)
        return self._choice(key, labels, required=required)

    def _other(self, key: str, *, required: bool = False) -> list[Input]:
        """One standing fighter, by name, who is not the only one picked."""
        alone = self.chosen[0].name if len(self.chosen) == 1 else None
        standing = (f.name for f in self.seen_fight.view.fighters if f.state == "standing")
        others = {name: name for name in standing if name != alone}
        if len(others) > MENU_OPTIONS:
            return [self._text(key, required=required)]
        return [self._choice(key, others, required=required)] if others else []

    def _options(self, keys: Sequence[str], ticked: Sequence[str] = ()) -> ChoiceField:
        return self._choice("options", self._named("gm-tick", keys), ticked, several=True)

    def _named(self, prefix: str, keys: Iterable[str]) -> dict[str, str]:
        return {key: self.label(f"{prefix}-{key}") for key in keys}
