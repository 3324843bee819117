from threading import Event
from weakref import ref

import pytest

from lexicon import cache
from lexicon.cache import current_wordbook
from lexicon.curating.bulk import erase
from lexicon.languages import LANGUAGES
from lexicon.models import BlockedWord, Edition, Word, WordList, edition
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


def saved(keys, **values):
    word = Word.objects.get(keys=keys)
    for name, value in values.items():
        setattr(word, name, value)
    word.save()


def blocked_and_translated_anew():
    BlockedWord.objects.create(language="en", spelling="otter")
    current_wordbook(ENGLISH)
    Word.objects.filter(keys="otter").update(translations={})
    BlockedWord.objects.all().delete()


def contents(words):
    def in_dealt_order(pile, rank=0):
        while dealt := pile.after(7, rank):
            answer, rank = dealt
            yield words.read_in("de").explained(answer)

    piles = [words.pile(range(4, 9)), words.pile(range(5, 6)), words.pile(range(5, 6), easy=True)]
    return words.answers, words.never_answer, [list(in_dealt_order(pile)) for pile in piles]


@pytest.mark.parametrize(
    "edit",
    [
        lambda: add_words("tiger", "lion", level="easy"),
        lambda: saved("otter", spelling="ottoman"),
        lambda: saved("otter", level="easy", translations={"de": "Marder"}),
        lambda: saved("otter", word_list=WordList.objects.create(language="en", title="a", slug="a")),
        lambda: Word.objects.filter(keys="otter", status="live").update(status="retired"),
        lambda: Word.objects.get(keys="otter").delete(),
        lambda: erase(Word.objects.filter(keys="otter")),
        lambda: BlockedWord.objects.create(language="en", spelling="otter"),
        blocked_and_translated_anew,
    ],
)
def test_a_small_edit_reads_only_its_own_words_and_comes_to_the_same_as_reading_all(db, edit):
    add_words("otter", "crane", "mole", translations={"de": "Tier"})
    before = current_wordbook(ENGLISH)
    was = contents(before)
    edit()
    revised = current_wordbook(ENGLISH)
    Edition.objects.update(stamp="off the trail")
    read_whole = current_wordbook(ENGLISH)
    assert contents(revised) == contents(read_whole) != was
    assert revised.answers["crane"] is before.answers["crane"] is not read_whole.answers["crane"]


def test_a_worker_that_has_missed_more_edits_than_are_traced_loses_none(db, monkeypatch):
    monkeypatch.setattr(edition, "MOST_TRACED", 2)
    add_words("otter")
    for batches in [["crane"], ["mole"], ["lion"]], [["tiger", "zebra", "horse"], ["whale"]]:
        current_wordbook(ENGLISH)
        for batch in batches:
            add_words(*batch)
        assert len(current_wordbook(ENGLISH).answers) == Word.objects.count()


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
