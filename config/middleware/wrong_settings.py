"""Requests that are refused because of a setting. The visitor is told, and the log names the setting."""

import logging
from collections.abc import Callable
from urllib.parse import quote

from django.conf import settings
from django.core.exceptions import DisallowedHost, MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import REASON_BAD_ORIGIN
from django.utils.translation import gettext
from django.views import defaults

from games.views import errors

BAD_ORIGIN = REASON_BAD_ORIGIN.partition("%s")[0]

logger = logging.getLogger(__name__)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if not (reason.startswith(BAD_ORIGIN) and _may_be_from_our_own_page(request)):
        return errors.csrf_failure(request, reason)
    if settings.PUBLIC_URL:
        logger.error("A form came from a page that is not at TINYGAMES_URL, %s", settings.PUBLIC_URL)
    else:
        logger.error(
            "A form came from another address than this server sees, as happens behind HTTPS or a proxy: "
            "set TINYGAMES_URL to the site's public address"
        )
    return _wrong_address(request, status=403)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if not (isinstance(exception, DisallowedHost) and settings.PUBLIC_URL):
        return defaults.bad_request(request, exception)
    logger.warning(
        "A request named another host than TINYGAMES_URL, %s. A proxy must pass the Host header on",
        settings.PUBLIC_URL,
    )
    return _wrong_address(request, status=400)


def middleware(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    """Nothing is refused for this, so each worker says it only once."""
    if settings.TRUSTED_PROXIES:
        raise MiddlewareNotUsed
    has_warned = False

    def notice_a_proxy(request: HttpRequest) -> HttpResponse:
        nonlocal has_warned
        if not has_warned and "HTTP_X_FORWARDED_FOR" in request.META:
            has_warned = True
            logger.warning("A request came through a proxy. If it is yours, name it in TINYGAMES_PROXIES")
        return get_response(request)

    return notice_a_proxy


def _may_be_from_our_own_page(request: HttpRequest) -> bool:
    """Old browsers do not say."""
    return request.headers.get("Sec-Fetch-Site", "same-origin") == "same-origin"


def _wrong_address(request: HttpRequest, status: int) -> HttpResponse:
    reason = gettext("The site is not set up for this address. Ask whoever runs it to check TINYGAMES_URL.")
    response = errors.sorry(request, gettext("Nothing can be saved at this address"), reason, status)
    # For the script that sends moves.
    response["X-Reason"] = quote(reason)
    return response
