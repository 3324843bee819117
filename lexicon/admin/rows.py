"""Editing words right in their list."""

from contextlib import suppress
from typing import Any

from django.contrib import admin
from django.contrib.admin.options import IncorrectLookupParameters
from django.contrib.admin.views.main import ChangeList
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, QueryDict
from django.template.response import TemplateResponse
from django.utils.translation import gettext as _

from lexicon.admin.filters import NUMBER
from lexicon.admin.merging import MergingForm
from lexicon.models.edition import one_editor_at_a_time


class RowForm(MergingForm):
    """A row of the list. Left untouched, it is neither checked nor saved."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.empty_permitted = True
        for field in self.fields.values():
            field.show_hidden_initial = True
            field.widget.attrs["aria-label"] = f"{field.label}: {self.instance}"

    def has_changed(self) -> bool:
        # Django takes the id of a deleted word for a change.
        return bool(set(self.changed_data) - {"id"})

    def full_clean(self) -> None:
        super().full_clean()
        if self.errors and self.instance.pk is None:
            self.errors.clear()
            self.add_error(None, _("This word has been deleted."))
            # Said once, it no longer keeps the other rows from being saved.
            for box in self:
                self.data[box.html_initial_name] = box.data


class EditableRows(admin.ModelAdmin):  # type: ignore[type-arg]
    """Whichever of the list's buttons is pressed, what was typed in its rows is saved."""

    def get_changelist_form(self, request: HttpRequest, **kwargs: Any) -> Any:
        return super().get_changelist_form(request, form=RowForm, **kwargs)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        sent = request.POST
        if "_save" in sent:
            return self._save_rows(request, extra_context)
        if "index" in sent and _has_edits(sent) and self.has_change_permission(request):
            request.POST = QueryDict(f"{sent.urlencode()}&_save=")
            saved = self._save_rows(request, extra_context)
            request.POST = sent
            if not isinstance(saved, HttpResponseRedirect):
                return saved
        return super().changelist_view(request, extra_context)

    def get_changelist_instance(self, request: HttpRequest) -> ChangeList:
        if not hasattr(request, "changelist"):
            request.changelist = super().get_changelist_instance(request)  # type: ignore[attr-defined]
        return request.changelist  # type: ignore[attr-defined, no-any-return]

    def _save_rows(self, request: HttpRequest, extra_context: Any) -> HttpResponse:
        # A search reads every word, so it is run before taking the lock that SQLite's moves wait for.
        with suppress(IncorrectLookupParameters):
            self.get_changelist_instance(request)
        with one_editor_at_a_time():
            response = super().changelist_view(request, extra_context)
        if isinstance(response, TemplateResponse) and response.context_data:
            # Django would pair the refused rows with the words that are on this page by now.
            page = response.context_data["cl"]
            page.result_list = [form.instance for form in page.formset]
        return response


def shown_in_rows(sent: QueryDict, field: str) -> dict[int, str | None]:
    """By word, what a field held on the page that was sent."""
    ids = {name.removesuffix("-id"): sent.get(name, "") for name in sent if name.endswith("-id")}
    return {int(pk): sent.get(f"{row}-{field}") for row, pk in ids.items() if NUMBER.fullmatch(pk)}


def _has_edits(sent: QueryDict) -> bool:
    shown = (name for name in sent if name.startswith("initial-"))
    return any(sent[name] != sent.get(name.removeprefix("initial-")) for name in shown)
