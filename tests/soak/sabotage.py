"""Ways to break the bot on purpose, to show that the audit notices."""

from sqlalchemy import text

from bot.storage.fights import fight_rows, log, outbox

_GATHERING = 5  # entries: the opening, three fighters and the beginning


def _forget_announcements():
    async def unless_in_play(connection, unsent):
        if unsent.first_entry <= _GATHERING:
            await add(connection, unsent)

    add, outbox.add = outbox.add, unless_in_play


def _act_on_repeats():
    async def never(*_):
        return False

    async def without_request(connection, fight_id, entries):
        await append(connection, fight_id, entries)
        await connection.execute(
            text("UPDATE entries SET request_id = -abs(random()) WHERE request_id > 0")
        )

    append = log.append
    log.has_request, log.append = never, without_request


def _commit_by_halves():
    save = fight_rows.save

    async def and_commit(connection, row):
        await save(connection, row)
        await connection.execute(text("COMMIT"))
        await connection.execute(text("BEGIN IMMEDIATE"))

    fight_rows.save = and_commit


WAYS = {
    "forget-announcements": _forget_announcements,
    "act-on-repeats": _act_on_repeats,
    "commit-by-halves": _commit_by_halves,
}


def commit(way):
    if way:
        WAYS[way]()
