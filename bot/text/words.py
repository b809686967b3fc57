"""The French and English catalogues (Fluent files under `locales/`)."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from typing import Literal, get_args

from fluent.runtime import FluentBundle, FluentResource

from bot.text.markup import MARKDOWN, PLAIN, Markup, Style
from rules.copying import replace
from rules.model.fight import FOES as FOES
from rules.model.fight import HEROES as HEROES
from rules.model.sheet import FISTS

Language = Literal["en", "fr"]
LANGUAGES: tuple[Language, ...] = get_args(Language)

# So that a narrow screen never starts a line with a colon or a closing quote.
_FRENCH_SPACE = re.compile(r"(?<=[^=\s]) (?=[:;!?»])|(?<=«) ")


def language_of(locale: object) -> Language:
    return "fr" if str(locale).lower().startswith("fr") else "en"


def sources(language: Language) -> list[str]:
    folder = files("bot.text") / "locales" / language
    return [file.read_text(encoding="utf-8") for file in sorted(folder.iterdir(), key=str)]


@cache
def _bundle(language: Language) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    for source in sources(language):
        if language == "fr":
            source = _FRENCH_SPACE.sub("\N{NO-BREAK SPACE}", source)
        bundle.add_resource(FluentResource(source))
    return bundle


@lru_cache(maxsize=4096, typed=True)
def _format(
    language: Language, escape: Callable[[str], str], key: str, /, **arguments: str | int
) -> Markup:
    """`typed` keeps a user's text apart from `Markup` that reads the same."""
    for name, value in arguments.items():
        if isinstance(value, str):
            arguments[name] = str(value if isinstance(value, Markup) else escape(value))
    bundle = _bundle(language)
    pattern = bundle.get_message(key).value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, arguments)
    if errors:
        raise LookupError(f"{language}: {key}: {errors[0]}")
    return Markup(text)


@dataclass(frozen=True)
class Words:
    """One language in one output style. Every string passed in is escaped unless it is `Markup`."""

    language: Language
    style: Style = MARKDOWN

    def __call__(self, key: str, /, **arguments: str | int) -> Markup:
        return _format(self.language, self.style.escape, key, **arguments)

    @property
    def plain(self) -> "Words":
        """For labels and choices, where Discord shows every character as it is."""
        return Words(self.language, PLAIN)

    @property
    def without_bold(self) -> "Words":
        """For a line that will be bold as a whole."""
        return Words(self.language, replace(self.style, bold="{}"))

    def has(self, key: str) -> bool:
        return _bundle(self.language).has_message(key)

    def attribute(self, key: str, name: str) -> str | None:
        bundle = _bundle(self.language)
        pattern = bundle.get_message(key).attributes.get(name)
        return None if pattern is None else str(bundle.format_pattern(pattern)[0])

    def text(self, text: str) -> Markup:
        return text if isinstance(text, Markup) else Markup(self.style.escape(text))

    def bold(self, text: str) -> Markup:
        return Markup(self.style.bold.format(self.text(text)))

    def italic(self, text: str) -> Markup:
        return Markup(self.style.italic.format(self.text(text)))

    def small(self, line: str) -> Markup:
        return Markup(self.style.small.format(self.text(line)))

    def join(self, parts: Iterable[str], separator: str = ", ") -> Markup:
        return Markup(separator.join(map(self.text, filter(None, parts))))

    def all_of(self, parts: Iterable[str]) -> Markup:
        """ "A, B and C"."""
        *others, last = list(filter(None, parts)) or [""]
        return self.join([self.join(others), last], f" {self('combo-and')} ")

    def some_of(self, names: Sequence[str], most: int = 10) -> Markup:
        """A list that stays short."""
        if len(names) <= most:
            return self.join(names)
        return self("list-and-more", names=self.join(names[:most]), count=len(names) - most)

    def few(self, names: Sequence[str], most: int) -> Markup:
        """ "A and B", or "A, B and 3 more"."""
        return self.some_of(names, most) if names[most:] else self.all_of(names)

    def some_lines(self, lines: list[Markup], most: int | None, more: str) -> list[Markup]:
        """If there are too many, the last is the message `more`, which counts those left out."""
        if most is None or len(lines) <= most:
            return lines
        return [*lines[: most - 1], self(more, count=len(lines) - most + 1)]

    def side(self, side: str) -> str:
        """A side is free text, except for the two default ones."""
        return self(f"side-{side}") if side in (HEROES, FOES) else side

    def weapon(self, name: str) -> str:
        return self("fists") if name == FISTS else name

    def hands(self, wielding: Sequence[str]) -> Markup:
        return self.join(map(self.weapon, wielding), " + ") or self("bare-hands")
