import os
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import django
from django.conf import settings

from config.middleware.proxies import behind_proxies
from config.serving.handler import Handler


def _over_https(site: WSGIApplication) -> WSGIApplication:
    """Requests to an https address can only have come through a proxy that ended TLS.

    Taking that for granted needs no header, and spares a host who named no proxy an endless redirect.
    """

    def assume_https(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        environ["wsgi.url_scheme"] = "https"
        return site(environ, start_response)

    return assume_https


os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup(set_prefix=False)
application: WSGIApplication = Handler()
if settings.TRUSTED_PROXIES:
    application = behind_proxies(application)
if settings.IS_HTTPS:
    application = _over_https(application)
