from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import REASON_NO_CSRF_COOKIE, get_token
from django.shortcuts import render
from django.utils.translation import gettext


def sorry(request: HttpRequest, heading: str, reason: object, status: int) -> HttpResponse:
    return render(request, "pages/sorry.html", {"heading": heading, "reason": reason}, status=status)


def perhaps_signed_out(request: HttpRequest, heading: str, reason: str, status: int) -> HttpResponse:
    """For a page that its owner may have bookmarked, on a device that has since forgotten them."""
    return render(
        request, "me/perhaps_signed_out.html", {"heading": heading, "reason": reason}, status=status
    )


def cookies(request: HttpRequest, status: int = 200) -> HttpResponse:
    reason = gettext(
        "Your game is kept on the server, so that the answer stays secret. A cookie is how the server knows "
        "which game is yours. Allow cookies for this site, then try again. They track nothing."
    )
    return sorry(request, gettext("The game needs a cookie"), reason, status)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    # A new cookie, if the old one was cleared, lets the next try succeed.
    get_token(request)
    if reason == REASON_NO_CSRF_COOKIE:
        return cookies(request, status=403)
    return render(request, "403.html", status=403)


def is_from_script(request: HttpRequest) -> bool:
    return bool(request.htmx) or request.headers.get("Accept") == "text/event-stream"  # type: ignore[attr-defined]


def fetch_page_again() -> HttpResponse:
    """For a script whose page is no longer true."""
    return HttpResponse(status=409, headers={"HX-Refresh": "true"})
