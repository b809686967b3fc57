"""simcord says that everyone reads American English. This lets them read something else."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

from simcord import interactions

from bot.text.words import Language

LOCALES: dict[Language, str] = {"en": "en-US", "fr": "fr"}


@contextmanager
def speaking(server: Language, readers: Mapping[int, Language] | None = None) -> Iterator[None]:
    """`readers` holds, by user id, those whose own language is not the server's."""
    original = interactions.base_payload

    def base_payload(*arguments: Any, **options: Any) -> Any:
        record, payload = original(*arguments, **options)
        payload["locale"] = LOCALES[(readers or {}).get(options["user_id"], server)]
        if "guild_locale" in payload:
            payload["guild_locale"] = LOCALES[server]
        return record, payload

    with patch.object(interactions, "base_payload", base_payload):
        yield
