import pytest

from tools.words.german_inflection import degrees, reformed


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
