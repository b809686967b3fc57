"""A message and its controls as plain values. `rendering` makes them fit Discord."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Generic, Literal, NamedTuple, TypeVar

from bot.caller import FightRef
from bot.text.words import Words
from bot.ui.inputs import Input, Option
from bot.ui.routes import NO_FIGHT, Route
from rules.refusal import Refusal

ButtonStyle = Literal["primary", "secondary", "success", "danger"]

# As an argument of a menu, it lets the options go on in more menus, each with its offset here.
OFFSET = "{offset}"

_T = TypeVar("_T")


@dataclass(frozen=True)
class Button:
    label: str
    custom_id: str
    style: ButtonStyle = "secondary"
    disabled: bool = False


@dataclass(frozen=True)
class Menu:
    """With no option, it is not shown."""

    placeholder: str
    options: Sequence[Option]
    custom_id: str
    most: int = 1


@dataclass(frozen=True)
class Pager:
    """Shows one page of the card's body, and stands for the buttons that turn to the others."""

    route: Route  # the buttons add the page's number to it
    page: int | str  # its number, or a text that is on it
    length: int | None = None  # for pages shorter than a message allows


Control = Button | Menu | Pager
Row = Sequence[Control]


@dataclass(frozen=True)
class Form:
    title: str
    fields: Sequence[Input]
    custom_id: str


class Attachment(NamedTuple):
    name: str
    data: bytes
    alt: str = ""  # describes a picture


@dataclass(frozen=True)
class Window:
    """As many lines as fit around one of them. Those left out on each side are counted."""

    lines: Sequence[str]
    current: int
    before: Callable[[int], str]
    after: Callable[[int], str]
    length: int | None = None  # for less than a message allows


@dataclass(frozen=True)
class Embed:
    """Lines behind a coloured edge."""

    lines: Sequence[str]
    colour: int
    portrait: Attachment | None = None


@dataclass(frozen=True)
class Picture:
    """At the end of a card. Its text stands for it where no file can be sent."""

    file: Attachment | None
    text: Sequence[str] | Window = ()
    heading: str = ""  # of its text


@dataclass(frozen=True)
class Card:
    """Only the body gives way: a text is cut where it overflows, and lines are left out whole.

    A long row of buttons wraps. Of too many rows, the first ones and the last are kept.
    """

    body: str | Sequence[str] | Window = ""
    rows: Sequence[Row] = ()
    _: KW_ONLY
    heading: str = ""
    foot: str = ""  # always in the message that has the pings and the buttons
    small_print: str = ""
    pings: tuple[int, ...] = ()
    pinged_role: int | None = None
    files: Sequence[Attachment] = ()
    colour: int | None = None  # with one, all of the text above is an embed, and pings nobody
    portrait: Attachment | None = None  # beside the text, if it has a colour
    embeds: Sequence[Embed] = ()  # below the text
    picture: Picture | None = None


class RefusalWithButtons(Refusal):
    def __init__(self, refusal: Refusal, *rows: Row) -> None:
        super().__init__(refusal.reason, **refusal.details)
        self.rows = rows


@dataclass(frozen=True)
class Controls:
    """Makes controls that all name one fight and prompt."""

    fight_ref: FightRef = NO_FIGHT
    leading: tuple[object, ...] = ()  # the arguments that they all start with

    def route(self, verb: str, *arguments: object) -> Route:
        return Route(verb, self.fight_ref, tuple(map(str, (*self.leading, *arguments))))

    def button(
        self, label: str, verb: str, *arguments: object, style: ButtonStyle = "secondary"
    ) -> Button:
        return Button(label, self.route(verb, *arguments).custom_id, style)

    def cancel(self, words: Words) -> Button:
        return Controls(self.fight_ref).button(words.plain("button-cancel"), "cancel")

    def menu(
        self, prompt: str, options: Sequence[Option], verb: str, *arguments: object, most: int = 1
    ) -> Row:
        return [Menu(prompt, options, self.route(verb, *arguments).custom_id, most)]

    def pager(self, page: int | str, verb: str, *arguments: object) -> Pager:
        return Pager(self.route(verb, *arguments), page)

    def form(self, title: str, fields: Sequence[Input], verb: str, *arguments: object) -> Form:
        return Form(title, fields, self.route(verb, *arguments).custom_id)


@dataclass(frozen=True)
class Page(Generic[_T]):
    items: Sequence[_T]
    number: int  # from 0
    count: int

    @classmethod
    def of(cls, items: Sequence[_T], wanted: int, size: int) -> "Page[_T]":
        count = max(1, -(-len(items) // size))
        number = min(wanted, count - 1)
        return cls(items[number * size : (number + 1) * size], number, count)

    def turners(self, controls: Controls, verb: str, *arguments: object) -> list[Button]:
        """Buttons whose last argument is the page to show."""
        steps = (("◀ {}/{}", self.number - 1), ("{}/{} ▶", self.number + 1))
        return [
            controls.button(label.format(number + 1, self.count), verb, *arguments, number)
            for label, number in steps
            if 0 <= number < self.count
        ]
