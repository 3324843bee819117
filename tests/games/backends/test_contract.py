"""What the frame relies on, of every game in every language."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.backends import GAMES
from games.backends.base import Status, Table
from games.backends.notices import Refusal
from games.session.formats import FORMAT, decode, encode
from lexicon.languages import LANGUAGES
from tests.words import SAMPLE_WORDS, answer, winning_moves, wordbook

pytestmark = [
    pytest.mark.parametrize("game", GAMES.values(), ids=GAMES),
    pytest.mark.parametrize("code", LANGUAGES),
]


def deal(game, code):
    word = answer(SAMPLE_WORDS[code], code, meaning="a thing")
    table = Table(wordbook(word.spelling, language=code))
    return word, table, game.start(word, table, Random(1))


def moves_in(language):
    letters = sorted(language.alphabet)
    return st.one_of(
        st.sampled_from(["hint", "clear", "shuffle"]),
        st.builds("{}:{}".format, st.sampled_from(["place", "take"]), st.integers(-1, 5)),
        st.builds("guess:{}".format, st.text(letters, min_size=4, max_size=5)),
        st.builds("letter:{}".format, st.sampled_from(letters)),
        st.text(max_size=8),
    )


def test_the_right_moves_win_and_the_answer_is_hidden_until_they_do(game, code):
    word, table, state = deal(game, code)
    assert state == deal(game, code)[2]
    for move in winning_moves(game, state):
        assert game.status(state) == Status.PLAYING
        assert word.keys not in repr(game.view(state, table))
        state = game.apply(state, move, table, Random(1)).state
    assert game.status(state) == Status.WON
    assert game.outcome(state).tries in game.tries


@settings(max_examples=25)
@given(data=st.data())
def test_any_move_is_applied_or_refused_and_the_state_survives_storage(game, code, data):
    _, table, state = deal(game, code)
    for move in data.draw(st.lists(moves_in(table.words.language), min_size=10, max_size=40)):
        if game.status(state) != Status.PLAYING:
            break
        before = encode(state)
        try:
            step = game.apply(state, move, table, Random(1))
        except Refusal as refusal:
            notice, following = refusal.notice, state
        else:
            notice, following = step.notice, step.state
        assert notice is None or notice.text % notice.details
        assert encode(state) == before
        state = following
        assert decode("run", FORMAT, encode(state), game.state_type) == state
        assert game.view(state, table)
