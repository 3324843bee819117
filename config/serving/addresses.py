"""Where the server listens, and where people can find it."""

import socket
from ipaddress import IPv4Address

import psutil

# Each with the address by which the machine then reaches itself.
EVERY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def free_address(host: str, port: int) -> str:
    """The host's numeric address. Raises `OSError` unless the port can be had there.

    Granian's workers share their port, and would just as silently share it with another server.
    """
    found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    family, *_, address = min(found, key=lambda each: each[0] != socket.AF_INET)
    socket.create_server(address, family=family).close()
    return str(address[0])


def http_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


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
