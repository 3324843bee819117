"""Grades answers by a judgement of each and by its frequency, since either alone misleads."""

from collections.abc import Callable, Mapping
from statistics import fmean, pstdev

from lexicon.languages import GRADES, Language, Level

FREQUENCY_WEIGHT = 0.4
# After a judged grade: a young child knows the word.
KNOWN_TO_A_CHILD = "*"
UNJUDGED = "B2"
LEVELS = {"A1": Level.EASY, "A2": Level.EASY, "B1": Level.MEDIUM, "B2": Level.MEDIUM, "C1": Level.HARD}


def with_levels(
    language: Language, rows: list[dict[str, str]], judged: Mapping[str, str], zipf: Callable[[str], float]
) -> list[dict[str, str]]:
    """The rows of answers.tsv in order of keys, each with a grade and a level."""
    words = [row["word"] for row in rows]
    steps = [GRADES.index(judged.get(word, UNJUDGED).removesuffix(KNOWN_TO_A_CHILD)) for word in words]
    difficulty = [
        (1 - FREQUENCY_WEIGHT) * step - FREQUENCY_WEIGHT * frequency
        for step, frequency in zip(
            _standardised(list(steps)), _standardised(list(map(zipf, words))), strict=True
        )
    ]
    easiest_first = sorted(range(len(rows)), key=lambda each: (difficulty[each], words[each]))
    graded = []
    # Each grade keeps about the size that it was judged to have, and no word moves by more than one.
    for each, step in zip(easiest_first, sorted(steps), strict=True):
        grade = GRADES[min(max(step, steps[each] - 1), steps[each] + 1)]
        is_a_childs = judged.get(words[each], "").endswith(KNOWN_TO_A_CHILD)
        graded.append(rows[each] | {"grade": grade, "level": Level.EASY if is_a_childs else LEVELS[grade]})
    return sorted(graded, key=lambda row: language.fold(row["word"]))


def _standardised(values: list[float]) -> list[float]:
    mean, spread = fmean(values), pstdev(values) or 1
    return [(value - mean) / spread for value in values]
