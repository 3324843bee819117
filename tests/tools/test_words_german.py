import json
import sys
from collections.abc import Callable, Iterator
from importlib import import_module
from pathlib import Path
from types import ModuleType
from unittest.mock import patch

import pytest

from tools.words.german_inflection import degrees, reformed
from tools.words.vocabulary import Lemma, Vocabulary

NOUNS = """lemma,pos,genus,nominativ plural
Floß,Substantiv,n,Flöße
Floß,"Substantiv,Toponym",,
Floss,"Nachname,Substantiv",,
Ablaß,Substantiv,m,
Ablaß,"Nachname,Substantiv",,
Ablass,Substantiv,m,Ablässe
Voß,"Nachname,Substantiv",,
Krupp,Substantiv,m,
Krupp,"Nachname,Substantiv",,
"""

Reader = Callable[..., Vocabulary]


@pytest.fixture
def read_german(tmp_path: Path) -> Iterator[Reader]:
    """Reads tiny sources, in which every spelling has been seen in use. The real ones are not installed."""
    nouns = tmp_path / "nouns.csv"
    nouns.write_text(NOUNS, encoding="utf-8")
    with patch.dict(sys.modules, wordfreq=ModuleType("wordfreq")):
        source = import_module("tools.words.sources.de")

        def read(*excluded: str, **verbs: object) -> Vocabulary:
            with patch.multiple(
                source,
                TOOL=tmp_path,
                zipf=lambda code, spelling: 3,
                pypi_path=lambda package, member: nouns,
                npm_text=lambda package, member: json.dumps(verbs if "verbs" in package else {}),
            ):
                vocabulary: Vocabulary = source.read(set(excluded))
            return vocabulary

        yield read


@pytest.mark.parametrize(
    ("adjective", "form"),
    [("alt", "älteste"), ("dunkel", "dunkler"), ("teuer", "teurere"), ("leise", "leiser"), ("gut", "besten")],
)
def test_adjectives_are_compared(adjective: str, form: str) -> None:
    assert form in degrees(adjective)


def test_sharp_s_after_a_short_vowel_becomes_ss() -> None:
    assert reformed("mußte läßt paßt goß riß") == "musste lässt passt goss riss"


@pytest.mark.parametrize("word", ["saß", "groß", "heißt", "ließ", "spaßig", "müßig", "grüßt", "stoßen"])
def test_sharp_s_after_a_long_vowel_stays(word: str) -> None:
    assert reformed(word) == word


@pytest.mark.parametrize("imperative", ["sammle", "rechne", "atme", "segne", "ähnle", "lächle", "öffne"])
def test_an_imperative_keeps_an_e_that_it_needs(read_german: Reader, imperative: str) -> None:
    forms = read_german(verb={"IMP": {"S": imperative}}).forms
    assert imperative in forms
    assert imperative[:-1] not in forms


@pytest.mark.parametrize(
    "imperative", ["komme", "renne", "stelle", "lerne", "wohne", "zähle", "filme", "quirle", "hole", "mache"]
)
def test_other_imperatives_may_drop_the_e(read_german: Reader, imperative: str) -> None:
    assert {imperative, imperative[:-1]} <= read_german(verb={"IMP": {"S": imperative}}).forms


def test_a_noun_with_sharp_s_is_kept_though_it_is_also_a_name(read_german: Reader) -> None:
    vocabulary = read_german()
    assert {"Floß", "Flöße"} <= vocabulary.forms
    assert vocabulary.lemmas["Floß"] == Lemma("das", warning="also a name")


@pytest.mark.parametrize("word", ["Ablaß", "Voß", "Krupp"])
def test_old_spellings_and_other_names_stay_out(read_german: Reader, word: str) -> None:
    assert word not in read_german().forms


def test_an_excluded_noun_takes_its_forms_with_it(read_german: Reader) -> None:
    assert {"Ablass", "Ablässe"} <= read_german().forms - read_german("Ablass").forms
