"""Public words of any length, their translations and their examples, in play and in the admin."""

import msgspec
import pytest
from django.urls import reverse

from games.backends import MAIN_GAMES
from games.models import Report
from lexicon.cache import current_wordbook
from lexicon.languages import LANGUAGES
from lexicon.models import BlockedWord, Word
from tests.forms import form_of
from tests.player import Board
from tests.staff import WORDS, signed_in
from tests.words import add_words

pytestmark = pytest.mark.django_db
SPANISH = LANGUAGES["es"]


def add_spanish(*spellings, **fields):
    return add_words(*spellings, language="es", **fields)


def spellings(answers):
    return [each.spelling for each in answers]


@pytest.fixture
def amiga():
    [word] = add_spanish(
        "amiga",
        meaning="girl that you like and trust",
        translations={"pt": "menina de quem se gosta", "fr": "copine"},
        plain_translations={"en": "friend (female)", "pt": "amiga querida"},
        example="Ana es mi mejor [amiga].",
    )
    return word


def test_the_vocabulary_is_in_order_of_grade_and_rank_with_a_new_word_at_the_end_of_its_grade():
    add_spanish("zorbo")
    add_spanish("nuevo", grade="A1")
    add_spanish("aunque", grade="A2", rank=3)
    add_spanish("y", grade="A1", rank=2)
    [first] = add_spanish("por favor", grade="A1", rank=1)
    [retired] = add_spanish("viejo", grade="A1", status="retired")
    vocabulary = current_wordbook(SPANISH).vocabulary
    assert spellings(vocabulary) == ["por favor", "y", "nuevo", "aunque", "zorbo"]
    assert (vocabulary.with_id(first.pk), vocabulary.with_id(retired.pk)) == (vocabulary[0], None)


def test_each_game_deals_single_words_of_its_own_lengths_and_one_for_any_keys():
    add_spanish("muy", "carne", "diccionario", "por favor", "ex-mujer", "carné")
    add_spanish("ellas", lessons_only=True)
    words = current_wordbook(SPANISH)
    assert {
        slug: spellings(MAIN_GAMES[slug].pile(words).answers)
        for slug in ("quintet", "jumble", "hangman", "recall")
    } == {
        "quintet": ["carne"],
        "jumble": ["carne"],
        "hangman": ["carne", "diccionario"],
        "recall": ["carne", "diccionario", "muy"],
    }
    assert not words.is_word("porfavor")
    assert len({each.name for each in words.vocabulary}) == 7


def test_a_word_that_is_never_an_answer_may_be_taught_but_one_that_is_never_shown_may_not():
    add_spanish("cerveza", "tonto", "muy tonto", lessons_only=True)
    add_spanish("matar")
    for word, kind in {"cerveza": "never_answer", "matar": "never_answer", "tonto": "never_shown"}.items():
        BlockedWord.objects.create(language="es", spelling=word, kind=kind)
    assert spellings(current_wordbook(SPANISH).vocabulary) == ["cerveza"]


@pytest.mark.parametrize(
    ("reader", "gloss"),
    [("en", "friend (female)"), ("pt", "amiga querida"), ("fr", "copine"), ("de", "friend (female)")],
)
def test_the_translation_is_the_readers_or_goes_with_the_meaning_that_stands_in(amiga, reader, gloss):
    words = current_wordbook(SPANISH, reader=reader)
    assert words.explained(words.vocabulary[0]).gloss == gloss


def test_a_stored_copy_holds_only_what_the_word_has():
    add_spanish("playa")
    stored = msgspec.to_builtins(current_wordbook(SPANISH).vocabulary[0])
    assert stored.keys() == {"keys", "spelling", "meaning", "id"}


def played(client, url, *moves):
    page = client.get(url)
    for move in moves:
        board = Board(page.text)
        page = client.post(url, {"round": board.round, "first": board.moves, "move": move}, follow=True)
    return page.text


