import pytest

from lexicon.models import Word
from tests.staff import IMPORTS, WORDS, add_list, said
from tests.words import add_words


@pytest.fixture
def food(teacher):
    add_words("perro", language="es")
    add_words("apple", status="pending")
    return add_list(teacher.user, "Week 3: food", "queso", language="es")


def words_in(response):
    return [line.split(",")[0] for line in response.text.splitlines()[1:]]


def export_selected(client, words, query="", **fields):
    selection = {"action": "export", "index": 0, "_selected_action": [word.pk for word in words]}
    return client.post(WORDS + query, selection | fields)


def test_a_languages_export_imports_back_as_nothing_new(curator, food):
    exported = curator.get(f"{WORDS}export/", {"language__exact": "es"}).content.decode("utf-8-sig")
    preview = curator.post(f"{IMPORTS}add/", {"into": "es", "pasted": exported}, follow=True)
    assert [(each.spelling, each.finding) for each in preview.context["preview"].candidates] == [
        ("perro", "present")
    ]


@pytest.mark.parametrize("query", ["", "?q=e", "?length=5", "?list=", "?list=public", "?level__exact=medium"])
def test_no_export_mixes_a_lists_words_with_the_public_ones(curator, food, query):
    exports = [
        curator.get(f"{WORDS}export/{query}"),
        export_selected(curator, Word.objects.all(), query),
        export_selected(curator, food.words.all(), query, select_across=1),
    ]
    assert [words_in(each) for each in exports] == [["apple", "perro"]] * 3


def test_a_lists_words_are_exported_to_whoever_asks_for_that_list(curator, teacher, food):
    assert "filter by that list" in said(export_selected(curator, food.words.all()))
    assert words_in(curator.get(f"{WORDS}export/", {"list": food.pk})) == ["queso"]
    assert words_in(teacher.get(f"{WORDS}export/")) == ["queso"]


def test_an_export_is_named_for_what_it_holds(curator, food):
    names = {
        "": "words",
        "language__exact=es": "words-es",
        "status__exact=pending": "words-en-pending",
        f"list={food.pk}": "list-week-3-food-es",
    }
    assert {query: curator.get(f"{WORDS}export/?{query}")["Content-Disposition"] for query in names} == {
        query: f'attachment; filename="{name}.csv"' for query, name in names.items()
    }
