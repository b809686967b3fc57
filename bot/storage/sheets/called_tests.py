"""Tests that wait for players to press a button: a GM's call, or a challenge to an opposed test."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

import sqlalchemy as sa

from bot.storage import codec
from bot.storage.connection import Connection
from bot.storage.shards import Shards
from bot.storage.tables import metadata
from bot.text.words import Language
from rules.gm.skill_tests import SkillRoll
from rules.model.events import Term

called_tests = sa.Table(
    "called_tests",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("guild_id", sa.BigInteger, nullable=False, index=True),
    sa.Column("channel_id", sa.BigInteger, nullable=False),
    sa.Column("message_id", sa.BigInteger),
    sa.Column("author_id", sa.BigInteger, nullable=False, index=True),
    sa.Column("request_id", sa.BigInteger, nullable=False, unique=True),
    sa.Column("language", sa.Text, nullable=False),
    sa.Column("created_at", sa.BigInteger, nullable=False),
    sa.Column("closed_at", sa.BigInteger),
    # While it is open, its deadline. Then it stays set until the summary has been posted.
    sa.Column("wake_at", sa.BigInteger, index=True),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("question", sa.Text, nullable=False),
    # Buttons carry the id, so a deleted test's must never come back.
    sqlite_autoincrement=True,
)

called_rolls = sa.Table(
    "called_rolls",
    metadata,
    sa.Column("test_id", sa.ForeignKey("called_tests.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("position", sa.Integer, primary_key=True),
    sa.Column("user_id", sa.BigInteger, nullable=False, index=True),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("attempt", sa.Text, nullable=False),
)


@dataclass(frozen=True, kw_only=True)
class Question:
    on: str  # a characteristic's key or a skill's name
    modifier: int = 0
    fallback: str | None = None  # the characteristic for those without the skill
    fallback_modifier: int = 0
    text: str | None = None
    secret: bool = False
    seconds: int | None = None  # to answer in
    opposed: bool = False  # the first attempt is the challenger's
    anyone: bool = False  # may answer, and not only those who are named
    rolls_for_absent: bool = False


@dataclass(frozen=True, kw_only=True)
class SkillAttempt:
    """One character's part in a test."""

    name: str
    sheet_id: int | None = None  # None for a fighter that is no kept character
    status: Literal["awaited", "rolled", "unskilled", "absent"] = "awaited"
    terms: tuple[Term, ...] = ()  # a challenger's, fixed before the other answers
    roll: SkillRoll | None = None
    private: bool = False  # the channel is told only its outcome
    automatic: bool = False  # rolled in its player's absence


class Participant(NamedTuple):
    user_id: int
    attempt: SkillAttempt


@dataclass(frozen=True, kw_only=True)
class CalledTest:
    id: int = 0
    guild_id: int
    channel_id: int
    message_id: int | None = None
    author_id: int
    request_id: int
    language: Language
    created_at: int
    closed_at: int | None = None
    wake_at: int | None = None
    question: Question
    participants: tuple[Participant, ...] = ()

    @property
    def closed(self) -> bool:
        return self.closed_at is not None

    @property
    def attempts(self) -> list[SkillAttempt]:
        return [each.attempt for each in self.participants]

    @property
    def awaited(self) -> list[Participant]:
        return [each for each in self.participants if each.attempt.status == "awaited"]


class DueTest(NamedTuple):
    id: int
    guild_id: int
    wake_at: int


_QUESTION = codec.Stored[Question](Question, refuse_damage=True)
_ATTEMPT = codec.Stored[SkillAttempt](SkillAttempt, refuse_damage=True)


async def save(connection: Connection, test: CalledTest) -> int:
    """Gives its id, which is new if it had none."""
    columns = {**vars(test), "version": codec.VERSION, "question": _QUESTION.dump(test.question)}
    del columns["participants"]
    if test_id := columns.pop("id"):
        await connection.execute(sa.update(called_tests).filter_by(id=test_id), columns)
        await connection.execute(sa.delete(called_rolls).filter_by(test_id=test_id))
    else:
        added = sa.insert(called_tests).returning(called_tests.c.id)
        test_id = (await connection.execute(added, columns)).scalar_one()
    shared = {"test_id": test_id, "version": codec.VERSION}
    if rows := [
        {**shared, "position": position, "user_id": user_id, "attempt": _ATTEMPT.dump(attempt)}
        for position, (user_id, attempt) in enumerate(test.participants)
    ]:
        await connection.execute(sa.insert(called_rolls), rows)
    return int(test_id)


async def by_id(connection: Connection, guild_id: int, test_id: int) -> CalledTest | None:
    query = sa.select(called_tests).filter_by(id=test_id, guild_id=guild_id)
    if (row := (await connection.execute(query)).mappings().first()) is None:
        return None
    columns = dict(row)
    columns["question"] = _QUESTION.load(row["question"], columns.pop("version"))
    rolls = sa.select(called_rolls).filter_by(test_id=test_id).order_by(called_rolls.c.position)
    participants = tuple(
        Participant(each.user_id, _ATTEMPT.load(each.attempt, each.version))
        for each in await connection.execute(rolls)
    )
    return CalledTest(**columns, participants=participants)


async def has_request(connection: Connection, request_id: int) -> bool:
    query = sa.select(called_tests.c.id).filter_by(request_id=request_id)
    return await connection.scalar(query) is not None


async def update(connection: Connection, test_id: int, **columns: int | None) -> None:
    await connection.execute(sa.update(called_tests).filter_by(id=test_id).values(columns))


async def remove(connection: Connection, test_id: int) -> None:
    await connection.execute(sa.delete(called_tests).filter_by(id=test_id))


async def remove_older(connection: Connection, guild_id: int, before: int) -> None:
    old = (called_tests.c.created_at < before) & called_tests.c.wake_at.is_(None)
    await connection.execute(sa.delete(called_tests).filter_by(guild_id=guild_id).where(old))


async def earliest(
    connection: Connection, count: int, shards: Shards, but: list[int]
) -> list[DueTest]:
    test = called_tests.c
    query = sa.select(test.id, test.guild_id, test.wake_at).where(
        test.wake_at.is_not(None), shards.where(test.guild_id), test.id.not_in(but)
    )
    found = await connection.execute(query.order_by(test.wake_at).limit(count))
    return [DueTest(*row) for row in found]
