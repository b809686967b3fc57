"""A short soak. `make soak` runs the long one."""

from dataclasses import replace

from tests.soak.players import MARK
from tests.soak.trial import AILMENTS, trial
from tests.support.messages.reading import said


async def test_nothing_is_lost(tmp_path):
    async with trial(tmp_path, seed=1, fights=2) as run:
        await run.storm(1)
        for ailment in AILMENTS:
            await run.ail(ailment)
        for _ in range(4):
            await run.kill()
        assert await run.faults() == []
    _the_audit_notices_tampering(max(run.records, key=lambda record: len(record.entries)))


def _the_audit_notices_tampering(record):
    def finds(fault, **changes):
        return fault in " ".join(replace(record, **changes).faults())

    messages, entries = record.messages, record.entries
    marked = next(message for message in messages if MARK.search(said(message)))
    mark = MARK.search(said(marked))[0]
    stored = next(entry for entry in entries if mark in repr(entry.events))
    assert finds("stored but not announced", messages=[m for m in messages if mark not in said(m)])
    assert finds("announced but not stored", entries=[e for e in entries if e is not stored])
    assert finds("applied twice", entries=[*entries, stored])
    assert finds("twice for no reason", messages=[messages[0], *messages], upsets=[])
    assert finds("where the log has", messages=[messages[1], messages[0], *messages[2:]])
    assert finds(
        "half applied", row=replace(record.row, fight=replace(record.row.fight, fighters=()))
    )


async def test_a_bot_that_forgets_announcements_is_caught(tmp_path):
    async with trial(tmp_path, seed=1, fights=1, sabotage="forget-announcements") as run:
        (table,) = run.tables
        await (await table.type(table.called)).answered.wait()
        assert "stored but not announced" in " ".join(await run.faults())
