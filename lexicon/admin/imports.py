"""An import's life: upload, preview, confirmation, and perhaps undoing."""

from collections.abc import Mapping
from pathlib import PurePath
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Count, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from lexicon.admin.access import visible
from lexicon.admin.base import DeskAdmin
from lexicon.admin.downloads import csv_download
from lexicon.admin.uploads import ImportForm
from lexicon.admin.words import approve_and_say
from lexicon.importing import storing
from lexicon.importing.columns import EVERY_CELL, NO_COLUMN, AmbiguousColumn
from lexicon.importing.judging import Candidate, Finding
from lexicon.importing.limits import Unreadable
from lexicon.importing.reading import read_sheet
from lexicon.importing.storing import AlreadyStored, Approval
from lexicon.importing.table import Listing
from lexicon.importing.triage import Preview, Wishes, preview
from lexicon.languages import LANGUAGES
from lexicon.models import Word, WordImport
from lexicon.spreadsheets import as_csv

SHOWN_OF_EACH = 100
PASTE_RETURNED = 1_000_000


class WordImportAdmin(DeskAdmin):
    list_display = ["source", "language", "word_list", "added", "state", "author", "created"]
    list_filter = ["state", "language"]
    list_select_related = ["word_list", "author"]
    ordering = ["-pk"]
    change_list_template = "admin/desk/imports.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[WordImport]:
        return visible(super().get_queryset(request), request).defer("data", "replaced")

    def has_delete_permission(self, request: HttpRequest, obj: WordImport | None = None) -> bool:
        return False

    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("report", self.report_view),
            self.route("confirm", self.confirm_view, changes=True),
            self.route("approve", self.approve_view, changes=True),
            self.route("undo", self.undo_view, changes=True, asks=True),
            *super().get_urls(),
        ]

    @admin.display(description=gettext_lazy("import"), ordering="file_name")
    def source(self, batch: WordImport) -> str:
        return str(batch)

    def add_view(self, request: HttpRequest, form_url: str = "", extra_context: Any = None) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        if request.method != "POST" and (draft := self.get_object(request, request.GET.get("draft", ""))):
            return self.page(request, "upload", title=_("Import words"), form=_form_again(request, draft))
        posted = (request.POST, request.FILES) if request.method == "POST" else ()
        form = ImportForm(request, *posted, initial={"into": request.GET.get("into")})
        if form.is_valid():
            return redirect(self.url("change", form.save(request).pk))
        return self.page(request, "upload", title=_("Import words"), form=form)

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        batch = self.permitted(request, object_id)
        if batch.state != WordImport.State.DRAFT:
            counts = dict(batch.words.values_list("status").annotate(Count("pk")))
            statuses = [(status, counts[status]) for status in Word.Status if status in counts]
            return self.page(
                request, "imported", title=str(batch), batch=batch, statuses=statuses, counts=counts
            )
        try:
            return self.page(request, "preview", title=_("Preview"), **_preview_context(batch, request.GET))
        except Unreadable as fault:
            return self.page(
                request, "upload", title=_("Import words"), form=_form_again(request, batch), fault=fault
            )

    def report_view(self, request: HttpRequest, batch: WordImport) -> HttpResponse:
        try:
            found = _preview(batch, _table(batch), request.GET)
        except (Unreadable, AmbiguousColumn):
            raise Http404 from None
        rows = (
            (each.line, each.spelling, each.meaning, each.finding.label, each.remark)
            for each in found.candidates
        )
        name = slugify(f"preview-{PurePath(str(batch)).stem}-{batch.language}", allow_unicode=True)
        return csv_download(as_csv(["line", "word", "meaning", "finding", "remark"], rows), name)

    def confirm_view(self, request: HttpRequest, batch: WordImport) -> HttpResponse:
        choice = request.POST.get("approval", "")
        approval = Approval(choice) if choice in Approval.values else Approval.NONE
        try:
            storing.store(batch, _preview(batch, _table(batch), request.POST), approval)
        except (Unreadable, AmbiguousColumn, AlreadyStored):
            # The import's own page shows why, or that it is already done.
            return redirect(self.url("change", batch.pk))
        done = ngettext("%(count)d word was imported.", "%(count)d words were imported.", batch.added)
        outcome = done % {"count": batch.added}
        if count := len(batch.replaced):
            changed = ngettext("%(count)d meaning was changed.", "%(count)d meanings were changed.", count)
            outcome += " " + changed % {"count": count}
        return self._finish(request, batch, outcome)

    def approve_view(self, request: HttpRequest, batch: WordImport) -> HttpResponse:
        approve_and_say(request, batch.words.filter(status=Word.Status.PENDING))
        return redirect(self.url("change", batch.pk))

    def undo_view(self, request: HttpRequest, batch: WordImport) -> HttpResponse:
        if batch.state != WordImport.State.DONE:
            return redirect(self.url("change", batch.pk))
        if request.method != "POST":
            words = batch.words.order_by("keys")
            going = {"losses": self.losses(words), "words": words[:SHOWN_OF_EACH], "total": words.count()}
            return self.page(request, "undo", title=_("Undo this import?"), batch=batch, **going)
        count = storing.undo(batch)
        done = ngettext("%(count)d word was removed.", "%(count)d words were removed.", count)
        return self._finish(request, batch, done % {"count": count})

    def _finish(self, request: HttpRequest, batch: WordImport, outcome: str) -> HttpResponse:
        self.log_change(request, batch, outcome)
        messages.success(request, outcome)
        return redirect(self.url("change", batch.pk))


