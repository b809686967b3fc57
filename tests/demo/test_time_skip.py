import asyncio

from bot.demo.stage import staged
from bot.storage.fights import fight_rows
from bot.text.words import Words


async def test_the_demo_skips_to_the_deadline():
    async with staged(Words("fr").plain, 0, pace="24h") as preview:
        await preview.viewers[0].slash(preview.channel, "skip-time")
        async with asyncio.timeout(60):
            while True:
                async with preview.env.bot.services.database.read() as connection:
                    row = await fight_rows.by_id(connection, 1)
                if row.announced_prompt == row.prompt and row.fight.clock.round > 1:
                    break
                await asyncio.sleep(0.05)
    assert {seat.missed for seat in row.seats if not seat.gm} == {1}
