import pytest

from games.views.inlined import SCRIPT_HASHES, STYLE_HASHES


@pytest.mark.django_db
@pytest.mark.parametrize("path", ["/", "/en/quintet/", "/admin/login/", "/nothing/", "/worker.js"])
def test_every_page_allows_only_its_own_scripts_and_no_framing(client, path):
    headers = client.get(path).headers

    assert set(headers["Content-Security-Policy"].split("; ")) == {
        "default-src 'self'",
        f"style-src 'self' {STYLE_HASHES}",
        f"script-src 'self' {SCRIPT_HASHES}",
        "base-uri 'none'",
        "form-action 'self'",
        "frame-ancestors 'none'",
        "object-src 'none'",
    }
    assert headers["X-Frame-Options"] == "DENY"
    # A link's token must not follow a player to another site.
    assert headers["Referrer-Policy"] == "same-origin"
