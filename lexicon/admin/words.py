from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.actions import delete_selected
from django.contrib.admin.options import IncorrectLookupParameters
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from lexicon import bulk
from lexicon.admin.access import is_curator, staff_id, visible, visible_lists
from lexicon.admin.base import DeskAdmin
from lexicon.admin.downloads import csv_download
from lexicon.admin.filters import ImportFilter, LengthFilter, ListFilter
from lexicon.exporting import ALL_COLUMNS, exported
from lexicon.models import Word

MOST_DELETED = 500


class WordForm(forms.ModelForm):  # type: ignore[type-arg]
    def clean(self) -> dict[str, Any] | None:
        if "language" not in self.fields and (word_list := self.cleaned_data.get("word_list")):
            self.instance.language = word_list.language
        return super().clean()


class RowForm(forms.ModelForm):  # type: ignore[type-arg]
    """A row of the list. Left untouched, it is neither checked nor saved over someone else's newer edit."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.empty_permitted = True
        for field in self.fields.values():
            field.show_hidden_initial = True
            field.widget.attrs["aria-label"] = f"{field.label}: {self.instance}"

    def clean(self) -> dict[str, Any]:
        if self.instance.pk is None:
            raise forms.ValidationError(gettext("This word has been deleted."))
        untouched = self.initial.keys() - {"id", *self.changed_data}
        return self.cleaned_data | {name: self.initial[name] for name in untouched}


class WordAdmin(DeskAdmin):
    form = WordForm
    list_display = ["word", "meaning", "level", "status", "language", "themed_list"]
    list_editable = ["meaning", "level", "status"]
    list_filter = ["status", "language", LengthFilter, "level", ListFilter, ImportFilter]
    list_select_related = ["word_list"]
    ordering = ["keys"]
    search_fields = ["spelling", "meaning"]
    actions = ["approve", "retire", "export", "delete_selected"]
    change_list_template = "admin/desk/words.html"
    object_history_template = "admin/desk/word_history.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Word]:
        return visible(super().get_queryset(request), request)

    def get_urls(self) -> list[URLPattern]:
        export = path("export/", self.admin_site.admin_view(self.export_view), name="lexicon_word_export")
        return [export, *super().get_urls()]

    def get_fields(self, request: HttpRequest, obj: Word | None = None) -> list[Any]:
        place = ["language", "word_list"] if obj or is_curator(request) else ["word_list"]
        return [*place, "spelling", "meaning", "article", "level", "status"]

    def get_readonly_fields(self, request: HttpRequest, obj: Word | None = None) -> list[str]:
        return ["language", "word_list"] if obj else []

    def get_changelist_form(self, request: HttpRequest, **kwargs: Any) -> Any:
        return super().get_changelist_form(request, form=RowForm, **kwargs)

    def formfield_for_foreignkey(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        choices = {"queryset": visible_lists(request), "required": not is_curator(request)}
        return super().formfield_for_foreignkey(db_field, request, **kwargs | choices)

    @admin.display(description=_("word"), ordering="keys")
    def word(self, word: Word) -> str:
        return f"{word.article} {word.spelling}".strip()

    @admin.display(description=_("themed list"), ordering="word_list__title")
    def themed_list(self, word: Word) -> str | None:
        return word.word_list.title if word.word_list else None

    @admin.action(description=_("Approve the selected words"), permissions=["change"])
    def approve(self, request: HttpRequest, words: QuerySet[Word]) -> None:
        approve_and_say(request, words)

    @admin.action(description=_("Retire the selected words"), permissions=["change"])
    def retire(self, request: HttpRequest, words: QuerySet[Word]) -> None:
        count = bulk.retire(words, staff_id(request))
        done = ngettext("%(count)d word was retired.", "%(count)d words were retired.", count)
        messages.success(request, done % {"count": count})

    @admin.action(description=_("Export the selected words"), permissions=["view"])
    def export(self, request: HttpRequest, words: QuerySet[Word]) -> HttpResponse:
        return csv_download(exported(words, ALL_COLUMNS), "words")

    @admin.action(description=_("Delete the selected words"), permissions=["delete"])
    def delete_selected(self, request: HttpRequest, words: QuerySet[Word]) -> HttpResponse | None:
        if words.count() <= MOST_DELETED:
            return delete_selected(self, request, words)
        fault = gettext("Delete at most %(most)d words at a time. Retire them, or undo their import.")
        messages.error(request, fault % {"most": MOST_DELETED})
        return None

    def export_view(self, request: HttpRequest) -> HttpResponse:
        """Every word that the list's search and filters show."""
        if not self.has_view_permission(request):
            raise PermissionDenied
        try:
            return self.export(request, self.get_changelist_instance(request).queryset)
        except IncorrectLookupParameters:
            return redirect(self.url("changelist"))


def approve_and_say(request: HttpRequest, words: QuerySet[Word]) -> None:
    held = words.filter(bulk.blocked()).count()
    count = bulk.approve(words, staff_id(request))
    done = ngettext("%(count)d word was approved.", "%(count)d words were approved.", count)
    messages.success(request, done % {"count": count})
    if held:
        fault = ngettext(
            "%(count)d word is on a blocklist, and was not approved.",
            "%(count)d words are on a blocklist, and were not approved.",
            held,
        )
        messages.warning(request, fault % {"count": held})
