import sys
from importlib import import_module
from types import ModuleType
from unittest.mock import patch

import pytest

from lexicon.languages import LANGUAGES
from lexicon.languages.dictionary import dictionary_of
from tools.words.hunspell import Hunspell
from tools.words.inputs import TOOL
from tools.words.selection import dictionary_keys, playable_keys
from tools.words.word_files import read_words

BRAZILIAN_RULES = """
SFX a Y 4
SFX a ar amos ar
SFX a ar amo ar
SFX a ar á ar
SFX a ar ará ar
SFX V Y 3
SFX V o ão [^ã]o
SFX V 0 zão l
SFX V 0 zão ão
"""


def forms_read(code, files, *, excluded=(), zipf=None):
    """Reads tiny Hunspell files, by their names. The real sources are not installed."""
    frequencies = zipf or {}
    with (
        patch.dict(sys.modules, wordfreq=ModuleType("wordfreq"), simplemma=ModuleType("simplemma")),
        patch.object(Hunspell, "installed", lambda package, name: Hunspell(*files.get(name, ("", "")))),
    ):
        source = import_module(f"tools.words.sources.{code}")
        stand_ins = {
            "zipf": lambda code, spelling: frequencies.get(spelling, 0),
            "homograph_warning": lambda code, spelling: "",
            "_uses": dict,
        }
        with patch.multiple(source, create=True, **stand_ins):
            return source.read(set(excluded)).forms


def brazilian(*entries, **options):
    return forms_read("pt", {"pt_BR": (BRAZILIAN_RULES, "\n".join(["1", *entries]))}, **options)


def test_what_is_left_of_a_verb_before_a_pronoun_is_no_word():
    assert brazilian("achar/a") == {"achar", "achamos", "achará"}


def test_an_augmentative_must_be_in_use_or_come_from_an_everyday_word():
    entries = ["nucal/V", "gato/V", "livro/V", "ação/V"]
    forms = brazilian(*entries, zipf={"gatão": 2, "livro": 5, "ação": 5})
    assert forms == {"nucal", "gato", "gatão", "livro", "livrão", "ação"}


def test_an_excluded_headword_takes_its_forms_with_it():
    assert brazilian("achar/a", "gato", excluded=["achar"]) == {"gato"}


def test_french_symbols_and_pieces_of_phrases_are_left_out():
    entries = "1\nkbit/|| po:nom\ngrosso po:loc.adv\nvers po:loc.adv po:nom\nchat po:nom"
    assert forms_read("fr", {"fr": ("FLAG long", entries)}) == {"vers", "chat"}


def test_roman_numerals_and_excluded_keys_are_left_out():
    spellings = ["xviii", "mcmxc", "civil", "págs", "Vivid"]
    assert dictionary_keys(LANGUAGES["es"], spellings, excluded=["pags"]) == {"civil", "vivid"}


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_the_shipped_dictionary_was_rebuilt_after_the_last_exclusion_and_addition(language):
    excluded, extra = (
        playable_keys(language, read_words(TOOL / folder / f"{language.code}.txt"))
        for folder in ("excluded", "extra")
    )
    dictionary = dictionary_of(language)
    assert [keys for keys in excluded if keys in dictionary] == []
    assert [keys for keys in extra if keys not in dictionary] == []
