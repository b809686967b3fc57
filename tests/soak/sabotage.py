"""Ways to break the bot on purpose, to show that the audit notices."""

import asyncio
import os

from sqlalchemy import text, true

from bot.delivery.calls import already_posted
from bot.fights.history.announcements import Announcements
from bot.fights.scheduling import pacing
from bot.party import members
from bot.sheets import goods
from bot.storage.fights import deadlines, fight_rows, log, outbox
from bot.storage.shards import Shards
from rules.actions.items import belongings

_GATHERING = 5  # entries: the opening, three fighters and the beginning


def _forget_announcements():
    async def unless_in_play(connection, unsent):
        if unsent.first_entry <= _GATHERING:
            await add(connection, unsent)

    async def from_the_outbox(self, fight_id, _committed=None):
        return await oldest(self, fight_id)

    add, outbox.add = outbox.add, unless_in_play
    oldest, Announcements.oldest = Announcements.oldest, from_the_outbox


def _act_on_repeats():
    async def without_request(connection, fight_id, entries):
        await append(connection, fight_id, entries)
        await connection.execute(
            text("UPDATE entries SET request_id = -abs(random()) WHERE request_id > 0")
        )

    append, log.append = log.append, without_request


def _commit_by_halves():
    save = fight_rows.save

    async def and_commit(connection, row):
        await save(connection, row)
        await connection.execute(text("COMMIT"))
        await asyncio.sleep(0.05)  # so that a kill soon falls here
        await connection.execute(text("BEGIN IMMEDIATE"))

    fight_rows.save = and_commit


def _send_without_looking():
    async def never(*_):
        return None

    already_posted.find = never


def _freeze_trackers():
    async def until_posted(self, fight_id, *arguments):
        found = await tracked(self, fight_id, *arguments)
        return None if found.seen_fight.tracker_id else found

    tracked, Announcements.tracked = Announcements.tracked, until_posted


def _stop_the_clock():
    async def none(*_):
        return []

    deadlines.earliest = none


def _ignore_outages():
    serve = pacing.serve_deadlines
    pacing.serve_deadlines = lambda transaction, _listening_since: serve(transaction, 0)


def _serve_every_shard():
    Shards.where = lambda *_: true()
    Shards.shard_of = lambda *_: int(os.environ.get("SHARD_IDS", 0))


def _copy_coins():
    take = goods.take
    goods.take = lambda state, *what: (state, take(state, *what)[1])


def _copy_items():
    belongings.lose = lambda *_: None


def _give_on_repeats():
    async def always(_library):
        pass

    members.require_first_time = always


WAYS = {
    "forget-announcements": _forget_announcements,
    "act-on-repeats": _act_on_repeats,
    "commit-by-halves": _commit_by_halves,
    "send-without-looking": _send_without_looking,
    "freeze-trackers": _freeze_trackers,
    "stop-the-clock": _stop_the_clock,
    "ignore-outages": _ignore_outages,
    "serve-every-shard": _serve_every_shard,
    "copy-coins": _copy_coins,
    "copy-items": _copy_items,
    "give-on-repeats": _give_on_repeats,
}


def commit(ways):
    for way in ways.split():
        WAYS[way]()
