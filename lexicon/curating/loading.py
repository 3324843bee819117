"""Brings the shipped lists into the database without undoing what curators have done.

It is a three-way merge. A value follows the new shipment only if it still equals the last one's.
"""

import json
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from hashlib import sha256
from typing import Any

from django.db import connection

from lexicon.languages import LANGUAGES, Language
from lexicon.languages.shipped import ShippedAnswer, ShippedLists, read_shipped, read_topics, shipped_files
from lexicon.models import BlockedWord, Pick, Shipment, Word, WordList
from lexicon.models.edition import new_edition, one_editor_at_a_time
from lexicon.models.spelt import Spelt, SpeltQuerySet, SpeltT

# By the name of a field. What a field holds for each language goes by a prefix and the language: "in fr".
Values = dict[str, Any]
BY_LANGUAGE = {"in": "translations", "plain": "plain_translations"}
# By spelling, or in a release's database by keys. A word that was withdrawn is remembered with no values.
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
    return sha256(b"\0".join(path.read_bytes() for path in shipped_files(language))).hexdigest()


def _load(language: Language, lists: ShippedLists) -> None:
    code = language.code
    shipment, _ = Shipment.objects.get_or_create(language=code)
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
        Word, shipment.words, _values(lists.answers), _retire, language=code, word_list=None
    )
    shipment.blocked = _merge(BlockedWord, shipment.blocked, blocked, Spelt.delete, language=code)
    for topic, spellings in lists.packs.items():
        if pack := _pack(code, topic, is_new=topic not in shipment.packs):
            _merge_pack(pack, shipment.packs.get(topic, []), spellings)
            shipment.packs[topic] = spellings
    shipment.digest = _digest(language)
    shipment.save()


def _pack(code: str, topic: str, is_new: bool) -> WordList | None:
    """One that a curator has deleted does not come back."""
    if not is_new:
        return WordList.objects.filter(language=code, topic=topic).first()
    titles, slug = read_topics()[topic], f"starter-{topic}"
    while WordList.objects.filter(language=code, slug=slug).exists():
        slug += "-pack"
    title = titles.get(code, titles["en"])
    return WordList.objects.create(language=code, topic=topic, title=title, slug=slug, token=f"{code}-{slug}")


def _merge_pack(pack: WordList, last: list[str], new: list[str]) -> None:
    """A word that a curator has taken out does not come back, and one that they have put in stays."""
    language = LANGUAGES[pack.language]
    successors = _paired(last, new, language)
    known = {*successors.values(), *pack.words.values_list("spelling", flat=True)}
    arrivals = [spelling for spelling in new if spelling not in known]
    public = Word.objects.filter(
        language=pack.language, word_list=None, keys__in=map(language.keys_of, arrivals)
    )
    ids = dict(public.values_list("spelling", "pk"))
    with new_edition([(pack.language, pack.pk)]):
        pack.picks.filter(word__spelling__in=set(last) - successors.keys()).delete()
        picks = [Pick(word_list=pack, word_id=ids[spelling]) for spelling in arrivals if spelling in ids]
        Pick.objects.bulk_create(picks, ignore_conflicts=True)


def _values(answers: Mapping[str, ShippedAnswer]) -> Shipped:
    return {spelling: dict(_filled_values(answer)) for spelling, answer in answers.items()}


def _filled_values(answer: ShippedAnswer) -> Iterator[tuple[str, Any]]:
    yield from (each for each in vars(answer).items() if each[1] and each[0] not in BY_LANGUAGE.values())
    for prefix, field in BY_LANGUAGE.items():
        yield from ((f"{prefix} {code}", text) for code, text in getattr(answer, field).items())


