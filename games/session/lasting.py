from datetime import timedelta

from django.conf import settings
from django.http import HttpResponse

# The longest that browsers keep a cookie.
LIFETIME = timedelta(days=400)


def set_lasting_cookie(response: HttpResponse, name: str, value: str) -> None:
    response.set_cookie(name, value, secure=settings.SESSION_COOKIE_SECURE, httponly=True, samesite="Lax")
    # Set apart, or Django would also work out an expiry date, which no browser now needs.
    response.cookies[name]["max-age"] = int(LIFETIME.total_seconds())
