"""Every route gets malformed paths, queries, cookies and fields. `answered` says what must hold.

A request starts from what the route's own page offers, so that it gets past the first check. Set EXAMPLES to
search for longer.
"""

import os
import re
from datetime import date
from html import unescape
from itertools import product
from urllib.parse import quote, urlencode, urlsplit
from zlib import crc32

import pytest
from django.apps import apps
from django.contrib.auth.models import Group
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection, transaction
from django.test import Client
from django.urls import URLResolver, get_resolver
from django.utils import timezone
from hypothesis import Phase, given, seed, settings
from hypothesis import strategies as st

from games.backends import GAMES
from games.models import Challenge, Heat, Invitation, Member, Room, WordRequest
from games.staff.links import new_link
from lexicon.models import BlockedWord, Word, WordImport, WordList
from tests.games.rooms.people import Host, Pupil
from tests.keys import make_key
from tests.player import Player
from tests.staff import member_of
from tests.words import add_words

EXAMPLES = int(os.environ.get("EXAMPLES", 12))
PARAMETER = re.compile(r"\(\?P<(\w+)>[^)]*\)|<(?:\w+:)?(\w+)>")
# Read by some view without being on any page that a GET shows.
UNLISTED_FIELDS = ["move", "guess", "confirm", "signed", "backup", "action", "_selected_action", "next", "as"]
UNLISTED_QUERIES = ["q", "o", "p", "next", "term", "_to_field", "_popup", "_changelist_filters", "id__in"]
UNLISTED_LOOKUPS = ["id__in", "id__regex", "groups__id__in"]
TYPED_FIELDS = ["name", "username", "password", "title", "spelling", "word", "pasted"]
# One row of an editable list stands for all.
WORTH_SPOILING = re.compile(r"(?!csrfmiddlewaretoken|form-[1-9])")
COOKIES = ["player", "as", "preferences", "zone", "messages", "csrftoken", "django_language"]

MARKUP, ELSEWHERE = "\"'><x-typed>", "//elsewhere.invalid/"
AWKWARD = [
    *[MARKUP, ELSEWHERE, f"https:{ELSEWHERE}", "/\\elsewhere.invalid"],
    *["", " ", "\0", "a\0b", "a\r\nb", "ß" * 300, "İ", "%", "../..", "//[", "<b>", "{}", "[]", "null"],
    *["-1", "0", "1.5", "²", "٣", "9" * 30, "9" * 5000, "0001-01-01", "9999-12-31", "2026-02-30"],
]
# What a database fails on: PostgreSQL on a NUL, both on a number beyond 64 bits.
INDIGESTIBLE = ["a\0b", "9" * 30]
WRITTEN_TABLE = re.compile(r'\s*(?:INSERT (?:OR \w+ )?INTO|UPDATE|DELETE FROM) "?(\w+)')
# What even a look or a refusal may write: counts, locks, the day's puzzle, and who opened a host's link.
BOOKKEEPING = {
    *["games_quotause", "axes_accessattempt", "lexicon_edition", "lexicon_submission"],
    *["games_dailypuzzle", "games_roomhost"],
}
# Only a query can name a lookup, and so be taken for a pattern.
BROKEN_PATTERN = "("
junk = st.sampled_from(AWKWARD) | st.text(st.characters(exclude_categories=["Cs"]), max_size=12)
verbs = st.sampled_from(["guess", "place", "take", "letter", "hint", "report:name", "vouch"])
moves = st.builds("{}:{}".format, verbs, junk)
files = st.builds(SimpleUploadedFile, st.sampled_from(["a.csv", "a.xlsx", "a.json"]), st.binary(max_size=40))


def routes(patterns, prefix="/"):
    for each in patterns:
        route = prefix + str(each.pattern).strip("^$")
        yield from routes(each.url_patterns, route) if isinstance(each, URLResolver) else [route]


ROUTES = list(routes(get_resolver().url_patterns))
OF_A_CLASS = re.compile(
    r"/(work|cards?|gradebook|hardest|name|add|merge|shut-out|race|results|next)/|>/<int:number>/"
)


