"""Writes an import, or takes it back, all at once.

SQLite has one write lock, which every move needs too. So the words first go into a temporary table, which
takes no lock, and a single statement copies them over.
"""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from operator import itemgetter
from typing import Any

from django.db import connection
from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _

from lexicon.curating.bulk import erase
from lexicon.importing.entries import Entry, Finding
from lexicon.importing.triage import Preview
from lexicon.models import Word, WordImport, WordList
from lexicon.models.edition import Place, new_edition, one_editor_at_a_time

AS_THEY_ARE = ["keys", "spelling", "meaning", "article", "note", "level", "level_confirmed", "grade"]
AS_THEY_ARE += ["example", "rank", "lessons_only"]
COLUMNS = [*AS_THEY_ARE, "status", "forms", "translations", "plain_translations"]
# SQLite may take no more than 999 values in one.
ROWS_A_STATEMENT = 999 // len(COLUMNS)
SET_MEANING = "UPDATE lexicon_word SET meaning = %s WHERE id = %s AND meaning = %s"
SET_TRANSLATIONS = "UPDATE lexicon_word SET translations = %s WHERE id = %s"


class Approval(TextChoices):
    NONE = "none", _("Keep them pending, to approve later")
    KNOWN = "known", _("Approve those that are in the dictionary")
    ALL = "all", _("Approve them all")


class AlreadyStored(Exception):
    """The same preview was confirmed twice."""


def store(batch: WordImport, found: Preview, approval: Approval) -> None:
    """Saves the batch too, and its list if that is new."""
    rows = [_row(each, approval) for each in found.additions]
    batch.replaced = found.replaced
    # A list is kept in its maker's order. The public words go in quicker in that of their index.
    with _staged(rows if batch.word_list else sorted(rows, key=itemgetter(0))), one_editor_at_a_time():
        if batch.pk and not WordImport.objects.filter(pk=batch.pk, state=WordImport.State.DRAFT).exists():
            raise AlreadyStored
        if batch.word_list:
            _prepare(batch.word_list, found)
        batch.state, batch.data = WordImport.State.DONE, b""
        batch.save()
        with new_edition(_places(batch)):
            batch.added = _copy_staged(batch)
            _replace_meanings(batch, batch.replaced)
        batch.save(update_fields=["added"])


def undo(batch: WordImport) -> int:
    """Removes the words that the batch added, and counts them. A meaning that it replaced comes back, unless
    someone has edited it since."""
    with new_edition(_places(batch)):
        batch.state = WordImport.State.UNDONE
        batch.save(update_fields=["state"])
        _replace_meanings(batch, [(id, new, old, *code) for id, old, new, *code in batch.replaced])
        return erase(batch.words.all())


def _places(batch: WordImport) -> list[Place]:
    """A pack's new meanings go to the public words that it names."""
    is_pack = batch.word_list and batch.word_list.topic
    return [(batch.language, batch.word_list_id), *([(batch.language, None)] if is_pack else [])]


def _prepare(word_list: WordList, found: Preview) -> None:
    """A list's first words say which language its meanings are in, and an export's bring its settings."""
    if word_list.pk is None:
        word_list.save()
    if not word_list.all_words.exists():
        WordList.objects.filter(pk=word_list.pk).update(meanings=found.meanings, **found.source.settings)


def _replace_meanings(batch: WordImport, changes: Sequence[Sequence[Any]]) -> None:
    """Each only if it is still the old one."""
    public = Word.objects.filter(language=batch.language, word_list=None)
    words = batch.word_list.all_words if batch.word_list else public
    translated = [each for each in changes if each[3:]]
    stored, changed = dict(words.values_list("pk", "translations")) if translated else {}, {}
    for id, old, new, code in translated:
        if id in stored and stored[id].get(code, "") == old:
            meanings = stored[id] | {code: new}
            stored[id] = changed[id] = {code: text for code, text in meanings.items() if text}
    with connection.cursor() as cursor:
        cursor.executemany(SET_MEANING, [(new, id, old) for id, old, new, *code in changes if not code])
        cursor.executemany(SET_TRANSLATIONS, [(json.dumps(each), id) for id, each in changed.items()])


def _row(entry: Entry, approval: Approval) -> tuple[Any, ...]:
    forms = json.dumps(entry.forms) if entry.forms else "[]"
    texts = (json.dumps(each) if each else "{}" for each in (entry.translations, entry.plain_translations))
    return *(getattr(entry, name) for name in AS_THEY_ARE), _status(entry, approval), forms, *texts


def _status(candidate: Entry, approval: Approval) -> str:
    """A file can hold a word back, but only approval makes it live."""
    if candidate.status not in ("", Word.Status.LIVE):
        return candidate.status
    approved = approval == Approval.ALL or (approval == Approval.KNOWN and candidate.finding == Finding.NEW)
    return Word.Status.LIVE.value if approved else Word.Status.PENDING.value


@contextmanager
def _staged(rows: list[tuple[Any, ...]]) -> Iterator[None]:
    one_row = f"({', '.join(['%s'] * len(COLUMNS))})"
    with connection.cursor() as cursor:
        cursor.execute(
            f"CREATE TEMPORARY TABLE staged_word AS SELECT {', '.join(COLUMNS)} FROM lexicon_word LIMIT 0"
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