@pytest.mark.parametrize(
    ("game", "hint", "end"),
    [("recall", "hint", ["skip"]), ("hangman", "hint", [f"letter:{key}" for key in "amig"])],
)
def test_the_clue_is_shown_while_a_word_is_open_and_its_translation_and_example_after(
    client, amiga, game, hint, end
):
    before = played(client, f"/es/{game}/", hint)
    after = played(client, f"/es/{game}/", *end)
    assert [text in before for text in ("like and trust", "friend (female)", "mi mejor")] == [
        True,
        False,
        False,
    ]
    assert "friend (female)" in after
    assert "Ana es mi mejor <b>amiga</b>." in after


def test_my_words_and_its_export_show_the_translation(client, amiga):
    played(client, "/es/recall/", "skip")
    assert "friend (female)" in client.get("/es/missed/").text
    assert "amiga\tfriend (female)" in client.get("/es/missed/export/").text


@pytest.mark.parametrize(
    ("other", "fields"),
    [
        ("tal vez", {"meaning": "perhaps"}),
        ("acaso", {"meaning": "perhaps, by chance", "lessons_only": True}),
        (
            "posiblemente",
            {"meaning": "it may be so", "plain_translations": {"en": "possibly"}, "lessons_only": True},
        ),
    ],
)
def test_recall_says_that_a_word_which_it_never_deals_fits_too(client, other, fields):
    add_spanish("quizás", meaning="perhaps, possibly")
    add_spanish(other, **fields)
    assert "fits too" in played(client, "/es/recall/", f"guess:{other}")


def edit(curator, word, **changes):
    address = f"{WORDS}{word.pk}/change/"
    return curator.post(address, form_of(curator.get(address)) | changes)


def test_a_reported_example_is_in_the_queue_until_it_is_corrected(client, amiga):
    assert 'value="report:example:"' in played(client, "/es/recall/", "skip")
    played(client, "/es/recall/", "report:example:")
    curator = signed_in("Curators", "curator")
    assert "Ana es mi mejor [amiga]." in curator.get("/admin/").text
    edit(curator, amiga, example="Mi [amiga] vive aquí.", translation_pt="", translation_fr="amie")
    amiga.refresh_from_db()
    assert (amiga.example, amiga.plain_translations) == (
        "Mi [amiga] vive aquí.",
        {"en": "friend (female)", "fr": "amie"},
    )
    assert not Report.objects.exists()


def test_a_word_with_no_example_offers_no_report_of_one(client):
    add_spanish("playa")
    page = played(client, "/es/recall/", "skip")
    assert [f'value="report:{reason}:"' in page for reason in ("meaning", "example")] == [True, False]


@pytest.mark.parametrize(
    "example", ["Mi amiga vive aquí.", "Mi [amiga] y tu [amiga].", "Mi [] amiga.", "Mi [amiga."]
)
def test_an_example_needs_one_marked_place(amiga, example):
    assert (
        "one pair of square brackets" in edit(signed_in("Curators", "curator"), amiga, example=example).text
    )


def test_a_curator_adds_a_phrase_and_a_word_that_shares_its_keys():
    add_spanish("si")
    curator = signed_in("Curators", "curator")
    for spelling in ("sí", "¿Qué  tal?"):
        curator.post(
            f"{WORDS}add/", form_of(curator.get(f"{WORDS}add/")) | {"language": "es", "spelling": spelling}
        )
    assert dict(Word.objects.values_list("spelling", "keys")) == {
        "si": "si",
        "sí": "si",
        "¿Qué tal?": "quetal",
    }


def test_a_phrase_is_blocked_from_the_queue_and_a_short_word_under_blocked_words():
    phrase, _ = add_spanish("¿A ti qué te importa lo que yo haga?", "bah")
    curator = signed_in("Curators", "curator")
    curator.post(reverse("admin:decide_word", args=[phrase.pk]), {"decision": "block"})
    curator.post(
        "/admin/lexicon/blockedword/add/", {"language": "es", "spelling": "bah", "kind": "never_shown"}
    )
    assert list(Word.objects.values_list("status", flat=True)) == ["retired", "retired"]
    assert BlockedWord.objects.count() == 2
