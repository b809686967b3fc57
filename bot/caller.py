"""Who asks, where, and about which moment of which fight."""

from dataclasses import dataclass, field

from bot.storage.servers.servers import ServerConfig
from bot.text.words import Language
from rules.refusal import Refusal


@dataclass(frozen=True, kw_only=True)
class Caller:
    user_id: int = 0  # 0 for the clock, as is its request
    guild_id: int
    channel_id: int
    request_id: int = 0  # the interaction's, so that a repeat of it does nothing
    language: Language  # the server's
    now: int
    server: ServerConfig = field(default_factory=ServerConfig)
    manager: bool = False  # has Discord's Manage Server permission
    role_ids: frozenset[int] = frozenset()

    @property
    def is_server_gm(self) -> bool:
        """Has authority over every character of the server. With no GM role, only managers do."""
        return self.manager or self.server.gm_role_id in self.role_ids

    @property
    def may_be_gm(self) -> bool:
        """May run a fight. With no GM role, anyone may."""
        return self.is_server_gm or self.server.gm_role_id is None

    def require_server_gm(self) -> None:
        if not self.is_server_gm:
            raise Refusal("needs-gm-role" if self.server.gm_role_id else "no-gm-role")

    def require_manager(self) -> None:
        if not self.manager:
            raise Refusal("managers-only")

    def require_may_be_gm(self) -> None:
        if not self.may_be_gm:
            raise Refusal("needs-gm-role")


@dataclass(frozen=True)
class FightRef:
    """The fight that a request was made about, and its prompt if the request depends on it."""

    fight_id: int
    prompt: int | None = None

    def any_prompt(self) -> "FightRef":
        return FightRef(self.fight_id)
