from collections.abc import Sequence

from django.db.models import QuerySet, TextField
from django.db.models.fields.json import KT
from django.db.models.functions import Coalesce

from lexicon.models import Word
from lexicon.spreadsheets import as_csv

BASIC_COLUMNS = ["word", "meaning", "status"]
FULL_COLUMNS = [*BASIC_COLUMNS, "article", "level", "grade"]
ALL_COLUMNS = [*BASIC_COLUMNS, "level", "article", "language"]


def exported(words: QuerySet[Word], columns: Sequence[str], reader: str = "") -> str:
    """A word with no translation for `reader` gives its own meaning."""
    meaning = (
        Coalesce(KT(f"translations__{reader}"), "meaning", output_field=TextField()) if reader else "meaning"
    )
    fields = [{"word": "spelling", "meaning": meaning}.get(column, column) for column in columns]
    return as_csv(columns, words.order_by("language", "keys", "pk").values_list(*fields))
