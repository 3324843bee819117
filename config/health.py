"""Answers /healthz ahead of every other check, since a load balancer asks by address and over plain HTTP."""

from collections.abc import Callable

from django.db import Error, connection
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from config.models import Heartbeat


def middleware(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    return lambda request: _report() if request.path == "/healthz" else get_response(request)


def _report() -> HttpResponse:
    text, status = ("ok", 200) if _database_takes_writes() else ("the database is not taking writes", 503)
    return HttpResponse(f"{text}\n", "text/plain", status, headers={"Cache-Control": "no-store"})


def _database_takes_writes() -> bool:
    beat = Heartbeat(pk=1, time=timezone.now())
    try:
        Heartbeat.objects.bulk_create(
            [beat], update_conflicts=True, update_fields=["time"], unique_fields=["pk"]
        )
    except Error:
        connection.close()
        return False
    return True