@pytest.fixture
def tokens(db, admin_user, route):
    """Gives the routes something to find. Returns the token of each kind of link, by a part of its route."""
    add_words("crane", "otter", "lemon", "tide", "planet")
    add_words("melon", status=Word.Status.PENDING)
    word_list = WordList.objects.create(title="Pets", slug="pets", language="en", edit_token="private")
    add_words("horse", word_list=word_list)
    BlockedWord.objects.create(language="en", spelling="badly", kind=BlockedWord.Kind.NEVER_SHOWN)
    WordImport.objects.create(language="en", data=b"tiger", author=admin_user)
    WordRequest.objects.create(language="en", keys="zesty", players=1)
    Group.objects.create(name="Visitors")
    player = Player("/en/quintet/daily/")
    player.client.post("/en/challenge/", {"word": "crane", "game": "quintet"})
    return (_room_tokens(route) if route.startswith(("/rooms/", "/join/")) else {}) | {
        "/list/": word_list.token,
        "/challenge/": Challenge.objects.get().token,
        "/me/": make_key(_with_key(Client())),
        "/setup/": Invitation.issue(),
        "/password/": new_link(member_of("Teachers", "teacher"), "key").path.split("/")[2],
    }


def _room_tokens(route):
    """Of a race that has ended, or of a class with homework. The host is its member too."""
    homework = {"kind": "homework", "list": WordList.objects.get().token} if OF_A_CLASS.search(route) else {}
    host = Host(client=_as_host(Client()), **homework)
    Pupil(host.code, host.client).join()
    Heat.objects.update(starts=timezone.now(), ends=timezone.now())
    Room.objects.update(stamp="ended")
    return {"/host/link/": host.room.token}


def _as_host(client):
    client.cookies["player"] = "h" * 32
    return client


def _with_key(client):
    client.cookies["player"] = "k" * 32
    return client


def real_values(route, name, tokens):
    if name == "token" and "/lists/" in route:
        return ["private"]
    if route.startswith("/me/"):
        return [tokens["/me/"]]
    if name in ("code", "typed"):
        return [Room.objects.get().code]
    if name == "number":
        return [str(Member.objects.get().pk) if "/members/" in route else "1"]
    if name == "token":
        return [token for part, token in tokens.items() if part in route] or ["unknown"]
    if known := {"language": ["en", "de"], "game": list(GAMES), "day": [str(date.today())]}.get(name):  # noqa: DTZ011
        return known
    models = [m for m in apps.get_models() if f"/{m._meta.model_name}/" in route] or [Word, WordRequest]
    return [str(pk) for model in models for pk in model.objects.values_list("pk", flat=True)] or ["1"]


def draw_path(draw, route, tokens):
    def value(parameter):
        name = parameter[1] or parameter[2]
        is_real = draw(st.integers(0, 5)) < 5
        return quote(draw(st.sampled_from(real_values(route, name, tokens)) if is_real else junk), safe="")

    return PARAMETER.sub(value, route)


def offered_fields(html):
    """Each control's name, with its value or else its first option's."""
    fields = {}
    for tag, option in re.findall(r"(<(?:input|select|textarea|button)[^>]*>)(\s*<option[^>]*>)?", html):
        if name := re.search(r' name="([^"]+)"', tag):
            value = re.search(r' value="([^"]*)"', tag + option)
            fields.setdefault(name[1], unescape(value[1]) if value else "")
    return fields


def draw_values(draw, names, values):
    return draw(st.dictionaries(st.sampled_from(sorted(names)), values, min_size=1, max_size=2))


def rows_of(tables):
    with connection.cursor() as cursor:
        return {name: cursor.execute(f"SELECT * FROM {name} ORDER BY 1").fetchall() for name in tables}


def answered(request, *arguments, **options):
    """Each request is undone, so that all find the same rows."""
    written = set()

    def note_table(execute, sql, *rest):
        written.update(WRITTEN_TABLE.findall(sql)[:1])
        return execute(sql, *rest)

    with transaction.atomic(), connection.execute_wrapper(note_table):
        response = request(*arguments, **options)
        # Whatever page the error handler then chose for it.
        if response.exc_info:
            raise response.exc_info[1]
        must_change_nothing = response.request["REQUEST_METHOD"] == "GET" or response.status_code >= 400
        after = rows_of(written - BOOKKEEPING if must_change_nothing else [])
        transaction.set_rollback(True)
    assert response.status_code < 500
    assert after == rows_of(after), "a look or a refusal changed something"
    assert urlsplit(response.get("Location", "").replace("\\", "/")).netloc in ("", "testserver")
    if response.get("Content-Type", "").startswith("text/html"):
        page = response.getvalue().decode()
        assert "<x-typed" not in page, "what was sent came back as markup"
        assert "<html" not in page or "Content-Security-Policy" in response
        assert "<h1" in page or response.status_code in (*range(400), 405, 409), "a refusal says nothing"
    return response


