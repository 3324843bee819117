"""Words as CSV. A full export holds all that is stored about them, so importing it gives them back."""

from collections.abc import Iterator

from django.db.models import OuterRef, QuerySet, Subquery

from lexicon.importing.entries import MEANING_COLUMNS, TRANSLATION_COLUMNS
from lexicon.models import Word, WordList
from lexicon.spreadsheets import YES, as_csv

BASIC_COLUMNS = ["word", "meaning", "status"]
# Each full export begins with columns of its own, and goes on with the rest.
COMMAND_COLUMNS = [*BASIC_COLUMNS, "article", "level", "grade"]
ADMIN_COLUMNS = [*BASIC_COLUMNS, "level", "article", "language"]
PLAYER_COLUMNS = ["word", "meaning", "article", "note"]
OF_EVERY_WORD = ["note", "forms", "level", "grade", "language", "meaning_language"]
WHERE_FILLED = [
    *MEANING_COLUMNS.values(),
    *TRANSLATION_COLUMNS.values(),
    "example",
    "rank",
    "lessons_only",
    "level_confirmed",
    "title",
    "requires_accents",
    "requires_articles",
]


def basic_export(words: QuerySet[Word], reader: str) -> str:
    rows = (_cells(word, reader, None) for word in _each(words.order_by("keys", "pk")))
    return as_csv(BASIC_COLUMNS, ([row[name] for name in BASIC_COLUMNS] for row in rows))


def full_export(
    words: QuerySet[Word], word_list: WordList | None, first_columns: list[str], reader: str = ""
) -> str:
    """`word_list` is theirs, or the pack that names them. A list's words stay in its maker's order."""
    if word_list:
        pick = word_list.picks.filter(word=OuterRef("pk")).values("pk")
        words = words.order_by(Subquery(pick).asc(nulls_last=True), "pk")
    else:
        words = words.order_by("language", "keys", "pk")
    rows = [_cells(word, reader, word_list) for word in _each(words)]
    filled = [name for name in WHERE_FILLED if any(row.get(name) for row in rows)]
    columns = list(dict.fromkeys([*first_columns, *OF_EVERY_WORD, *filled]))
    return as_csv(columns, ([row.get(name, "") for name in columns] for row in rows))


def _each(words: QuerySet[Word]) -> Iterator[Word]:
    return words.select_related("word_list").iterator()


def _cells(word: Word, reader: str, word_list: WordList | None) -> dict[str, str]:
    """`meaning` is in the reader's language if the word has a translation for it."""
    own = word.word_list.meanings if word.word_list else "en"
    meanings = {own: word.meaning} | word.translations
    shown = reader if reader in word.translations else own
    cells = {
        name: getattr(word, name) for name in ("status", "article", "note", "level", "grade", "language")
    }
    cells |= {
        "word": word.spelling,
        "meaning": meanings.pop(shown),
        "meaning_language": shown or "other",
        "forms": "; ".join(map(str, word.listed_forms)),
        "example": word.example,
        "level_confirmed": YES * word.level_confirmed,
    }
    if word_list:
        cells |= {
            "title": word_list.title,
            "requires_accents": YES * word_list.requires_accents,
            "requires_articles": YES * word_list.requires_articles,
        }
    else:
        cells |= {
            "rank": "" if word.rank is None else str(word.rank),
            "lessons_only": YES * word.lessons_only,
        }
    cells |= {name: word.plain_translations.get(code, "") for code, name in TRANSLATION_COLUMNS.items()}
    return cells | {name: meanings.get(code, "") for code, name in MEANING_COLUMNS.items()}
