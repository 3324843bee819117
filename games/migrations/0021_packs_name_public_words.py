"""A pack's entries give way to the public words. One that a curator has changed stays the pack's own.

An entry with no public word becomes that word, and keeps its id. Runs and homework hold their own copies.
"""

from typing import Any

from django.db import migrations
from django.db.models import F

NAMING_WORDS = ["games.ReviewCard", "games.WordPlay", "games.Report"]


def name_public_words(apps: Any, schema_editor: Any) -> None:
    def rows(name: str) -> Any:
        return apps.get_model(name).objects.using(schema_editor.connection.alias)

    met = {id for name in NAMING_WORDS for id in rows(name).values_list("word_id", flat=True).distinct()}
    for shipment in rows("lexicon.Shipment"):
        for pack in rows("lexicon.WordList").filter(language=shipment.language, topic__in=shipment.packs):
            picks, shipped = [], shipment.packs[pack.topic]
            for entry in rows("lexicon.Word").filter(word_list=pack).order_by("pk"):
                values = shipped.get(entry.keys)
                if (
                    values
                    and is_unedited(entry, values)
                    and (word := public_word(rows, shipment, entry, values))
                ):
                    picks.append((entry, word))
                    if entry.pk in met:
                        hand_over(rows, entry, word)
            rows("lexicon.Word").filter(pk__in=[entry.pk for entry, word in picks if entry != word]).delete()
            pick = rows("lexicon.Pick").model
            rows("lexicon.Pick").bulk_create(pick(word_list=pack, word=word) for _, word in picks)
        shipment.packs = {
            topic: [values["spelling"] for values in entries.values() if values]
            for topic, entries in shipment.packs.items()
        }
        shipment.save()


def is_unedited(entry: Any, shipped: Any) -> bool:
    stored = vars(entry) | {f"in {code}": meaning for code, meaning in entry.translations.items()}
    is_as_shipped = all(stored.get(name) == value for name, value in shipped.items())
    return is_as_shipped and entry.status == "live" and not entry.forms


def public_word(rows: Any, shipment: Any, entry: Any, shipped: Any) -> Any:
    """None if curators have withdrawn it or made their own."""
    place = {"language": entry.language, "keys": entry.keys}
    alike = list(rows("lexicon.Word").filter(word_list=None, **place))
    if word := next((each for each in alike if is_same(entry, each)), None):
        was_shipped = entry.keys in shipment.words or f"{word.keys}/{word.spelling}" in shipment.words
        return word if was_shipped and word.status == "live" else None
    is_withdrawn = entry.keys in shipment.words and not alike
    if is_withdrawn or rows("lexicon.BlockedWord").filter(**place).exists():
        return None
    # The next load then brings it up to date, as it does any shipped word.
    shipment.words[f"{entry.keys}/{entry.spelling}"] = shipped
    entry.word_list = None
    entry.save(update_fields=["word_list"])
    return entry


def is_same(entry: Any, word: Any) -> bool:
    """A capital makes another word of "march", but not of "la navidad"."""
    if entry.article and entry.article == word.article:
        return bool(entry.spelling.lower() == word.spelling.lower())
    return bool(entry.spelling == word.spelling)


def hand_over(rows: Any, entry: Any, word: Any) -> None:
    cards = rows("games.ReviewCard")
    if entry == word:
        cards.filter(word_id=word.pk).update(entry=None)
        return
    have_both = list(cards.filter(word_id=word.pk).values_list("session", flat=True))
    cards.filter(word_id=entry.pk).exclude(session__in=have_both).update(word_id=word.pk, entry=None)
    add_counts(rows("games.WordPlay"), entry, word, ["game"], ["plays", "solves", "tries", "hints"])
    add_counts(rows("games.Report"), entry, word, ["reason", "reader"], ["players"])


def add_counts(table: Any, entry: Any, word: Any, kinds: Any, counts: Any) -> None:
    for row in table.filter(word=entry).values(*kinds, *counts):
        total, _ = table.get_or_create(word=word, **{name: row[name] for name in kinds})
        table.filter(pk=total.pk).update(**{name: F(name) + row[name] for name in counts})


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0020_homework_rooms_as_classes"),
        ("lexicon", "0016_picks"),
    ]

    operations = [migrations.RunPython(name_public_words)]
