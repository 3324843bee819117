"""Simulated learners of Spanish, for 90 days. Each figure is the worst of five."""

import sys
from random import Random

from tests.benchmarks.figures import Figures, set_up_django

SEEDS = range(5)
MISSED_WEEKS = {*range(31, 38), *range(52, 73)}
# The first half-life in days, the attention, and the days away.
LEARNERS = {
    "Usual": (5, 0.9, ()),
    "Usual, with missed weeks": (5, 0.9, MISSED_WEEKS),
    "Forgetful": (2, 0.75, ()),
    "Forgetful, with missed weeks": (2, 0.75, MISSED_WEEKS),
}


def main():
    set_up_django()
    from lexicon.cache import current_wordbook
    from lexicon.curating.loading import load_shipped
    from lexicon.languages import LANGUAGES
    from tests.games.learning.simulation import Memory, simulate

    load_shipped([LANGUAGES["es"]])
    figures, words = Figures(), current_wordbook(LANGUAGES["es"])
    for name, (half_life, attention, away) in LEARNERS.items():
        diaries = [
            simulate(words, Memory(half_life, attention, Random(f"{name} {seed}")), away=away)
            for seed in SEEDS
        ]
        days = [day for diary in diaries for day in diary.values()]
        for number in 30, 90:
            known, aim = min(diary[number].known for diary in diaries), (name, number) == ("Usual", 30)
            figures.show(f"{name}: known on day {number}", known, at_least=100 if aim else None)
            figures.show(
                "  and really remembered a week later", min(each[number].remembered for each in diaries)
            )
        figures.show("  the longest sitting", max(day.seconds for day in days) / 60, "min", at_most=11)
        figures.show("  the largest backlog", max(day.backlog for day in days))
        figures.show("  the backlog on day 90", max(diary[90].backlog for diary in diaries))
    return figures.missed


if __name__ == "__main__":
    sys.exit(main())
