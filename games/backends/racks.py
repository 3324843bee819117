"""Loose tiles, laid out so that they say nothing."""

from collections.abc import Collection
from itertools import combinations
from random import Random

from lexicon.languages import LANGUAGES
from lexicon.rules import scramble
from lexicon.wordbook import Wordbook

# A rack is in no language, and children know each other's.
SHORT_RUDE_WORDS = frozenset(word for language in LANGUAGES.values() for word in language.short_rude_words)


def fair_order(letters: str, answers: Collection[str], words: Wordbook, rng: Random) -> str:
    """It is no word. Nor is an answer or a blocked word anywhere in it, since its rows may break anywhere."""

    def is_telling(stretch: str) -> bool:
        return stretch in answers or stretch in SHORT_RUDE_WORDS or words.is_blocked(stretch)

    def reads_as_a_word(order: str) -> bool:
        stretches = (order[start:end] for start, end in combinations(range(len(order) + 1), 2))
        return any(map(is_telling, stretches)) or words.is_word(order)

    return scramble(letters, rng, avoid=reads_as_a_word)
