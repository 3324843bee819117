"""Bounds the sessions that one address can begin.

A total for the site would let one stranger shut everyone out, or push real players' progress out. The counts
stay in each worker's memory, so that no address is ever stored.
"""

from contextlib import suppress
from ipaddress import IPv6Address, ip_address, ip_network

from django.core.cache import cache

from games import limits

DAY_IN_SECONDS = 24 * 60 * 60


class TooManyNewcomers(Exception):
    pass


def admit(address: str) -> None:
    if network := _public_network(address):
        key = f"newcomers/{network}"
        cache.add(key, 0, DAY_IN_SECONDS)
        # The count may expire between the two calls.
        with suppress(ValueError):
            if cache.incr(key) > limits.NEWCOMERS_A_DAY:
                raise TooManyNewcomers


def _public_network(address: str) -> str | None:
    """None for a private address, which is the host's own network or a proxy that stands for everyone."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return None
    if isinstance(parsed, IPv6Address) and parsed.ipv4_mapped:
        parsed = parsed.ipv4_mapped
    # One IPv6 subscriber may hold a whole /48.
    prefix = 48 if parsed.version == 6 else 32
    return str(ip_network((parsed, prefix), strict=False)) if parsed.is_global else None
