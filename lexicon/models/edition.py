import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice

from django.apps import apps
from django.db import connection, models, transaction

# A language's code, and a list's id or None for its public words and rulings.
Place = tuple[str, int | None]
# So many words are read again in the time of a few moves.
MOST_TRACED = 500


def new_stamp() -> str:
    return secrets.token_hex(8)


class Edition(models.Model):
    """A language's stamp, which changes with its public words or rulings. Each list has a stamp of its own.

    The row with no language is the editors' lock.
    """

    language = models.CharField(max_length=8, unique=True, default="")
    stamp = models.CharField(max_length=16)
    # The latest changes whose words are known: for each, the stamp before it, the stamp after, and the keys.
    trail = models.JSONField(default=list, db_default=[])

    def __str__(self) -> str:
        return self.stamp

    @staticmethod
    def current(code: str) -> str:
        # Asked on every move, where the ORM would cost several times the query.
        with connection.cursor() as cursor:
            cursor.execute("SELECT stamp FROM lexicon_edition WHERE language = %s", [code])
            row = cursor.fetchone()
        return row[0] if row else ""

    @staticmethod
    def keys_changed(code: str, since: str) -> set[str] | None:
        """None unless the trail leads all the way from that stamp to the present one."""
        edition, changed = Edition.objects.filter(language=code).first() or Edition(), set()
        for before, after, keys in edition.trail:
            if before == since:
                changed.update(keys)
                since = after
        return changed if changed and since == edition.stamp else None


@contextmanager
def one_editor_at_a_time() -> Iterator[None]:
    """A transaction in which nobody else changes a word."""
    with transaction.atomic():
        _write(Edition(language="", stamp=new_stamp()))
        yield


@contextmanager
def new_edition(places: Iterable[Place], keys: Iterable[str] = ()) -> Iterator[None]:
    """A transaction that changes the words of some places. Both arguments are read once the lock is held.

    Given the `keys` of all the words that change, workers read only those again.
    """
    with one_editor_at_a_time():
        changed = set(places)
        # Only a language has a trail, and finding the keys may cost a query.
        is_public = any(list_id is None for _, list_id in changed)
        traced = list(islice(keys, MOST_TRACED + 1)) if is_public else []
        for code, list_id in changed:
            if list_id is None:
                _stamp(code, traced)
            else:
                apps.get_model("lexicon", "WordList").objects.filter(pk=list_id).update(stamp=new_stamp())
        yield


def _stamp(code: str, keys: list[str]) -> None:
    old, stamp = Edition.objects.filter(language=code).first() or Edition(), new_stamp()
    trail = [*old.trail, [old.stamp, stamp, keys]] if keys else []
    while sum(len(keys) for *_, keys in trail) > MOST_TRACED:
        del trail[0]
    _write(Edition(language=code, stamp=stamp, trail=trail))


def _write(edition: Edition) -> None:
    Edition.objects.bulk_create(
        [edition], update_conflicts=True, update_fields=["stamp", "trail"], unique_fields=["language"]
    )