def client_for(route, admin_client):
    client = Client(raise_request_exception=False)
    if route.startswith("/admin/") and route != "/admin/login/":
        client.cookies["staff"] = admin_client.cookies["staff"].value
    if route.startswith("/me/"):
        return _with_key(client)
    return _as_host(client) if route.startswith("/rooms/") else client


@pytest.mark.parametrize("route", ROUTES)
def test_a_malformed_request_does_no_harm(route, tokens, admin_client, monkeypatch):
    # The client would copy the context of every template, and an admin page has hundreds.
    monkeypatch.setattr("django.test.client.store_rendered_templates", lambda *_, **__: None)
    send_at_random(route, tokens, admin_client)
    spoil_each_value(route, tokens, admin_client)


def send_at_random(route, tokens, admin_client):
    # Or every route would be sent the same few values.
    @seed(crc32(route.encode()))
    @settings(max_examples=EXAMPLES, phases=[Phase.generate])
    @given(st.data())
    def send_malformed(data):
        client = client_for(route, admin_client)
        path = draw_path(data.draw, route, tokens)
        html = answered(client.get, path).getvalue().decode(errors="replace")
        fields = offered_fields(html)

        queries = {*re.findall(r"[?;](\w+)=", html), *fields, *UNLISTED_QUERIES}
        answered(client.get, f"{path}?{urlencode(draw_values(data.draw, queries, junk))}")

        values = st.one_of(junk, junk, moves, files, st.lists(junk, max_size=3))
        malformed = draw_values(data.draw, {*fields, *UNLISTED_FIELDS}, values)
        headers = data.draw(st.sampled_from([{}, {"HX-Request": "true"}]))
        answered(client.post, path, fields | malformed, headers=headers)

        cookies = draw_values(data.draw, COOKIES, junk)
        answered(client.get, path, headers={"Cookie": urlencode(cookies).replace("&", "; ")})

    send_malformed()


def spoil_each_value(route, tokens, admin_client):
    """Chance seldom spoils one value of a request that is otherwise good, so each gets its turn."""
    client = client_for(route, admin_client)
    real = {a or b: real_values(route, a or b, tokens)[0] for a, b in PARAMETER.findall(route)}

    def path_with(**values):
        return PARAMETER.sub(lambda found: quote((real | values)[found[1] or found[2]], safe=""), route)

    path = path_with()
    html = answered(client.get, path).getvalue().decode(errors="replace")
    offered = offered_fields(html)
    filled = offered | {name: "tiger" for name in offered if not offered[name] and name in TYPED_FIELDS}
    if "action" in offered:
        filled |= {"action": "delete_selected", "_selected_action": "1"}
    queries = {*re.findall(r"[?;](\w+)=", html), *(UNLISTED_LOOKUPS if "changelist" in html else [])}

    for value in [*INDIGESTIBLE, MARKUP, ELSEWHERE]:
        for name in real:
            answered(client.get, path_with(**{name: value}))
            answered(client.post, path_with(**{name: value}), filled)
        for name in filter(WORTH_SPOILING.match, filled):
            answered(client.post, path, filled | {name: value})
    for name, value in product(queries, [*INDIGESTIBLE, BROKEN_PATTERN, MARKUP, ELSEWHERE]):
        answered(client.get, path, {name: value})


def test_what_django_itself_would_fail_on_is_a_bad_request(admin_client):
    admin_client.raise_request_exception = False
    group = Group.objects.create(name="Visitors")
    deletion = f"/admin/auth/group/{group.pk}/delete/?_to_field="
    assert admin_client.get(deletion).status_code == 400
    assert admin_client.post(deletion.partition("?")[0], {"_to_field": ""}).status_code == 400
