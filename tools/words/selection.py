"""Chooses a dictionary's words from what the sources spell."""

import re
from collections.abc import Iterable

from lexicon.languages import Language

ROMAN_NUMERAL = re.compile(r"m*(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")


def playable_keys(language: Language, spellings: Iterable[str]) -> set[str]:
    return {keys for keys in map(language.fold, spellings) if language.is_playable(keys)}


def dictionary_keys(language: Language, spellings: Iterable[str], excluded: Iterable[str]) -> set[str]:
    words = (spelling for spelling in spellings if not ROMAN_NUMERAL.fullmatch(spelling))
    return playable_keys(language, words) - playable_keys(language, excluded)
