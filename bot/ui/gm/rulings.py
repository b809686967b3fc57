"""The GM's private panels for an improvised action or an aimed hit, and the buttons to them."""

from dataclasses import dataclass
from typing import get_args

from bot.fights.seen_fight import SeenFight
from bot.sheets import ready_effects
from bot.text.fight import arithmetic, sides
from bot.text.narration.combo_lines import effect_name
from bot.text.words import Words
from bot.ui.card import Card, Controls, Form, Row
from bot.ui.gm.panel_forms import PanelForms
from bot.ui.gm.panel_menus import one_fighter
from bot.ui.inputs import Option, TextField
from bot.ui.routes import ref
from rules import limits
from rules.gm.skill_tests import CHARACTERISTICS
from rules.model.events import Damaged, Improvised, Seen
from rules.model.values import OutReason
from rules.refusal import Refusal
from rules.visibility.view import FighterView

_MOST_RULINGS = 5
_DIFFICULTIES = {"very-easy": 40, "easy": 20, "normal": 0, "hard": -20, "very-hard": -40}


def ruling_row(seen_fight: SeenFight, events: Seen, words: Words) -> Row:
    """Under the story that calls for them. Improvised actions come first: they wait on the GM."""
    if seen_fight.gm_id is None or seen_fight.closed:
        return []
    standing = {fighter.name for fighter in seen_fight.view.fighters if fighter.state == "standing"}
    improvisers = (e.who.name for e in events if isinstance(e, Improvised))
    tried = (("attempt", name) for name in (*seen_fight.held_for, *improvisers))
    hits = (e for e in events if isinstance(e, Damaged) and e.zone not in (None, "torso"))
    aimed = (("consequence", hit.who.name) for hit in hits if hit.who.name in standing)
    controls = Controls(seen_fight.fight_ref.any_prompt())
    return [
        controls.button(words.plain(f"button-rule-{kind}", name=name), f"rule-{kind}", ref(name))
        for kind, name in list(dict.fromkeys((*tried, *aimed)))[:_MOST_RULINGS]
    ]


@dataclass(frozen=True)
class RulingPanel:
    """Its controls take the fighter, then `moves`, which keeps a double tap from acting twice."""

    seen_fight: SeenFight
    fighter: FighterView
    moves: int
    words: Words
    tried: str | None  # what it improvised, if that is still to be ruled on
    difficulty: int = 0  # added to the threshold of the test that is called next

    def attempt(self, *results: str) -> Card:
        """`results` tell the test that has just been made."""
        label, view, controls = self.words.plain, self.seen_fight.view, self._controls
        details = self.fighter.details
        harder = f" {arithmetic.signed(self.difficulty)}" if self.difficulty else ""
        tests = [
            Option(label(f"term-{key}"), key, f"{details.score(key)}{harder}" if details else "")
            for key in CHARACTERISTICS
        ]
        rated = details.sheet.skills.items() if details else ()
        tests += [Option(s, s, f"{n}{harder}") for s, n in rated if s not in CHARACTERISTICS]
        difficulties = [
            Option(
                label(f"difficulty-of-test-{key}", value=arithmetic.signed(value)),
                str(value),
                chosen=value == self.difficulty,
            )
            for key, value in _DIFFICULTIES.items()
        ]
        opposed = controls.button(label("button-opposed"), "rule-oppose", self.difficulty)
        present = sorted(
            (other for other in view.fighters if not other.gone),
            key=lambda other: other.state != "standing",
        )
        fighters = [
            Option(f.name, ref(f.name), arithmetic.health(f.health, label)) for f in present
        ]
        rows = [
            controls.menu(label("menu-difficulty"), difficulties, "rule-difficulty"),
            controls.menu(label("menu-test"), tests, "rule-test", self.difficulty),
            [
                controls.button(label("button-works"), "rule-verdict", "success", style="success"),
                controls.button(label("button-fails"), "rule-verdict", "failure", style="danger"),
                controls.button(label("button-describe"), "rule-describe"),
                *([opposed] if self._others else []),
            ],
            controls.menu(label("menu-consequence"), fighters, "rule-consequence"),
            self._hold_row(),
        ]
        words, name = self.words, self.words.bold(self.fighter.name)
        lines: list[str] = (
            [words("panel-attempt", name=name), words.italic(self.tried)]
            if self.tried
            else [words("panel-ruling", name=name)]
        )
        lines += results
        if self.fighter.name in self.seen_fight.held_for:
            lines.append(words.small(words("panel-round-held")))
        return Card(lines, rows, colour=self._colour)

    def _hold_row(self) -> Row:
        """Where deadlines would not wait for this ruling, the GM can have them do so."""
        seen_fight = self.seen_fight
        wanted = self.tried and seen_fight.pace and seen_fight.is_anothers(self.fighter)
        if not wanted or seen_fight.waits_for_rulings:
            return []
        return [self._controls.button(self.words.plain("button-hold-round"), "rule-hold")]

    def opposed_form(self) -> Form:
        label = self.words.plain
        fields = PanelForms(self.seen_fight, [self.fighter], {}, label).opposed_test()
        title = label.join([label("form-opposed"), self.fighter.name], " · ")
        return self._controls.form(title, fields, "rule-opposed", self.difficulty)

    def taunters(self, key: str) -> Card:
        """Who causes the ready-made effect with this key. Its foes come first."""
        if not self._others:
            raise Refusal("taunt-needs-source")
        label, controls = self.words.plain, self._controls
        others = sorted(self._others, key=lambda other: other.side == self.fighter.side)
        options = [one_fighter(other, label) for other in others]
        rows = [
            controls.menu(label("gm-ask-source"), options, "rule-taunt", key),
            [controls.cancel(self.words)],
        ]
        question = self.words("panel-taunter", name=self.words.bold(self.fighter.name))
        return Card(question, rows, colour=self._colour)

    def consequence(self) -> Card:
        label, controls = self.words.plain, self._controls
        ready = ready_effects.effects(self.words.language, self.seen_fight.view.house)
        effects = [
            Option(effect_name(effect.name, label), key, ready_effects.summary(effect, label))
            for key, effect in ready.items()
        ]
        reasons = [Option(label(f"choice-out-{key}"), key) for key in get_args(OutReason)]
        rows = [
            controls.menu(label("menu-effect"), effects, "rule-effect"),
            controls.menu(label("gm-act-out"), reasons, "rule-out"),
            [
                controls.button(label("button-disarm"), "rule-disarm"),
                controls.button(label("button-describe-harm"), "rule-describe"),
                controls.cancel(self.words),
            ],
        ]
        name = self.words.bold(self.fighter.name)
        return Card(self.words("panel-consequence", name=name), rows, colour=self._colour)

    def form(self) -> Form:
        label = self.words.plain
        sizes = {
            "text": limits.FREE_TEXT,
            "damage": limits.EXPRESSION_LENGTH,
            "heal": limits.EXPRESSION_LENGTH,
        }
        fields = [
            TextField(key, label(f"form-ruling-{key}"), {}, longest=size, paragraph=key == "text")
            for key, size in sizes.items()
        ]
        return self._controls.form(self.fighter.name, fields, "rule-described")

    @property
    def _others(self) -> list[FighterView]:
        standing = (f for f in self.seen_fight.view.fighters if f.state == "standing")
        return [other for other in standing if other.name != self.fighter.name]

    @property
    def _colour(self) -> int:
        return sides.colour_of(self.seen_fight.view, self.fighter.side)

    @property
    def _controls(self) -> Controls:
        anytime = self.seen_fight.fight_ref.any_prompt()
        return Controls(anytime, (ref(self.fighter.name), self.moves))
