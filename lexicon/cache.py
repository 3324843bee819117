"""Each worker's copy of the words. A language or a list is read again when its own stamp has changed."""

from collections import ChainMap
from collections.abc import Iterator
from dataclasses import replace
from sys import intern
from typing import Any, NamedTuple

from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast

from lexicon.languages import Language, Level
from lexicon.models import BlockedWord, DictionaryEdit, Edition, Word, WordList
from lexicon.piles import Answer, Requirements
from lexicon.rules.forms import Form
from lexicon.wordbook import Wordbook

LISTS_HELD = 64
ANSWER_FIELDS = ["keys", "spelling", "meaning", "article", "level", "id", "note", "grade", "forms"]


class Copy(NamedTuple):
    stamp: str
    words: Wordbook


_copies: dict[str, Copy] = {}
# By the public words beneath them and the list's id and stamp. The last used comes last.
_themes: dict[tuple[Wordbook, int, str], Wordbook] = {}


def current_wordbook(language: Language, word_list: WordList | None = None, reader: str = "en") -> Wordbook:
    stamp = Edition.current(language.code)
    copy = _copies.get(language.code)
    if copy is None or copy.stamp != stamp:
        copy = _keep(Copy(stamp, _read(language)))
    words = copy.words if word_list is None else _theme_on(copy.words, word_list)
    return words if reader == words.reader else words.read_in(reader)


def _keep(copy: Copy) -> Copy:
    """The language's lists go with the old copy, which each of them would keep in memory."""
    language = copy.words.language
    _copies[language.code] = copy
    for key in list(_themes):
        if key[0].language.code == language.code:
            _themes.pop(key, None)
    return copy


def _theme_on(public: Wordbook, word_list: WordList) -> Wordbook:
    key = public, word_list.pk, word_list.stamp
    held = _themes.pop(key, None)
    words = _themes[key] = held or _themed(public, word_list)
    for unused in list(_themes)[:-LISTS_HELD]:
        _themes.pop(unused, None)
    return words


def _themed(public: Wordbook, word_list: WordList) -> Wordbook:
    theme: dict[str, Answer] = {}
    translations: dict[int | None, str] = {}
    in_makers_order = _live(public.language.code, word_list).order_by("pk")
    for answer in _answers(in_makers_order, word_list, translations):
        if public.may_show_answer(answer):
            entry = replace(answer, is_twin=answer.keys in theme)
            theme[entry.name] = entry
    return replace(
        public,
        theme=theme,
        translations=ChainMap(translations, public.translations),  # type: ignore[arg-type]
        _piles={},
    )


def _read(language: Language) -> Wordbook:
    blocked = BlockedWord.objects.filter(language=language.code).values_list("keys", flat=True)
    never_answer = frozenset(blocked.filter(kind=BlockedWord.Kind.NEVER_ANSWER))
    never_shown = frozenset(blocked.filter(kind=BlockedWord.Kind.NEVER_SHOWN))
    edits = DictionaryEdit.objects.filter(language=language.code).values_list("keys", flat=True)
    translations: dict[int | None, str] = {}
    answers = _answers(_live(language.code).order_by("keys"), None, translations)
    unplayed = never_answer | never_shown
    return Wordbook(
        language,
        answers={each.keys: each for each in answers if each.keys not in unplayed},
        never_answer=never_answer,
        never_shown=never_shown,
        added=frozenset(edits.filter(is_word=True)),
        struck=frozenset(edits.filter(is_word=False)),
        translations=translations,
    )


def _live(code: str, word_list: WordList | None = None) -> QuerySet[Word]:
    return Word.objects.filter(language=code, word_list=word_list, status=Word.Status.LIVE)


def _answers(
    words: QuerySet[Word], word_list: WordList | None, translations: dict[int | None, str]
) -> Iterator[Answer]:
    """Fills `translations` as it goes. Whole models would take twice as long to read."""
    rows = words.annotate(translated=Cast("translations", TextField()))
    for row in rows.values_list(*ANSWER_FIELDS, "translated", named=True).iterator():
        if row.translated != "{}":
            translations[row.id] = row.translated
        yield answer_in(word_list, row)


def answer_in(word_list: WordList | None, row: Any) -> Answer:
    """Of a `Word`, or a row with its `ANSWER_FIELDS`. Equal strings are shared, to save memory."""
    answer = Answer(
        row.keys,
        row.keys if row.spelling == row.keys else row.spelling,
        row.meaning,
        intern(row.article),
        Level(row.level),
        row.id,
        row.note,
        grade=intern(row.grade),
        forms=tuple(map(Form._make, row.forms)),
    )
    if word_list is None:
        return answer
    requires = Requirements(word_list.requires_accents, word_list.requires_articles)
    return replace(answer, meaning_language=word_list.meanings, is_listed=True, requires=requires)
