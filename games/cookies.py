from datetime import timedelta

from django.conf import settings
from django.http import HttpResponse

# The longest that browsers keep a cookie.
LIFETIME = timedelta(days=400)


def set_lasting_cookie(response: HttpResponse, name: str, value: str) -> None:
    secure = settings.SESSION_COOKIE_SECURE
    response.set_cookie(name, value, max_age=LIFETIME, secure=secure, httponly=True, samesite="Lax")
