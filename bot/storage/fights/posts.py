"""The channel messages that have been played. Their text is not kept."""

from dataclasses import dataclass
from hashlib import blake2s

from sqlalchemy import BigInteger, Column, Table, Text, insert, or_, select, update

from bot.storage.connection import Connection
from bot.storage.tables import fight_key, metadata
from bot.text.names import words_of

# A minute, as a difference between two Discord ids.
_REPOST_DELAY = 60_000 << 22
_PROXIED = "~"

played_posts = Table(
    "played_posts",
    metadata,
    fight_key(),
    Column("message_id", BigInteger, primary_key=True, autoincrement=False),
    Column("twin_id", BigInteger),  # its repost by a character-proxy bot
    Column("fingerprint", Text, nullable=False),
)


@dataclass(frozen=True)
class Post:
    message_id: int
    fingerprint: str

    @classmethod
    def of(cls, message_id: int, text: str, *, proxied: bool) -> "Post":
        """A byte for each word: enough to know the text again, and too little to read it."""
        marks = (blake2s(word.encode(), digest_size=1).hexdigest() for word in words_of(text))
        return cls(message_id, _PROXIED * proxied + " ".join(marks))

    @property
    def proxied(self) -> bool:
        return self.fingerprint.startswith(_PROXIED)

    def is_repost_of(self, other: "Post") -> bool:
        """A proxy bot drops the tag before or after the text, so part of it is enough."""
        return (
            self.proxied
            and not other.proxied
            and 0 < self.message_id - other.message_id < _REPOST_DELAY
            and self.fingerprint.removeprefix(_PROXIED) in other.fingerprint
        )


async def add(connection: Connection, fight_id: int, post: Post) -> None:
    await connection.execute(insert(played_posts), {"fight_id": fight_id, **vars(post)})


async def was_played(connection: Connection, fight_id: int, post: Post) -> bool:
    columns = played_posts.c
    itself = or_(columns.message_id == post.message_id, columns.twin_id == post.message_id)
    found = await connection.scalar(
        select(columns.message_id).where(columns.fight_id == fight_id, itself)
    )
    return bool(found or await _twin(connection, fight_id, post))


async def pair(connection: Connection, fight_id: int, repost: Post) -> None:
    """A message has one repost: a later post with the same words is a new action."""
    if twin := await _twin(connection, fight_id, repost):
        which = (played_posts.c.fight_id == fight_id, played_posts.c.message_id == twin.message_id)
        await connection.execute(update(played_posts).where(*which), {"twin_id": repost.message_id})


async def _twin(connection: Connection, fight_id: int, post: Post) -> Post | None:
    columns, moment = played_posts.c, post.message_id
    query = select(columns.message_id, columns.fingerprint).where(
        columns.fight_id == fight_id,
        columns.twin_id.is_(None),
        columns.message_id.between(moment - _REPOST_DELAY, moment + _REPOST_DELAY),
    )
    near = (
        Post(*row) for row in await connection.execute(query.order_by(columns.message_id.desc()))
    )
    return next((p for p in near if post.is_repost_of(p) or p.is_repost_of(post)), None)
