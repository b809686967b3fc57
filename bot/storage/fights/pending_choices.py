"""What a button stands for when its id is too short to say it: a draft, a guess, an answer."""

from secrets import token_hex

from sqlalchemy import BigInteger, Column, Integer, Table, Text, delete, insert, select

from bot.storage import codec
from bot.storage.connection import Connection
from bot.storage.fights.posts import Post
from bot.storage.tables import fight_key, metadata
from rules.model.combo.parts import Combo
from rules.model.commands import Action
from rules.model.values import Value

_PROMPTS_KEPT = 200

pending_choices = Table(
    "slips",  # its stored name
    metadata,
    fight_key(),
    Column("key", Text, primary_key=True),
    Column("user_id", BigInteger, nullable=False, index=True),
    Column("prompt", Integer, nullable=False),
    Column("message_id", BigInteger),
    Column("fingerprint", Text),
    Column("version", Integer, nullable=False),
    Column("body", Text, nullable=False),
)


class PendingChoice(Value):
    """Never changed once kept, so a button always does what its message shows."""

    command: Action | Combo | None = None
    rp: str | None = None
    fallback: str | None = None
    text: str = ""
    buttons: tuple[tuple[str, str], ...] = ()  # label and id
    post: Post | None = None  # the message that asked for it


_BODY = codec.Stored[PendingChoice](PendingChoice)


async def add(
    connection: Connection, fight_id: int, prompt: int, user_id: int, choice: PendingChoice
) -> str:
    old = pending_choices.c.prompt < prompt - _PROMPTS_KEPT
    await connection.execute(delete(pending_choices).filter_by(fight_id=fight_id).where(old))
    key = token_hex(6)
    columns = {
        "fight_id": fight_id,
        "key": key,
        "user_id": user_id,
        "prompt": prompt,
        "message_id": choice.post and choice.post.message_id,
        "fingerprint": choice.post and choice.post.fingerprint,
        "version": codec.VERSION,
        "body": _BODY.dump(choice, exclude={"post"}),
    }
    await connection.execute(insert(pending_choices), columns)
    return key


async def find(connection: Connection, fight_id: int, key: str) -> tuple[int, PendingChoice] | None:
    """Its owner, and the choice."""
    query = select(pending_choices).filter_by(fight_id=fight_id, key=key)
    row = (await connection.execute(query)).first()
    if row is None:
        return None
    post = row.message_id and Post(row.message_id, row.fingerprint)
    return row.user_id, _BODY.load(row.body, row.version).model_copy(update={"post": post})
