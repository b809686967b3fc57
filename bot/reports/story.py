"""A whole fight as a file to keep: Markdown, BBCode for forums, or one HTML page."""

import html
from base64 import b64encode
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from importlib.resources import files
from itertools import groupby
from string import Template
from typing import Literal

from bot.events import without_scheduling
from bot.pictures.health import health_chart
from bot.reports import recap_words
from bot.reports.recap import Recap
from bot.text.fight import roster
from bot.text.markup import BBCODE, HTML, MARKDOWN_FILE, Style
from bot.text.narration import narrate
from bot.text.words import Language, Words
from rules.model.events import Event, RoundStarted, Seen
from rules.visibility.view import FightView

Format = Literal["markdown", "bbcode", "html"]
Secrets = Literal["gm", "player"]


@dataclass(frozen=True, kw_only=True)
class Story:
    """As one reader may know it."""

    name: str | None
    events: Seen
    view: FightView
    recap: Recap | None
    over: bool
    secrets: Secrets | None  # whose it holds, if the channel was told less


@dataclass(frozen=True)
class _Layout:
    style: Style
    title: str
    heading: str
    paragraph: str
    line_break: str


_LAYOUTS: dict[Format, _Layout] = {
    "markdown": _Layout(MARKDOWN_FILE, "# {}", "## {}", "{}", "  \n"),
    "bbcode": _Layout(BBCODE, "[b][u]{}[/u][/b]", "[b][u]{}[/u][/b]", "{}", "\n"),
    "html": _Layout(HTML, "<h1>{}</h1>", "<h2>{}</h2>", "<p>{}</p>", "<br>\n"),
}


def written(story: Story, form: Format, language: Language) -> bytes:
    """Slow for a long fight, and the page has a chart: call it in the process pool."""
    layout = _LAYOUTS[form]
    words = Words(language, layout.style)
    title = words.text(story.name or words("a-fight"))
    blocks = [layout.title.format(title)]
    if story.secrets:
        blocks.append(layout.paragraph.format(words.italic(words(f"story-{story.secrets}-copy"))))
    for heading, lines in _chapters(story, words):
        if paragraphs := list(_paragraphs(lines, layout)):
            blocks += [layout.heading.format(heading), *paragraphs]
    if form != "html":
        return ("\n\n".join(blocks) + "\n").encode()
    body = "\n".join([*blocks, _figure(story.recap, words)])
    page = Template((files("bot.reports") / "story.html").read_text(encoding="utf-8"))
    return page.substitute(language=language, title=title, body=body).encode()


def _chapters(story: Story, words: Words) -> Iterator[tuple[str, list[str]]]:
    """A round is told in one breath, so that no seam shows where a secret entry was."""
    rounds: dict[int, list[Event]] = {0: []}
    current = rounds[0]
    for event in without_scheduling(story.events):
        if isinstance(event, RoundStarted):
            current = rounds.setdefault(event.number, [])
        else:
            current.append(event)
    for number, events in rounds.items():
        heading = words("story-round", number=number) if number else words("story-opening")
        yield heading, narrate(Seen(tuple(events)), words)
    if story.over:
        yield words("story-recap"), recap_words.summary(story.view, story.recap, words)
    else:
        yield words("story-so-far"), roster.summary(story.view, words)[1:]


def _paragraphs(lines: Iterable[str], layout: _Layout) -> Iterator[str]:
    for filled, run in groupby((part for line in lines for part in line.split("\n")), bool):
        if filled:
            yield layout.paragraph.format(layout.line_break.join(run))


def _figure(recap: Recap | None, words: Words) -> str:
    if recap is None or not recap.health:
        return ""
    chart = health_chart(recap.health, words.language)
    source = f"data:image/png;base64,{b64encode(chart.data).decode()}"
    image = f'<img src="{source}" alt="{html.escape(chart.alt)}">'
    caption = recap_words.chart_caption(recap.health, words)
    return f"<figure>{image}<figcaption>{caption}</figcaption></figure>"
