import pytest

from tests.standin.process import BotProcess
from tests.standin.server import TOKEN, StandIn


@pytest.fixture
async def standin():
    async with StandIn() as server:
        yield server
    assert server.calls_to("unknown") == []


@pytest.fixture
async def launch(standin, tmp_path):
    """Starts `escarmouche run`. Whatever happens, no process may show a traceback or the token."""
    started = []

    async def start(arguments=("run",), port=standin.port, **settings):
        started.append(await BotProcess.start(port, tmp_path, *arguments, **settings))
        return started[-1]

    yield start
    for bot in started:
        await bot.kill()
    for bot in started:
        assert "Traceback" not in bot.stderr, bot.stderr
        assert TOKEN not in bot.stdout + bot.stderr


@pytest.fixture
def run_bot(standin, launch):
    async def start(*arguments, **settings):
        bot = await launch(*arguments, **settings)
        await bot.connected(standin)
        return bot

    return start
