import logging
import re

import pytest
from django.db import DataError, IntegrityError, OperationalError, connection
from django.test import Client
from django.urls import include, path

from config.logs import DiscreetFormatter
from config.urls import handler500  # noqa: F401 - this module is the URLconf

TOKEN, ANSWER = "s3cr3t-t0k3n", "crane"
FAULTS = {
    "bug": KeyError,
    "clash": IntegrityError,
    "misfit": DataError,
    "overflow": OverflowError,
    "codeless": OperationalError,
}
pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.urls(__name__)]


def failing_view(request, kind, token):
    try:
        raise ValueError(ANSWER)
    except ValueError as cause:
        raise FAULTS[kind](ANSWER) from cause


def misspelt(request):
    connection.cursor().execute("SELECT expirs FROM games_session")


def read_only(request, token):
    is_sqlite = connection.vendor == "sqlite"
    connection.cursor().execute(
        "PRAGMA query_only = 1" if is_sqlite else "SET default_transaction_read_only = on"
    )
    connection.cursor().execute("DELETE FROM games_session")


urlpatterns = [
    path("misspelt/", misspelt),
    path("outage/<token>/", read_only),
    path("fail/<kind>/<token>/", failing_view),
    path("", include("config.urls")),
]


@pytest.fixture
def client(caplog):
    caplog.handler.setFormatter(DiscreetFormatter())
    return Client(raise_request_exception=False, enforce_csrf_checks=True)


@pytest.mark.parametrize("kind", ["bug", "clash", "misfit", "overflow", "codeless"])
def test_a_bug_is_logged_with_its_route_and_stack_but_no_token_or_answer(client, caplog, kind):
    assert client.get(f"/fail/{kind}/{TOKEN}/").status_code == 500

    assert "500 for GET /fail/<kind>/<token>/" in caplog.text
    assert all(part in caplog.text for part in ("in failing_view", "ValueError", FAULTS[kind].__name__))
    assert TOKEN not in caplog.text
    assert ANSWER not in caplog.text


def test_a_misspelt_column_is_a_bug(client, caplog):
    assert client.get("/misspelt/").status_code == 500
    assert "in misspelt" in caplog.text


def test_an_outage_is_a_503_and_one_line(client, caplog):
    assert client.get(f"/outage/{TOKEN}/").status_code == 503

    (line,) = caplog.text.splitlines()
    assert re.search(r"503 for GET /outage/<token>/: \S+ (SQLITE_READONLY|25006), from the database of", line)


@pytest.mark.parametrize(
    "route", ["/setup/{}/", "/me/sign-in/{}/", "/en/quintet/challenge/{}/", "/en/list/{}/", "/no/{}/"]
)
def test_no_refusal_logs_a_token(client, caplog, route):
    caplog.set_level(logging.WARNING, "django.request")
    address = route.format(TOKEN)

    client.get(address)
    client.post(address, secure=True, headers={"Referer": f"https://elsewhere.example{address}"})

    assert caplog.records
    assert TOKEN not in caplog.text
