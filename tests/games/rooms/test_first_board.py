import re

from django.test import Client

from games.views.rooms import member
from tests.games.rooms.people import Host, Pupil

TOKEN = re.compile(r'name="csrfmiddlewaretoken" value="(\w+)"')
RACERS = {
    "Ana": {},
    "Ben": {},
    "<b>x</b>": {},
    "Zoë": {"Accept-Language": "de"},
    "Dark": {},
    "Afar": {"Host": "localhost"},
}


def test_the_shared_first_board_is_the_page_that_each_would_have_had(clock, monkeypatch, settings):
    settings.ALLOWED_HOSTS = ["testserver", "localhost"]
    host = Host(teams=2)
    racers = {name: Pupil(host.code, Client(headers=headers)) for name, headers in RACERS.items()}
    for name, racer in racers.items():
        racer.join(name)
    racers["Dark"].client.cookies["preferences"] = "theme=dark"
    host.begin(clock)

    def pages():
        replies = [racer.client.get(racer.url) for racer in racers.values()]
        cookies = [reply.cookies["player"].value for reply in replies]
        return [(TOKEN.sub("", reply.text), dict(reply.headers)) for reply in replies], cookies

    shared = pages()
    monkeypatch.setattr(member, "wants_first_board", lambda request, race: False)
    assert shared == pages()


def test_it_is_drawn_once_and_each_plays_on_with_a_token_of_their_own(host, clock):
    ana, ben = host.admit("Ana", "Ben")
    host.begin(clock)
    assert ana.client.get(ana.url).templates
    ben.client.handler.enforce_csrf_checks = True
    shared = ben.client.get(ben.url)
    assert not shared.templates
    form = ben.look().form("skip") | {"csrfmiddlewaretoken": TOKEN.search(shared.text)[1]}
    assert ben.client.post(ben.url, form).status_code == 302
    assert ben.look().round != ana.look().round
