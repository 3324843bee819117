"""Answers /healthz ahead of every other check, since a load balancer asks by address and over plain HTTP."""

from collections.abc import Callable

from django.db import Error, connection, transaction
from django.http import HttpRequest, HttpResponse


def middleware(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    return lambda request: _report() if request.path == "/healthz" else get_response(request)


def _report() -> HttpResponse:
    text, status = ("ok", 200) if _database_takes_writes() else ("the database is not taking writes", 503)
    return HttpResponse(f"{text}\n", "text/plain", status, headers={"Cache-Control": "no-store"})


def _database_takes_writes() -> bool:
    try:
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("UPDATE games_session SET expires = expires WHERE key = ''")
    except Error:
        connection.close()
        return False
    return True