def _table(batch: WordImport) -> Listing:
    return Listing.of(read_sheet(bytes(batch.data), batch.file_name))


def _wishes(table: Listing, asked: Mapping[str, Any]) -> Wishes:
    words = {str(number): number for number in (EVERY_CELL, *table.choices())}
    meanings = {str(number): number for number in (NO_COLUMN, *table.columns)}
    word, meaning = words.get(asked.get("column", "")), meanings.get(asked.get("meaning_column", ""))
    return Wishes(word, None if word and meaning == word else meaning, bool(asked.get("update")))


def _preview(batch: WordImport, table: Listing, asked: Mapping[str, Any]) -> Preview:
    return preview(table, LANGUAGES[batch.language], batch.word_list, _wishes(table, asked))


def _preview_context(batch: WordImport, asked: Mapping[str, Any]) -> dict[str, object]:
    table = _table(batch)
    context: dict[str, object] = {"batch": batch, "columns": table.choices()}
    try:
        found = _preview(batch, table, asked)
    except AmbiguousColumn:
        return context
    update = "on" if asked.get("update") else ""
    groups = {finding: found.judged(finding) for finding in Finding if update or finding != Finding.CHANGED}
    return context | {
        "preview": found,
        "glimpses": {number: table.glimpse(number) for number in table.columns},
        "wishes": {"column": found.layout.word, "meaning_column": found.layout.meaning, "update": update},
        "groups": [(finding, len(group), _telling(group)) for finding, group in groups.items()],
        "additions": len(found.additions),
        "changes": len(found.changes),
        "approvals": [each for each in Approval if each != Approval.KNOWN or groups[Finding.SUSPECT]],
        # A teacher has typed the list's words on purpose, and nobody else is there to approve them.
        "approval": Approval.ALL if batch.word_list else Approval.NONE,
    }


def _telling(group: list[Candidate]) -> list[Candidate]:
    """Those with a remark come first."""
    return sorted(group, key=lambda each: not each.remark)[:SHOWN_OF_EACH]


def _form_again(request: HttpRequest, batch: WordImport) -> ImportForm:
    pasted = b"" if batch.file_name or len(batch.data) > PASTE_RETURNED else bytes(batch.data)
    return ImportForm(
        request, initial={"into": batch.word_list_id or batch.language, "pasted": pasted.decode()}
    )
