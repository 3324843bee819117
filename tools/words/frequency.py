import math
from collections.abc import Mapping
from functools import cache

import wordfreq


@cache
def frequencies(code: str) -> dict[str, float]:
    """By case-folded word, so that German ß is ss."""
    return dict(wordfreq.get_frequency_dict(code, "large"))


def zipf(code: str, spelling: str) -> float:
    return zipf_in(spelling, frequencies(code))


def zipf_in(spelling: str, *tables: Mapping[str, float]) -> float:
    """3 is once in a million words, 4 is ten times that, and 0 is never seen."""
    word = spelling.casefold()
    # Many writers type œ as oe, and wordfreq counts the two apart.
    frequency = sum(table.get(variant, 0) for table in tables for variant in {word, word.replace("œ", "oe")})
    return round(math.log10(frequency) + 9, 2) if frequency else 0
