import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon.languages import LANGUAGES, POOL_LENGTHS
from lexicon.languages.dictionary import Dictionary, dictionary_of, write_dictionary
from lexicon.models import DictionaryEdit
from tests.player import Player
from tests.words import add_words, wordbook

keys = st.text("abäß", min_size=1, max_size=5)


@given(words=st.sets(keys, min_size=1), asked=keys)
def test_a_search_of_the_file_agrees_with_a_set(tmp_path_factory, words, asked):
    path = tmp_path_factory.mktemp("dictionary") / "dictionary.txt"
    write_dictionary(path, words)
    dictionary = Dictionary(path)
    assert all(word in dictionary for word in words)
    assert dictionary.anagrams(asked) == sorted(word for word in words if sorted(word) == sorted(asked))
    assert set(dictionary.of_length(len(asked))) == {word for word in words if len(word) == len(asked)}


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_a_shipped_dictionary_is_large_typeable_and_in_searching_order(language, tmp_path):
    words = [word for length in POOL_LENGTHS for word in dictionary_of(language).of_length(length)]
    assert len(words) >= 50_000
    assert all(map(language.is_playable, words))
    write_dictionary(tmp_path / "again.txt", words)
    assert (tmp_path / "again.txt").read_bytes() == (language.folder / "dictionary.txt").read_bytes()


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("en", "cats walked colour color"),
        ("es", "comimos niñas árboles"),
        ("fr", "mangeons cœurs élues"),
        ("de", "größer Häuser gemacht nicht"),
        ("pt", "falamos ações facto fato"),
    ],
)
def test_inflections_are_words(code, words):
    language = LANGUAGES[code]
    assert [word for word in words.split() if language.fold(word) not in dictionary_of(language)] == []


@pytest.mark.parametrize(
    ("code", "non_words", "lookalikes"),
    [
        ("en", "kcal csch xviii", "laser scuba admin"),
        ("es", "impto avda dchas sres", "ovni profe ejem"),
        ("fr", "janv arctanh kbit grosso", "emblée jeun prof"),
        ("de", "Godln Lkws Nasdaqs fitere", "Dirndl Beisl Azubi übersieh"),
        ("pt", "xviii https vldlzão falamo nucalzão", "ramo neva gatão mesona"),
    ],
)
def test_abbreviations_and_fragments_are_out_and_words_like_them_are_in(code, non_words, lookalikes):
    language = LANGUAGES[code]
    spellings = f"{non_words} {lookalikes}".split()
    assert [
        word for word in spellings if language.fold(word) in dictionary_of(language)
    ] == lookalikes.split()


@pytest.mark.django_db
def test_a_board_opens_and_is_reviewed_though_a_guess_has_since_left_the_dictionary():
    add_words("grave", language="es")
    once_a_word = DictionaryEdit.objects.create(language="es", spelling="impto")
    player = Player("/es/quintet/", guesses="real")
    player.guess("impto")
    once_a_word.delete()
    assert player.look().rows == ["-----"]
    assert player.guess("impto").rows == ["-----"]
    assert player.guess("grave").rows == ["-----", "GGGGG"]
    assert "impto" in player.page("/es/quintet/coach/").lower()


def test_curators_add_and_strike_words_but_a_live_answer_always_counts():
    words = wordbook("zorpy", "lemon", added=frozenset({"nolem"}), struck=frozenset({"lemon", "melon"}))
    assert [words.is_word(word) for word in ("zorpy", "lemon", "nolem", "melon")] == [True, True, True, False]
    assert words.anagrams("mnoel") == ["lemon", "nolem"]


def test_a_blocked_word_is_never_offered():
    words = wordbook("lemon", never_shown=frozenset({"melon"}))
    assert words.anagrams("lemon") == []
    assert {"melon", "lemon"} & set(words.words_of_length(5)) == {"lemon"}
