"""Addresses to give to someone else."""

import socket
from ipaddress import IPv4Address

import psutil
import segno
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port, validate_host
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext

# Each with the address by which the machine then reaches itself.
EVERY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}
# On a phone, these would mean the phone.
THIS_MACHINE = [".localhost", "127.0.0.1", "[::1]", "0.0.0.0", "[::]"]


def public_url(request: HttpRequest, path: str) -> str:
    site = settings.PUBLIC_URL or _on_the_network(request)
    return f"{site}{path}" if site else request.build_absolute_uri(path)


def spoken_url(request: HttpRequest, path: str) -> str:
    """To read out, or to copy from paper or a wall."""
    return public_url(request, path).partition("//")[2].rstrip("/")


def _on_the_network(request: HttpRequest) -> str:
    """Where phones find a server that listens to them, if it was opened on its own machine."""
    if request.META["SERVER_NAME"] in EVERY_ADDRESS:
        name, _ = split_domain_port(request.get_host())
        if validate_host(name, THIS_MACHINE) and (addresses := network_addresses()):
            return f"http://{addresses[0]}:{request.get_port()}"
    return ""


def network_addresses() -> list[str]:
    """This machine's addresses, read from its interfaces. The likeliest to reach a phone is first."""
    running = {name for name, state in psutil.net_if_stats().items() if state.isup}
    addresses = [
        IPv4Address(each.address)
        for name, assigned in psutil.net_if_addrs().items()
        for each in assigned
        if name in running and each.family == socket.AF_INET
    ]
    reachable = [address for address in addresses if not (address.is_loopback or address.is_link_local)]
    return sorted(map(str, reachable), key=_unlikeliness)


def _unlikeliness(address: str) -> tuple[bool, bool]:
    # Home routers hand out 192.168.x.x, and containers' bridges take 172.x.x.x.
    return not address.startswith("192.168."), address.startswith("172.")


def qr_code(link: str) -> SafeString:
    code = segno.make_qr(link, error="m")
    svg = code.svg_inline(omitsize=True, light="#fff", svgclass="qr", title=gettext("QR code"))
    return mark_safe(svg.replace("<svg", '<svg role="img"', 1))
