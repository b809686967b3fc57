import pytest

from bot.demo.stage import staged
from bot.storage.fights import fight_rows
from bot.text.words import LANGUAGES, Words


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_combo_demo_opens_on_the_first_players_declaration(language):
    async with staged(Words(language).plain, 0, "combo") as preview:
        database = preview.env.bot.services.database
        async with database.read() as connection:
            fight = (await fight_rows.by_id(connection, 1)).fight
    assert (fight.mode, fight.turn, len(fight.plans)) == ("combo", "Aria", 4)
    assert fight.map
