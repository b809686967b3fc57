"""What a button, menu or form says when used. All of it is in the id, so it outlives a restart."""

from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import blake2s
from secrets import token_urlsafe
from typing import TypeVar

from bot.caller import FightRef
from rules.model.sheet import Named
from rules.refusal import Refusal

# The version of the id's layout and of what each verb takes. Old messages keep their buttons.
_PREFIX = "e1"
_UNIQUE = "."  # in a form's id, between the prefix and a random part that means nothing

_N = TypeVar("_N", bound=Named)

NO_FIGHT = FightRef(0)


@dataclass(frozen=True)
class Route:
    verb: str
    fight_ref: FightRef = NO_FIGHT
    arguments: tuple[str, ...] = ()

    @property
    def custom_id(self) -> str:
        prompt = "" if self.fight_ref.prompt is None else self.fight_ref.prompt
        return ":".join(
            (_PREFIX, self.verb, f"{self.fight_ref.fight_id}:{prompt}", *self.arguments)
        )

    @classmethod
    def parse(cls, custom_id: str) -> "Route":
        try:
            prefix, verb, fight_id, prompt, *arguments = custom_id.split(":")
            fight_ref = FightRef(_storable(fight_id), _storable(prompt) if prompt else None)
        except ValueError:
            raise Refusal("unknown-button") from None
        if prefix.partition(_UNIQUE)[0] != _PREFIX:
            raise Refusal("unknown-button")
        return cls(verb, fight_ref, tuple(arguments))

    def argument(self, index: int) -> str:
        return self.arguments[index] if index < len(self.arguments) else ""

    def tail(self, index: int) -> str:
        """A last argument that is free text, and may itself hold colons."""
        return ":".join(self.arguments[index:])

    def number(self, index: int) -> int:
        text = self.argument(index)
        return _storable(text) if text.isdecimal() else 0


def made_unique(custom_id: str, longest: int) -> str:
    """The same route. A phone fills a form with what it last held under the same id."""
    random_part = (_UNIQUE + token_urlsafe(6))[: max(0, longest - len(custom_id))]
    return custom_id.replace(_PREFIX, _PREFIX + random_part, 1)


def _storable(text: str) -> int:
    """No control of ours has a number near the limit of an integer column."""
    if (number := int(text)).bit_length() > 30:
        raise Refusal("unknown-button")
    return number


def ref(name: str | None) -> str:
    """A short stand-in for a name. A position in a list would betray hidden fighters, and shift."""
    return "" if name is None else blake2s(name.encode(), digest_size=5).hexdigest()


def ref_with_key(name: str, key: str) -> str:
    """One argument, as released buttons have no room for the key of a pending choice."""
    return ".".join(filter(None, (ref(name), key)))


def ref_and_key(argument: str) -> tuple[str, str]:
    reference, _, key = argument.partition(".")
    return reference, key


def by_ref(things: Iterable[_N], reference: str) -> _N:
    for thing in things:
        if ref(thing.name) == reference:
            return thing
    raise Refusal("stale")
