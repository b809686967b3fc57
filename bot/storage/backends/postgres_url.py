"""A libpq URL made fit for asyncpg, which sends the server any parameter that it does not know."""

import logging
import ssl
from dataclasses import dataclass

from sqlalchemy import URL

from bot.storage.errors import UnusableDatabase

log = logging.getLogger(__name__)

_CONNECTING = 5  # seconds
_ENCRYPTED = ("require", "verify-ca", "verify-full")

# The bot has the server send probes, more often than these usually ask.
_PROBES = (
    "keepalives",
    "keepalives_idle",
    "keepalives_interval",
    "keepalives_count",
    "tcp_user_timeout",
)
_KNOWN_TO_ASYNCPG = (
    "sslmode",
    "sslcert",
    "sslkey",
    "sslrootcert",
    "sslcrl",
    "sslpassword",
    "sslnegotiation",
    "ssl_min_protocol_version",
    "ssl_max_protocol_version",
    "gsslib",
)
# The values that ask for nothing more than asyncpg does.
_MET = {
    "channel_binding": ("disable", "prefer"),
    "gssencmode": ("disable", "prefer"),
    "gssdelegation": ("0",),
    "sslcompression": ("0",),
    "sslsni": ("1",),
    "sslcertmode": ("allow",),
    "load_balance_hosts": ("disable",),
    "client_encoding": ("utf8", "utf-8", "auto"),
    "pgbouncer": ("false",),
}
# Refused here, since the server would object only once it has the password.
_SECURITY = ("ssl", "gss", "require", "channel", "hostaddr")
_ADVICE = {
    "channel_binding": "it needs encryption, so remove sslmode=disable",
    "pgbouncer": "use the direct address, since a pooler cannot hold the bot's locks",
    "ssl": "use sslmode alone",
    "requiressl": "use sslmode alone",
}


@dataclass(frozen=True)
class PostgresAddress:
    dsn: str
    timeout: int | None
    application_name: str

    @classmethod
    def of(cls, url: URL) -> "PostgresAddress":
        """Raises `UnusableDatabase`, naming a parameter that cannot be honoured."""
        query = {name: values[-1] for name, values in url.normalized_query.items()}
        timeout = _timeout(query.pop("connect_timeout", str(_CONNECTING)))
        fallback = query.pop("fallback_application_name", "escarmouche")
        application_name = query.pop("application_name", fallback)
        _older_spellings(query)
        _channel_binding(query)
        _system_certificates(query)
        kept = {name: value for name, value in query.items() if _is_passed_on(name, value)}
        dsn = url.set(drivername="postgresql", query=kept).render_as_string(hide_password=False)
        return cls(dsn, timeout, application_name)


def _timeout(text: str) -> int | None:
    try:
        return max(0, int(text)) or None
    except ValueError:
        raise UnusableDatabase("DATABASE_URL: connect_timeout must be whole seconds") from None


def _older_spellings(query: dict[str, str]) -> None:
    for name in ("ssl", "requiressl"):
        value = query.get(name, "").lower()
        mode = {"true": "require", "1": "require"}.get(value, value)
        if mode in _ENCRYPTED and query.setdefault("sslmode", mode) in _at_least(mode):
            del query[name]


def _at_least(mode: str) -> tuple[str, ...]:
    return _ENCRYPTED[_ENCRYPTED.index(mode) :]


def _channel_binding(query: dict[str, str]) -> None:
    """It guards against a false server. asyncpg lacks it, so the certificate is checked instead."""
    if query.get("channel_binding") == "require" and query.get("sslmode") != "disable":
        del query["channel_binding"]
        query["sslmode"] = "verify-full"
        query.setdefault("sslrootcert", "system")
        log.info("DATABASE_URL: channel_binding=require is met by sslmode=verify-full")


def _system_certificates(query: dict[str, str]) -> None:
    """As in libpq: anyone can get a public certificate, so its host name must be checked."""
    if query.get("sslrootcert") != "system":
        return
    if query.setdefault("sslmode", "verify-full") != "verify-full":
        raise UnusableDatabase("DATABASE_URL: sslrootcert=system needs sslmode=verify-full")
    bundle = ssl.get_default_verify_paths().cafile
    if bundle is None:
        raise UnusableDatabase("DATABASE_URL: sslrootcert=system found nothing: name a file")
    query["sslrootcert"] = bundle


def _is_passed_on(name: str, value: str) -> bool:
    if name in _PROBES or value.lower() in _MET.get(name, ()):
        return False
    if name in _MET or (name.lower().startswith(_SECURITY) and name not in _KNOWN_TO_ASYNCPG):
        # Only the value of a known parameter is quoted: another may be a secret.
        shown = f"{name}={value}" if name in _MET else name
        advice = _ADVICE.get(name, "remove it if you can do without")
        raise UnusableDatabase(f"DATABASE_URL: the driver cannot honour {shown}: {advice}")
    return True
