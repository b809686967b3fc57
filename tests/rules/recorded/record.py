"""`python -m tests.rules.recorded.record`: keeps 1,000 seeded fights in each mode.

A fight is kept as its commands and a digest of what they led to. The file was written by commit
35cd4b7; write it again only to correct a wrong result.
"""

import json
import lzma
from functools import cache
from hashlib import blake2s
from pathlib import Path

from pydantic import TypeAdapter

from bot.storage import codec
from rules.model.house import HouseRules
from tests.rules.strategies import play_through

FILE = Path(__file__).with_name("fights.jsonl.xz")
MODES = ("classic", "combo")
FIGHTS = 1_000

_OTHER_HOUSE = HouseRules(
    failed_use_is_spent=False,
    cancelled_use_is_spent=True,
    free_uses_per_turn=2,
    zone_effects={zone: {"name": "Sonné", "turns": 1, "skip": True} for zone in ("torso", "leg")},
)
# They tell of something that the release did in silence.
_LATER_KINDS, _LATER_FIELDS = {"counter_unused"}, {"unexplained", "concealed", "failed_flight"}
_adapter = cache(TypeAdapter)


def _fields(value):
    """Without defaults, so that a field added later changes no digest."""
    fields = _adapter(type(value)).dump_python(value, mode="json", exclude_defaults=True)
    return {key: each for key, each in fields.items() if key not in _LATER_FIELDS}


def outcome(events, refusal):
    if refusal:
        return [refusal.reason, refusal.details]
    return [[event.kind, _fields(event)] for event in events if event.kind not in _LATER_KINDS]


def digest(outcomes, last):
    text = json.dumps([outcomes, [_fields(fighter) for fighter in last.fighters]], sort_keys=True)
    return blake2s(text.encode(), digest_size=8).hexdigest()


def _recorded(mode, seed):
    played = play_through(seed, mode, house=None if seed % 4 else _OTHER_HOUSE)
    return {
        "mode": mode,
        "seed": seed,
        "version": codec.VERSION,
        "opening": codec.FIGHT.dump(played[0].before),
        "commands": [codec.COMMAND.dump(step.command) for step in played],
        "digest": digest([outcome(step.events, step.refusal) for step in played], played[-1].after),
    }


if __name__ == "__main__":
    lines = (json.dumps(_recorded(mode, seed)) + "\n" for mode in MODES for seed in range(FIGHTS))
    FILE.write_bytes(lzma.compress("".join(lines).encode()))
