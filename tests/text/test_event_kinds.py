import re
import subprocess
import sys
from dataclasses import MISSING, fields, is_dataclass
from typing import Literal, get_args, get_origin, get_type_hints

import pytest
from pydantic import BaseModel

from bot.storage import codec
from bot.text.narration import narrate
from bot.text.words import LANGUAGES, Words
from rules.model.events import Event, Hid, Seen
from rules.model.gm_events import Skipped
from tests.text.test_catalogues import ROOT

DECLARED = {
    kind
    for path in [*ROOT.glob("bot/**/*.py"), *ROOT.glob("rules/**/*.py")]
    for kind in re.findall(r'^class \w+\([^)]*\bkind="(\w+)"', path.read_text("utf-8"), re.M)
}


def test_the_codec_alone_knows_every_kind_of_event():
    script = "from bot.storage import codec; print(*codec.Event.kinds)"
    known = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    assert set(known.split()) == DECLARED


def example(shape):
    """A plain value of this type."""
    origin, inner = get_origin(shape), get_args(shape)
    if origin is Literal:
        return inner[-1]
    if origin is tuple:
        return () if ... in inner else tuple(map(example, inner))
    if inner:
        return example(inner[0])
    if is_dataclass(shape):
        hints = get_type_hints(shape)
        return shape(
            **{f.name: example(hints[f.name]) for f in fields(shape) if f.default is MISSING}
        )
    if issubclass(shape, BaseModel):
        needed = {name: f.annotation for name, f in shape.model_fields.items() if f.is_required()}
        return shape(**{name: example(hint) for name, hint in needed.items()})
    return "move" if shape is str else shape(1)  # a name, and also a line of the action table


@pytest.mark.parametrize("kind", sorted(DECLARED))
def test_every_kind_of_event_is_stored_and_has_a_wording(kind):
    events = (example(Event.kinds[kind]), example(Hid))  # a heading is told only over something
    if kind == "unprompted":  # of a hidden fighter, which is told only when it waits
        events = (events[0], example(Skipped), events[1])
    assert codec.EVENTS.load(codec.EVENTS.dump(events), codec.VERSION) == events
    for language in LANGUAGES:
        assert len([told for told in narrate(Seen(events), Words(language)) if told]) >= 2
