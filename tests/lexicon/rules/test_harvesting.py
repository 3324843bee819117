from itertools import islice, permutations, product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon.rules.harvesting import GOAL_SIZES, RANK_PERCENTS, good_racks, holds, rank_of, words_for


def words_from(letters, count):
    return list(islice(dict.fromkeys(map("".join, permutations(letters, 4))), count))


@pytest.mark.parametrize(
    ("word", "is_held"),
    [("plan", True), ("peel", True), ("elephant", True), ("pen", False), ("tall", False), ("plum", False)],
)
def test_a_rack_holds_words_of_four_and_up_that_use_no_letter_more_often_than_it_has_it(word, is_held):
    assert holds("elephant", word) == is_held


@pytest.mark.parametrize(("count", "is_good"), [(11, False), (12, True), (40, True), (41, False)])
@pytest.mark.parametrize("rack", ["triangle", "elephant"])
def test_a_good_rack_holds_twelve_to_forty_answers_with_its_own(rack, count, is_good):
    answers = [rack, *words_from(rack, count - 1), "ale", "plum"]
    assert good_racks([rack], answers) == [rack] * is_good


def test_anagrams_are_one_rack_in_whatever_order_they_come():
    racks, answers = ["triangle", "integral"], words_from("triangle", 20)
    assert good_racks(racks, answers) == good_racks(racks[::-1], answers) == ["integral"]


@given(st.text("abcde", min_size=8, max_size=8), st.integers(0, 99))
def test_racks_are_judged_by_the_words_that_they_hold(rack, seed):
    answers = Random(seed).sample([*map("".join, product("abcde", repeat=4))], 100)
    is_good = sum(holds(rack, word) for word in answers) in GOAL_SIZES
    assert good_racks([rack], answers) == [rack] * is_good


def test_a_rank_needs_its_whole_share():
    assert [words_for(rank, 21) for rank in range(len(RANK_PERCENTS))] == [0, 3, 5, 8, 11, 16, 21]
    assert [rank_of(found, 21) for found in (0, 2, 3, 10, 11, 20, 21)] == [0, 0, 1, 3, 4, 5, 6]


@pytest.mark.parametrize("goal", [1, 2, 12, 40])
def test_nothing_found_is_the_lowest_rank_and_only_all_the_highest(goal):
    ranks = [rank_of(found, goal) for found in range(goal + 1)]
    assert (ranks[0], ranks.index(len(RANK_PERCENTS) - 1), sorted(ranks)) == (0, goal, ranks)
