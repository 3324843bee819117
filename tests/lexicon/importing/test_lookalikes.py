"""What only looks like a form, an article, a word or part of a meaning."""

import pytest

from lexicon.importing.cells import parts_of
from lexicon.importing.sources import Source
from lexicon.languages import LANGUAGES
from tests.lexicon.importing.test_vocabulary import SPANISH, meant


@pytest.mark.parametrize(
    ("code", "cell", "forms"),
    [
        ("es", "Vivo, vives, vive", []),
        ("es", "canto/cantas/canta", []),
        ("es", "salir, yo salgo", []),
        ("pt", "abro, abres, abrimos", []),
        ("fr", "avoir, j'ai", []),
        ("de", "lesen, er liest", []),
        ("de", "aufstehen, steht auf", []),
        ("de", "bleiben, geblieben", []),
        ("en", "shrink, shrank, shrunk", []),
        ("es", "rojo, roja, rojos, rojas", ["roja"]),
        ("de", "anfangen, beginnen", ["beginnen"]),
    ],
)
def test_a_conjugation_is_not_accepted_for_its_verb(code, cell, forms):
    assert [str(form) for form in parts_of(cell, LANGUAGES[code]).forms] == forms


@pytest.mark.parametrize(
    ("code", "cell", "article"),
    [
        ("es", "la gata duerme", ""),
        ("fr", "le chat boit du lait", ""),
        ("de", "das Kind spielt", ""),
        ("pt", "o menino come", ""),
        ("en", "the baby sleeps", ""),
        ("es", "la gata negra", "la"),
    ],
)
def test_a_sentence_keeps_its_article(code, cell, article):
    assert parts_of(cell, LANGUAGES[code]).article == article


@pytest.mark.parametrize(
    "text",
    [
        "nube: 'cloud'\n'playa': \"beach\" # sandy\nqueso: cheese",
        "- ['nube', 'cloud']\n- ['playa', \"beach\"]\n- ['queso', 'cheese']",
        "nube:\n  meaning: >\n    cloud\nplaya:\n  meaning: 'beach'\nqueso:\n  meaning: cheese",
    ],
)
def test_yaml_loses_the_marks_round_its_values(text):
    assert meant("es", text) == SPANISH


def test_quotation_marks_inside_a_value_stay():
    assert meant("es", "hoy: 'it''s today'\nsí: \"yes\" or \"aye\"") == 'hoy=it\'s today sí="yes" or "aye"'


@pytest.mark.parametrize("heading", ["Spanish", "español", "Vocabulario"])
def test_the_heading_of_a_single_column_is_left_out_and_named(heading):
    source = Source.read(f"{heading}\nnube\nplaya".encode(), "", "es", is_for_list=True)
    assert [entry.spelling for entry in source.entries()] == ["nube", "playa"]
    assert source.notes == [f"Line 1 was left out, as a heading or a total: {heading}"]


@pytest.mark.parametrize("words", ["English French German", "question pencil desk", "Question Pencil Desk"])
def test_a_first_word_that_is_like_the_rest_is_no_heading(words):
    assert meant("en", words.replace(" ", "\n")).replace("=", "") == words
