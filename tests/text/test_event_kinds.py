import re
import subprocess
import sys

from bot.storage import codec
from bot.text.narration.event_lines import line
from rules.model.events import FighterEvent, Joined
from tests.text.test_catalogues import ROOT, messages

DECLARED = {
    kind
    for path in [*ROOT.glob("bot/**/*.py"), *ROOT.glob("rules/**/*.py")]
    for kind in re.findall(r'^class \w+\([^)]*\bkind="(\w+)"', path.read_text("utf-8"), re.M)
}


def test_the_codec_alone_knows_every_kind_of_event():
    script = "from bot.storage import codec; print(*codec.Event.kinds)"
    known = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    assert set(known.split()) == DECLARED


def test_every_kind_of_event_has_a_wording():
    known = messages("en")
    for kind in DECLARED - {Joined.kind}:  # arrivals are told together, by `narrate`
        cls = codec.Event.kinds[kind]
        if line.dispatch(cls) is line.dispatch(object):
            given = {"name"} if issubclass(cls, FighterEvent) else set()
            assert known[f"told-{kind}"] <= given, kind
