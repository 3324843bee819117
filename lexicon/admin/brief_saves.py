"""Django checks a form inside its transaction, and on SQLite every move waits for that."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.options import TO_FIELD_VAR
from django.contrib.admin.utils import flatten_fieldsets
from django.db import transaction
from django.http import HttpRequest, HttpResponse

from lexicon.models.edition import editors_stamp, lock_if_unedited_since


class BriefSaves(admin.ModelAdmin):  # type: ignore[type-arg]
    """Checks a form first, and takes the lock only to store it. For a page with no inlines.

    Django's own view gets whatever is refused, and any form that a colleague's change has overtaken.
    """

    def changeform_view(
        self, request: HttpRequest, object_id: str | None = None, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        is_plain_save = request.method == "POST" and TO_FIELD_VAR not in {*request.GET, *request.POST}
        saved = self._save_briefly(request, object_id) if is_plain_save else None
        return saved or super().changeform_view(request, object_id, *args, **kwargs)

    def _save_briefly(self, request: HttpRequest, object_id: str | None) -> HttpResponse | None:
        stamp, is_new = editors_stamp(), object_id is None
        stored = None if object_id is None else self.get_object(request, object_id)
        may_change = stored and self.has_change_permission(request, stored)
        if not (self.has_add_permission(request) if is_new else may_change):
            return None
        fields = flatten_fieldsets(self.get_fieldsets(request, stored))
        form = self.get_form(request, stored, not is_new, fields=fields)(request.POST, instance=stored)
        if not form.is_valid():
            return None
        edited = self.save_form(request, form, not is_new)
        history = self.construct_change_message(request, form, [], is_new)
        with transaction.atomic():
            if not lock_if_unedited_since(stamp):
                return None
            self.save_model(request, edited, form, not is_new)
            (self.log_addition if is_new else self.log_change)(request, edited, history)
        return (self.response_add if is_new else self.response_change)(request, edited)
