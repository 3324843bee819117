"""Each export, imported into an empty site, gives the same words. An import knows its meanings' language."""

import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError
from django.db import transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from games import limits
from lexicon.cache import current_wordbook
from lexicon.curating.loading import load_shipped
from lexicon.importing import storing
from lexicon.languages import LANGUAGES
from lexicon.models import BlockedWord, Word, WordImport, WordList
from tests.editor import editor_of, make, send
from tests.forms import form_of
from tests.lexicon.importing.test_commands import export
from tests.staff import IMPORTS, WORDS, add_list, signed_in
from tests.words import add_words

pytestmark = pytest.mark.django_db

FIELDS = [
    "language",
    "spelling",
    "article",
    "note",
    "forms",
    "meaning",
    "translations",
    "grade",
    "level",
    "status",
    "plain_translations",
    "example",
    "rank",
    "lessons_only",
]
SETTINGS = ["title", "language", "meanings", "requires_accents", "requires_articles"]
TRANSLATIONS = {"es": "sirve mesas", "fr": "serveur, garçon", "de": '"Kellner"', "pt": "-garçom"}


def everything():
    words = Word.objects.filter(word_list=None).order_by("keys", "pk").values(*FIELDS, "level_confirmed")
    lists = WordList.objects.order_by("title").values(*SETTINGS)
    return list(words), list(lists), list(Word.objects.exclude(word_list=None).order_by("pk").values(*FIELDS))


def emptied():
    before = everything()
    WordList.objects.all().delete()
    Word.objects.all().delete()
    return before


def add_odd_words(**fields):
    forms = [["el", "camarero"], ["la", "camarera"]]
    add_words("camarero", language="es", article="el/la", note="-a", forms=forms, grade="A2", **fields)
    add_words("lindo", language="es", note="-a", meaning="=1+1", level="hard", **fields)
    add_words("Perú", language="es", meaning="", **fields)


def import_in_the_admin(curator, data, **choices):
    page = curator.post(
        f"{IMPORTS}add/", {"into": "es", "file": SimpleUploadedFile("a.csv", data)}, follow=True
    )
    confirm = page.request["PATH_INFO"].replace("change", "confirm")
    return curator.post(confirm, form_of(page) | {"approval": "all"} | choices, follow=True)


@pytest.fixture
def public():
    add_odd_words()
    Word.objects.filter(keys="camarero").update(translations=TRANSLATIONS, level_confirmed=True)
    Word.objects.filter(keys="lindo").update(status="pending")
    Word.objects.filter(keys="peru").update(status="retired", translations={"fr": "Pérou"})


@pytest.fixture(params=["de", ""])
def word_list(request):
    fields = {"meanings": request.param, "requires_accents": True, "requires_articles": True}
    word_list = WordList.objects.create(title="=Woche 3, “Essen”", slug="week", language="es", **fields)
    add_words("¿Qué tal?", "la Paz", language="es", word_list=word_list)
    add_odd_words(word_list=word_list)
    return word_list


@pytest.mark.parametrize("reader", ["en", "fr"])
def test_the_commands_full_export_comes_back(run, public, reader):
    text, before = export("--full", "--meanings", reader, language="es"), emptied()
    assert "left aside" not in run(text, "--approve", language="es")[1]
    assert everything() == before


def test_the_admins_export_comes_back(public):
    curator = signed_in("Curators", "curator")
    data, before = curator.get(f"{WORDS}export/").content, emptied()
    import_in_the_admin(curator, data)
    assert everything() == before


def test_a_whole_shipped_language_comes_back(run):
    load_shipped([LANGUAGES["fr"]])
    WordList.objects.all().delete()
    text, before = export("--full", language="fr"), emptied()
    run(text, "--approve", language="fr")
    assert everything() == before


def test_a_players_list_comes_back_in_the_editor_with_its_settings(client, word_list):
    data, before = client.get(word_list.get_absolute_url() + "export/").content, emptied()
    make(client, "", file=SimpleUploadedFile("list.csv", data), language="fr")
    assert everything() == before


@pytest.mark.parametrize("is_staff", [True, False])
def test_the_admins_export_of_a_list_comes_back_in_the_editor(client, word_list, is_staff):
    word_list.words.filter(keys="lindo").update(status="retired")
    word_list.words.filter(keys="peru").update(status="pending")
    curator = signed_in("Curators", "curator")
    data, before = curator.get(f"{WORDS}export/", {"list": word_list.pk}).content, emptied()
    make(curator if is_staff else client, "", file=SimpleUploadedFile("list.csv", data))
    assert everything() == before


def test_a_learners_own_statuses_hold_no_word_back_in_the_editor(client):
    make(client, "word,meaning,status\nla nube,cloud,learnt\nla playa,beach,new", language="es")
    assert list(Word.objects.values_list("status", flat=True)) == ["live", "live"]


def test_retired_words_count_towards_a_players_limit(client, monkeypatch):
    monkeypatch.setattr(limits, "LIST_ENTRIES", 3)
    word_list = make(client, "word,meaning,status\nnube,cloud,retired\nmar,sea,retired\nsol,sun,live")

    page = send(client, client.get(editor_of(word_list)), "check", pasted="luna - moon")

    assert "holds up to 3 entries" in send(client, page).text
    assert word_list.words.count() == 3


