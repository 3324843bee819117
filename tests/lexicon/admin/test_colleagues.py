"""Pages that were opened before someone else's change, and forms that are sent twice."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from lexicon.admin import repeats
from lexicon.models import BlockedWord, DictionaryEdit, Submission, Word, WordImport, WordList
from tests.forms import form_of
from tests.staff import IMPORTS, LISTS, WORDS, add_list, said, statuses
from tests.words import add_words

BLOCKS = "/admin/lexicon/blockedword/"
SAVE = {"_save": "Save"}


@pytest.fixture
def page(db):
    return f"{WORDS}{add_words('apple')[0].pk}/change/"


def meanings():
    return dict(Word.objects.values_list("spelling", "meaning"))


def test_a_word_that_a_colleague_retired_stays_retired_when_its_meaning_is_saved(curator, page):
    stale = form_of(curator.get(page))
    Word.objects.update(status="retired")
    curator.post(page, stale | {"meaning": "a fruit"})
    assert (statuses(), meanings()) == ({"apple": "retired"}, {"apple": "a fruit"})
    assert "Status" not in curator.get(page.replace("change", "history")).text


@pytest.mark.parametrize("box", ["meaning", "form-0-meaning"])
def test_a_colleagues_meaning_is_shown_before_it_is_replaced(curator, page, box):
    page = page if box == "meaning" else WORDS
    stale = form_of(curator.get(page))
    Word.objects.update(meaning="theirs")
    refusal = curator.post(page, stale | SAVE | {box: "mine"})
    assert "changed this to “theirs”" in refusal.text
    assert meanings() == {"apple": "theirs"}
    curator.post(page, form_of(refusal) | SAVE)
    assert meanings() == {"apple": "mine"}


def test_the_same_change_as_a_colleagues_is_no_clash(curator, page):
    stale = form_of(curator.get(page))
    Word.objects.update(meaning="a fruit")
    assert curator.post(page, stale | {"meaning": "a fruit"}).status_code == 302


def test_a_form_without_the_shown_values_can_still_empty_a_field(curator, page):
    curator.post(page, {"spelling": "apple", "meaning": "", "level": "easy", "status": "live"})
    assert meanings() == {"apple": ""}


def test_a_lists_page_keeps_a_colleagues_owner_and_featuring(curator, teacher):
    page = f"{LISTS}{add_list(curator.user, 'Fruit').pk}/change/"
    WordList.objects.update(featured=True)
    stale = form_of(curator.get(page))
    WordList.objects.update(featured=False, owner=teacher.user)
    curator.post(page, stale | {"title": "Fruits"})
    assert WordList.objects.values_list("title", "featured", "owner").get() == (
        "Fruits",
        False,
        teacher.user.pk,
    )


def test_a_tick_can_be_taken_away(curator):
    edit = DictionaryEdit.objects.create(language="en", spelling="zorbo")
    page = f"/admin/lexicon/dictionaryedit/{edit.pk}/change/"
    curator.post(
        page, {name: value for name, value in form_of(curator.get(page)).items() if name != "is_word"}
    )
    assert not DictionaryEdit.objects.get().is_word


def test_refused_rows_stay_beside_their_own_words(curator):
    add_words("lemon", "melon")
    stale = form_of(curator.get(WORDS))
    add_words("apple")
    refusal = curator.post(WORDS, stale | SAVE | {"form-0-meaning": "sour", "form-1-level": "?"})
    assert [word.spelling for word in refusal.context["cl"].result_list] == ["lemon", "melon"]
    assert form_of(refusal)["form-0-meaning"] == "sour"


@pytest.mark.parametrize("edits", [{}, {"form-0-meaning": "red"}])
def test_a_deleted_row_does_not_keep_the_others_from_being_saved(curator, edits):
    add_words("apple", "lemon")
    stale = form_of(curator.get(WORDS))
    Word.objects.filter(keys="apple").delete()
    response = curator.post(WORDS, stale | SAVE | edits | {"form-1-meaning": "sour"})
    if edits:
        assert "has been deleted" in response.text
        curator.post(WORDS, form_of(response) | SAVE)
    assert meanings() == {"lemon": "sour"}


def test_what_was_typed_for_a_deleted_word_is_given_back(curator, page):
    stale = form_of(curator.get(page))
    Word.objects.all().delete()
    assert "not saved: apple - a fruit" in said(curator.post(page, stale | {"meaning": "a fruit"}))


def test_go_saves_the_edited_rows_before_its_action_and_stops_if_they_are_refused(curator):
    _, lemon = add_words("apple", "lemon")
    go = form_of(curator.get(WORDS)) | {"action": "retire", "index": 0, "_selected_action": lemon.pk}
    curator.post(WORDS, go | {"form-0-level": "?"})
    assert not statuses(status="retired")
    curator.post(WORDS, go | {"form-0-meaning": "red"})
    assert (meanings()["apple"], statuses()["lemon"]) == ("red", "retired")


def test_approving_brings_back_only_the_words_that_were_shown_as_retired(curator):
    words = [*add_words("apple", status="pending"), *add_words("lemon", status="retired")]
    stale = form_of(curator.get(WORDS))
    Word.objects.update(status="retired")
    ticked = {"action": "approve", "index": 0, "_selected_action": [word.pk for word in words]}
    assert "meanwhile retired them: apple" in said(curator.post(WORDS, stale | ticked))
    assert statuses() == {"apple": "retired", "lemon": "live"}


def test_saving_rows_does_not_search_while_it_holds_the_lock(curator):
    add_words("apple")
    sent = form_of(curator.get(WORDS)) | SAVE | {"form-0-meaning": "red"}
    with CaptureQueriesContext(connection) as queries:
        curator.post(f"{WORDS}?q=apple", sent)
    statements = [query["sql"] for query in queries]
    locked = next(place for place, sql in enumerate(statements) if "lexicon_edition" in sql)
    searches = [place for place, sql in enumerate(statements) if "[Pp" in sql]
    assert max(searches) < locked


def test_a_word_is_checked_before_the_lock_that_moves_wait_for(curator, page):
    sent = form_of(curator.get(page)) | {"meaning": "a fruit"}
    with CaptureQueriesContext(connection) as queries:
        curator.post(page, sent)
    statements = [query["sql"] for query in queries]
    locked = next(place for place, sql in enumerate(statements) if '"lexicon_edition"' in sql)
    checks = [place for place, sql in enumerate(statements) if "lexicon_blockedword" in sql]
    assert max(checks) < locked
    assert meanings() == {"apple": "a fruit"}


def test_a_colleagues_change_between_the_check_and_the_save_is_kept(curator, page):
    changes = [{"status": "retired"}]

    def interrupt(execute, sql, *query):
        if "lexicon_blockedword" in sql and changes:
            Word.objects.update(**changes.pop())
        return execute(sql, *query)

    sent = form_of(curator.get(page)) | {"meaning": "a fruit"}
    with connection.execute_wrapper(interrupt):
        curator.post(page, sent)
    assert (statuses(), meanings()) == ({"apple": "retired"}, {"apple": "a fruit"})


def test_a_block_names_what_it_would_retire_and_waits(curator):
    add_words("apple"), add_list(None, "Fruit", "apple")
    blank = form_of(curator.get(f"{BLOCKS}add/"))
    question = curator.post(
        f"{BLOCKS}add/", blank | {"language": "en", "spelling": "Apple", "kind": "never_shown"}
    )
    assert "Public words, English; Fruit, English" in question.text
    assert not BlockedWord.objects.exists()
    curator.post(f"{BLOCKS}add/", form_of(question))
    curator.post(f"{BLOCKS}add/", blank | {"language": "en", "spelling": "lemon"})
    assert (statuses(status="live"), BlockedWord.objects.count()) == ({}, 2)


def test_a_word_that_is_never_an_answer_stays_in_a_teachers_list(curator):
    add_words("apple"), add_list(None, "Fruit", "apple")
    typed = {"language": "en", "spelling": "apple", "kind": "never_answer"}
    question = curator.post(f"{BLOCKS}add/", form_of(curator.get(f"{BLOCKS}add/")) | typed)
    assert "retires the word in: Public words, English." in question.text
    curator.post(f"{BLOCKS}add/", form_of(question))
    assert set(Word.objects.values_list("word_list__title", "status")) == {
        (None, "retired"),
        ("Fruit", "live"),
    }


@pytest.mark.parametrize(
    ("page", "typed", "model"),
    [
        (LISTS, {"title": "Fruit", "language": "en", "pasted": "apple"}, WordList),
        (IMPORTS, {"into": "en", "pasted": "apple"}, WordImport),
        (WORDS, {"language": "en", "spelling": "apple"}, Word),
    ],
)
def test_a_form_sent_twice_acts_once_and_leads_to_the_same_page(curator, page, typed, model):
    sent = form_of(curator.get(f"{page}add/")) | typed
    first, second = (curator.post(f"{page}add/", sent) for _ in range(2))
    assert (model.objects.count(), second.url) == (1, first.url)


def test_the_same_form_filled_in_afresh_acts_again(teacher):
    for _ in range(2):
        teacher.post(f"{LISTS}add/", form_of(teacher.get(f"{LISTS}add/")) | {"title": "A", "language": "en"})
    assert WordList.objects.count() == 2


@pytest.mark.parametrize(("outcome", "lists"), [("/admin/", 0), ("", 1)])
def test_a_second_sending_waits_for_the_first_and_stands_in_if_that_died(
    teacher, monkeypatch, outcome, lists
):
    sent = form_of(teacher.get(f"{LISTS}add/")) | {"title": "Fruit", "language": "en"}
    teacher.post(f"{LISTS}add/", sent)
    WordList.objects.all().delete()
    Submission.objects.update(location="")
    monkeypatch.setattr(repeats.time, "sleep", lambda _: Submission.objects.update(location=outcome))
    teacher.post(f"{LISTS}add/", sent)
    assert WordList.objects.count() == lists
