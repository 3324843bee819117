"""Changes to a list's entries as a whole."""

from collections.abc import Iterable, Sequence

from lexicon.curating.bulk import erase
from lexicon.models import Word, WordList
from lexicon.models.edition import one_editor_at_a_time
from lexicon.piles import Answer

EDITED = ["spelling", "keys", "article", "note", "meaning", "status"]


def set_entries(word_list: WordList, answers: Iterable[Answer]) -> None:
    """Makes these the live words. One that was there, by its spelling or else its id, keeps its results."""
    wanted = {(each.spelling, each.article): each for each in answers}
    with one_editor_at_a_time():
        stored = {(word.spelling, word.article): word for word in word_list.words.all()}
        spare = {word.pk: word for name, word in stored.items() if name not in wanted}
        changed, new = [], []
        for name, answer in wanted.items():
            word = stored.get(name) or spare.pop(answer.id or 0, None)
            if word is None:
                new.append(_filled(Word(language=word_list.language, word_list=word_list), answer))
            elif _values(word) != _values(_filled(word, answer)):
                changed.append(word)
        if spare:
            erase(word_list.words.filter(pk__in=spare, status=Word.Status.LIVE))
        Word.objects.bulk_update(changed, EDITED, batch_size=50)
        Word.objects.bulk_create(new)


def erase_lists(ids: Sequence[int]) -> None:
    if not ids:
        return
    with one_editor_at_a_time():
        erase(Word.objects.filter(word_list__in=ids))
        WordList.objects.filter(pk__in=ids).delete()


def _filled(word: Word, answer: Answer) -> Word:
    word.spelling, word.article, word.note = answer.spelling, answer.article, answer.note
    word.meaning, word.status = answer.meaning, Word.Status.LIVE
    return word.folded()


def _values(word: Word) -> list[str]:
    return [getattr(word, name) for name in EDITED]
