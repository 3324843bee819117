from typing import Any

from django.contrib import admin
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.contrib.auth.admin import GroupAdmin
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse

from lexicon.admin.filters import NUMBER

OFFERED_LOOKUPS = {
    "is_staff__exact",
    "is_superuser__exact",
    "is_active__exact",
    "groups__id__exact",
    "groups__isnull",
}


class StrictAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """Refuses what Django's pages for users and groups would hand to the database unchecked."""

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return lookup in OFFERED_LOOKUPS

    def response_action(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse | None:
        if not all(map(NUMBER.fullmatch, request.POST.getlist(ACTION_CHECKBOX_NAME))):
            raise BadRequest
        return super().response_action(request, *args, **kwargs)


class StrictGroupAdmin(StrictAdmin, GroupAdmin):
    pass