def test_a_teachers_lists_are_exported_one_by_one_and_each_comes_back(word_list):
    teacher = signed_in("Teachers", "teacher")
    WordList.objects.update(owner=teacher.user)
    add_list(teacher.user, "Zoo <b>", "lindo", "tigre", language="es")
    page = teacher.get(f"{WORDS}export/", follow=True).text
    links = re.findall(r'href="([^"]*export/\?list=\d+)"', page)
    files, before = [teacher.get(link).content for link in links], emptied()

    for data in files:
        make(teacher, "", file=SimpleUploadedFile("list.csv", data))

    assert "Zoo &lt;b&gt; (Español)</a>" in page
    assert everything() == before


def test_a_list_comes_back_through_the_commands(run, word_list):
    word_list.words.filter(keys="lindo").update(translations={"fr": "joli"})
    text, before = export("--full", "--list", "week", language="es"), emptied()
    run(text, "--list", "other", "--approve", language="es")
    assert everything() == before


TEXTS = st.text("a1,;\"'()[]=-#<>&\\*é ", max_size=8).map(lambda text: " ".join(text.split()))


@settings(max_examples=40)
@given(meaning=TEXTS, note=TEXTS, french=TEXTS.filter(bool))
def test_any_text_comes_back(run, meaning, note, french):
    with transaction.atomic():
        add_words("nube", language="es", meaning=meaning, note=note, translations={"fr": french})
        text, before = export("--full", language="es"), emptied()
        run(text, "--approve", language="es")
        assert emptied() == before


def test_each_column_of_meanings_goes_to_its_language(run):
    text = (
        "word,meaning,meaning (French),meaning (German),grade,example\n"
        "quokka,a small Australian marsupial,petit marsupial,kleines Beuteltier,C1,I saw a quokka.\n"
        "numbat,a striped Australian marsupial,marsupial rayé,gestreiftes Beuteltier,C1,Numbats eat termites."
    )
    assert "Column 6 was left aside: example" in run(text)[1]
    assert Word.objects.values_list("meaning", "translations", "grade").get(keys="quokka") == (
        "a small Australian marsupial",
        {"fr": "petit marsupial", "de": "kleines Beuteltier"},
        "C1",
    )


def test_a_teachers_list_keeps_one_meaning_a_word_and_another_language_is_remarked_on(run):
    run("la nube - the cloud", "--list", "week", language="es")
    assert "another language" in run("la playa - der Strand", "--list", "week", language="es")[1]
    assert Word.objects.values_list("meaning", "translations").get(keys="playa") == ("der Strand", {})


def meanings():
    return Word.objects.values_list("meaning", "translations").get()


def test_a_meaning_is_not_replaced_until_its_language_is_known_and_undoing_restores_it(run):
    add_words("gato", language="es", meaning="cat", translations={"fr": "matou", "de": "Katze"})
    with pytest.raises(CommandError, match=r"Which language.*--meanings en or .*fr"):
        run("gato,chat", "--update-meanings", language="es")
    run("gato,chat", "--update-meanings", "--meanings", "fr", language="es")
    run("gato,um bichano pequeno", "--update-meanings", language="es")
    assert meanings() == ("cat", {"fr": "chat", "de": "Katze", "pt": "um bichano pequeno"})
    for batch in WordImport.objects.all():
        storing.undo(batch)
    assert meanings() == ("cat", {"fr": "matou", "de": "Katze"})


def test_the_admin_asks_which_language_a_meaning_is_in():
    add_words("gato", language="es", meaning="cat")
    curator = signed_in("Curators", "curator")
    page = import_in_the_admin(curator, b"gato,chat", update="on")
    assert ("Which language are the meanings in?" in page.text, meanings()) == (True, ("cat", {}))
    address = page.request["PATH_INFO"]
    page = curator.get(address, form_of(page) | {"meanings": "fr"})
    curator.post(address.replace("change", "confirm"), form_of(page))
    assert meanings() == ("cat", {"fr": "chat"})


def test_words_that_share_keys_come_back_and_games_still_deal_the_same_one(run):
    add_words("March", "march", "make up", "makeup", "a")
    add_words("beer", lessons_only=True, rank=7, example="=A cold [beer].", plain_translations={"de": "Bier"})
    BlockedWord.objects.create(language="en", spelling="beer")
    text, before = export("--full"), emptied()
    run(text, "--approve")
    assert everything() == before
    assert current_wordbook(LANGUAGES["en"]).answers["march"].spelling == "March"


def test_only_a_meaning_of_its_own_makes_another_spelling_another_word(run):
    add_words("sí", language="es", meaning="yes")
    run("si\nSI", language="es")
    run("word,meaning\nsi,yes", language="es")
    assert Word.objects.count() == 1
    run("word,meaning\nsi,if\ntú,you\ntu,your", language="es")
    assert sorted(Word.objects.values_list("spelling", flat=True)) == ["si", "sí", "tu", "tú"]


def test_an_export_whose_example_has_lost_its_mark_says_so(run):
    add_words("otter", example="An [otter] swims.")
    add_words("crane")
    text, _ = export("--full"), emptied()
    assert "one pair of square brackets" in run(text.replace("[otter]", "otter"))[1]
