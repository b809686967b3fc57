async def test_a_tracker_left_behind_by_a_crash_catches_up_at_the_next_start(table):
    await table.set_up(foes=[("Ogre", {"hp": 500, "agility": 1, "intelligence": 1})])
    table.env.bot.services.trackers.refresh = lambda _: None
    await table.slash(table.gm, "gm damage", target="Aria", amount="3")
    health = f"{(await table.fighter('Aria')).hp}/"
    assert health not in table.tracker
    await table.restart()
    assert health in table.tracker
