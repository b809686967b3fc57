"""Which servers a process serves."""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, true

_TIMESTAMP = 1 << 22  # Discord deals servers to shards by the timestamp in their id


@dataclass(frozen=True)
class Shards:
    """By default, every server."""

    count: int = 1
    ids: tuple[int, ...] = (0,)

    @property
    def everything(self) -> bool:
        return len(self.ids) == self.count

    def serves(self, guild_id: int) -> bool:
        return self.shard_of(guild_id) in self.ids

    def shard_of(self, guild_id: int) -> int:
        return guild_id // _TIMESTAMP % self.count

    def where(self, guild_id: ColumnElement[int]) -> ColumnElement[bool]:
        """`serves`, as a condition on a column of server ids."""
        return true() if self.everything else (guild_id // _TIMESTAMP % self.count).in_(self.ids)
