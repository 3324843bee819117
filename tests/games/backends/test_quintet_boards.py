from random import Random

import pytest

from games.backends import GAMES
from games.backends.base import Status, Table
from games.backends.notices import Refusal
from games.backends.quintet import Board
from games.backends.quintet_boards import Boards
from lexicon.rules import Mark
from tests.words import wordbook

TWO, FOUR = GAMES["quintet-x2"], GAMES["quintet-x4"]
WORDS = wordbook("crane", "crate", "craze", "lemon", "melon", "otter")


def table(**chosen):
    return Table(WORDS, TWO.options({"guesses": "", "difficulty": "", "first_letter": ""} | chosen))


def play(answers, moves, **chosen):
    state = Boards(tuple(map(Board, answers.split())))
    for move in moves.split():
        move = move if move == "hint" else f"guess:{move}"
        state = TWO.apply(state, move, table(**chosen), Random(1)).state
    return state


def test_a_guess_plays_on_every_unsolved_board_and_all_must_be_solved():
    state = play("crane lemon", "otter crane melon")
    assert [board.guesses for board in state.boards] == [("otter", "crane"), ("otter", "crane", "melon")]
    assert TWO.status(state) == Status.PLAYING


@pytest.mark.parametrize(
    ("game", "answers", "tries"), [(TWO, "crane lemon", 7), (FOUR, "crane lemon otter melon", 9)]
)
def test_the_last_guess_can_still_win_and_one_more_miss_loses(game, answers, tries):
    misses = "zzzzz " * (tries - game.words_a_round)
    all_but_one = misses + answers.rsplit(maxsplit=1)[0]
    assert game.status(play(answers, all_but_one)) == Status.PLAYING
    assert game.status(play(answers, misses + answers)) == Status.WON
    lost = play(answers, f"{all_but_one} zzzzz")
    assert game.status(lost) == Status.LOST
    assert [won for won, _ in game.outcome(lost).parts] == [True] * (game.words_a_round - 1) + [False]


def test_a_key_has_its_best_mark_on_each_unsolved_board():
    assert TWO.view(play("crane lemon", "otter"), table()).keys["o"] == (Mark.GREY, Mark.AMBER)
    assert TWO.view(play("crane lemon", "otter crane"), table()).keys["n"] == (None, Mark.AMBER)


def test_hard_play_does_not_apply_but_real_words_do():
    assert play("crane lemon", "crate otter", difficulty="strict").guesses == 2
    assert play("crane xxyyz", "xxyyz", guesses="real").guesses == 1
    with pytest.raises(Refusal, match="dictionary"):
        play("crane lemon", "qqqqq", guesses="real")


def test_the_hint_helps_the_board_that_is_nearest_to_solved_until_the_next_guess():
    view = TWO.view(play("crane lemon", "lezzx hint hint"), table())
    assert (view.hinted_board, view.hint.fitting, view.hint.place, view.hint.letter) == (2, 1, 3, "m")
    with pytest.raises(Refusal, match="Make a guess"):
        play("crane lemon", "lezzx hint hint hint")
    assert TWO.view(play("crane lemon", "lezzx hint lemon hint"), table()).hinted_board == 1


def test_the_hint_never_offers_another_boards_answer():
    hint = TWO.view(play("lemon melon", "zzzon hint hint"), table()).hint
    assert (hint.fitting, hint.word, hint.letter) == (2, "", "l")


def test_each_board_gives_its_first_letter_whatever_the_setting_is_after_a_hint():
    view = TWO.view(play("crane lemon", "hint", first_letter="given"), table())
    assert [board.given for board in view.boards] == ["c", "l"]
    assert view.keys["l"] == (None, Mark.GREEN)
