"""Making a file fit in a message."""

from collections.abc import Callable
from io import BytesIO
from typing import ParamSpec
from zipfile import ZIP_DEFLATED, ZipFile

from rules.refusal import Refusal

MEBIBYTE = 1 << 20
LARGEST_FILE = 10 * MEBIBYTE

_P = ParamSpec("_P")


def packed(
    name: str, write: Callable[_P, bytes], /, *args: _P.args, **kwargs: _P.kwargs
) -> tuple[str, bytes]:
    """The file as it is if it fits, or else zipped."""
    data = write(*args, **kwargs)
    if len(data) <= LARGEST_FILE:
        return name, data
    archive = zipped(name, data)
    if (size := len(archive)) > LARGEST_FILE:
        raise Refusal("export-too-big", size=-(-size // MEBIBYTE), limit=LARGEST_FILE // MEBIBYTE)
    return f"{name}.zip", archive


def zipped(name: str, data: bytes) -> bytes:
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr(name, data)
    return file.getvalue()
