import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection, models, transaction


class Edition(models.Model):
    """One row, whose stamp changes with every change to the words. Workers compare it with their copy's."""

    stamp = models.CharField(max_length=16)

    def __str__(self) -> str:
        return self.stamp

    @staticmethod
    def current() -> str:
        # Asked on every move, where the ORM would cost several times the query.
        with connection.cursor() as cursor:
            cursor.execute("SELECT stamp FROM lexicon_edition")
            row = cursor.fetchone()
        return row[0] if row else ""


@contextmanager
def new_edition() -> Iterator[None]:
    """A transaction that changes words. Such transactions run one at a time."""
    with transaction.atomic():
        edition = Edition(pk=1, stamp=secrets.token_hex(8))
        Edition.objects.bulk_create(
            [edition], update_conflicts=True, update_fields=["stamp"], unique_fields=["pk"]
        )
        yield
