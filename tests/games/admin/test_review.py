from datetime import timedelta

import pytest

from games.admin.pools import pools
from games.admin.review import review_queue
from games.models import PlayCount, Report, WordPlay, WordRequest
from lexicon.cache import current_wordbook
from lexicon.languages import LANGUAGES
from lexicon.models import BlockedWord, DictionaryEdit, Word
from tests.forms import form_of
from tests.markup import find, page_text
from tests.staff import LISTS, WORDS, add_list, said, statuses
from tests.words import add_words

ENGLISH = LANGUAGES["en"]


def played(spelling, plays, solves, game="quintet", **fields):
    [word] = add_words(spelling, **fields)
    WordPlay.objects.create(
        word=word, game=game, plays=plays, solves=solves, tries=4 * plays, hints=plays // 2
    )
    return word


def reported(spelling, reason="obscure", players=1):
    [word] = add_words(spelling)
    Report.objects.create(word=word, reason=reason, players=players)
    return word


def decide(client, subject, decision, **fields):
    kind = "word" if isinstance(subject, Word) else "request"
    return client.post(f"/admin/review/{kind}/{subject.pk}/", {"decision": decision} | fields)


def test_offensive_words_lead_the_queue_and_then_the_most_reported(curator):
    reported("apple", players=2), reported("lemon", players=9), reported("melon", "offensive")
    page = curator.get("/admin/")
    assert [word.keys for word in page.context["queue"].reported] == ["melon", "lemon", "apple"]
    assert "Obscure × 9" in page_text(page.text)


@pytest.mark.parametrize(
    ("decision", "status", "shown"),
    [("retire", "retired", True), ("block", "retired", False), ("dismiss", "live", True)],
)
def test_one_click_settles_a_reported_word(curator, decision, status, shown):
    word = reported("apple")
    decide(curator, word, decision)
    assert (statuses(), current_wordbook(ENGLISH).may_show("apple")) == ({"apple": status}, shown)
    assert not Report.objects.exists()
    assert curator.get(f"{WORDS}{word.pk}/history/").context["action_list"][0].user == curator.user


def test_a_word_is_too_hard_only_beside_others_of_its_level_and_after_enough_plays(db):
    (
        played("apple", 100, 90, level="easy"),
        played("lemon", 20, 8, level="easy"),
        played("melon", 5, 0, level="easy"),
    )
    played("crypt", 100, 45, level="hard"), played("nymph", 20, 8, level="hard")
    assert [each.play.word.keys for each in review_queue().hard] == ["lemon"]


@pytest.mark.parametrize(("decision", "level"), [("harder", "medium"), ("keep", "easy")])
def test_one_click_settles_a_hard_word_and_a_second_changes_nothing(curator, decision, level):
    word = played("lemon", 20, 2, level="easy")
    assert "Move to Medium" in curator.get("/admin/").text
    decide(curator, word, decision, level="easy"), decide(curator, word, decision, level="easy")
    assert (Word.objects.get().level, review_queue().hard) == (level, [])


def test_the_most_requested_words_can_be_accepted_or_declined(curator):
    DictionaryEdit.objects.create(language="en", spelling="zorbo", is_word=False)
    asked = {"qwert": 2, "zorbo": 7, "apple": 9}
    qwert, zorbo, _ = (
        WordRequest.objects.create(language="en", keys=keys, players=n) for keys, n in asked.items()
    )
    assert curator.get("/admin/").context["queue"].requested == [zorbo, qwert]
    decide(curator, zorbo, "accept"), decide(curator, qwert, "decline")
    assert [current_wordbook(ENGLISH).is_word(keys) for keys in ("zorbo", "qwert")] == [True, False]
    assert review_queue().requested == []
    assert "already dealt with" in said(decide(curator, zorbo, "accept"))


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda: Word.objects.update(meaning="mended"),
        lambda: Report.objects.all().delete(),
        lambda: Report.objects.create(word=Word.objects.get(), reason="offensive", players=1),
    ],
)
def test_a_decision_on_an_outdated_queue_is_not_carried_out(curator, meanwhile):
    word = reported("apple")
    seen = form_of(curator.get("/admin/"))
    meanwhile()
    assert "nothing was done" in said(decide(curator, word, "retire", **seen))
    assert statuses() == {"apple": "live"}


def test_one_more_report_of_the_same_kind_holds_up_no_decision(curator):
    word = reported("apple")
    seen = form_of(curator.get("/admin/"))
    Report.objects.update(players=2)
    decide(curator, word, "retire", **seen)
    assert statuses() == {"apple": "retired"}


