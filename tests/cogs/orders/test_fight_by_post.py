"""A whole fight on simulated time, with no GM after it begins and a restart every day."""

from collections import Counter
from itertools import groupby
from random import Random

import pytest

from benchmarks import play_by_post
from bot.events import Unprompted
from bot.fights.seen_fight import SeenFight
from rules.actions.use import is_free
from rules.dice import RandomDice
from rules.engine import apply
from rules.model.commands import FighterCommand
from rules.model.fight import Fight
from tests.support.messages.catalogue import times_said
from tests.support.pace import HOUR, turns

PARTY = {"Aria": "Paris", "Borin": "Paris", "Nyx": "Montreal", "Oswin": "Tokyo"}


class Replayed:
    def __init__(self, faces):
        self.faces = {purpose: iter(listed) for purpose, listed in faces.items()}

    def roll(self, purpose, sides):
        return next(self.faces[purpose])


@pytest.mark.parametrize("mode", ["classic", "combo"])
async def test_four_players_one_of_whom_vanishes_finish_without_a_gm(table, mode):
    table.dice.roll, chance = RandomDice(3).roll, Random(3)
    players = {name: table.member(name) for name in PARTY}
    await table.slash(table.gm, "init start", mode=mode, pace="12h")
    for name, player in players.items():
        await table.slash(player, "orders settings", time_zone=PARTY[name], quiet_hours="23-8")
        await table.slash(player, "init join", character=name)
    await table.slash(players["Borin"], "orders tactic", tactic="aggressive")
    await table.slash(table.gm, "init add", name="Goblin", count=5, hp=20, auto=True)
    await table.slash(table.gm, "init begin")
    begun = (await table.row()).last_entry

    restarts = 0
    for step in range(1, 240):
        row = await table.row()
        if row.fight.decided:
            break
        awaited = SeenFight.of(row).awaited_users()
        for name, player in players.items():
            answers = row.fight.clock.round == 1 if name == "Borin" else chance.random() < 0.5
            foes = [f.name for f in (await table.fight()).fighters if f.auto and f.standing]
            if foes and player.id in awaited and answers:
                await table.slash(player, "attack", target=foes[0], fallback=foes[-1])
        await table.env.advance_time(4 * HOUR)
        if step % 6 == 0:
            await table.restart()
            restarts += 1

    entries, end = await table.entries(), await table.fight()
    assert end.decided
    assert restarts >= 3
    assert table.gm.id not in {entry.author_id for entry in entries[begun:]}
    borin = [why for _, why in await turns(table, "Borin")]
    assert [why for why, _ in groupby(borin[1:])] == ["late", "absent"]
    assert "early" in {why for name in PARTY for _, why in await turns(table, name)}

    # The log replays to the same end, and each fighter answered once each time it was called.
    fight, played = Fight(mode=mode, house=end.house, scene=end.scene), Counter()
    late = set()
    for entry in (entry for entry in entries if entry.command):
        command = entry.command
        if isinstance(command, FighterCommand):
            free = is_free(fight.find(command.by), command)
            if not free:
                played[fight.clock.round, command.by] += 1
            reasons = [event.why for event in entry.events if isinstance(event, Unprompted)]
            if command.by == "Borin" and "late" in reasons:
                late.add((fight.clock.round, free and mode == "combo"))
        fight, _ = apply(fight, command, Replayed(entry.dice))
    assert (fight, set(played.values())) == (end, {1})
    for fighter in (fighter for fighter in end.fighters if fighter.standing):
        assert all(played[number, fighter.name] for number in range(1, end.clock.round))
    # A turn's free actions share one notice, and in classic rounds its action does too.
    assert times_said(table.story(), "told-unprompted-late", name="Borin") == len(late) > 0


async def test_the_benchmark_plays_a_fight_to_its_end():
    strict, prompted = [
        await play_by_post.days(style, "classic", seed=0)
        for style in (play_by_post.STRICT, play_by_post.PROMPTED)
    ]
    assert 0 < prompted.floor <= prompted.taken < strict.taken


def test_the_floor_counts_the_slowest_first_answer_of_each_round():
    floor = play_by_post.Floor()
    floor.wait(1, {1, 2}, 10)
    floor.note_answer(1, 1)
    floor.wait(1, {1, 2}, 5)
    floor.wait(1, {1}, 100)  # asked again
    floor.wait(1, {3}, 12)  # asked late
    floor.wait(2, {1}, 7)
    assert floor.seconds == 15 + 7
