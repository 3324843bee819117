"""Tells a database that is down, full or refusing writes from a fault in the code."""

import sys

from django import db
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views import defaults

INSUFFICIENT_PRIVILEGE = "42501"


def is_outage(fault: BaseException | None) -> bool:
    if isinstance(fault, db.ProgrammingError):
        return database_code(fault) == INSUFFICIENT_PRIVILEGE
    return isinstance(fault, db.Error) and not isinstance(fault, db.DataError | db.IntegrityError)


def database_code(fault: BaseException) -> str:
    """Says what went wrong, such as SQLITE_FULL, and unlike the message never quotes a value."""
    cause = fault.__cause__
    return getattr(cause, "sqlstate", None) or getattr(cause, "sqlite_errorname", None) or ""


def server_error(request: HttpRequest) -> HttpResponse:
    """Django calls this while it handles the exception, whether a view or a middleware raised it."""
    fault = sys.exception()
    if is_outage(fault):
        return _unavailable(request)
    # A value that the database cannot hold: PostgreSQL refuses a NUL, and SQLite a number of 20 digits.
    if isinstance(fault, db.DataError | OverflowError):
        return render(request, "400.html", status=400)
    return defaults.server_error(request)


def _unavailable(request: HttpRequest) -> HttpResponse:
    # A new connection may reach a database that has recovered, or the one that took its place.
    db.connection.close()
    response = render(request, "503.html", status=503)
    response["Retry-After"] = "5"
    response["Cache-Control"] = "no-store"
    return response
