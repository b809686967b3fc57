import asyncio

from bot.delivery.workers import Workers
from bot.fights.play.forecasting import Forecaster
from rules.forecast.even import EvenFight
from rules.forecast.trial import Trial, simulate
from rules.gm.commands import Entrant
from tests.rules.arena import Arena

ARENA = Arena("classic", H={"hp": 20}, F={"hp": 1})
TRIAL = Trial(ARENA.fight, seed=4)


async def test_processes_give_what_one_loop_gives_and_report_progress():
    reported = []

    async def note(done):
        reported.append(done)

    workers = Workers()
    tally = await Forecaster(workers.run, 2).forecast(TRIAL, 250, seconds=600, progress=note)
    await workers.close()
    assert tally == simulate(TRIAL, range(250))
    assert len(reported) >= 3
    assert reported[-1] == 250


async def test_out_of_time_there_is_still_an_answer():
    search = EvenFight(TRIAL, Entrant(side="foes", sheet=ARENA["F"].sheet))
    forecaster = Forecaster(asyncio.to_thread, 1)
    assert (await forecaster.forecast(TRIAL, 10_000, seconds=0)).runs == 1
    assert list((await forecaster.even_fight(search, 50, seconds=0)).tried) == [1]
    assert (await forecaster.even_fight(search, 50, seconds=600)).next_count is None
