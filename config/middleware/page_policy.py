"""Tells the browser that a page may use the site's own files and nothing else, and may not be framed.

A page with inline elements brings its own policy. django-csp would build one for each reply, at a twentieth
of a move's cost.
"""

import re
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from games.views.fragments import Fragment
from games.views.inlined import page_policy

POLICY = page_policy()
# Anyone can write what these show. A list's own page decides for itself, since a curator may feature it.
OF_A_LIST = re.compile(r"/\w+/(lists/|[\w-]+/list/|list/[^/]+/.)")


def middleware(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    def add_policy(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        # A fragment joins a page, whose policy then holds for it.
        if not isinstance(response, Fragment):
            response.headers.setdefault("Content-Security-Policy", POLICY)
            if OF_A_LIST.match(request.path):
                response["X-Robots-Tag"] = "noindex"
        return response

    return add_policy
