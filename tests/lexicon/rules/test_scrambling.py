from itertools import permutations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexicon.rules import scramble


def in_place(order, word):
    return sum(a == b for a, b in zip(order, word, strict=True))


def shuffle_until_deranged(word, rng, tries=5000):
    orders = ("".join(rng.sample(word, len(word))) for _ in range(tries))
    return next((order for order in orders if not in_place(order, word)), None)


@pytest.mark.parametrize(("word", "fewest"), [("aab", 1), ("aaaa", 4), ("abab", 0), ("aabb", 0), ("", 0)])
def test_the_order_has_the_fewest_letters_in_place(word, fewest):
    assert in_place(scramble(word, Random(1)), word) == fewest


def test_shuffling_until_deranged_never_ends_on_aab_though_it_does_on_an_ordinary_word():
    assert shuffle_until_deranged("aab", Random(1)) is None
    assert shuffle_until_deranged("lemon", Random(1)) is not None


@given(st.text("abcß", min_size=1, max_size=8), st.integers())
def test_the_letters_are_kept_and_the_order_changes_where_it_can(word, seed):
    order = scramble(word, Random(seed))
    assert sorted(order) == sorted(word)
    assert (order == word) == (len(set(word)) == 1)


def test_a_lone_fair_order_is_found():
    unfair = {"".join(order) for order in permutations("planet")} - {"plante"}
    assert scramble("planet", Random(1), avoid=unfair.__contains__) == "plante"


def test_an_avoided_order_is_dealt_only_when_there_is_no_other():
    assert scramble("ab", Random(1), avoid=lambda order: True) == "ba"
