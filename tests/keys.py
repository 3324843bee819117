"""Keys and signing in, through the pages' own forms."""

import re

from django.test import Client

from tests.games.ways.scriptless import Scriptless


def key_in(html):
    return re.search(r"data-player-key[^>]*>([^<]*)", html)[1]


def make_key(client, name="Ana"):
    return key_in(Scriptless(client).open("/me/").fill_in(name=name).response.text)


def sign_in(key, client=None, is_own=False):
    """Returns the client, which is a new device unless one is given."""
    client = client or Client()
    Scriptless(client).open("/me/sign-in/").fill_in(key=key, **({"own": "on"} if is_own else {}))
    return client


def sign_out(client):
    Scriptless(client).open("/me/").press(data_action="sign-out")


def name_on(client):
    """Of whoever the home page says is signed in."""
    badge = re.search(r'id="badge".*?<bdi>(.*?)</bdi>', client.get("/").text, re.DOTALL)
    return badge and badge[1]


def close_browser(client):
    for name in [name for name, cookie in client.cookies.items() if not cookie["max-age"]]:
        del client.cookies[name]
