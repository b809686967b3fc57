import logging

from bot.cli.logs import RepeatFilter


def test_only_a_warning_that_repeats_is_left_out_and_only_for_that_minute():
    repeats = RepeatFilter()

    def logged(count, level=logging.WARNING, line=1, at=0):
        common = {"msg": "Fight %d", "levelno": level, "lineno": line, "created": at}
        records = (logging.makeLogRecord(common | {"args": (n,)}) for n in range(count))
        return [record.getMessage() for record in records if repeats.filter(record)]

    *first, last = logged(100)
    assert first == ["Fight 0", "Fight 1", "Fight 2", "Fight 3"]
    assert last.startswith("Fight 4 (more like this are left out")
    assert logged(1, line=2) == ["Fight 0"]
    assert len(logged(100, logging.ERROR)) == 100
    assert logged(1, at=59) == []
    assert logged(1, at=60) == ["Fight 0"]
