from collections.abc import Sequence
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.actions import delete_selected
from django.contrib.admin.options import IncorrectLookupParameters
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.utils.text import Truncator
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from lexicon.admin.access import is_curator, offered_lists, staff_id, visible
from lexicon.admin.base import BaseAdmin
from lexicon.admin.brief_saves import BriefSaves
from lexicon.admin.downloads import csv_download
from lexicon.admin.exports import file_name, is_public_only, one_by_one
from lexicon.admin.filters import NUMBER, ImportFilter, LengthFilter, ListFilter, shown_list
from lexicon.admin.rows import EditableRows, shown_in_rows
from lexicon.admin.word_form import IN_EVERY_LANGUAGE, WordForm
from lexicon.curating import bulk
from lexicon.curating.exporting import ADMIN_COLUMNS, full_export
from lexicon.models import Word, WordList
from lexicon.rules.forms import Form

MOST_DELETED = 500


class WordAdmin(BriefSaves, BaseAdmin, EditableRows):
    form = WordForm
    list_display = ["word", "meaning", "level", "status", "language", "themed_list"]
    list_editable = ["meaning", "level", "status"]
    list_filter = [
        "status",
        "language",
        LengthFilter,
        "level",
        "grade",
        "lessons_only",
        ListFilter,
        ImportFilter,
    ]
    list_select_related = ["word_list"]
    ordering = ["keys"]
    search_fields = ["spelling", "meaning"]
    actions = ["approve", "retire", "export", "delete_selected"]
    change_list_template = "admin/tinygames/words.html"
    object_history_template = "admin/tinygames/word_history.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Word]:
        return visible(super().get_queryset(request), request)

    def get_urls(self) -> list[URLPattern]:
        export = path("export/", self.admin_site.admin_view(self.export_view), name="lexicon_word_export")
        return [export, *super().get_urls()]

    def get_fields(self, request: HttpRequest, obj: Word | None = None) -> list[Any]:
        place = ["language", "word_list"] if obj or is_curator(request) else ["word_list"]
        # A teacher's list has its meanings in one language.
        is_translated = is_curator(request) and not (obj and obj.word_list and not obj.word_list.topic)
        meanings = [*IN_EVERY_LANGUAGE, "example"] if is_translated else ["meaning"]
        dealing = ["lessons_only"] if is_curator(request) and not (obj and obj.word_list) else []
        return [
            *place,
            "spelling",
            *meanings,
            "article",
            "note",
            "accepted",
            "grade",
            "level",
            "status",
            *dealing,
        ]

    def get_readonly_fields(self, request: HttpRequest, obj: Word | None = None) -> list[str]:
        return ["language", "word_list"] if obj else []

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        tools = {"shown_list": shown_list(request), "exports_public_only": is_public_only(request)}
        return super().changelist_view(request, tools | (extra_context or {}))

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        if "meaning" in request.POST and self.get_object(request, object_id) is None:
            typed = Truncator(f"{request.POST.get('spelling', '')} - {request.POST['meaning']}").chars(400)
            messages.warning(request, gettext("This was not saved: %(typed)s") % {"typed": typed})
        return super().change_view(request, object_id, *args, **kwargs)

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        """A new word goes where the list's filters were looking."""
        filters = QueryDict(request.GET.get("_changelist_filters"))
        place = {"language": filters.get("language__exact"), "word_list": filters.get("list")}
        return place | super().get_changeform_initial_data(request)

    def formfield_for_foreignkey(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        edited = request.resolver_match.kwargs.get("object_id", "") if request.resolver_match else ""
        lists = offered_lists(request, Q(words=edited) if NUMBER.fullmatch(edited) else None)
        choices = {"queryset": lists, "required": not is_curator(request)}
        return super().formfield_for_foreignkey(db_field, request, **kwargs | choices)

    @admin.display(description=_("word"), ordering="keys")
    def word(self, word: Word) -> str:
        return str(Form(word.article, word.spelling))

    @admin.display(description=_("themed list"), ordering="word_list__title")
    def themed_list(self, word: Word) -> str | None:
        return word.word_list.title if word.word_list else None

    @admin.action(description=_("Approve the selected words"), permissions=["change"])
    def approve(self, request: HttpRequest, words: QuerySet[Word]) -> None:
        shown = shown_in_rows(request.POST, "status")
        looked_in_use = [pk for pk, status in shown.items() if status != Word.Status.RETIRED]
        if retired := list(words.filter(pk__in=looked_in_use, status=Word.Status.RETIRED)):
            caveat = gettext("Not approved, because someone has meanwhile retired them: %(words)s")
            messages.warning(request, caveat % {"words": ", ".join(map(str, retired))})
        approve_and_say(request, words.exclude(pk__in=[word.pk for word in retired]))

    @admin.action(description=_("Retire the selected words"), permissions=["change"])
    def retire(self, request: HttpRequest, words: QuerySet[Word]) -> None:
        count = bulk.retire(words, staff_id(request))
        done = ngettext("%(count)d word was retired.", "%(count)d words were retired.", count)
        messages.success(request, done % {"count": count})

    @admin.action(description=_("Export the selected words"), permissions=["view"])
    def export(self, request: HttpRequest, words: QuerySet[Word]) -> HttpResponse:
        exported = words.filter(word_list=None) if is_public_only(request) else words
        lists = WordList.objects.filter(pk__in=exported.values("word_list"))
        word_list = shown_list(request) or lists.first()
        if words.exists() and not exported.exists():
            messages.error(request, gettext("To export the words of a themed list, filter by that list."))
        elif lists.count() > 1:
            messages.warning(request, one_by_one(request, lists))
        else:
            return csv_download(
                full_export(exported, word_list, ADMIN_COLUMNS), file_name(exported, word_list)
            )
        return redirect(f"{self.url('changelist')}?{request.GET.urlencode()}")

    @admin.action(description=_("Delete the selected words"), permissions=["delete"])
    def delete_selected(self, request: HttpRequest, words: QuerySet[Word]) -> HttpResponse | None:
        if words.count() <= MOST_DELETED:
            return delete_selected(self, request, words)
        fault = gettext("Delete at most %(most)d words at a time. Retire them, or undo their import.")
        messages.error(request, fault % {"most": MOST_DELETED})
        return None

    def get_deleted_objects(self, objs: Sequence[Word] | QuerySet[Word], request: HttpRequest) -> Any:
        """Names each word with its place, since a class's word and a public one can be spelt alike."""
        words = Word.objects.filter(pk__in=[each.pk for each in objs]).select_related("word_list")
        return [f"{word} ({word.place})" for word in words.order_by("keys")], self.losses(words), set(), []

    def export_view(self, request: HttpRequest) -> HttpResponse:
        """The words that the list's search and filters show."""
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
