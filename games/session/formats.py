"""How a session's entries are written down, in the database and in backups."""

from collections.abc import Callable
from typing import Any, TypeVar

import msgspec

T = TypeVar("T")

FORMAT = 2
# For each old format, what turns an entry's name and JSON value into the next format's value.
UPGRADES: dict[int, Callable[[str, Any], Any]] = {
    # Format 2 only adds fields. Its number keeps an older server from dropping them.
    1: lambda name, value: value,
}


class NewerFormat(Exception):
    """A later release wrote this. It must be left as it is."""


def encode(value: object) -> str:
    return msgspec.json.encode(value).decode()


def decode(name: str, format: int, text: str, kind: type[T]) -> T:
    if format == FORMAT:
        return msgspec.json.decode(text, type=kind)
    if format > FORMAT:
        raise NewerFormat(format)
    value = msgspec.json.decode(text)
    for old in range(format, FORMAT):
        value = UPGRADES[old](name, value)
    return msgspec.convert(value, kind, str_keys=True)
