import segno

from games.models import WordPlay
from lexicon.cache import current_wordbook
from lexicon.languages import LANGUAGES
from lexicon.models import Word, WordList
from tests.editor import send
from tests.staff import LISTS, WORDS, add_list, statuses
from tests.words import add_words


def test_a_list_that_is_begun_in_the_admin_gets_its_words_in_the_editor(teacher):
    add_words("queso", language="es", meaning="cheese")
    editor = teacher.post(f"{LISTS}add/", {"title": "Week 3: food", "language": "es"}, follow=True)
    send(teacher, send(teacher, editor, "check", pasted="queso - Käse\nmanzana - Apfel"))
    word_list = WordList.objects.get(owner=teacher.user, slug="week-3-food", meanings="de")
    words = current_wordbook(LANGUAGES["es"], word_list)
    assert {keys: answer.meaning for keys, answer in words.theme.items()} == {
        "queso": "Käse",
        "manzana": "Apfel",
    }
    assert list(words.answers) == ["queso"]
    assert editor.request["PATH_INFO"] in teacher.get(WORDS, {"list": word_list.pk}).text


def test_lists_may_share_a_title(teacher):
    for title in ("Food", "Food", "食物"):
        teacher.post(f"{LISTS}add/", {"title": title, "language": "en"})
    assert sorted(WordList.objects.values_list("slug", flat=True)) == ["food", "food-2", "list"]


def test_a_teachers_word_takes_the_language_of_its_list(teacher):
    word_list = add_list(teacher.user, "Tiere", language="de")
    fields = {"word_list": word_list.pk, "spelling": "Vögel", "level": "easy", "status": "live"}
    teacher.post(f"{WORDS}add/", fields)
    assert "already in the list" in teacher.post(f"{WORDS}add/", fields).text
    assert list(Word.objects.values_list("language", "keys")) == [("de", "vögel")]


def test_the_link_and_its_code_use_the_public_address_if_there_is_one(teacher, settings):
    word_list = add_list(teacher.user, "Fruit")
    poster, path = f"{LISTS}{word_list.pk}/poster/", word_list.get_absolute_url()
    assert f"http://testserver{path}" in teacher.get(poster).text
    settings.PUBLIC_URL = "https://games.example"
    drawn = segno.make(f"https://games.example{path}", error="m").svg_inline(light="#fff")
    assert drawn[drawn.index("<path") :] in teacher.get(poster).text


def test_a_list_shows_the_games_it_fits_and_the_words_missed_most(teacher):
    word_list = add_list(teacher.user, "Fruit", "apple", "banana", "pear")
    counts = [
        ("apple", "quintet", 5, 4),
        ("banana", "jumble", 4, 2),
        ("banana", "hangman", 3, 2),
        ("pear", "jumble", 9, 9),
    ]
    for keys, game, plays, solves in counts:
        WordPlay.objects.create(word=Word.objects.get(keys=keys), game=game, plays=plays, solves=solves)
    page = teacher.get(f"{LISTS}{word_list.pk}/change/").context
    fits = {game.slug: count for game, count in page["fits"]}
    assert fits == {"quintet": 3, "jumble": 3, "hangman": 3, "recall": 3, "crossword": 3, "harvest": 0}
    assert [(word.keys, word.missed, word.played) for word in page["most_missed"]] == [
        ("banana", 3, 7),
        ("apple", 1, 5),
    ]


def test_only_a_curator_features_a_list(teacher, curator):
    word_list = add_list(teacher.user, "Fruit")
    address, fields = f"{LISTS}{word_list.pk}/change/", {"title": "Fruit", "featured": "on"}
    teacher.post(address, fields | {"owner": curator.user.pk})
    assert WordList.objects.filter(featured=False, owner=teacher.user).exists()
    curator.post(address, fields | {"owner": curator.user.pk})
    assert WordList.objects.get().featured
    assert "Owner: teacher → curator" in curator.get(f"{LISTS}{word_list.pk}/history/").text


def test_deleting_a_list_takes_only_its_own_words(teacher):
    add_words("apple")
    word_list = add_list(teacher.user, "Fruit", "apple", "lemon")
    WordPlay.objects.create(word=word_list.words.first(), game="quintet", plays=1)
    assert "Words: 2" in teacher.get(f"{LISTS}{word_list.pk}/delete/").text
    teacher.post(f"{LISTS}{word_list.pk}/delete/", {"post": "yes"})
    assert (statuses(), WordList.objects.count()) == ({"apple": "live"}, 0)
