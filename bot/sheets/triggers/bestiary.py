"""The kept sheets that a member's triggers may summon. A trigger holds its own copy of each."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from bot.sheets.library import Library
from bot.sheets.triggers.context import SheetCalled, name_meant, ready_monsters
from bot.storage.sheets.sheets import Record, SheetCollection
from rules.model.sheet import Sheet
from rules.model.triggers import Trigger, summoned_by
from rules.refusal import Refusal

_R = TypeVar("_R")


@dataclass(frozen=True)
class Summonable:
    kept: dict[str, int]  # ids, by name
    copied: dict[str, Sheet]  # those that the owner's triggers already summon
    ready: list[dict[str, Sheet]]
    closed: bool  # the ready-made ones, to someone who may be facing them

    @classmethod
    async def of(
        cls, library: Library, collection: SheetCollection | None, triggers: Iterable[Trigger]
    ) -> "Summonable":
        """`collection` is that of the triggers' owner, and None in a fight."""
        caller = library.caller
        entries = await library.listed("characters") if collection == "characters" else []
        bestiary = await library.listed("bestiary")
        entries += sorted(bestiary, key=lambda entry: entry.owner_id != caller.user_id)
        kept: dict[str, int] = {}
        for entry in entries:
            kept.setdefault(entry.name, entry.id)
        closed = await library.built_in_monsters_closed() is not None
        copied = {sheet.name: sheet for sheet in summoned_by(triggers)}
        return cls(kept, copied, ready_monsters(caller.language), closed)

    @property
    def names(self) -> list[str]:
        """For a menu."""
        return list(
            dict.fromkeys([*self.kept, *self.copied, *([] if self.closed else self.ready[0])])
        )

    def called(self, typed: str, loaded: dict[int, Sheet | None]) -> Sheet | None:
        """A kept sheet that is not yet in `loaded` is noted there, and stood in for."""
        name = name_meant(typed, self.kept, self.copied, *self.ready)
        if name is None:
            return None
        if name in self.kept:
            return loaded.setdefault(self.kept[name], None) or Sheet(name=name, hp=1)
        if name not in self.copied and self.closed:
            raise Refusal("trigger-monster-closed", name=name)
        return next(tier[name] for tier in (self.copied, *self.ready) if name in tier)

    async def reading(
        self,
        read: Callable[[SheetCalled], _R],
        load: Callable[[int], Awaitable[Record]],
        run: Callable[..., Awaitable[Any]] = asyncio.to_thread,
    ) -> _R:
        """In a thread or a worker: once to learn which sheets to load, then with them."""
        found: _R
        loaded: dict[int, Sheet | None] = {}
        while True:
            found, loaded = await run(self._once, read, loaded)
            if all(loaded.values()):
                return found
            for sheet_id in [key for key, sheet in loaded.items() if sheet is None]:
                loaded[sheet_id] = (await load(sheet_id)).sheet

    def _once(
        self, read: Callable[[SheetCalled], _R], loaded: dict[int, Sheet | None]
    ) -> tuple[_R, dict[int, Sheet | None]]:
        """A worker changes only its own copy of `loaded`, and so gives it back."""
        return read(partial(self.called, loaded=loaded)), loaded
