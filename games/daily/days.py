"""The player's own calendar. A script tells the server their time zone; without one it is UTC."""

import re
from datetime import UTC, date, datetime, timedelta, tzinfo
from datetime import timezone as fixed_zone
from functools import lru_cache
from zoneinfo import ZoneInfo

from django.http import HttpRequest
from django.utils import timezone

FIRST_DAY = date(2026, 1, 1)
ZONE_COOKIE = "zone"
# What a browser reports when the device is set to an offset and not to a place.
OFFSET = re.compile(r"(?:GMT|UTC)?([+-])([0-9]{1,2})(?::?([0-5][0-9]))?")
WESTERNMOST, EASTERNMOST = timedelta(hours=-12), timedelta(hours=14)


def number_of(day: date) -> int:
    return (day - FIRST_DAY).days + 1


def local_now(request: HttpRequest) -> datetime:
    return timezone.now().astimezone(_zone(request.COOKIES.get(ZONE_COOKIE, "")[:64]))


@lru_cache(maxsize=64)
def _zone(name: str) -> tzinfo:
    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError, TypeError, ImportError):
        return _offset(name) or UTC


def _offset(name: str) -> tzinfo | None:
    if not (match := OFFSET.fullmatch(name)):
        return None
    sign, hours, minutes = match.groups("0")
    offset = timedelta(hours=int(sign + hours), minutes=int(sign + minutes))
    return fixed_zone(offset) if WESTERNMOST <= offset <= EASTERNMOST else None
