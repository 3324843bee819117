from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from lexicon.rules.crossword_grid import Slot, blocked_runs, letters_of
from lexicon.rules.crossword_layout import LONGEST_SIDE, Sketch, lay_out
from tests.lexicon.rules.grids import is_joined, shipped, words_read

ANIMALS = ["otter", "badger", "rabbit", "horse", "tiger", "zebra", "mouse", "eagle", "snake", "hamster"]


@settings(max_examples=25)
@given(st.lists(st.text("abcd", min_size=2, max_size=LONGEST_SIDE), min_size=1, max_size=5))
def test_any_words_are_all_laid_out_and_nothing_else_can_be_read(words):
    slots = lay_out(words, Random(1))
    assert words_read(slots, words) == sorted(words)
    assert min(slot.row for slot in slots) == min(slot.column for slot in slots) == 0


def test_ten_everyday_words_are_joined_in_a_grid_that_fits_a_phone():
    for seed in range(8):
        slots = lay_out(Random(seed).sample(shipped("es"), 10), Random(seed))
        assert is_joined(slots)
        assert max(max(slot.cells[-1]) for slot in slots) < LONGEST_SIDE


def test_a_word_that_shares_no_letter_stands_apart():
    words = ["otter", "horse", "lynx"]
    slots = lay_out(words, Random(1))
    assert words_read(slots, words) == sorted(words)
    assert is_joined(slots[:2])


def test_a_word_may_cross_another_but_not_lie_along_it():
    sketch = Sketch()
    sketch.add(0, "car", Slot(0, 0, False, 3))
    assert sketch.crossings("cart", Slot(0, 0, True, 4)) == 1
    assert sketch.crossings("cart", Slot(0, 0, False, 4)) is None


def test_the_seed_decides_the_layout():
    assert lay_out(ANIMALS, Random(1)) == lay_out(ANIMALS, Random(1)) != lay_out(ANIMALS, Random(2))


def test_a_layout_in_which_a_blocked_word_happens_to_stand_is_passed_over():
    letters = letters_of(lay_out(ANIMALS, Random(1)), ANIMALS)
    spelt = ("".join(map(letters.get, run)) for run in blocked_runs(letters, lambda keys: len(keys) == 4))
    blocked = next(keys for keys in spelt if keys not in " ".join(ANIMALS))
    slots = lay_out(ANIMALS, Random(1), blocked.__eq__)
    assert not list(blocked_runs(letters_of(slots, ANIMALS), blocked.__eq__))
