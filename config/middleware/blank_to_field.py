"""Django's admin refuses any unknown `_to_field` but a blank one, on which it fails."""

from collections.abc import Callable

from django.contrib.admin.options import TO_FIELD_VAR
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse

from config.middleware.body_limits import STAFF_PATH


def middleware(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    def refuse_if_blank(request: HttpRequest) -> HttpResponse:
        if request.path.startswith(STAFF_PATH) and "" in (
            request.GET.get(TO_FIELD_VAR),
            request.POST.get(TO_FIELD_VAR),
        ):
            raise BadRequest
        return get_response(request)

    return refuse_if_blank
