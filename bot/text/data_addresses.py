"""A portrait as text, for JSON: a `data:` address, which a browser can open."""

from base64 import b64decode, b64encode

PREFIX = "data:image/"


def data_address(jpeg: bytes) -> str:
    return f"{PREFIX}jpeg;base64,{b64encode(jpeg).decode()}"


def bytes_at(address: str) -> bytes:
    """Empty if the address holds none."""
    try:
        return b64decode(address.partition(";base64,")[2], validate=True)
    except ValueError:
        return b""
