"""Bounds the sessions that one public address can begin.

A total for the site would let one stranger shut everyone out, or push real players' progress out.
"""

from games import limits
from games.session.quotas import is_public, spend_quota


class TooManyNewcomers(Exception):
    pass


def admit(address: str) -> None:
    if is_public(address) and not spend_quota(limits.NEWCOMERS_AN_ADDRESS, address):
        raise TooManyNewcomers
