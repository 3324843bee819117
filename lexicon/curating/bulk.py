"""Changes to any number of words in a few statements, so that the write lock is held only briefly."""

from typing import Any

from django.contrib.admin.models import CHANGE
from django.contrib.contenttypes.models import ContentType
from django.db import connection
from django.db.models import (
    BigIntegerField,
    BooleanField,
    DateTimeField,
    Exists,
    ExpressionWrapper,
    ManyToOneRel,
    OuterRef,
    Q,
    QuerySet,
)
from django.db.models.lookups import Exact, IsNull
from django.utils import timezone
from django.utils.text import capfirst

from lexicon.models import BlockedWord, Word
from lexicon.models.edition import new_edition, one_editor_at_a_time
from lexicon.models.spelt import SpeltQuerySet
from lexicon.signals import pre_erase

# SQLite may take no more than 999 values in one.
IDS_A_STATEMENT = 900
LOG = """
    INSERT INTO django_admin_log
        (action_time, user_id, content_type_id, action_flag, change_message, object_id, object_repr)
    SELECT %s, %s, %s, %s, %s, CAST(id AS text), spelling FROM lexicon_word
"""


def blocked() -> Exists:
    """A condition on words. One that is never an answer may still be taught, or be a teacher's own choice."""
    blocks = BlockedWord.objects.filter(language=OuterRef("language"), keys=OuterRef("keys"))
    is_public = IsNull(ExpressionWrapper(OuterRef("word_list"), BigIntegerField()), True)
    is_dealt = Exact(ExpressionWrapper(OuterRef("lessons_only"), BooleanField()), False)
    return Exists(blocks.filter(Q(kind=BlockedWord.Kind.NEVER_SHOWN) | Q(is_public, is_dealt)))


def change(words: QuerySet[Word], user_id: int, field_name: str, value: str) -> int:
    """Sets a field that has choices, with a line in each word's history. Returns how many words changed."""
    field = Word._meta.get_field(field_name)
    labels = dict(field.choices)  # type: ignore[union-attr, arg-type]
    chosen = Word.objects.filter(pk__in=words.values("pk")).exclude(**{field_name: value})
    with one_editor_at_a_time():
        for old in labels.keys() - {value}:
            line = history_line(field.verbose_name, labels[old], labels[value])  # type: ignore[union-attr]
            _log(chosen.filter(**{field_name: old}), user_id, line)
        return chosen.update(**{field_name: value})


def approve(words: QuerySet[Word], user_id: int) -> int:
    return change(words.exclude(blocked()), user_id, "status", Word.Status.LIVE)


def retire(words: QuerySet[Word], user_id: int) -> int:
    return change(words, user_id, "status", Word.Status.RETIRED)


def erase(words: QuerySet[Word]) -> int:
    """Deletes words and whatever points to them. Django's own deletion would first load every one."""
    chosen: SpeltQuerySet[Word] = SpeltQuerySet(Word).filter(pk__in=words.order_by().values("pk"))
    with new_edition(chosen.places()):
        ids = list(chosen.values_list("pk", flat=True))
        pre_erase.send(Word, words=chosen)
        for relation in Word._meta.get_fields():
            if isinstance(relation, ManyToOneRel):
                relation.related_model._base_manager.filter(**{f"{relation.field.name}__in": chosen}).delete()
        _execute_for(ids, "DELETE FROM lexicon_word")
        return len(ids)


def history_line(label: object, old: object, new: object) -> str:
    return f"{capfirst(str(label))}: {old or '–'} → {new or '–'}"


def _log(words: QuerySet[Word], user_id: int, line: str) -> None:
    now = DateTimeField().get_db_prep_value(timezone.now(), connection)
    values = now, user_id, ContentType.objects.get_for_model(Word).pk, CHANGE, line
    _execute_for(list(words.values_list("pk", flat=True)), LOG, *values)


def _execute_for(ids: list[int], statement: str, *values: Any) -> None:
    with connection.cursor() as cursor:
        for start in range(0, len(ids), IDS_A_STATEMENT):
            some = ids[start : start + IDS_A_STATEMENT]
            cursor.execute(f"{statement} WHERE id IN ({', '.join(['%s'] * len(some))})", [*values, *some])