def test_blocking_a_classs_word_names_every_place_and_offers_the_list_alone(curator, teacher):
    add_words("apple")
    word = add_list(teacher.user, "Fruit", "apple").words.get()
    question = curator.get(f"/admin/review/word/{word.pk}/block/")
    assert [each.place for each in question.context["retired"]] == ["Public words, English", "Fruit, English"]
    assert "Retire it in this list only" in question.text
    decide(curator, word, "retire", **form_of(question))
    assert Word.objects.get(status="live").word_list is None


@pytest.mark.parametrize("box", ["meaning", "form-0-meaning"])
def test_a_corrected_meaning_settles_the_reports_of_it_and_no_others(curator, box):
    word = reported("apple", "meaning")
    Report.objects.create(word=word, reason="name", players=1)
    page = f"{WORDS}{word.pk}/change/" if box == "meaning" else WORDS
    curator.post(page, form_of(curator.get(page)) | {box: "a fruit", "_save": "Save"})
    assert Report.objects.get().reason == "name"


def test_a_teacher_sees_and_settles_the_reports_on_their_own_words_alone(teacher):
    reported("zebra", "name")
    fruit = add_list(teacher.user, "Fruit", "apple")
    Report.objects.create(word=fruit.words.get(), reason="meaning", players=3)
    for page in (teacher.get(f"{LISTS}{fruit.pk}/change/"), teacher.get("/admin/")):
        assert "Wrong meaning × 3" in page_text(page.text)
        assert "zebra" not in page.text
        assert "/block/" not in page.text
    decide(teacher, fruit.words.get(), "dismiss", **form_of(page))
    assert Report.objects.get().reason == "name"


def test_an_unknown_decision_is_refused(curator):
    assert decide(curator, reported("apple"), "shred").status_code == 400


def test_each_pool_counts_its_live_public_words_and_recent_plays(db, clock):
    (
        add_words("apple", "banana", "lemon"),
        add_words("melon", status="pending"),
        add_list(None, "Fruit", "peach"),
    )
    BlockedWord.objects.create(language="en", spelling="lemon")
    for ago, plays in [(0, 10), (2, 5), (14, 99)]:
        PlayCount.objects.create(
            day=clock.now.date() - timedelta(ago), language="en", game="quintet", plays=plays
        )
    quintet, jumble, *_ = pools()[ENGLISH]
    assert (quintet.live, quintet.plays, quintet.bars[-3:], jumble.live) == (1, 15, [10, 1, 20], 2)


@pytest.mark.parametrize("page", ["/admin/", WORDS])
def test_an_emptied_pool_warns_curators(curator, page):
    add_words("elephant")
    assert "English has no live words for Quintet. " in curator.get(page).text
    add_words("apple")
    assert "English has no live words" not in curator.get(page).text


def test_a_word_shows_its_evidence_for_each_game_and_sorts_by_it(curator):
    word = played("apple", 10, 5)
    WordPlay.objects.create(word=word, game="jumble", plays=30, solves=25, tries=45, hints=3)
    played("lemon", 4, 1), add_words("banana")
    games = curator.get(f"{WORDS}{word.pk}/change/").context["games"]
    assert [list(row.values())[1:] for row in games] == [[10, "50%", 4, 0.5], [30, "83%", 1.5, 0.1]]
    by_rate = curator.get(WORDS, {"o": "8"}).context["cl"].result_list
    assert [(each.keys, each.rate) for each in by_rate] == [
        ("lemon", 0.25),
        ("apple", 0.75),
        ("banana", None),
    ]


def test_a_word_that_is_corrected_from_the_queue_leads_back_to_it(curator):
    word = reported("apple", "meaning")
    address = find(curator.get("/admin/").text, "//a[@class='word']/@href")[0]
    refused = curator.post(address, form_of(curator.get(address)) | {"spelling": ""})
    saved = curator.post(address, form_of(refused) | {"spelling": "apple", "meaning": "a fruit"})
    assert (saved.url, Word.objects.get(pk=word.pk).meaning) == ("/admin/", "a fruit")


@pytest.mark.parametrize("query", ["", "?next=//elsewhere.example/", "?next=nowhere"])
def test_a_word_that_is_corrected_from_anywhere_else_leads_to_the_words(curator, query):
    address = f"{WORDS}{reported('apple').pk}/change/{query}"
    assert curator.post(address, form_of(curator.get(address))).url == WORDS
