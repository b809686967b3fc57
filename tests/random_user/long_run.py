"""`pytest -s tests/random_user/long_run.py`, with SEED and SCENES to change its course."""

import os
from collections import Counter, defaultdict
from itertools import cycle, islice

import pytest

from bot.cogs.registry import HANDLERS
from tests.random_user.detours import DETOURS
from tests.random_user.scenes import SCENES
from tests.random_user.user import RandomUser

_STEPS_A_SCENE = 150
_STEPS_AFTER_A_DETOUR = 30


@pytest.fixture(scope="module")
def used():
    """For each language, what has been used so far."""
    return defaultdict(Counter)


@pytest.fixture
def user(either_table, caplog, request, used):
    seed = f"{os.environ.get('SEED', '1')} {request.node.name}"
    language = request.node.callspec.params["either_table"]
    return RandomUser(either_table, seed, caplog, used[language])


async def test_a_random_user_finds_nothing_wrong(user):
    count = int(os.environ.get("SCENES", 2 * len(SCENES)))
    for scene in islice(cycle(user.random.sample(SCENES, len(SCENES))), count):
        await user.play(scene, _STEPS_A_SCENE)
        print(f"{user.steps} steps, {len(user.faults)} faults: {scene}", flush=True)
    assert not user.faults, "\n".join(user.faults[:20])


@pytest.mark.parametrize("detour", DETOURS)
async def test_nothing_is_wrong_after_a_detour(user, detour):
    """On a new server, since a script relies on the settings."""
    await user.play(DETOURS[detour], _STEPS_AFTER_A_DETOUR, detour)
    assert not user.faults, "\n".join(user.faults[:20])


def test_every_verb_was_pressed(used):
    """Another seed, or fewer scenes, may miss a few by chance."""
    total = sum(used.values(), Counter())
    missed = [verb for verb in HANDLERS if not total["pressed", verb]]
    tried = sorted({key[1] for key in total if key[0] == "pressed" and total[key]})
    refused = [name for name in tried if not total["worked", name]]
    print(f"\n{len(HANDLERS) - len(missed)} of {len(HANDLERS)} verbs pressed.")
    print("Verbs and commands that were always refused:", ", ".join(refused) or "none")
    assert not missed, f"never pressed, so they need a detour: {' '.join(missed)}"
