from unicodedata import normalize

import pytest

from lexicon.languages import LANGUAGES


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize(
    ("code", "text", "keys"),
    [
        ("de", "Käfig", "käfig"),
        ("de", "GRÖẞE", "größe"),
        ("de", "Café", "cafe"),
        ("fr", "cœur", "coeur"),
        ("fr", "CŒUR", "coeur"),
        ("fr", "pêche", "peche"),
        ("fr", "péché", "peche"),
        ("es", "ÁRBOL", "arbol"),
        ("es", "Sueño", "sueño"),
        ("es", "pingüino", "pinguino"),
        ("pt", "ação", "acao"),
    ],
)
def test_text_folds_to_the_keys_of_its_language(code, text, keys, form):
    assert LANGUAGES[code].fold(normalize(form, text)) == keys


@pytest.mark.parametrize(("text", "letter"), [("größe", "ß"), ("r2d2", "2"), ("a-b", "-"), ("йод", "й")])
def test_a_letter_with_no_key_is_named(text, letter):
    english = LANGUAGES["en"]
    assert english.foreign_letter(english.fold(text)) == letter
