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


def test_the_numbers_of_the_lines_are_no_part_of_the_meanings():
    assert meant("es", "1. cloud\tnube\n2. beach\tplaya\n3. cheese\tqueso") == SPANISH


def test_a_meaning_that_alone_begins_with_a_number_keeps_it():
    cards = "1. Mai\tMay Day\nWolke\tcloud\nStrand\tbeach\nKäse\tcheese"
    assert meant("en", cards).startswith("May Day=1. Mai ")


@pytest.mark.parametrize(
    ("line", "entry"),
    [
        ("Wolke = [die Wolke, -n] cloud", "die|Wolke[-n]=cloud"),
        ("Strand = [ r Strand, -(ä)e ] beach", "der|Strand[-e, ä]=beach"),
        ("lachen = (lacht, lachte, hat gelacht) to laugh", "lachen[lacht, lachte, hat gelacht]=to laugh"),
        ("Information = (informal) news", "Information=(informal) news"),
        ("Schule = (primary) school", "Schule=(primary) school"),
    ],
)
def test_grammar_before_a_meaning_goes_to_its_word(line, entry):
    assert meant("de", f"Hund = dog\nKatze = cat\n{line}") == f"Hund=dog Katze=cat {entry}"


def test_examples_between_empty_lines_are_left_aside_and_named():
    text = (
        "nube: cloud\n\nVeo una nube.\nI see a cloud.\n\nplaya: beach\n\nHace sol.\nIt is sunny.\n\n"
        "queso: cheese\n\n¿Quieres queso?\nDo you want cheese?"
    )
    assert meant("es", text) == SPANISH
    assert "Veo una nube." in Source.read(text.encode(), "", "es", is_for_list=True).notes[0]


def test_a_second_noun_is_no_meaning_where_only_a_space_parts_them():
    text = "le nuage cloud\nla plage beach\nle fromage cheese\nle voisin, la voisine neighbour"
    assert meant("fr", text).endswith("le|voisin[la voisine]=neighbour")
