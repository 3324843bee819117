"""What has become of words since they were dealt. A stored copy is only the fallback."""

from collections.abc import Iterable
from dataclasses import dataclass

from msgspec.structs import replace

from lexicon.cache import answer_in
from lexicon.models import Word
from lexicon.piles import Answer
from lexicon.wordbook import Readings, Wordbook, translated


@dataclass(frozen=True)
class Latest:
    answer: Answer
    is_live: bool


def look_up(words: Wordbook, copies: Iterable[Answer]) -> dict[Answer, Latest]:
    """Asks the database only about those that the wordbook does not deal."""
    latest, elsewhere = {}, []
    for copy in copies:
        if dealt := _dealt(words, copy):
            latest[copy] = Latest(dealt, is_live=True)
        elif copy.id is None:
            latest[copy] = Latest(copy, is_live=words.may_show_answer(copy))
        else:
            elsewhere.append(copy)
    rows = (
        Word.objects.select_related("word_list").in_bulk([copy.id for copy in elsewhere]) if elsewhere else {}
    )
    return latest | {copy: _from_row(words, copy, rows.get(copy.id)) for copy in elsewhere}


def corrections(words: Wordbook, copies: Iterable[Answer]) -> dict[Answer, Answer]:
    """The copies that are out of date, each with its replacement."""
    doubtful = [copy for copy in copies if _dealt(words, copy) != copy]
    return {copy: now.answer for copy, now in look_up(words, doubtful).items() if now.answer != copy}


def _dealt(words: Wordbook, copy: Answer) -> Answer | None:
    return words.explained(copy) if words.own_copy(copy) else None


def as_answer(word: Word) -> Answer:
    return answer_in(word.word_list, word, word.forms, word.plain_translations)


def _from_row(words: Wordbook, copy: Answer, word: Word | None) -> Latest:
    if word and word.language == words.language.code and _is_still(copy, word):
        answer = replace(as_answer(word), is_twin=copy.is_twin, card=copy.card)
        is_allowed = (
            words.may_show_answer(answer) if word.word_list else words.allows(answer, word.lessons_only)
        )
        return Latest(
            translated(answer, Readings(word.translations, word.plain_translations), words.reader),
            word.status == Word.Status.LIVE and is_allowed,
        )
    if copy.is_listed:
        return Latest(copy, is_live=words.may_show_answer(copy))
    for imported_again in words.vocabulary.with_keys(copy.keys):
        if imported_again.spelling == copy.spelling:
            return Latest(words.explained(replace(imported_again, card=copy.card)), is_live=True)
    return Latest(replace(copy, id=None), is_live=False)


def _is_still(copy: Answer, word: Word) -> bool:
    """A puzzle is the same for everyone, so to it a public word with other keys is another word."""
    return word.keys == copy.keys or word.word_list is not None or bool(copy.card)
