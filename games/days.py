"""The player's own calendar. A script tells the server their time zone; without one it is UTC."""

from datetime import UTC, date, datetime, tzinfo
from functools import lru_cache
from zoneinfo import ZoneInfo

from django.http import HttpRequest
from django.utils import timezone

FIRST_DAY = date(2026, 1, 1)
ZONE_COOKIE = "zone"


def number_of(day: date) -> int:
    return (day - FIRST_DAY).days + 1


def local_now(request: HttpRequest) -> datetime:
    return timezone.now().astimezone(_zone(request.COOKIES.get(ZONE_COOKIE, "")[:64]))


@lru_cache(maxsize=64)
def _zone(name: str) -> tzinfo:
    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError, TypeError, ImportError):
        return UTC
