"""Each server's settings."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Integer,
    Table,
    Text,
    bindparam,
    delete,
    false,
    insert,
    select,
    true,
)

from bot.storage import codec
from bot.storage.connection import Connection
from bot.storage.tables import metadata
from bot.text.words import Language
from rules.model.house import SERVER_DEFAULTS, HouseRules
from rules.model.values import Mode, Value
from rules.progress import Prices

servers = Table(
    "servers",
    metadata,
    Column("guild_id", BigInteger, primary_key=True, autoincrement=False),
    Column("language", Text),
    Column("gm_role_id", BigInteger),
    Column("mode", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("house", Text, nullable=False),  # only what differs from SERVER_DEFAULTS
    Column("pictures", Boolean, nullable=False, server_default=true()),
    Column("approval", Boolean, nullable=False, server_default=false()),
    Column("prices", Text, nullable=False, server_default="{}"),  # only what differs too
    Column("requests_channel_id", BigInteger),
)
_HOUSE = codec.Stored[HouseRules](HouseRules)
_PRICES = codec.Stored[dict[str, dict[str, int]]](dict[str, dict[str, int]])
_LOAD = select(servers).where(servers.c.guild_id == bindparam("server"))


class ServerConfig(Value):
    language: Language | None = None  # None follows the server's language in Discord
    gm_role_id: int | None = None  # None lets anyone run a fight
    mode: Mode = "classic"
    house: HouseRules = SERVER_DEFAULTS
    pictures: bool = True
    approval: bool = False  # players' changes to their characters wait for a GM
    prices: Prices = Prices()
    requests_channel_id: int | None = None  # None tells the GMs where each request is made


async def load(connection: Connection, guild_id: int) -> ServerConfig:
    row = next(iter((await connection.execute(_LOAD, {"server": guild_id})).all()), None)
    if row is None:
        return ServerConfig()
    stored = _HOUSE.load(row.house, row.version)
    changes = {key: getattr(stored, key) for key in stored.model_fields_set}
    prices = codec.upgraded(Prices, row.prices, row.version)  # so that a step can name its class
    return ServerConfig(
        language=row.language,
        gm_role_id=row.gm_role_id,
        mode=row.mode,
        house=SERVER_DEFAULTS.model_copy(update=changes),
        pictures=row.pictures,
        approval=row.approval,
        prices=Prices().changed(_PRICES.load(prices, codec.VERSION)),
        requests_channel_id=row.requests_channel_id,
    )


async def save(connection: Connection, guild_id: int, config: ServerConfig) -> None:
    await connection.execute(delete(servers).where(servers.c.guild_id == guild_id))
    changed = {key for key, value in config.house if value != getattr(SERVER_DEFAULTS, key)}
    columns = {
        **config.model_dump(exclude={"house"}),
        "guild_id": guild_id,
        "version": codec.VERSION,
        "house": _HOUSE.dump(config.house, include=changed),
        "prices": _PRICES.dump(config.prices.differences()),
    }
    await connection.execute(insert(servers), columns)
