"""How often one address, or one device, may do a thing, counted across all workers and servers.

No address is stored. Each falls into one of 65,536 buckets, by the site's secret and anew in every period, so
a bucket stands for tens of thousands of possible addresses.
"""

from datetime import UTC, datetime
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from django.db import connection
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.limits import Quota
from games.models import QuotaUse

BUCKET_BYTES = 2
EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
SPEND = """
    INSERT INTO games_quotause AS known (key, expires, times) VALUES (%s, %s, 1)
    ON CONFLICT (key) DO UPDATE SET times = known.times + 1 WHERE known.times < %s
"""


def spend_quota(quota: Quota, address: str) -> bool:
    """False if the address has none left. A transaction that is rolled back has spent nothing."""
    key, expires = _bucket(quota, address)
    with connection.cursor() as cursor:
        cursor.execute(SPEND, [key, connection.ops.adapt_datetimefield_value(expires), quota.most])
        return bool(cursor.rowcount)


def has_quota(quota: Quota, address: str) -> bool:
    return times_spent(quota, address) < quota.most


def times_spent(quota: Quota, address: str) -> int:
    return sum(QuotaUse.objects.filter(key=_bucket(quota, address)[0]).values_list("times", flat=True))


def _bucket(quota: Quota, address: str) -> tuple[str, datetime]:
    """Its key, and when it is emptied."""
    period = (timezone.now() - EPOCH) // quota.period
    name = f"{quota.name}/{period}"
    bucket = salted_hmac(name, _subscriber(address), algorithm="sha256").digest()[:BUCKET_BYTES].hex()
    return f"{name}/{bucket}", EPOCH + (period + 1) * quota.period


def is_public(address: str) -> bool:
    """A private address is on the host's own network, or is a proxy that stands for everyone."""
    parsed = _parsed(address)
    return parsed is not None and parsed.is_global


def _subscriber(address: str) -> str:
    parsed = _parsed(address)
    if isinstance(parsed, IPv6Address) and parsed.is_global:
        # One subscriber may hold a whole /48.
        return str(ip_network((parsed, 48), strict=False))
    return str(parsed or address)


def _parsed(address: str) -> IPv4Address | IPv6Address | None:
    try:
        parsed = ip_address(address)
    except ValueError:
        return None
    return parsed.ipv4_mapped or parsed if isinstance(parsed, IPv6Address) else parsed
