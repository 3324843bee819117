"""Chooses the page for an exception that nothing caught. Not all are the site's own fault."""

import sys

from django import db
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views import defaults

from config.outages import is_outage
from games.session.formats import NewerFormat
from games.session.newcomers import TooManyNewcomers


def server_error(request: HttpRequest) -> HttpResponse:
    """Django calls this while it handles the exception, whether a view or a middleware raised it."""
    fault = sys.exception()
    # While servers are upgraded one by one, an old one may meet what a new one has stored.
    if is_outage(fault) or isinstance(fault, NewerFormat):
        return _unavailable(request)
    if isinstance(fault, TooManyNewcomers):
        return render(request, "hosting/too_many_newcomers.html", status=429)
    return defaults.server_error(request)


def _unavailable(request: HttpRequest) -> HttpResponse:
    # A new connection may reach a database that has recovered, or the one that took its place.
    db.connection.close()
    response = render(request, "503.html", status=503)
    response["Retry-After"] = "5"
    response["Cache-Control"] = "no-store"
    return response
