from urllib.parse import unquote

import pytest
from django.test import Client

from tests.words import add_words

pytestmark = pytest.mark.django_db
QUINTET = "/en/quintet/"
OVER_HTTPS = {"Origin": "https://testserver", "HX-Request": "true"}


def post(headers):
    return Client(enforce_csrf_checks=True).post(QUINTET, headers=headers)


def test_behind_https_with_no_public_address_the_player_and_the_log_are_told(caplog):
    response = post(OVER_HTTPS | {"Accept-Language": "fr"})

    reason = unquote(response["X-Reason"])
    assert response.status_code == 403
    assert response["X-Reason"].isascii()
    assert reason.startswith("Le site n’est pas configuré")
    assert reason in response.text
    assert "set TINYGAMES_URL" in caplog.text


def test_a_form_from_another_site_blames_no_setting(caplog):
    response = post({"Origin": "https://elsewhere.example", "Sec-Fetch-Site": "cross-site"})

    assert response.status_code == 403
    assert "TINYGAMES_URL" not in response.text + caplog.text


def test_a_host_that_is_not_the_public_one_is_blamed_on_the_setting(client, settings, caplog):
    settings.PUBLIC_URL, settings.ALLOWED_HOSTS = "https://games.example.org", ["games.example.org"]
    response = client.get("/")

    assert response.status_code == 400
    assert "TINYGAMES_URL" in response.text
    assert "TINYGAMES_URL, https://games.example.org" in caplog.text


def test_a_proxy_that_is_not_named_is_mentioned_once(client, caplog):
    for _ in range(2):
        client.get("/", headers={"X-Forwarded-For": "192.0.2.1"})
    assert caplog.text.count("TINYGAMES_PROXIES") == 1


@pytest.mark.parametrize("year", [1971, 2025])
def test_a_clock_from_before_the_first_daily_breaks_no_page(client, clock, year):
    add_words("otter")
    clock.now = clock.now.replace(year=year)

    for page in ("/", QUINTET, "/en/statistics/", f"{QUINTET}calendar/"):
        assert client.get(page, follow=True).status_code == 200, page
    assert "no puzzle on that day" in client.get(f"{QUINTET}daily/", follow=True).text


def test_a_malformed_host_is_a_bad_request(client):
    assert client.get("/", headers={"Host": "my_host"}).status_code == 400
