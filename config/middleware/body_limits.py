"""Refuses a request by its declared size, before any of it is parsed."""

from collections.abc import Callable
from wsgiref.types import WSGIEnvironment

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from config.middleware.cookie_header import well_formed_cookies

PLAYER_LIMIT = 2 * 1024 * 1024
STAFF_LIMIT: int = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
STAFF_PATH = "/admin/"


def largest_plausible_body(environ: WSGIEnvironment) -> int:
    """How much is worth receiving from someone whose login has not been looked up yet."""
    has_login_cookie = settings.SESSION_COOKIE_NAME in well_formed_cookies(environ.get("HTTP_COOKIE", ""))
    return STAFF_LIMIT if has_login_cookie and environ["PATH_INFO"].startswith(STAFF_PATH) else PLAYER_LIMIT


def middleware(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    def refuse_if_too_large(request: HttpRequest) -> HttpResponse:
        length = request.META.get("CONTENT_LENGTH", "")
        size = int(length) if str(length).isdecimal() else 0
        if size > PLAYER_LIMIT and not (size <= STAFF_LIMIT and _is_staff_at_work(request)):
            return render(request, "413.html", status=413)
        return get_response(request)

    return refuse_if_too_large


def _is_staff_at_work(request: HttpRequest) -> bool:
    return request.path.startswith(STAFF_PATH) and request.user.is_staff
