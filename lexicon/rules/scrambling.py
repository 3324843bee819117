from collections.abc import Callable
from itertools import permutations
from random import Random

SHUFFLES = 40


def scramble(word: str, rng: Random, avoid: Callable[[str], bool] = lambda order: False) -> str:
    """The best of a bounded number of shuffles: the one with the fewest letters in place.

    Shuffling until no letter is in place would never end for `aab`. An order is neither `word` itself nor
    one to `avoid`, unless there is no other.
    """

    def is_fair(order: str) -> bool:
        return order != word and not avoid(order)

    def in_place(order: str) -> int:
        return sum(letter == original for letter, original in zip(order, word, strict=True))

    shuffles = sorted(("".join(rng.sample(word, len(word))) for _ in range(SHUFFLES)), key=in_place)
    fair = next(filter(is_fair, shuffles), None)
    if fair is None and len(word) <= 8:
        # Chance can miss a lone fair order, and a word of rack size has few enough to try them all.
        fair = next(filter(is_fair, map("".join, permutations(word))), None)
    return fair or shuffles[0]
