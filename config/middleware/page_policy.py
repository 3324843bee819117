"""Tells the browser that a page may use the site's own files and nothing else, and may not be framed.

The policy never varies, so it is a constant. django-csp would build it for each reply, at a twentieth of a
move's cost.
"""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from games.views.fragments import Fragment
from games.views.inlined import SCRIPT_HASHES, STYLE_HASHES

POLICY = (
    f"default-src 'self'; style-src 'self' {STYLE_HASHES}; script-src 'self' {SCRIPT_HASHES}; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'"
)


def middleware(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    def add_policy(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        # A fragment joins a page, whose policy then holds for it.
        if not isinstance(response, Fragment):
            response["Content-Security-Policy"] = POLICY
        return response

    return add_policy
