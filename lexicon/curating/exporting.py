from collections.abc import Sequence

from django.db.models import QuerySet

from lexicon.models import Word
from lexicon.spreadsheets import as_csv

BASIC_COLUMNS = ["word", "meaning", "status"]
ALL_COLUMNS = [*BASIC_COLUMNS, "level", "article", "language"]


def exported(words: QuerySet[Word], columns: Sequence[str]) -> str:
    fields = ["spelling" if column == "word" else column for column in columns]
    return as_csv(columns, words.order_by("language", "keys", "pk").values_list(*fields))
