from collections.abc import Iterator
from contextlib import contextmanager

from django.http import HttpRequest
from django.middleware.csrf import get_token


@contextmanager
def keeping_csrf_token(request: HttpRequest) -> Iterator[None]:
    """A login changes the token, which would break the forms of a game that is open in another tab.

    The change guards against a token planted beforehand. Django's check of the Origin header does too.
    """
    token = request.META.get("CSRF_COOKIE")
    yield
    if token:
        request.META["CSRF_COOKIE"] = token
        # Has the middleware send it again, over the cookie that the login view set.
        get_token(request)
