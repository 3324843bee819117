from django.contrib.auth.admin import GroupAdmin
from django.http import HttpRequest

from lexicon.admin.base import CheckedActions

OFFERED_LOOKUPS = {
    "is_staff__exact",
    "is_superuser__exact",
    "is_active__exact",
    "groups__id__exact",
    "groups__isnull",
}


class StrictAdmin(CheckedActions):
    """Refuses what Django's pages for users and groups would hand to the database unchecked."""

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return lookup in OFFERED_LOOKUPS


class StrictGroupAdmin(StrictAdmin, GroupAdmin):
    pass
