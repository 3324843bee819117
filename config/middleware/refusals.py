"""The pages for requests that the gateway turns away. They need no database."""

from collections.abc import Callable
from wsgiref.types import WSGIEnvironment

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from config.middleware.cookie_header import well_formed_cookies
from games.players import preferences

REFUSAL = "tinygames.refusal"
PAGES = {431: "hosting/too_many_cookies.html", 503: "hosting/busy.html"}
KEPT_HEADERS = ["HTTP_HOST", "HTTP_ACCEPT_LANGUAGE"]


def refusal_of(environ: WSGIEnvironment, status: int) -> WSGIEnvironment:
    """A request for that status's page, in the visitor's language and theme."""
    chosen = well_formed_cookies(environ.get("HTTP_COOKIE", "")).get(preferences.COOKIE, [""])[0]
    return (
        {name: value for name, value in environ.items() if not name.startswith(("HTTP_", "CONTENT_"))}
        | {name: environ[name][:300] for name in KEPT_HEADERS if name in environ}
        | {"HTTP_COOKIE": f"{preferences.COOKIE}={chosen}", "PATH_INFO": "/", "QUERY_STRING": ""}
        | {REFUSAL: status}
    )


def middleware(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    def show_refusal(request: HttpRequest) -> HttpResponse:
        if not (status := request.META.get(REFUSAL)):
            return get_response(request)
        response = render(request, PAGES[status], status=status)
        response["Cache-Control"] = "no-store"
        if status == 503:
            response["Retry-After"] = "5"
        return response

    return show_refusal
