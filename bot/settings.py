"""Settings, from the environment or a `.env` file in the current folder."""

import os
import re
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import quote, unquote

from platformdirs import user_data_path
from pydantic import Field, SecretStr, StringConstraints, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

_PASSWORD = re.compile(r"://[^:/]*:([^@]*)@|password=([^&]*)")


def data_folder() -> Path:
    return user_data_path("escarmouche", appauthor=False)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        hide_input_in_errors=True,
    )

    discord_token: SecretStr | None = None
    database_url: str = Field(
        default_factory=lambda: f"sqlite:///{data_folder() / 'escarmouche.sqlite3'}", repr=False
    )
    shard_count: Annotated[int, Field(ge=1)] | None = None
    shard_ids: Annotated[list[int] | None, NoDecode] = None
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"] = "INFO"
    user_rate_limit: Annotated[int, Field(ge=0, le=1_000_000)] = 300  # requests a minute
    busy_after: Annotated[float, Field(ge=0, le=60)] = 1  # seconds
    health_port: Annotated[int, Field(ge=1, le=65535)] | None = None
    health_host: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)] = (
        "127.0.0.1"
    )

    @property
    def secrets(self) -> set[str]:
        """What must never be printed: the token, and the database's password in each spelling."""
        token = self.discord_token.get_secret_value() if self.discord_token else ""
        written = ["".join(found) for found in _PASSWORD.findall(self.database_url)]
        plain = [*map(unquote, written), os.environ.get("PGPASSWORD", "")]
        return {token, *written, *plain, *(quote(each, safe=" +") for each in plain)} - {""}

    @field_validator("discord_token", mode="before")
    @classmethod
    def _trimmed(cls, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        token = value.strip()
        if not (token.isascii() and token.isprintable()):
            raise ValueError("it holds characters that no token has, so copy it again")
        return token or None

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, value: Any) -> Any:
        return value.strip().upper() if isinstance(value, str) else value

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _listed(cls, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        return value.strip("[] ").replace(",", " ").split() or None

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        if self.shard_ids and not all(0 <= n < (self.shard_count or 0) for n in self.shard_ids):
            raise ValueError("SHARD_IDS needs SHARD_COUNT, and numbers from 0 to SHARD_COUNT - 1")
        if self.shard_ids and len(set(self.shard_ids)) < len(self.shard_ids):
            raise ValueError("SHARD_IDS names the same shard twice")
        return self
