"""Addresses to give to someone else."""

import segno
from django.conf import settings
from django.http import HttpRequest
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext


def public_url(request: HttpRequest, path: str) -> str:
    return f"{settings.PUBLIC_URL}{path}" if settings.PUBLIC_URL else request.build_absolute_uri(path)


def qr_code(link: str) -> SafeString:
    code = segno.make_qr(link, error="m")
    svg = code.svg_inline(omitsize=True, light="#fff", svgclass="qr", title=gettext("QR code"))
    return mark_safe(svg.replace("<svg", '<svg role="img"', 1))
