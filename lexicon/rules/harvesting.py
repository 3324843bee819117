"""Harvest's rules: what a rack of letters holds, which racks are worth playing, and the ranks."""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations

RACK = 8
SHORTEST = 4
# How many answers make a good rack.
GOAL_SIZES = range(12, 41)
# Each rank begins at such a percentage of the answers.
RANK_PERCENTS = (0, 10, 20, 35, 50, 75, 100)
WINNING_RANK = RANK_PERCENTS.index(50)


def holds(rack: str, word: str) -> bool:
    """Each letter of the rack is used once at most."""
    return len(word) >= SHORTEST and all(word.count(letter) <= rack.count(letter) for letter in word)


def good_racks(candidates: Iterable[str], answers: Iterable[str]) -> list[str]:
    """Those that hold neither too few answers nor too many. Anagrams are one rack, so the first stands."""
    spelt_by = Counter(map(_letters, answers))

    def held_by(letters: str) -> int:
        choices = {each for size in range(SHORTEST, RACK + 1) for each in combinations(letters, size)}
        return sum(spelt_by.get("".join(choice), 0) for choice in choices)

    racks = {_letters(word): word for word in sorted(candidates, reverse=True)}
    return [word for letters, word in racks.items() if held_by(letters) in GOAL_SIZES]


def words_for(rank: int, goal: int) -> int:
    """How many of a goal's answers reach the rank."""
    return -(-RANK_PERCENTS[rank] * goal // 100)


def rank_of(found: int, goal: int) -> int:
    return max(rank for rank in range(len(RANK_PERCENTS)) if found >= words_for(rank, goal))


def _letters(word: str) -> str:
    return "".join(sorted(word))
