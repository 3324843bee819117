from threading import Event
from weakref import ref

import pytest

from lexicon import cache
from lexicon.cache import current_wordbook
from lexicon.languages import LANGUAGES
from lexicon.models import BlockedWord, Word, WordList
from tests.server import wait_until
from tests.words import add_words, made_up_words

ENGLISH, GERMAN = LANGUAGES["en"], LANGUAGES["de"]


def list_of(title, *spellings):
    word_list = WordList.objects.create(language="de", title=title, slug=title)
    add_words(*spellings, language="de", word_list=word_list)
    return word_list


def themed(title):
    return current_wordbook(GERMAN, WordList.objects.get(title=title))


def copies():
    return {
        "en": current_wordbook(ENGLISH),
        "de": current_wordbook(GERMAN),
        "a": themed("a"),
        "b": themed("b"),
    }


@pytest.mark.parametrize(
    ("edit", "read_again"),
    [
        (lambda a: add_words("Hund", language="de", word_list=a), {"a"}),
        (lambda a: a.words.update(meaning="puss"), {"a"}),
        (lambda a: a.words.get().delete(), {"a"}),
        (lambda a: a.words.update(word_list=WordList.objects.get(title="b")), {"a", "b"}),
        (lambda a: add_words("otter"), {"en"}),
        (lambda a: BlockedWord.objects.create(language="de", spelling="Katze"), {"de", "a", "b"}),
    ],
)
def test_an_edit_costs_only_its_own_list_or_language(db, edit, read_again):
    a, _ = list_of("a", "Katze"), list_of("b", "Maus")
    before = copies()
    edit(a)
    assert {name for name, words in copies().items() if words is not before[name]} == read_again


def test_no_list_keeps_an_outdated_copy_of_its_language_in_memory(db):
    list_of("a", "Katze")
    add_words("Hund", language="de")
    themed("a").read_in("fr").anagrams("hund")
    outdated = ref(current_wordbook(GERMAN))
    add_words("Maus", language="de")
    current_wordbook(GERMAN)
    assert outdated() is None


def test_only_the_lists_used_last_are_held(db, monkeypatch):
    monkeypatch.setattr(cache, "LISTS_HELD", 2)
    for title in "abc":
        list_of(title, "Katze")
    first = {title: themed(title) for title in "abac"}
    assert [themed(title) is first[title] for title in "acb"] == [True, True, False]


def test_a_word_that_is_saved_into_another_list_leaves_the_first(db):
    a, b = list_of("a", "Katze"), list_of("b")
    copies()
    word = a.words.get()
    word.word_list = b
    word.save()
    assert (list(themed("a").theme), list(themed("b").theme)) == ([], ["katze"])


def test_no_move_waits_for_a_large_language_but_a_block_holds_at_once(transactional_db, monkeypatch):
    first, second, *_ = (word.keys for word in add_words(*made_up_words(5)))
    current_wordbook(ENGLISH)
    may_read = Event()
    monkeypatch.setattr(cache, "FEW_ANSWERS", 3)
    monkeypatch.setattr(cache, "sleep", lambda seconds: may_read.wait())
    Word.objects.filter(keys=first).update(status="retired")
    BlockedWord.objects.create(language="en", spelling=second, kind="never_shown")
    meanwhile = current_wordbook(ENGLISH)
    may_read.set()
    assert (first in meanwhile.answers, meanwhile.may_show(second)) == (True, False)
    wait_until(lambda: len(current_wordbook(ENGLISH).answers) == 3)
