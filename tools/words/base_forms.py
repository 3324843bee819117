import re
from collections import defaultdict
from functools import cache
from itertools import islice

import simplemma

from tools.words.frequency import frequencies, zipf_in

# Rarer spellings add next to nothing to a base form's frequency.
COMMONEST = 60_000
# Only single words are counted, so a phrase is taken to be ten times rarer than its rarest.
PHRASE_HANDICAP = 1


def inflected_from(code: str, spelling: str) -> str:
    """The other word that this one is probably a form of, or nothing. A guess: it errs on homographs."""
    base: str = simplemma.lemmatize(spelling, lang=code)
    return "" if base.casefold() == spelling.casefold() else base


def homograph_warning(code: str, spelling: str) -> str:
    base = inflected_from(code, spelling)
    return base and f"also a form of {base}"


def zipf_with_forms(code: str, spelling: str) -> float:
    """Inflections count too, or a verb would be as rare as its infinitive."""
    parts = re.findall(r"\w+", spelling)
    rarest = min(zipf_in(part, frequencies(code), _inflections(code)) for part in parts)
    return rarest - PHRASE_HANDICAP * (len(parts) > 1)


@cache
def _inflections(code: str) -> dict[str, float]:
    """The frequency of each base form's other forms together."""
    totals: dict[str, float] = defaultdict(float)
    for form, frequency in islice(frequencies(code).items(), COMMONEST):
        if base := inflected_from(code, form):
            totals[base.casefold()] += frequency
    return dict(totals)
