"""A forecast in words."""

from collections.abc import Collection, Iterator

from bot.text.fight.arithmetic import decimal, percent
from bot.text.markup import Markup
from bot.text.words import Words
from rules.forecast.even import EvenFight
from rules.forecast.tally import Tally

MOST_LISTED = 8  # sides, and as many fighters: it fits a message with the longest names
_EVEN_WITHIN = 0.15


def summary(
    tally: Tally,
    words: Words,
    *,
    asked: int | None = None,
    fighters: Collection[str] | None = None,
    most: int | None = MOST_LISTED,
) -> list[Markup]:
    """`asked` is the runs that were wanted; `fighters` those to list, by default everyone."""
    lines = [words.bold(words("forecast-title", runs=tally.runs))]
    wins = [
        words("forecast-wins", side=words.side(side), chance=with_margin(tally, share, words))
        for side, share in ranked(tally.wins)
    ]
    lines += words.some_lines(wins, most, "forecast-more")
    lines += [
        words("labelled", label=label, text=percent(share, words))
        for label, share in other_endings(tally, words)
    ]
    lines.append(duration(tally, words))
    downs = [
        words("labelled", label=name, text=percent(share, words))
        for name, share in ranked(tally.downs, fighters)
    ]
    if downs:
        lines.append(words.bold(words("forecast-down")))
        lines += words.some_lines(downs, most, "forecast-more")
    if asked and tally.runs < asked:
        lines.append(words.italic(words("forecast-cut-short", asked=asked)))
    return lines


def even_fight(search: EvenFight, words: Words) -> list[Markup]:
    """For a search that has tried at least one number."""
    best, name = search.best, search.monster.sheet.name
    assert best is not None
    share = search.share(best)
    verdict = "even" if abs(share - 0.5) <= _EVEN_WITHIN else "nearest"
    if search.next_count is not None:
        verdict = "unfinished"
    elif verdict == "nearest" and best == search.room and share < 0.5:
        verdict = "never"
    elif not best:
        verdict = "already"
    lines = [words.bold(words(f"forecast-even-{verdict}", name=name, count=best))]
    for number in sorted(sorted(search.tried, key=lambda n: abs(n - best))[:3]):
        tally, side = search.tried[number], search.monster.side
        chance = with_margin(tally, tally.wins.get(side, 0), words)
        wins = words("forecast-wins", side=words.side(side), chance=chance)
        lines.append(words("forecast-even-tried", count=number, wins=wins))
    return lines


def with_margin(tally: Tally, share: float, words: Words) -> Markup:
    margin = decimal(max(0.1, 100 * tally.margin(share)), words)
    return words("forecast-margin", chance=percent(share, words), margin=margin)


def duration(tally: Tally, words: Words) -> Markup:
    low, high = tally.usual_rounds
    if len(tally.last_rounds) == 1:
        return words("forecast-round", number=low)
    mean = words("forecast-rounds", mean=decimal(tally.rounds, words))
    return mean if low == high else words("forecast-usually", mean=mean, low=low, high=high)


def other_endings(tally: Tally, words: Words) -> Iterator[tuple[Markup, float]]:
    if tally.drawn:
        yield words("forecast-draws"), tally.draws
    if tally.stopped:
        yield words("forecast-unfinished"), tally.unfinished


def ranked(
    shares: dict[str, float], only: Collection[str] | None = None
) -> list[tuple[str, float]]:
    kept = [(name, share) for name, share in shares.items() if only is None or name in only]
    return sorted(kept, key=lambda item: -item[1])
