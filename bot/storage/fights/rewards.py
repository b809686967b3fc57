"""What the GM means to hand out when a fight closes."""

from sqlalchemy import Column, Integer, Table, Text, delete, insert, select

from bot.events import Reward
from bot.storage import codec
from bot.storage.connection import Connection
from bot.storage.tables import fight_key, metadata

_REWARD = codec.Stored[Reward](Reward)

rewards = Table(
    "rewards",
    metadata,
    fight_key(),
    Column("fighter", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("reward", Text, nullable=False),
)


async def of_fight(connection: Connection, fight_id: int) -> dict[str, Reward]:
    rows = await connection.execute(select(rewards).where(rewards.c.fight_id == fight_id))
    return {row.fighter: _REWARD.load(row.reward, row.version) for row in rows}


async def put(connection: Connection, fight_id: int, fighter: str, reward: Reward) -> None:
    key = {"fight_id": fight_id, "fighter": fighter}
    await connection.execute(delete(rewards).filter_by(**key))
    stored = {"version": codec.VERSION, "reward": _REWARD.dump(reward)}
    await connection.execute(insert(rewards), {**key, **stored})


async def clear(connection: Connection, fight_id: int) -> None:
    await connection.execute(delete(rewards).where(rewards.c.fight_id == fight_id))