def _merge(
    model: type[SpeltT], last: Shipped, new: Shipped, withdraw: Callable[[SpeltT], object], **place: Any
) -> Shipped:
    stored: SpeltQuerySet[SpeltT] = SpeltQuerySet(model).filter(**place)
    blank, language = model(**place), LANGUAGES[place["language"]]
    last = {values.get("spelling", name): values for name, values in last.items()}
    new = {values["spelling"]: values for values in new.values()}
    rows = {row.spelling: row for row in stored}
    successors, own_rows = _paired(last, new, language), _paired(last, rows, language)
    arrivals = new.keys() - successors.values()
    # A word that was shipped before and has no row was deleted or respelt by a curator.
    arrivals -= _paired(arrivals, rows.keys() - own_rows.values(), language).keys() | rows.keys()
    _insert(blank, [values for spelling, values in new.items() if spelling in arrivals])
    corrected = []
    for spelling, old in last.items():
        if spelling not in own_rows or not old:
            continue
        row = rows[own_rows[spelling]]
        if spelling not in successors:
            if all(_value(row, name) == value for name, value in old.items()):
                withdraw(row)
        elif corrections := _corrections(row, blank, old, new[successors[spelling]]):
            corrected.append(_with(row, corrections))
    # Many times quicker than bulk_update.
    fields = [field.name for field in model._meta.fields if not field.primary_key]
    stored.bulk_create(corrected, update_conflicts=True, update_fields=fields, unique_fields=["pk"])
    return {spelling: {} for spelling in last if spelling not in successors} | new


def _paired(these: Collection[str], those: Collection[str], language: Language) -> dict[str, str]:
    """Each spelling with itself, or else with one that differs only in accents or capitals."""
    pairs = {spelling: spelling for spelling in these if spelling in those}
    if lone := sorted(spelling for spelling in these if spelling not in pairs):
        free = {language.keys_of(spelling): spelling for spelling in sorted(those) if spelling not in pairs}
        for spelling in lone if free else ():
            if respelt := free.pop(language.keys_of(spelling), None):
                pairs[spelling] = respelt
    return pairs


def _insert(blank: Spelt, words: list[Values]) -> None:
    """Rows like `blank`, but for their shipped values. `bulk_create` would take half of a first start."""
    if not words:
        return
    defaults = {
        each.attname: each.get_db_prep_save(getattr(blank, each.attname), connection)
        for each in blank._meta.fields
        if not each.primary_key
    }
    columns, places = ", ".join(map(connection.ops.quote_name, defaults)), ", ".join(["%s"] * len(defaults))
    keys_of = LANGUAGES[blank.language].keys_of
    rows = (defaults | {"keys": keys_of(values["spelling"])} | _columns(values) for values in words)
    with new_edition([blank.home]), connection.cursor() as cursor:
        cursor.executemany(
            f"INSERT INTO {blank._meta.db_table} ({columns}) VALUES ({places})",
            [[row[column] for column in defaults] for row in rows],
        )


def _columns(values: Values) -> Values:
    texts: dict[str, Values] = {field: {} for field in BY_LANGUAGE.values()}
    for name, text in values.items():
        prefix, _, code = name.partition(" ")
        if code:
            texts[BY_LANGUAGE[prefix]][code] = text
    return values | {field: json.dumps(each) for field, each in texts.items()}


def _corrections(row: Spelt, blank: Spelt, old: Values, new: Values) -> Values:
    was = {name: old.get(name, _value(blank, name)) for name in old.keys() | new.keys()}
    edited = {name for name, value in was.items() if _value(row, name) != value}
    if getattr(row, "level_confirmed", False):
        edited.add("level")
    # A plain translation would be shown in the place of the curator's meaning.
    edited |= {
        f"plain {code}" for code in LANGUAGES if ("meaning" if code == "en" else f"in {code}") in edited
    }
    now = {name: new.get(name, _value(blank, name)) for name in was.keys() - edited}
    return {name: value for name, value in now.items() if value != was[name]}


def _value(row: Spelt, name: str) -> object:
    prefix, _, code = name.partition(" ")
    return getattr(row, BY_LANGUAGE[prefix]).get(code, "") if code else getattr(row, name)


def _with(row: Any, values: Values) -> Any:
    for name, value in values.items():
        prefix, _, code = name.partition(" ")
        if code:
            texts = getattr(row, BY_LANGUAGE[prefix]) | {code: value}
            setattr(row, BY_LANGUAGE[prefix], {code: text for code, text in texts.items() if text})
        else:
            setattr(row, name, value)
    return row


def _retire(word: Word) -> None:
    word.status = Word.Status.RETIRED
    word.save()
