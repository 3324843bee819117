"""Who a request is from, when it has come through the proxies that the host has named."""

import re
from collections.abc import Iterable
from functools import cache
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.conf import settings

# Some proxies add the port: 192.0.2.1:4711, or [2001:db8::1]:4711.
WITH_PORT = re.compile(r"\[(.+)\](?::\d+)?|([\d.]+):\d+")
MOST_HOPS = 10


def behind_proxies(site: WSGIApplication) -> WSGIApplication:
    def believe_them(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if "HTTP_X_FORWARDED_FOR" in environ and _is_proxy(environ["REMOTE_ADDR"]):
            environ["REMOTE_ADDR"] = client_address(environ)
            if (scheme := environ.get("HTTP_X_FORWARDED_PROTO")) in ("http", "https"):
                environ["wsgi.url_scheme"] = scheme
        return site(environ, start_response)

    return believe_them


def client_address(environ: WSGIEnvironment) -> str:
    """Each proxy adds whom it heard from. What stands before the first stranger is their own invention."""
    address: str = environ["REMOTE_ADDR"]
    for hop in reversed(environ.get("HTTP_X_FORWARDED_FOR", "").split(",")[-MOST_HOPS:]):
        if not (_is_proxy(address) and (heard_from := _parsed(hop))):
            break
        address = str(heard_from)
    return address


def _is_proxy(address: str) -> bool:
    parsed = _parsed(address)
    return parsed is not None and any(parsed in network for network in _networks(*settings.TRUSTED_PROXIES))


@cache
def _networks(*names: str) -> list[IPv4Network | IPv6Network]:
    return [ip_network(name) for name in names]


def _parsed(text: str) -> IPv4Address | IPv6Address | None:
    text = text.strip()
    if match := WITH_PORT.fullmatch(text):
        text = match[1] or match[2]
    try:
        address = ip_address(text.partition("%")[0])
    except ValueError:
        return None
    return address.ipv4_mapped or address if isinstance(address, IPv6Address) else address
