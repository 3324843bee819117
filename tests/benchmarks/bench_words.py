"""The dictionaries and the coach, on the shipped lists."""

import sys
import time
from random import Random

import psutil

from games.backends.base import Difficulty
from games.backends.quintet import TRIES, Board
from games.coach.review import coach_for
from lexicon.languages import LANGUAGES
from lexicon.languages.dictionary import dictionary_of
from lexicon.languages.shipped import read_shipped
from lexicon.rules import fits_clue
from tests.benchmarks.figures import Figures, percentile, set_up_django

LOOK_UPS, REVIEWS = 3000, 100


def milliseconds(act, *arguments):
    start = time.perf_counter()
    act(*arguments)
    return 1000 * (time.perf_counter() - start)


def dictionaries(figures):
    asked = {language: list(read_shipped(language).answers)[:LOOK_UPS] for language in LANGUAGES.values()}
    before = psutil.Process().memory_info().rss
    figures.show(
        "Opening all five dictionaries", sum(milliseconds(dictionary_of, each) for each in asked), "ms", 5000
    )
    for name in ("__contains__", "anagrams"):
        times = [
            milliseconds(getattr(dictionary_of(each), name), word) for each in asked for word in asked[each]
        ]
        question = "Is this a word?" if name == "__contains__" else "What else do these letters spell?"
        figures.show(f"{question} 99th percentile", percentile(times, 99), "ms", at_most=1)
    figures.show(
        "Memory that all five add", (psutil.Process().memory_info().rss - before) / 1e6, "MB", at_most=25
    )


def played_board(answers, rng):
    """Each guess is an answer that fits the clues or, one time in three at normal difficulty, any answer."""
    board, left = Board(rng.choice(answers), difficulty=rng.choice(list(Difficulty))), answers
    while board.answer not in board.guesses and len(board.guesses) < TRIES:
        is_careless = board.difficulty == Difficulty.NORMAL and rng.random() < 1 / 3
        board = Board(
            board.answer, (*board.guesses, rng.choice(answers if is_careless else left)), board.difficulty
        )
        left = [word for word in left if fits_clue(word, *board.clues[-1])]
    return board


def coach(figures):
    from lexicon.current import current_wordbook

    def review(language, board):
        return list(coach_for(current_wordbook(language)).review(board))

    rng, firsts, later = Random(1), [], []
    for language in LANGUAGES.values():
        answers = [keys for keys in read_shipped(language).answers if len(keys) == 5]
        first, *others = [
            milliseconds(review, language, played_board(answers, rng)) for _ in range(REVIEWS + 1)
        ]
        firsts.append(first)
        later.append(percentile(others, 95))
    figures.show("A worker's first review, in the slowest language", max(firsts), "ms", at_most=1000)
    figures.show("95th percentile of later reviews, in the slowest language", max(later), "ms", at_most=100)


def main():
    figures = Figures()
    dictionaries(figures)
    set_up_django()
    from lexicon.loading import load_shipped

    figures.show(
        "Loading all answers and blocklists", milliseconds(load_shipped, LANGUAGES.values()), "ms", 5000
    )
    coach(figures)
    return figures.missed


if __name__ == "__main__":
    sys.exit(main())
