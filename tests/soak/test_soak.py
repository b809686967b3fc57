"""A short soak. `make soak` runs the long one."""

from collections import Counter
from dataclasses import replace

from tests.soak import verdict
from tests.soak.players import MARK
from tests.soak.trial import trial
from tests.support.messages.reading import said


async def test_nothing_is_lost(tmp_path):
    async with trial(tmp_path, seed=1, fights=3) as run:
        await run.storm(1)
        for ailment in run.database.ailments:
            await run.ail(ailment)
        await run.kill(4)
        assert await run.faults() + await run.database.faults() == []
    busiest = max(run.auditors, key=lambda auditor: len(auditor.record.entries))
    _the_audit_notices_tampering(busiest.record)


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
    emptied = replace(record.row, fight=replace(record.row.fight, fighters=()))
    assert finds("half applied", row=emptied)
    assert finds("not conserved", row=emptied)


def test_one_repeat_in_a_hundred_fails_a_long_run():
    def finds_too_many(repeats, messages):
        figures = Counter({"messages told twice": repeats, "public messages": messages})
        return "too many repeats" in " ".join(verdict.shortfalls(figures))

    assert finds_too_many(10, 1000)
    assert not finds_too_many(9, 1000)
    assert not finds_too_many(1, 20)


async def test_a_bot_that_forgets_announcements_is_caught(tmp_path):
    async with trial(tmp_path, seed=1, fights=1, sabotage="forget-announcements") as run:
        table = run.tables[0]
        await table.called.slash("dodge", rp="mark0x")
        assert "stored but not announced" in " ".join(await run.faults(patience=0))
