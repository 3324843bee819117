"""Writes an import, or takes it back, all at once.

SQLite has one write lock, which every move needs too. So the words first go into a temporary table, which
takes no lock, and a single statement copies them over.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain

from django.db import connection
from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _

from lexicon.curating.bulk import erase
from lexicon.importing.judging import Candidate, Finding
from lexicon.importing.triage import Preview
from lexicon.models import Word, WordImport, WordList
from lexicon.models.edition import new_edition, one_editor_at_a_time

COLUMNS = ["keys", "spelling", "meaning", "article", "note", "level", "status"]
ROWS_A_STATEMENT = 140
SET_MEANING = "UPDATE lexicon_word SET meaning = %s WHERE id = %s AND meaning = %s"


class Approval(TextChoices):
    NONE = "none", _("Keep them pending, to approve later")
    KNOWN = "known", _("Approve those that are in the dictionary")
    ALL = "all", _("Approve them all")


class AlreadyStored(Exception):
    """The same preview was confirmed twice."""


def store(batch: WordImport, found: Preview, approval: Approval) -> None:
    """Saves the batch too, and its list if that is new."""
    rows = [
        (*(getattr(each, name) for name in COLUMNS[:-1]), _status(each, approval)) for each in found.additions
    ]
    meanings = {each.kept: each.meaning for each in found.changes}
    stored = Word.objects.filter(language=batch.language, word_list=batch.word_list_id)
    old = stored.values_list("pk", "meaning") if meanings else []
    batch.replaced = [[id, meaning, meanings[id]] for id, meaning in old if id in meanings]
    # A list is kept in its maker's order. The public words go in quicker in that of their index.
    with _staged(rows if batch.word_list else sorted(rows)), one_editor_at_a_time():
        if batch.pk and not WordImport.objects.filter(pk=batch.pk, state=WordImport.State.DRAFT).exists():
            raise AlreadyStored
        if batch.word_list:
            _prepare(batch.word_list, found.layout.meanings)
        batch.state, batch.data = WordImport.State.DONE, b""
        batch.save()
        keys = (each.keys for each in chain(found.additions, found.changes))
        with new_edition([(batch.language, batch.word_list_id)], keys):
            batch.added = _copy_staged(batch)
            _set_meanings([(new, id, old) for id, old, new in batch.replaced])
        batch.save(update_fields=["added"])


def undo(batch: WordImport) -> int:
    """Removes the words that the batch added, and counts them. A meaning that it replaced comes back, unless
    someone has edited it since."""
    with new_edition([(batch.language, batch.word_list_id)]):
        batch.state = WordImport.State.UNDONE
        batch.save(update_fields=["state"])
        _set_meanings([(old, id, new) for id, old, new in batch.replaced])
        return erase(batch.words.all())


def _prepare(word_list: WordList, meanings: str | None) -> None:
    """A list's first words say which language its meanings are in."""
    if word_list.pk is None:
        word_list.save()
    if meanings and not word_list.words.exists():
        WordList.objects.filter(pk=word_list.pk).update(meanings=meanings)


def _set_meanings(changes: list[tuple[str, int, str]]) -> None:
    with connection.cursor() as cursor:
        cursor.executemany(SET_MEANING, changes)


def _status(candidate: Candidate, approval: Approval) -> str:
    """A file can hold a word back, but only approval makes it live."""
    if candidate.status not in ("", Word.Status.LIVE):
        return candidate.status
    approved = approval == Approval.ALL or (approval == Approval.KNOWN and candidate.finding == Finding.NEW)
    return Word.Status.LIVE.value if approved else Word.Status.PENDING.value


@contextmanager
def _staged(rows: list[tuple[str, ...]]) -> Iterator[None]:
    one_row = f"({', '.join(['%s'] * len(COLUMNS))})"
    with connection.cursor() as cursor:
        cursor.execute(
            f"CREATE TEMPORARY TABLE staged_word ({', '.join(f'{name} text' for name in COLUMNS)})"
        )
        try:
            for start in range(0, len(rows), ROWS_A_STATEMENT):
                some = rows[start : start + ROWS_A_STATEMENT]
                values = [value for row in some for value in row]
                cursor.execute(f"INSERT INTO staged_word VALUES {', '.join([one_row] * len(some))}", values)
            yield
        finally:
            cursor.execute("DROP TABLE staged_word")


def _copy_staged(batch: WordImport) -> int:
    """A word that someone else has added since the preview is left as it is."""
    columns = ", ".join(COLUMNS)
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO lexicon_word ({columns}, language, word_list_id, batch_id) "
            f"SELECT {columns}, %s, CAST(%s AS bigint), %s FROM staged_word "
            "WHERE true ON CONFLICT DO NOTHING",
            [batch.language, batch.word_list_id, batch.pk],
        )
        return int(cursor.rowcount)
