"""Brings the shipped lists into the database without undoing what curators have done.

It is a three-way merge. A value follows the new shipment only if it still equals the last one's.
"""

from collections.abc import Callable, Iterable
from dataclasses import asdict
from hashlib import sha256

from django.db.models import QuerySet

from lexicon.languages import Language
from lexicon.languages.shipped import LIST_FILES, ShippedLists, read_shipped
from lexicon.models import BlockedWord, Shipment, Word
from lexicon.models.edition import one_editor_at_a_time
from lexicon.models.spelt import Spelt, SpeltT

Values = dict[str, str]
# By keys. A word that was shipped once and then withdrawn is remembered with no values.
Shipped = dict[str, Values]


def load_shipped(languages: Iterable[Language]) -> list[Language]:
    """Loads the languages whose files have changed, and returns them. A malformed file stops them all."""
    loaded = dict(Shipment.objects.values_list("language", "digest"))
    changed = {each: read_shipped(each) for each in languages if loaded.get(each.code) != _digest(each)}
    if changed:
        with one_editor_at_a_time():
            for language, lists in changed.items():
                _load(language, lists)
    return list(changed)


def _digest(language: Language) -> str:
    return sha256(b"\0".join((language.folder / name).read_bytes() for name in LIST_FILES)).hexdigest()


def _load(language: Language, lists: ShippedLists) -> None:
    code = language.code
    shipment, _ = Shipment.objects.get_or_create(language=code)
    words = {keys: asdict(answer) for keys, answer in lists.answers.items()}
    blocklists = {
        BlockedWord.Kind.NEVER_ANSWER: lists.never_answer,
        BlockedWord.Kind.NEVER_SHOWN: lists.never_shown,
    }
    blocked = {
        keys: {"spelling": spelling, "kind": kind.value}
        for kind, blocklist in blocklists.items()
        for keys, spelling in blocklist.items()
    }
    shipment.words = _merge(
        Word.objects.filter(language=code, word_list=None), code, shipment.words, words, _retire
    )
    shipment.blocked = _merge(
        BlockedWord.objects.filter(language=code), code, shipment.blocked, blocked, Spelt.delete
    )
    shipment.digest = _digest(language)
    shipment.save()


def _merge(
    stored: QuerySet[SpeltT], code: str, last: Shipped, new: Shipped, withdraw: Callable[[SpeltT], object]
) -> Shipped:
    rows = {row.keys: row for row in stored}
    # A word that was shipped before and has no row was deleted or respelt by a curator.
    unseen = [values for keys, values in new.items() if keys not in last and keys not in rows]
    stored.bulk_create(stored.model(language=code, **values) for values in unseen)
    for keys, values in last.items():
        if keys not in rows or not values:
            continue
        row = rows[keys]
        unedited = [name for name, value in values.items() if getattr(row, name) == value]
        if keys in new:
            if corrections := {name: new[keys][name] for name in unedited if new[keys][name] != values[name]}:
                stored.filter(pk=row.pk).update(**corrections)
        elif len(unedited) == len(values):
            withdraw(row)
    return {keys: {} for keys in last} | new


def _retire(word: Word) -> None:
    word.status = Word.Status.RETIRED
    word.save()
