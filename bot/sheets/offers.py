"""Things that a GM chooses by name, such as encounters and maps: saved ones, and ready-made."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from typing import Protocol

from bot.sheets.library import Library, typed_id
from bot.text import lookup
from bot.text.names import fold
from bot.text.words import LANGUAGES, Language
from rules.model.sheet import names_of
from rules.refusal import Refusal


@dataclass(frozen=True)
class Offer:
    key: str  # a saved one's id, or a ready-made one's key
    name: str
    about: str

    @property
    def saved(self) -> bool:
        return self.key.isdecimal()


class _Saved(Protocol):
    @property
    def id(self) -> int: ...

    @property
    def name(self) -> str: ...

    @property
    def about(self) -> str: ...

    @property
    def owner_id(self) -> int | None: ...


def own_first(library: Library, saved: Iterable[_Saved]) -> list[Offer]:
    ordered = sorted(saved, key=lambda each: each.owner_id != library.caller.user_id)
    return [Offer(str(each.id), each.name, each.about) for each in ordered]


@dataclass(frozen=True)
class Offers:
    listed: Callable[[Library, Language], Awaitable[list[Offer]]]
    unknown: str  # the reasons of its refusals
    gone: str

    async def find(self, library: Library, typed: str) -> Offer:
        """A whole name in any language comes before part of one."""
        languages = sorted(LANGUAGES, key=lambda other: other != library.caller.language)
        by_language = [await self.listed(library, language) for language in languages]
        for offer in (offer for known in by_language for offer in known):
            if fold(offer.name) == fold(typed) or offer.key == str(typed_id(typed)):
                return offer
        for known in by_language:
            if name := lookup.one_of(typed, dict.fromkeys(names_of(known))):
                return next(offer for offer in known if offer.name == name)
        raise Refusal(self.unknown, name=typed, known=names_of(by_language[0]))

    async def by_key(self, library: Library, key: str) -> Offer:
        for offer in await self.listed(library, library.caller.language):
            if offer.key == key:
                return offer
        raise Refusal(self.gone)
