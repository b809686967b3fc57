"""`pytest -s tests/random_user/long_run.py`, with SEED and SCENES to change its course."""

import os
from itertools import cycle, islice

from bot.cogs.registry import HANDLERS
from tests.random_user.scenes import SCENES
from tests.random_user.user import RandomUser

_STEPS_A_SCENE = 150
_never_reached = []  # for each language so far


async def test_a_random_user_finds_nothing_wrong(either_table, caplog):
    seed, count = os.environ.get("SEED", "1"), int(os.environ.get("SCENES", 2 * len(SCENES)))
    user = RandomUser(either_table, f"{seed}.{len(_never_reached)}", caplog)
    for scene in islice(cycle(user.random.sample(SCENES, len(SCENES))), count):
        await user.play(scene, _STEPS_A_SCENE)
        print(f"{user.steps} steps, {len(user.faults)} faults: {scene}", flush=True)
    _never_reached.append(set(user.verbs_never_reached))
    missed = sorted(set.intersection(*_never_reached))
    print(f"Never reached so far, {len(missed)} of {len(HANDLERS)} verbs:", *missed)
    print("Commands that were always refused:", ", ".join(user.commands_never_accepted))
    assert not user.faults, "\n".join(user.faults[:20])
