"""What a download of words holds, and what it is called."""

from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.http import urlencode
from django.utils.text import slugify
from django.utils.translation import gettext

from lexicon.admin.access import is_curator
from lexicon.admin.filters import NUMBER
from lexicon.models import Word, WordList


def is_public_only(request: HttpRequest) -> bool:
    """A file can be imported anywhere, so a list's words are in a curator's only if asked for by name."""
    narrowed = any(NUMBER.fullmatch(request.GET.get(name, "")) for name in ("list", "import"))
    return is_curator(request) and not narrowed


def one_by_one(request: HttpRequest, lists: QuerySet[WordList]) -> str:
    """A link to each list's export, under the same search and filters."""
    address, filters = reverse("admin:lexicon_word_export"), request.GET.dict()
    links = (
        (address, urlencode(filters | {"list": each.pk}), each.title, each.get_language_display())
        for each in lists.order_by("title")
    )
    offer = gettext("A file holds one list. Choose which to export:")
    return format_html("{}{}", offer, format_html_join("", '<br><a href="{}?{}">{} ({})</a>', links))


def file_name(words: QuerySet[Word], word_list: WordList | None) -> str:
    """Says whose words they are, and their language and status if they all share one."""

    def shared(field: str) -> list[str]:
        values = list(words.order_by().values_list(field, flat=True).distinct()[:2])
        return values if len(values) == 1 else []

    whose = f"list-{word_list}" if word_list else "words"
    status = [each for each in shared("status") if each != Word.Status.LIVE]
    return slugify("-".join([whose, *shared("language"), *status]), allow_unicode=True)
