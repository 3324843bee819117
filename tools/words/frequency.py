import math
from collections import defaultdict
from functools import cache
from itertools import islice

import wordfreq

from tools.words.base_forms import inflected_from

# Rarer spellings add next to nothing.
COMMONEST = 60_000


@cache
def frequencies(code: str) -> dict[str, float]:
    """By case-folded word, so that German ß is ss."""
    return dict(wordfreq.get_frequency_dict(code, "large"))


def zipf(code: str, spelling: str) -> float:
    """3 is once in a million words, 4 is ten times that, and 0 is never seen."""
    return _on_zipf_scale(_frequency(frequencies(code), spelling))


def zipf_with_forms(code: str, spelling: str) -> float:
    """Inflections count too, or a verb would be as rare as its infinitive."""
    return _on_zipf_scale(_frequency(frequencies(code), spelling) + _frequency(_inflections(code), spelling))


@cache
def _inflections(code: str) -> dict[str, float]:
    """The frequency of each base form's other forms together."""
    totals: dict[str, float] = defaultdict(float)
    for form, frequency in islice(frequencies(code).items(), COMMONEST):
        if base := inflected_from(code, form):
            totals[base.casefold()] += frequency
    return dict(totals)


def _frequency(table: dict[str, float], spelling: str) -> float:
    word = spelling.casefold()
    # Many writers type œ as oe, and wordfreq counts the two apart.
    return sum(table.get(variant, 0) for variant in {word, word.replace("œ", "oe")})


def _on_zipf_scale(frequency: float) -> float:
    return round(math.log10(frequency) + 9, 2) if frequency else 0
