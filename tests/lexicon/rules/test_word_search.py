from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from lexicon.rules.word_search import word_search

ANIMALS = ["otter", "badger", "rabbit", "horse", "tiger", "zebra", "mouse", "eagle", "snake", "hamster"]


def lines(rows):
    columns = ["".join(each) for each in zip(*rows, strict=True)]
    slanted = [
        "".join(each)
        for grid in (rows, rows[::-1])
        for each in zip(
            *(" " * at + row + " " * (len(rows) - at) for at, row in enumerate(grid)), strict=True
        )
    ]
    forwards = " ".join([*rows, *columns, *slanted])
    return f"{forwards} {forwards[::-1]}"


@settings(max_examples=30)
@given(st.lists(st.text("abcñß", min_size=2, max_size=15), min_size=1, max_size=15))
def test_each_word_is_where_the_key_says_in_a_full_square(words):
    search = word_search(words, Random(1), lambda keys: False)
    assert {len(row) for row in search.rows} == {len(search.rows)}
    assert ["".join(search.rows[row][column] for row, column in cells) for cells in search.places] == words


def test_words_run_in_four_directions_and_never_backwards():
    places = [cells for seed in range(3) for cells in word_search(ANIMALS, Random(seed), "".__eq__).places]
    steps = {(second[0] - first[0], second[1] - first[1]) for first, second, *_ in places}
    assert steps == {(0, 1), (1, 0), (1, 1), (-1, 1)}


def test_no_blocked_word_can_be_read_in_any_direction():
    blocked = {"tea", "ear", "are", "sea", "toe", "ore", "ate"}
    for seed in range(5):
        text = lines(word_search(ANIMALS, Random(seed), blocked.__contains__).rows)
        assert not [word for word in blocked if word in text]


def test_a_word_that_holds_a_blocked_one_is_still_hidden():
    assert lines(word_search(ANIMALS, Random(1), "ham".__eq__).rows).count("ham") == 1


def test_there_is_no_search_if_every_filler_is_blocked(monkeypatch):
    monkeypatch.setattr("lexicon.rules.word_search.ATTEMPTS", 2)
    assert word_search(["ab"], Random(1), lambda keys: len(keys) == 3) is None
