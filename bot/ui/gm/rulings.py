"""The GM's private panels for an improvised action or an aimed hit, and the buttons to them."""

from dataclasses import dataclass
from typing import get_args

from bot.fights.seen_fight import SeenFight
from bot.sheets import ready_effects
from bot.text.fight import arithmetic, sides
from bot.text.narration.combo_lines import effect_name
from bot.text.words import Words
from bot.ui.card import Card, Controls, Form, Row
from bot.ui.inputs import Option, TextField
from bot.ui.routes import ref
from rules import limits
from rules.model.events import Damaged, Improvised, Seen
from rules.model.values import Characteristic
from rules.visibility.view import FighterView

_MOST_RULINGS = 5


def ruling_row(seen_fight: SeenFight, events: Seen, words: Words) -> Row:
    """Under the story that calls for them. Improvised actions come first: they wait on the GM."""
    if seen_fight.gm_id is None or seen_fight.closed:
        return []
    standing = {fighter.name for fighter in seen_fight.view.fighters if fighter.state == "standing"}
    tried = (("attempt", e.who.name) for e in events if isinstance(e, Improvised))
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

    def attempt(self) -> Card:
        label, view, controls = self.words.plain, self.seen_fight.view, self._controls
        details = self.fighter.details
        tests = [
            Option(label(f"term-{key}"), key, str(details.score(key)) if details else "")
            for key in get_args(Characteristic)
        ]
        present = sorted(
            (other for other in view.fighters if other.state != "fled"),
            key=lambda other: other.state != "standing",
        )
        fighters = [
            Option(f.name, ref(f.name), arithmetic.health(f.health, label)) for f in present
        ]
        rows = [
            controls.menu(label("menu-test"), tests, "rule-test"),
            [
                controls.button(label("button-works"), "rule-verdict", "success", style="success"),
                controls.button(label("button-fails"), "rule-verdict", "failure", style="danger"),
                controls.button(label("button-describe"), "rule-describe"),
            ],
            controls.menu(label("menu-consequence"), fighters, "rule-consequence"),
        ]
        words, name = self.words, self.words.bold(self.fighter.name)
        lines = (
            [words("panel-attempt", name=name), words.italic(self.tried)]
            if self.tried
            else [words("panel-ruling", name=name)]
        )
        return Card(lines, rows, colour=self._colour)

    def consequence(self) -> Card:
        label, controls = self.words.plain, self._controls
        ready = ready_effects.effects(self.words.language, self.seen_fight.view.house)
        effects = [
            Option(effect_name(effect.name, label), key, ready_effects.summary(effect, label))
            for key, effect in ready.items()
        ]
        rows = [
            controls.menu(label("menu-effect"), effects, "rule-effect"),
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
    def _colour(self) -> int:
        return sides.colour_of(self.seen_fight.view, self.fighter.side)

    @property
    def _controls(self) -> Controls:
        anytime = self.seen_fight.fight_ref.any_prompt()
        return Controls(anytime, (ref(self.fighter.name), self.moves))
