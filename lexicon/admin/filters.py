import re
from typing import Any

from django.contrib import admin
from django.contrib.admin.options import IncorrectLookupParameters
from django.db.models import Q, QuerySet
from django.db.models.functions import Length
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from lexicon.admin.access import is_curator, offered_lists, visible_lists
from lexicon.languages import POOL_LENGTHS
from lexicon.models import Word, WordList

PUBLIC = "public"
NUMBER = re.compile("[0-9]{1,18}")


def shown_list(request: HttpRequest) -> WordList | None:
    """The one by which the words are filtered."""
    chosen = request.GET.get(ListFilter.parameter_name, "")
    return visible_lists(request).filter(pk=chosen).first() if NUMBER.fullmatch(chosen) else None


class NumberFilter(admin.SimpleListFilter):
    def number(self) -> int:
        if not NUMBER.fullmatch(value := self.value() or ""):
            raise IncorrectLookupParameters
        return int(value)


class LengthFilter(NumberFilter):
    title = _("length")
    parameter_name = "length"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(str(length), str(length)) for length in POOL_LENGTHS]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Word]) -> QuerySet[Word]:
        return (
            queryset.alias(length=Length("keys")).filter(length=self.number()) if self.value() else queryset
        )


class ListFilter(NumberFilter):
    title = _("themed list")
    parameter_name = "list"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        chosen = Q(pk=self.value()) if NUMBER.fullmatch(self.value() or "") else None
        lists = [(str(each.pk), each.title) for each in offered_lists(request, chosen)]
        return [(PUBLIC, str(_("Public words"))), *lists] if is_curator(request) else lists

    def queryset(self, request: HttpRequest, queryset: QuerySet[Word]) -> QuerySet[Word]:
        if not self.value():
            return queryset
        if self.value() == PUBLIC:
            return queryset.filter(word_list=None)
        word_list = WordList.objects.filter(pk=self.number()).first()
        return queryset & word_list.all_words if word_list else queryset.none()


class ImportFilter(NumberFilter):
    """Shown only while it is in use: an import's own page links to it."""

    title = _("import")
    parameter_name = "import"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(value, str(_("Only this import")))] if (value := self.value()) else []

    def queryset(self, request: HttpRequest, queryset: QuerySet[Word]) -> QuerySet[Word]:
        return queryset.filter(batch=self.number())
