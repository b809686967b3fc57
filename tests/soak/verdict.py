"""What only a whole run can show, and only if it is long enough."""

MOST_REPEATED = 0.01
_ENOUGH_MESSAGES = 500
_COVERED = (
    "turns played by the clock",
    "reminders",
    "moves on a map",
    "triggers fired",
    "items handed over in a fight",
    "gifts of coins stored",
)


def share_repeated(figures):
    return figures["messages told twice"] / max(1, figures["public messages"])


def shortfalls(figures):
    if figures["public messages"] < _ENOUGH_MESSAGES:
        return
    if share_repeated(figures) >= MOST_REPEATED:
        yield f"too many repeats: {share_repeated(figures):.1%} of the messages"
    yield from (f"the run had no {name}" for name in _COVERED if not figures[name])
