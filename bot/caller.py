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
    def may_be_gm(self) -> bool:
        role = self.server.gm_role_id
        return self.manager or role is None or role in self.role_ids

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
