import pytest

from lexicon.rules.prompts import has_prompt, hint_for, prompt_for


@pytest.mark.parametrize(
    ("word", "meaning", "prompt", "hint"),
    [
        ("nube", "cloud", "cloud", "cloud"),
        ("hôtel", "Hotel", "", ""),
        ("hotel", "inn, hotel", "inn", "inn"),
        ("plant", "planta", "planta", ""),
        ("plant", "planta; ser vivo con hojas", "ser vivo con hojas", "ser vivo con hojas"),
        ("banane", "banana; long yellow fruit", "long yellow fruit", "long yellow fruit"),
        ("sol", "sol", "", ""),
        ("on", "one, people in general", "one, people in general", "one, people in general"),
        ("por favor", "Por favor!", "", ""),
        ("de nada", "de rien", "de rien", "de rien"),
    ],
)
def test_a_meaning_does_not_give_its_word_away(word, meaning, prompt, hint):
    assert (prompt_for(word, meaning), hint_for(word, meaning)) == (prompt, hint)
    assert has_prompt(word, meaning) == bool(prompt)
