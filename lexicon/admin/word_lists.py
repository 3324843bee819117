from collections.abc import Sequence
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Count, QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.urls import URLPattern, reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from lexicon.admin.access import is_curator, staff_id, visible_lists
from lexicon.admin.base import BaseAdmin
from lexicon.curating.lists import erase_lists
from lexicon.links import public_url, qr_code
from lexicon.models import Word, WordList


class WordListAdmin(BaseAdmin):
    list_filter = ["language", "featured"]
    search_fields = ["title"]
    ordering = ["title"]
    view_on_site = False
    change_form_template = "admin/tinygames/word_list.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[WordList]:
        return visible_lists(request).annotate(
            size=Count("words", distinct=True) + Count("picks", distinct=True)
        )

    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("poster", self.poster_view),
            self.route("keep", self.keep_view, changes=True),
            *super().get_urls(),
        ]

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        return [
            "title",
            "language",
            "size",
            *(["owner", "featured", "reports"] if is_curator(request) else []),
        ]

    def get_fields(self, request: HttpRequest, obj: WordList | None = None) -> list[Any]:
        """The rest is for the editor."""
        curators = ["slug", "owner", "featured"] if obj else ["featured"]
        return ["title", "language", *(curators if is_curator(request) else [])]

    def get_readonly_fields(self, request: HttpRequest, obj: WordList | None = None) -> list[str]:
        return ["language", "slug"] if obj else []

    @admin.display(description=_("words"), ordering="size")
    def size(self, word_list: Any) -> int:
        return int(word_list.size)

    def save_model(self, request: HttpRequest, obj: WordList, form: Any, change: bool) -> None:
        if not change:
            obj.owner_id, obj.slug = staff_id(request), obj.free_slug()
        obj.save()

    def response_post_save_add(self, request: HttpRequest, obj: WordList) -> HttpResponseRedirect:
        return HttpResponseRedirect(reverse("list-edit", args=[obj.language, obj.token]))

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> Any:
        if word_list := context["original"]:
            context |= _sharing(request, word_list)
        return super().render_change_form(request, context, *args, **kwargs)

    def poster_view(self, request: HttpRequest, word_list: WordList) -> HttpResponse:
        return self.page(request, "poster", title=word_list.title, **_sharing(request, word_list))

    def keep_view(self, request: HttpRequest, word_list: WordList) -> HttpResponse:
        if not is_curator(request):
            raise PermissionDenied
        WordList.objects.filter(pk=word_list.pk).update(reports=0)
        done = gettext("“%(list)s” stays, and its reports are cleared.") % {"list": word_list}
        self.log_change(request, word_list, done)
        messages.success(request, done)
        return redirect("admin:index")

    def get_deleted_objects(self, objs: Sequence[WordList] | QuerySet[WordList], request: HttpRequest) -> Any:
        """Counts the words that go with a list, where Django would name every one."""
        lists = list(objs)
        words = Word.objects.filter(word_list__in=lists)
        summary = {self.opts.verbose_name_plural: len(lists), **self.losses(words)}
        return [str(each) for each in lists], summary, set(), []

    def delete_model(self, request: HttpRequest, obj: WordList) -> None:
        self.delete_queryset(request, WordList.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[WordList]) -> None:
        erase_lists([each.pk for each in queryset])


def _sharing(request: HttpRequest, word_list: WordList) -> dict[str, object]:
    link = public_url(request, word_list.get_absolute_url())
    return {"word_list": word_list, "link": link, "qr_code": qr_code(link)}
