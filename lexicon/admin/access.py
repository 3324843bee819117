"""Who sees what. Curators keep every word; other staff keep only the lists that they own."""

from typing import TypeVar

from django.db.models import Model, Q, QuerySet
from django.http import HttpRequest

from lexicon.models import WordList

Listed = TypeVar("Listed", bound=Model)


def is_curator(request: HttpRequest) -> bool:
    return request.user.has_perm("lexicon.curate")


def staff_id(request: HttpRequest) -> int:
    assert request.user.pk is not None
    return int(request.user.pk)


def visible_lists(request: HttpRequest) -> QuerySet[WordList]:
    lists = WordList.objects.order_by("title")
    return lists if is_curator(request) else lists.filter(owner=staff_id(request))


def offered_lists(request: HttpRequest, in_hand: Q | None = None) -> QuerySet[WordList]:
    """For a menu, which players' lists would swamp. Of those it has only the one in hand."""
    return visible_lists(request).filter(Q(edit_token="") | (in_hand or Q())).distinct()


def visible(rows: QuerySet[Listed], request: HttpRequest) -> QuerySet[Listed]:
    """Of words or imports, those that this person may see."""
    return rows if is_curator(request) else rows.filter(word_list__owner=staff_id(request))
