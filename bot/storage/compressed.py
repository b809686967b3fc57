"""A column of JSON that is kept compressed, and is read and written as text."""

import zlib

import sqlalchemy as sa


class CompressedJson(sa.TypeDecorator[str]):
    """SQL cannot search it."""

    impl = sa.LargeBinary
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: sa.Dialect) -> bytes | None:
        return None if value is None else zlib.compress(value.encode(), zlib.Z_BEST_SPEED)

    def process_result_value(self, value: bytes | None, dialect: sa.Dialect) -> str | None:
        return None if value is None else decompressed(value)


def decompressed(stored: bytes) -> str:
    """Earlier releases left plain text. Damage is found where the value is parsed."""
    try:
        return zlib.decompress(stored).decode(errors="replace")
    except zlib.error:
        return stored.decode(errors="replace")
