from hypothesis import given
from hypothesis import strategies as st

from lexicon.rules import fits_clue, mark_guess
from lexicon.rules.knowledge import Knowledge, Stray, knowledge_of

words = st.text("abcd", min_size=4, max_size=4)


def clues_to(answer, *guesses):
    return [(guess, mark_guess(guess, answer)) for guess in guesses]


def allows(known, word):
    def count(letter):
        return known.placed.count(letter) + sum(each.count for each in known.present if each.letter == letter)

    return (
        all(placed in ("", letter) for placed, letter in zip(known.placed, word, strict=True))
        and all(word.count(each.letter) >= count(each.letter) for each in known.present)
        and all(word[place - 1] != each.letter for each in known.present for place in each.not_at)
        and all(word.count(letter) == count(letter) for letter in known.ruled_out + known.used_up)
    )


def test_a_repeated_letter_is_counted_and_not_ruled_out():
    known = knowledge_of(clues_to("speed", "eerie"), 5, {})
    assert known == Knowledge([""] * 5, [Stray("e", 2, [1, 2, 5])], ruled_out="ir", used_up="e")


def test_a_letter_that_a_hint_has_placed_is_no_longer_astray():
    known = knowledge_of(clues_to("speed", "mouse"), 5, {1: "s"})
    assert (known.placed, known.present) == (["s", "", "", "", ""], [Stray("e", 1, [5])])


@given(answer=words, guesses=st.lists(words, max_size=4), other=words)
def test_the_summary_allows_every_word_that_the_clues_do(answer, guesses, other):
    clues = clues_to(answer, *guesses)
    known = knowledge_of(clues, 4, {})
    assert allows(known, answer)
    assert allows(known, other) or not all(fits_clue(other, *clue) for clue in clues)
