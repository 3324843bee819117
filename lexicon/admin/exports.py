"""What a download of words holds, and what it is called."""

from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.text import slugify

from lexicon.admin.access import is_curator
from lexicon.admin.filters import NUMBER
from lexicon.models import Word, WordList


def is_public_only(request: HttpRequest) -> bool:
    """A file can be imported anywhere, so a list's words are in a curator's only if asked for by name."""
    narrowed = any(NUMBER.fullmatch(request.GET.get(name, "")) for name in ("list", "import"))
    return is_curator(request) and not narrowed


def file_name(words: QuerySet[Word]) -> str:
    """Says whose words they are, and their language and status if they all share one."""

    def shared(field: str) -> list[str]:
        values = list(words.order_by().values_list(field, flat=True).distinct()[:2])
        return values if len(values) == 1 else []

    if not words.exclude(word_list=None).exists():
        whose = "words"
    elif lists := shared("word_list"):
        whose = f"list-{WordList.objects.get(pk=lists[0])}"
    else:
        whose = "lists"
    status = [each for each in shared("status") if each != Word.Status.LIVE]
    return slugify("-".join([whose, *shared("language"), *status]), allow_unicode=True)
