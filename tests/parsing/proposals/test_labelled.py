"""Posts that were model-written and model-labelled without sight of the parser.

`ok` lists the actions that it would be right to play, and `clear` says whether a GM would know.
"""

import json
from pathlib import Path

import pytest

from bot.parsing.proposals import interpret
from rules.model.combo.parts import Combo, Ready
from tests.parsing.proposals.party import party

BATCHES = sorted(Path(__file__).with_name("labelled").iterdir())
LABELS = {
    **{"Épée": "Sword", "Dague": "Dagger", "Arc": "Bow", "Hâte": "Haste", "Séléné": "Selene"},
    **{"Boule de feu": "Fireball", "Potion de soin": "Potion", "Healing potion": "Potion"},
    **{f"{goblin} {n}": f"G{n}" for goblin in ("Goblin", "Gobelin") for n in (1, 2)},
    **{"counter": "dodge", "wait": "pass", "change_weapon": "switch"},
}
ZONES = {"head", "eye", "arm", "hand", "leg", "foot", "torso", "organ"}
DEFAULTS = {"Sword", "torso"}


def label_of(command):
    """As a set of words."""
    part, extras = (
        (command.base, command.complements) if isinstance(command, Combo) else (command, ())
    )
    verb = getattr(part, "name", None) or getattr(part, "do", None) or part.action
    words = [verb, *(getattr(part, key, None) for key in ("target", "weapon", "aim", "ability"))]
    words += [*getattr(part, "wielding", ())[:1], getattr(part, "item", None)]
    if verb == "use":
        words += part.targets or ["Aria"]
    if verb == "wait" and extras and isinstance(extras[0], Ready):
        words = ["switch", extras[0].weapon]
    words += ["again"] * len(getattr(command, "repeats", ()))
    return {LABELS.get(word, word) for word in words if word} - DEFAULTS


def is_right(command, post):
    return any(label_of(command) == set(label.split()) - DEFAULTS for label in post["ok"])


def serves(command, post):
    """Whatever its aim. Drawing the bow serves for a shot."""
    offered = label_of(command) - ZONES
    wanted = [set(label.split()) - DEFAULTS - ZONES for label in post["ok"]]
    return offered in wanted or (offered == {"switch", "Bow"} and any("Bow" in w for w in wanted))


@pytest.mark.parametrize("mode", ["classic", "combo"])
@pytest.mark.parametrize("batch", BATCHES, ids=lambda path: path.stem)
def test_none_plays_wrongly_and_nine_clear_ones_in_ten_get_their_action(batch, mode):
    posts = [json.loads(line) for line in batch.read_text(encoding="utf-8").splitlines()]
    served = []
    for post in posts:
        heard = interpret(post["text"], *party(mode, post["lang"]))
        if heard.plays:
            assert is_right(heard.plays.command, post), post["text"]
        if post["clear"]:
            served.append(bool(heard.plays) or any(serves(each, post) for each in heard.proposals))
    assert len(posts) == 100
    assert sum(served) >= 0.9 * len(served)
